//! The whole game: its bots, its controls and its screens.

mod bots;
mod classic;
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

/// Draws the screen, which finds a missing message or glyph.
fn look(game: &mut Game, _: &str) {
    game.screenshot();
}
