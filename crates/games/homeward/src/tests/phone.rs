//! The game on a phone, by touch alone.

use parlor_engine::{Language, MemoryFiles, Rules, Seat, Vec2};
use parlor_harness::Harness;

use super::Game;
use crate::playable::Board;
use crate::shipped::Shipped;
use crate::view::Homeward;

const UPRIGHT: (u32, u32) = (390, 844);
const SIDEWAYS: (u32, u32) = (844, 390);

fn at_title(language: Language, (width, height): (u32, u32)) -> Game {
    let mut game = Harness::launch(Homeward::default(), MemoryFiles::default(), |launch| {
        launch.language = Some(language)
    });
    game.on_phone(width, height).run(30);
    game
}

fn playing(board: Board, (width, height): (u32, u32)) -> Game {
    let mut game = Harness::playing(Homeward::with_board(board), "custom", 1);
    game.on_phone(width, height).settle();
    game
}

fn button(game: &mut Game, key: &str) -> Vec2 {
    let label = game.game().session().texts.get(key).into_owned();
    game.find(&label).unwrap().center()
}

fn finish(game: &mut Game) -> &mut Game {
    let roll = button(game.settle(), "roll");
    for _ in 0..300 {
        if game.state().is_over() {
            return game.settle();
        }
        game.tap(roll).run(5).tap(roll).settle();
    }
    panic!("the match does not end");
}

#[test]
fn a_journey_level_is_won_by_touch_alone() {
    for screen in [UPRIGHT, SIDEWAYS] {
        let mut game = at_title(Language::ENGLISH, screen);
        finish(game.tap_on("Journey").settle().tap_on("Play"));
        while game.state().winner().is_none() {
            finish(game.tap_on("Try again"));
        }
        game.tap_on("Next level").settle().assert_shows("2 · The Doorstep");
        game.tap_on("Hint").settle().assert_shows("%");
        let uses = format!("×{}", game.state().standings.mover().situation.uses[0]);
        game.tap_on(&uses).tap_on("Roll").run(5).tap_on("Stop").settle();
        assert_eq!(game.state().rolls(Seat(0)), 1);
        assert_ne!(game.state().turns[0].die, 0, "a spare die was rolled");
    }
}

#[test]
fn a_cell_that_is_held_says_what_it_does() {
    let mut game = playing(Board::journey().next().unwrap(), UPRIGHT);
    let cell = game.find("+3").unwrap().center();
    game.touch(0, cell).run(40).assert_shows("forward.");
}

#[test]
fn every_shipped_board_fits_with_its_hint_and_its_odds() {
    for shipped in Shipped::all() {
        let mut game = playing(shipped.board(), UPRIGHT);
        game.assert_fits_phone();
        if game.shows("Hint") {
            game.tap_on("Hint");
        }
        game.tap_on("Odds map").settle().assert_fits_phone();
    }
}

#[test]
fn a_board_is_drawn_and_tried_by_touch() {
    let mut game = at_title(Language::ENGLISH, UPRIGHT);
    game.tap_on("Workshop").run(30).tap_on("New start");
    let stage = game.runner.layout();
    let [start, end] = [0.2, 0.8].map(|across| stage.at(across, 0.3));
    game.tap(start).swipe(start, end).tap_on("Pit").tap(start.lerp(end, 0.5));
    game.tap_on("Dice").tap_on("Add a die").run(30).tap_on("Test play").settle();
    let draft = game.state().setup.board.draft();
    assert!(draft.home() > 3 && draft.path.iter().all(|square| square.row == draft.path[0].row));
    assert_eq!(draft.cells.len(), 1);
}

/// Calls `look` on each screen.
fn tour(language: Language, screen: (u32, u32), mut look: impl FnMut(&mut Game)) {
    let mut game = at_title(language, screen);
    look(&mut game);
    game.tap_on_message("how-to-play");
    for button in ["next", "next", "next", "next", "next", "done"] {
        look(game.settle());
        game.tap_on_message(button);
    }
    look(game.tap_on_message("mode-journey").settle());
    look(game.tap_on_message("play").settle());
    look(finish(&mut game));
    while game.state().winner().is_none() {
        finish(game.tap_on_message("try-again"));
    }
    game.tap_on_message("next-level").settle();
    look(game.tap_on_message("hint").tap_on_message("odds").settle());
    look(finish(&mut game).tap_on_message("review").settle());

    let mut game = at_title(language, screen);
    look(game.tap_on_message("mode-race").settle());
    game.tap_on_message("racer-add").settle().tap_on_message("racer-add").settle();
    let level = game.game().session().texts.with("racer-head-start", &[("count", 0usize.into())]);
    look(game.tap_on(&level).tap_on_message("race-bumping").settle());
    look(game.tap_on_message("race-start").settle());
    look(finish(&mut game));

    let mut game = Harness::launch(Homeward::default(), MemoryFiles::default(), |launch| {
        launch.language = Some(language);
        launch.mode = Some("daily".to_owned());
    });
    look(game.on_phone(screen.0, screen.1).settle());
    look(finish(&mut game));

    let mut game = at_title(language, screen);
    look(game.tap_on_message("mode-custom").run(30));
    look(game.tap_on_message("editor-open").run(30));
    game.tap_on_message("board-potholes").tap_on_message("board-potholes").run(60);
    for tab in ["rules", "dice", "odds"] {
        look(game.tap_on_message(&format!("editor-tab-{tab}")).run(60));
    }
}

#[test]
fn every_screen_fits() {
    for &language in Language::BUILT_IN {
        tour(language, UPRIGHT, |game| {
            game.assert_fits_phone();
        });
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    for (seed, mode) in [(1, "Journey"), (2, "Workshop"), (3, "Race")] {
        at_title(Language::ENGLISH, UPRIGHT).tap_on(mode).monkey(seed, 400);
    }
}
