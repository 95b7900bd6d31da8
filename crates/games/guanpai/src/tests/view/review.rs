//! Solving during play, and the review's screens.

use parlor_engine::{Event, Key, Language, MemoryFiles, NextFrame, Request};
use parlor_harness::Harness;

use super::practice::follow_hints;
use super::{Game, MOMENT, await_turn, click, play_to_the_end, seen, take_the_hint};
use crate::rules::Level;
use crate::solver::{Finding, Review};
use crate::view::{CardRoom, IDLE_NODES};

/// A deal that the solver cannot finish in [`IDLE_NODES`].
const DEEP: u64 = 18;
/// By its hints, the player throws a win away in the first, and never has one in the second.
const THROWN: u64 = 4;
const HOPELESS: u64 = 21;

fn start(language: Language, seed: u64) -> Game {
    let mut game =
        Harness::launch(CardRoom::default().against(Level::Normal), MemoryFiles::default(), |launch| {
            launch.language = Some(language);
            launch.seed = Some(seed);
        });
    game.run(MOMENT);
    game
}

fn analysis(game: &Game) -> &Review {
    game.view().analysis().unwrap()
}

#[test]
fn no_tick_solves_and_the_jobs_stop_when_the_window_is_idle_or_hidden() {
    let mut game = start(Language::ENGLISH, DEEP);
    await_turn(&mut game).run(600);
    assert_eq!(analysis(&game).nodes(), 0, "only jobs solve");
    assert_eq!(game.requests.iter().filter(|request| matches!(request, Request::SpareTime(_))).count(), 1);
    assert_eq!(game.runner.next_frame(), NextFrame::OnEvent);

    while game.give_spare_time() {
        assert_eq!(game.run(1).runner.next_frame(), NextFrame::OnEvent);
    }
    let nodes = analysis(&game).nodes();
    assert!(!analysis(&game).is_complete() && (IDLE_NODES..IDLE_NODES + 100_000).contains(&nodes), "{nodes}");
    assert!(!game.run(600).give_spare_time());

    assert!(game.press(Key::Left).give_spare_time() && game.give_spare_time());
    game.send(Event::Focus(false)).run(5).give_spare_time();
    assert!(!game.run(600).give_spare_time());
}

#[test]
fn solving_ahead_changes_nothing_in_play_and_the_review_opens_whole() {
    let mut games = [THROWN; 2].map(|seed| start(Language::ENGLISH, seed));
    while games.each_mut().map(|game| seen(await_turn(game)).ending.is_none()) == [true; 2] {
        let [ahead, plain] = &mut games;
        while ahead.give_spare_time() {
            plain.run(1);
        }
        assert!(ahead.screenshot().to_png().unwrap() == plain.screenshot().to_png().unwrap());
        take_the_hint(ahead);
        take_the_hint(plain);
    }
    let [ahead, plain] = &mut games;
    assert_eq!(seen(ahead), seen(plain));
    while ahead.give_spare_time() {}
    assert!(analysis(ahead).is_complete() && analysis(plain).solved() == 0);
    ahead.settle().click_on("Review").assert_shows("threw it away").assert_shows("This wins");
}

#[test]
fn nothing_is_solved_during_a_game_of_hidden() {
    let mut game = Harness::playing(CardRoom::default(), "hidden", 1);
    take_the_hint(await_turn(game.run(MOMENT)));
    assert!(!await_turn(&mut game).give_spare_time() && game.view().analysis().is_none());
}

fn at_review(language: Language, seed: u64) -> Game {
    let mut game = start(language, seed);
    play_to_the_end(&mut game);
    click(&mut game, "review");
    game.settle().on_phone(390, 844).settle();
    game
}

#[test]
fn the_turn_that_lost_can_be_tried_again_and_won() {
    for &language in Language::BUILT_IN {
        let mut game = at_review(language, THROWN);
        let played = seen(&game);
        assert!(matches!(analysis(&game).finding(), Finding::ThrewAway(_)));
        game.assert_fits_phone();
        game.tap_on_message("review-try").settle().assert_fits_phone();
        follow_hints(&mut game);
        let won = game.game().session().texts.get("practice-won-body").into_owned();
        game.assert_shows(&won).tap_on_message("back").settle().tap_on_message("review-previous");
        assert_eq!(seen(&game), played);
    }
}

#[test]
fn a_deal_that_was_lost_from_the_start_has_lessons_and_is_won_from_the_other_side() {
    for &language in Language::BUILT_IN {
        let mut game = at_review(language, HOPELESS);
        assert_eq!(analysis(&game).finding(), Finding::NeverWinning);
        game.tap_on_message("lessons").settle().assert_fits_phone();
        game.tap_on_message("lesson-cards-go").settle().assert_fits_phone();
        game.tap_on_message("lessons").settle().tap_on_message("lesson-swap-go");
        game.settle().assert_fits_phone();
        follow_hints(&mut game);
        let won = game.game().session().texts.get("practice-won-body").into_owned();
        game.assert_shows(&won);
    }
}

#[test]
fn a_lost_game_shows_the_move_that_would_have_lost_by_less() {
    let mut game = start(Language::ENGLISH, 15);
    play_to_the_end(&mut game);
    // The smaller loss is found first, long before the early turns are solved.
    game.click_on("Review").run(3).click_on("Lessons");
    game.assert_shows("left with 10").assert_shows("turn 14 leaves 5 at most");
    game.click_on("Show the turn").assert_shows("Leaves 5");
}
