//! Puzzles and winnable deals, as a player meets them.

use parlor_engine::{Key, Language, MemoryFiles, Seat};
use parlor_harness::{Harness, assert_deterministic};

use super::{Game, MOMENT, await_turn, click, seen};
use crate::bot::natural_moves;
use crate::rules::{Card, Hand, Level, Runs};
use crate::solver::{Answer, Move, Position, Solver};
use crate::study::{Coach, Puzzle, winnable_deals};
use crate::view::{CardRoom, Mark, card_strips};

fn first() -> Puzzle {
    Puzzle::all().next().unwrap()
}

fn mark(game: &Game) -> Mark {
    game.game().session().profile.practice.of_puzzle(first())
}

fn at_menu(language: Language) -> Game {
    let mut game = Harness::launch(CardRoom::default(), MemoryFiles::default(), |launch| {
        launch.language = Some(language)
    });
    click(game.run(20), "practice");
    game
}

fn at_first_puzzle() -> Game {
    let mut game = at_menu(Language::ENGLISH);
    game.press(Key::Enter).settle().assert_shows("First steps 1");
    game
}

fn first_position() -> Position {
    let endgame = first().endgame();
    let [hand, other] = endgame.hands.each_ref().map(|cards| Hand::of(cards));
    Position::new(hand, other, endgame.start().seen(None).to_beat(), Runs::ToTwo).unwrap()
}

/// Clicks the cards of `play`, takes them out of `hand`, and plays them.
fn make(game: &mut Game, play: Move, hand: &mut Vec<Card>) {
    let cards = play.map_or_else(Vec::new, |play| play.pick(hand));
    for (card, strip) in hand.iter().zip(card_strips(hand, game.runner.layout())) {
        if cards.contains(card) {
            game.click(strip.center());
        }
    }
    hand.retain(|card| !cards.contains(card));
    game.press(if play.is_some() { Key::Enter } else { Key::P });
}

fn make_the_natural_move(game: &mut Game) {
    make(game, natural_moves(&first_position())[0], &mut first().endgame().hands[0]);
    game.settle();
}

/// Plays on by hints until a result shows.
pub(super) fn follow_hints(game: &mut Game) {
    let back = game.game().session().texts.get("back").into_owned();
    for _ in 0..30 {
        if game.settle().shows(&back) {
            return;
        }
        // Of Enter and P, the second comes out of turn if the first is taken.
        game.press(Key::H).press(Key::H).settle().press(Key::Enter).press(Key::P);
    }
    panic!("the game does not end");
}

/// Plays the first puzzle with no hint, foreseeing the coach's replies.
fn solve_unaided(game: &mut Game) {
    let mut position = first_position();
    let mut hand = first().endgame().hands[0].clone();
    let solver = &mut Solver::default();
    while !position.is_over() {
        let Some(Answer::Win(play)) = solver.solve(&position, u64::MAX) else {
            panic!("{position:?} is lost")
        };
        make(game, play, &mut hand);
        game.settle();
        position = position.after(play);
        if !position.is_over() {
            position = position.after(Coach::advise(position, solver).play);
        }
    }
}

#[test]
fn a_puzzle_solved_unaided_earns_a_star_that_is_stored() {
    let mut game = at_first_puzzle();
    solve_unaided(&mut game);
    game.assert_shows("with a star").press(Key::Enter).settle().assert_shows("First steps 2");
    let mut game = Harness::launch(CardRoom::default(), game.exit(), |_| {});
    assert_eq!(mark(&game), Mark::Star);
    click(game.run(20), "practice");
    game.assert_shows("Solved: 1 of 20").assert_shows("Play puzzle 2");

    follow_hints(game.click_on("1"));
    assert_eq!(mark(game.assert_shows("For a star")), Mark::Star);
}

#[test]
fn a_wrong_move_is_told_and_can_be_taken_back_for_the_price_of_the_star() {
    for (key, expected) in [(Key::U, Mark::Helped), (Key::N, Mark::Star)] {
        let mut game = at_first_puzzle();
        make_the_natural_move(&mut game);
        assert_eq!(mark(game.assert_shows("The win is gone")), Mark::Open);
        let sounds = game.sounds.len();
        assert_eq!(game.press(Key::H).click_on("Hint").sounds.len(), sounds, "there is no win to hint at");
        game.press(key).settle().assert_shows("You can force a win");
        solve_unaided(&mut game);
        assert_eq!(mark(&game), expected);
    }
}

#[test]
fn the_first_hint_names_the_kind_and_the_second_raises_the_cards() {
    let mut game = at_first_puzzle();
    game.press(Key::H).settle().assert_shows("Look for a");
    game.press(Key::H).settle().assert_shows("✓").press(Key::Enter);
    follow_hints(&mut game);
    assert_eq!(mark(&game), Mark::Helped);
}

#[test]
fn a_winnable_deal_is_saved_replayed_when_lost_and_marked_when_won() {
    let mut game = at_menu(Language::ENGLISH);
    game.click_on("Winnable deals").click_on("Play deal 1").run(MOMENT);
    let dealt = seen(&game);
    assert_eq!((dealt.setup.deal, dealt.setup.bot), (winnable_deals().next(), Some(Level::Master)));
    click(game.press(Key::S).run(5), "surrender");
    game.settle().click_on("Review").settle().assert_shows("turn 1 threw it away");
    game.press(Key::Escape).settle().click_on("Same deal again").run(MOMENT);
    assert_eq!(seen(&game), dealt);

    let mut solver = Solver::default();
    while seen(await_turn(&mut game)).ending.is_none() {
        let mut now = seen(&game);
        let other = game.state().seen(Some(Seat(1))).hand;
        let position =
            Position::new(Hand::of(&now.hand), Hand::of(&other), now.to_beat(), Runs::ToTwo).unwrap();
        let Some(Answer::Win(play)) = solver.solve(&position, u64::MAX) else {
            panic!("{position:?} is lost")
        };
        make(&mut game, play, &mut now.hand);
        if now.history.is_empty() {
            game = Harness::launch(CardRoom::default(), game.exit(), |_| {});
            game.run(20).click_on("Continue · Winnable deal").run(20);
        }
    }
    assert_deterministic(game.current_match());
    game.settle().click_on("Next deal").run(20);
    let profile = &game.game().session().profile;
    assert_eq!((profile.practice.of_deal(0), profile.totals(Level::Master)), (Mark::Star, [0, 0]));
    assert_eq!(seen(&game).setup.deal, winnable_deals().nth(1));
}

#[test]
fn every_screen_fits_a_phone() {
    for &language in Language::BUILT_IN {
        let mut game = at_menu(language);
        game.on_phone(390, 844).settle().assert_fits_phone();
        game.press(Key::Enter).settle();
        make_the_natural_move(&mut game);
        game.assert_fits_phone();
        game.tap_on_message("start-over").settle();
        solve_unaided(&mut game);
        game.assert_fits_phone();
        game.tap_on_message("back").settle().assert_fits_phone();
        game.tap_on_message("pack-master").tap_on("19").settle().assert_fits_phone();
        game.tap_on_message("hint").settle().assert_fits_phone();
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    at_first_puzzle().monkey(1, 400);
}
