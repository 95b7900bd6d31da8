//! The whole game: its bots, its controls and its screens.

mod arenas;
mod bots;
mod classic;
mod daily;
mod gauntlet;
mod phone;
mod screens;
mod states;
mod together;
mod warlock;

use parlor_engine::{App, Seat};
use parlor_harness::Harness;

use crate::rules::warlock::Warlock;
use crate::rules::{Action, Mode};
use crate::view::Fireball;

type Game = Harness<App<Fireball>>;

fn text(game: &Game, message: &str) -> String {
    game.game().session().texts.get(message).into_owned()
}

#[track_caller]
fn click(game: &mut Game, message: &str) {
    let label = text(game, message);
    game.click_on(&label).run(20);
}

fn own_actions(game: &Game) -> Vec<Action> {
    let entries = game.current_match().entries().iter();
    entries.filter(|entry| entry.seat == Seat(0)).map(|entry| entry.action).collect()
}

fn warlock(game: &Game) -> &Warlock {
    let Mode::Warlock(arena) = &game.state().0 else { panic!("this is Classic") };
    arena
}

/// Draws the screen, which finds a missing message or glyph. Some are also held to a picture.
fn look(game: &mut Game, screen: &str) {
    const FULL_SIZE: [&str; 5] = ["help-cast-zh", "play-en", "result-en", "shop-en", "warlock-en"];
    const HALF_SIZE: [&str; 3] = ["arenas-en", "ladder-en", "stalls-en"];
    let name = format!("{screen}-{}", game.game().session().texts.language().code());
    let path = format!("tests/screens/{name}.png");
    if FULL_SIZE.contains(&name.as_str()) {
        parlor_harness::assert_picture(&game.screenshot(), path);
    } else if HALF_SIZE.contains(&name.as_str()) {
        game.resize(640, 360).assert_looks_like(path).resize(1280, 720);
    } else {
        game.screenshot();
    }
}
