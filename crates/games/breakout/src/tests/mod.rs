//! Breakout as a whole: matches played by the bot, and screens worked as a player works them.

mod bot;
mod campaign;
mod editor;
mod pair;
mod phone;
mod playing;
mod screens;

use parlor_engine::{App, DroppedFile, Event, Key, Language, MemoryFiles};
use parlor_harness::Harness;

use crate::levels::LevelSet;
use crate::rules::{Difficulty, SetRun};
use crate::view::Breakout;

type Game = Harness<App<Breakout>>;

fn at_level(first_level: usize) -> Breakout {
    Breakout::default().playing(LevelSet::built_in(), first_level, Difficulty::Medium)
}

fn at_title(view: Breakout, files: MemoryFiles, language: Language) -> Game {
    Harness::launch(view, files, |launch| launch.language = Some(language))
}

fn ours(first_level: usize) -> SetRun {
    SetRun { set: LevelSet::built_in(), first_level, difficulty: Difficulty::Medium }
}

fn click(game: &mut Game, message: &str) {
    let label = game.game().session().texts.get(message).into_owned();
    game.click_on(&label).run(20);
}

/// From the title screen, by way of the map.
fn open_sets(game: &mut Game) {
    click(game, "mode-arcade");
    click(game, "level-sets");
}

fn steer_to_mark(game: &mut Game) -> &mut Game {
    game.hold(Key::Right).run_until(90, |game| game.shows("to launch")).release(Key::Right)
}

/// Launches Classic's ball, and takes the bat out of its way.
fn miss_in_classic(game: &mut Game) -> &mut Game {
    steer_to_mark(game).press(Key::Space).hold(Key::Left).run(30).release(Key::Left)
}

fn drop_file(game: &mut Game, name: &str, text: &str) {
    let file = DroppedFile::new(name, Ok(text.as_bytes().into()));
    game.send(Event::FileDropped(file)).run(20);
}

/// A set of one level, which has one full row of bricks.
fn small_set(name: &str) -> String {
    let empty = "..............\n";
    format!(
        "Level:\nA. Builder\n{name}\nBricks:\n{}dddddddddddddd\nBonus:\n{}",
        empty.repeat(17),
        empty.repeat(18)
    )
}
