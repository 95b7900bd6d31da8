//! Breakout from the outside: matches played by the bot, and screens worked as a player works them.

mod bot;
mod editor;
mod playing;
mod screens;

use parlor_breakout::{Breakout, Campaign, Difficulty, LevelSet};
use parlor_engine::{App, DroppedFile, Event, Language, MemoryFiles};
use parlor_harness::Harness;

type Game = Harness<App<Breakout>>;

fn at_title(view: Breakout, files: MemoryFiles, language: Language) -> Game {
    Harness::launch(view, files, |launch| launch.language = Some(language))
}

fn ours(first_level: usize) -> Campaign {
    Campaign { set: LevelSet::built_in(), first_level, difficulty: Difficulty::Medium }
}

fn click(game: &mut Game, message: &str) {
    let label = game.game().session().texts.get(message).into_owned();
    game.click_on(&label).run(20);
}

fn drop_file(game: &mut Game, name: &str, text: &str) {
    let file = DroppedFile { name: name.to_owned(), contents: Ok(text.as_bytes().into()) };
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
