//! The game as a player meets it: by clicks and keys, against bots.

mod aids;
mod daily;
mod ladder;
mod online;
mod phone;
mod practice;
mod review;
mod screens;
mod table;

use parlor_engine::{App, Key, Seat, Vec2, vec2};
use parlor_harness::Harness;

use crate::rules::Seen;
use crate::view::CardRoom;

type Game = Harness<App<CardRoom>>;

/// Long enough for a deal, or for a screen to come in.
const MOMENT: u32 = 180;

fn seen(game: &Game) -> Seen {
    game.state().seen(Some(Seat(0)))
}

fn click(game: &mut Game, message: &str) {
    let label = game.game().session().texts.get(message).into_owned();
    game.click_on(&label).run(20);
}

/// A point on the strip of a card in the hand that its neighbour leaves in view.
fn card_at(index: usize, count: usize) -> Vec2 {
    let gaps = (count - 1) as f32;
    vec2(600.0 + (1018.0 / gaps).min(46.0) * (index as f32 - gaps / 2.0), 620.0)
}

fn await_turn(game: &mut Game) -> &mut Game {
    game.run_until(100_000, |game| seen(game).is_my_turn() || seen(game).ending.is_some()).run(60)
}

/// Plays the first hint, or passes if there is none.
fn take_the_hint(game: &mut Game) {
    game.press(Key::H).press(Key::Enter);
}

fn play_to_the_end(game: &mut Game) {
    for _ in 0..100 {
        if seen(await_turn(game)).ending.is_some() {
            game.settle();
            return;
        }
        take_the_hint(game);
    }
    panic!("the game does not end");
}

/// Checks that the screen fits a phone, and that no space has come between Chinese words.
fn check_screen(game: &mut Game, name: &str) {
    let is_chinese = |letter: char| ('\u{4e00}'..='\u{9fff}').contains(&letter);
    for line in game.assert_fits_phone().text() {
        let is_spaced =
            |(before, after): (&str, &str)| before.ends_with(is_chinese) && after.starts_with(is_chinese);
        assert!(!line.split(' ').zip(line.split(' ').skip(1)).any(is_spaced), "{name}: {line}");
    }
}
