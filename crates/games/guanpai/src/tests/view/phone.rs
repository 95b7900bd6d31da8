//! The game on a phone, by touch alone.

use parlor_engine::{Key, Language, MemoryFiles, Rect, Vec2};
use parlor_harness::Harness;

use super::table::{first_play, holds, leading};
use super::{Game, MOMENT, await_turn, seen};
use crate::bot::hints;
use crate::rules::{Card, Hand, Level};
use crate::view::{CardRoom, card_strips};

const UPRIGHT: (u32, u32) = (390, 844);
const SIDEWAYS: (u32, u32) = (844, 390);

fn start(language: Language, mode: Option<&str>, (width, height): (u32, u32)) -> Game {
    let mut game =
        Harness::launch(CardRoom::default().against(Level::Easy), MemoryFiles::default(), |launch| {
            launch.language = Some(language);
            launch.mode = mode.map(str::to_owned);
            launch.seed = mode.map(|_| 4);
        });
    game.on_phone(width, height).run(MOMENT);
    game
}

fn strips(game: &Game) -> Vec<Rect> {
    card_strips(&seen(game).hand, game.runner.layout())
}

fn tap_cards(game: &mut Game, cards: &[Card]) {
    for (card, strip) in seen(game).hand.iter().zip(strips(game)) {
        if cards.contains(card) {
            game.tap(strip.center());
        }
    }
}

/// Taps the cards of the first hint in each turn, and calls `look` before they are played.
fn play_by_touch(game: &mut Game, mut look: impl FnMut(&mut Game)) {
    while seen(await_turn(game)).ending.is_none() {
        let before = seen(game);
        let cards = hints(&before).first().map_or_else(Vec::new, |play| play.pick(&before.hand));
        tap_cards(game, &cards);
        look(game.settle());
        game.tap_on_message(if cards.is_empty() { "cannot-beat" } else { "play-cards" });
        assert_eq!(seen(game).history[before.history.len()].cards, cards);
    }
    game.settle();
}

#[test]
fn a_deal_is_played_by_touch_alone() {
    for screen in [UPRIGHT, SIDEWAYS] {
        let mut game = start(Language::ENGLISH, Some("classic"), screen);
        play_by_touch(&mut game, |_| {});
        game.tap_on("Deal again").run(MOMENT).assert_shows("Tap a card");
        assert_eq!(seen(&game).hand.len(), 27);
    }
}

#[test]
fn every_card_of_any_hand_shows_24_pixels() {
    let mut game = leading(|_| true);
    let hand = seen(&game).hand;
    for (width, height) in [UPRIGHT, SIDEWAYS] {
        let stage = game.on_phone(width, height).runner.layout();
        for strip in (1..=hand.len()).flat_map(|count| card_strips(&hand[..count], stage)) {
            assert!(strip.width.min(strip.height) * width as f32 / stage.width >= 24.0, "{strip:?}");
        }
    }
}

#[test]
fn a_slide_goes_on_into_the_lower_row() {
    let mut game = leading(|seen| holds(seen, "3456789TJQ"));
    let strips = strips(game.on_phone(UPRIGHT.0, UPRIGHT.1));
    let queen = seen(&game).hand.iter().position(|card| card.rank().letter() == 'Q').unwrap();
    assert!(strips[queen].y > strips[0].y);
    game.swipe(strips[0].center(), strips[queen].center()).tap_on("Play");
    assert_eq!(Hand::of(&first_play(&game)), "3456789TJQ".parse().unwrap());
}

#[test]
fn a_finger_that_rolls_raises_one_card_and_a_pinch_none() {
    let mut game = leading(|_| true);
    let strips = strips(game.on_phone(UPRIGHT.0, UPRIGHT.1));
    let [first, second] = [strips[0].center(), strips[9].center()];
    game.touch(0, first).touch(1, second).lift(1, second).lift(0, first).assert_shows("so you lead");
    let [from, to] = [-3.0, 3.0].map(|x| strips[3].at(1.0, 0.5) + Vec2::X * x);
    game.touch(0, from).slide(0, to).lift(0, to).tap_on("Play");
    assert_eq!(first_play(&game), [seen(&leading(|_| true)).hand[3]]);
}

#[test]
fn raised_cards_outlast_a_turn_of_the_phone_and_one_button_lowers_them() {
    for (width, height) in [SIDEWAYS, (1180, 820)] {
        let mut game = leading(|_| true);
        let lowest = seen(&game).hand[0];
        tap_cards(game.on_phone(UPRIGHT.0, UPRIGHT.1), &[lowest]);
        game.on_phone(width, height).assert_shows("✓ Single").tap_on("Lower all").assert_shows("so you lead");
    }
}

/// Calls `look` on each screen.
fn tour(language: Language, screen: (u32, u32), mut look: impl FnMut(&mut Game)) {
    let mut game = start(language, None, screen);
    look(&mut game);
    game.tap_on_message("how-to-play");
    for button in ["next", "next", "next", "next", "done"] {
        look(game.settle());
        game.tap_on_message(button);
    }
    look(game.tap_on_message("options").settle().tap_on_message("bot-master").settle());
    look(game.press(parlor_engine::Key::Escape).settle().tap_on_message("settings").settle());

    let mut game = start(language, Some("classic"), screen);
    let hand = seen(await_turn(&mut game)).hand;
    look(&mut game);
    tap_cards(&mut game, &[hand[0], hand[1], hand[2], hand[5], hand[20]]);
    look(game.settle());
    look(game.tap_on_message("surrender").settle());
    game.tap_on_message("surrender");
    look(game.settle());
    look(game.tap_on_message("review").run(20));

    let mut game = start(language, Some("hidden"), screen);
    play_by_touch(&mut game, &mut look);
    look(&mut game);
    look(game.tap_on_message("review").settle());
    game.press(Key::Escape).settle();
    look(game.tap_on_message("watch-replay").run(MOMENT).tap(Vec2::splat(200.0)));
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
    start(Language::ENGLISH, Some("classic"), UPRIGHT).monkey(4, 600);
}
