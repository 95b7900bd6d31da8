//! The game on a phone, by touch alone.

use parlor_engine::{Event, Language, MemoryFiles, Rules, Seat, TouchPhase, Vec2, vec2};
use parlor_harness::Harness;

use super::{Game, own_actions, text, warlock};
use crate::rules::warlock::{Fighter, Phase, Spell, Tuning};
use crate::rules::{Action, Level};
use crate::view::{Choices, Fireball};

type Screen = (u32, u32);

const UPRIGHT: Screen = (390, 844);
const SIDEWAYS: Screen = (844, 390);
const TABLET: Screen = (1180, 820);
/// The least and the most stretched that a phone's layout gets.
const EXTREMES: [Screen; 3] = [(390, 664), (670, 390), (980, 390)];
const YOU: Seat = Seat(0);
/// The first finger is also the mouse, and the other is not.
const LEFT: u64 = 0;
const RIGHT: u64 = 1;

fn launch(language: Language, mode: Option<&str>, screen: Screen, choices: Choices) -> Game {
    let mut game = Harness::launch(Fireball::default().choosing(choices), MemoryFiles::default(), |launch| {
        launch.language = Some(language);
        launch.mode = mode.map(str::to_owned);
        launch.seed = mode.map(|_| 5);
    });
    game.on_phone(screen.0, screen.1).run(30);
    game
}

fn rich() -> Choices {
    let tuning = Tuning::from_bytes(b"gold.start = 34").unwrap();
    Choices { tuning: Some(tuning), bots: Some(Level::Easy), ..Choices::default() }
}

fn me(game: &Game) -> &Fighter {
    &warlock(game).fighters[YOU.index()]
}

fn stick(game: &Game) -> Vec2 {
    game.runner.layout().at(0.0, 1.0) + vec2(110.0, -100.0)
}

fn button(game: &Game, slot: usize) -> Vec2 {
    let offsets = [vec2(100.0, 100.0), vec2(220.0, 80.0), vec2(220.0, 150.0), vec2(150.0, 220.0)];
    game.runner.layout().max() - offsets[slot]
}

fn buy(game: &mut Game, spells: &[&str]) {
    for spell in spells {
        // The words about a spell are drawn before the cards, so this finds its card.
        game.tap_on_message(&format!("spell-{spell}")).run(10);
    }
}

fn until_the_fight(game: &mut Game) -> &mut Game {
    game.run_until(600, |game| warlock(game).phase == Phase::Fight)
}

/// A fight has begun, with Meteor, Shield and Blink beside Fireball.
fn fighting(screen: Screen) -> Game {
    let mut game = launch(Language::ENGLISH, Some("warlock"), screen, rich());
    buy(&mut game, &["meteor", "shield", "blink"]);
    until_the_fight(game.tap_on("Ready"));
    game
}

/// What the player does in the course of `play`.
fn actions_of(game: &mut Game, play: impl FnOnce(&mut Game) -> &mut Game) -> Vec<Action> {
    let before = own_actions(game).len();
    own_actions(play(game)).split_off(before)
}

fn drag(game: &mut Game, from: Vec2, by: Vec2) -> &mut Game {
    game.touch(RIGHT, from).slide(RIGHT, from + by).lift(RIGHT, from + by)
}

fn nearest_foe(game: &Game) -> Option<Vec2> {
    let you = game.state().position(YOU)?;
    let foes = (1..game.state().seats()).filter_map(|seat| game.state().position(Seat(seat)));
    foes.min_by(|a, b| a.distance(you).total_cmp(&b.distance(you)))
}

#[test]
fn one_thumb_walks_while_the_other_aims_and_casts() {
    for screen in [UPRIGHT, SIDEWAYS, TABLET] {
        let mut game = fighting(screen);
        let [stick, fireball] = [stick(&game), button(&game, 0)];
        let aiming = actions_of(&mut game, |game| {
            game.touch(LEFT, stick).slide(LEFT, stick + Vec2::X * 40.0);
            game.touch(RIGHT, fireball).slide(RIGHT, fireball - Vec2::Y * 50.0)
        });
        assert_eq!(aiming, [Action::Steer(Vec2::X)], "{screen:?}");
        let from = me(&game).position;
        let cast = actions_of(&mut game, |game| game.lift(RIGHT, fireball - Vec2::Y * 50.0));
        assert!(
            matches!(cast[..], [Action::Cast(at)] if at.distance(from - Vec2::Y * 0.8) < 0.001),
            "{cast:?}"
        );
        assert_eq!(actions_of(&mut game, |game| game.lift(LEFT, stick)), [Action::Steer(Vec2::ZERO)]);
    }
}

#[test]
fn a_tap_finds_the_nearest_foe_a_drag_sets_the_distance_and_a_shield_is_at_once() {
    let mut game = fighting(UPRIGHT);
    let [fireball, meteor, shield, blink] = [0, 1, 2, 3].map(|slot| button(&game, slot));
    let foe = nearest_foe(&game).unwrap();
    let cast = actions_of(&mut game, |game| game.tap(fireball));
    assert!(matches!(cast[..], [Action::Cast(at)] if at.distance(foe) < 0.1), "{cast:?}");
    let halfway = me(&game).position + Vec2::X * 0.3;
    let cast = actions_of(&mut game, |game| drag(game, meteor, Vec2::X * 39.0));
    assert!(
        matches!(cast[..], [Action::Spell(Spell::Meteor, at)] if at.distance(halfway) < 0.001),
        "{cast:?}"
    );
    let cast = actions_of(&mut game, |game| game.touch(RIGHT, shield));
    assert!(matches!(cast[..], [Action::Spell(Spell::Shield, _)]));
    let [stick, from] = [stick(&game), me(&game).position];
    game.lift(RIGHT, shield).touch(LEFT, stick).slide(LEFT, stick - Vec2::Y * 40.0);
    let cast = actions_of(&mut game, |game| drag(game, blink, Vec2::ZERO));
    assert!(matches!(cast[..], [Action::Spell(Spell::Blink, at)] if at.x == from.x && at.y < from.y - 0.3));
}

#[test]
fn sliding_back_or_losing_the_touch_casts_nothing() {
    let mut game = fighting(SIDEWAYS);
    let at = button(&game, 0);
    let cast = actions_of(&mut game, |game| {
        game.touch(RIGHT, at).slide(RIGHT, at + Vec2::X * 60.0).assert_shows("Slide back to cancel");
        game.slide(RIGHT, at + Vec2::X * 8.0).assert_shows("Let go to cancel").lift(RIGHT, at);
        game.touch(RIGHT, at)
            .send(Event::Touch { id: RIGHT, phase: TouchPhase::Cancelled, position: at })
            .run(3)
    });
    assert_eq!(cast, []);
    assert!(matches!(actions_of(&mut game, |game| game.tap(at))[..], [Action::Cast(_)]));
}

#[test]
fn a_spell_that_is_cooling_down_leaves_walking_alone_and_no_tap_walks_into_lava() {
    let mut game = fighting(SIDEWAYS);
    let [meteor, middle] = [button(&game, 1), game.runner.layout().center()];
    game.tap(meteor).touch(RIGHT, meteor).assert_shows("Ready in").lift(RIGHT, meteor);
    let walk = actions_of(&mut game, |game| game.tap(meteor).tap(middle).tap(middle + vec2(330.0, -100.0)));
    assert!(matches!(walk[..], [Action::Walk(to)] if to.length() < 0.01), "{walk:?}");
}

#[test]
fn a_long_press_tells_of_a_spell_and_only_a_tap_buys_it() {
    for screen in [UPRIGHT, SIDEWAYS] {
        let mut game = launch(Language::ENGLISH, Some("warlock"), screen, rich());
        let card = game.assert_shows("Press and hold").find("Swap").unwrap().center();
        game.long_press(card).assert_shows("Trade places").assert_shows("Range 70");
        assert_eq!(own_actions(&game), []);
        assert_eq!(own_actions(game.tap(card)), [Action::Buy(Spell::Swap)]);
    }
}

#[test]
fn a_round_of_warlock_is_won_by_touch_alone() {
    for screen in [UPRIGHT, SIDEWAYS] {
        let choices = Choices { fighters: Some(2), rounds: Some(1), ..rich() };
        let mut game = launch(Language::ENGLISH, Some("warlock"), screen, choices);
        buy(&mut game, &["lightning", "homing", "lightning"]);
        until_the_fight(game.tap_on("Ready"));
        let stick = stick(&game);
        game.touch(LEFT, stick).run_until(2000, |game| {
            let inward = -me(game).position.direction().unwrap_or_default();
            game.slide(LEFT, stick + inward * 40.0);
            let is_ready = |slot: &usize| me(game).slots[*slot].is_some_and(|slot| slot.cooldown <= 0.0);
            if let Some(at) = (0..3).find(is_ready).map(|slot| button(game, slot)) {
                drag(game, at, Vec2::ZERO);
            }
            game.state().is_over()
        });
        game.lift(LEFT, stick).run(200).assert_shows("You are the champion!");
        assert!(me(&game).damage_dealt > 20.0);
    }
}

#[test]
fn upright_classic_is_turned_and_its_controls_with_it() {
    for (screen, rightward) in [(UPRIGHT, -Vec2::Y), (SIDEWAYS, Vec2::X), (TABLET, Vec2::X)] {
        let mut game = launch(Language::ENGLISH, Some("classic"), screen, Choices::default());
        let [stick, flame] = [stick(&game), button(&game, 0)];
        let before = game.find("You").unwrap().center();
        let walk = actions_of(&mut game, |game| game.touch(LEFT, stick).slide(LEFT, stick + Vec2::X * 40.0));
        assert_eq!(walk, [Action::Steer(rightward)]);
        let moved = game.run(60).lift(LEFT, stick).find("You").unwrap().center() - before;
        assert!(moved.x > 50.0 && moved.y.abs() < 1.0, "{moved:?}");
        let from = game.run(150).state().position(YOU).unwrap();
        let cast = actions_of(&mut game, |game| drag(game, flame, Vec2::X * 50.0));
        assert!(
            matches!(cast[..], [Action::Cast(at)] if at.distance(from + rightward * 0.6) < 0.001),
            "{cast:?}"
        );
    }
}

#[test]
fn a_match_of_classic_is_won_by_touch_alone() {
    for screen in [UPRIGHT, SIDEWAYS] {
        let mut game = launch(Language::ENGLISH, Some("classic"), screen, Choices::default());
        let [stick, flame] = [stick(&game), button(&game, 0)];
        game.touch(LEFT, stick).run_until(2000, |game| {
            let around = Vec2::from_angle(game.runner.ticks() as f32 / 90.0);
            drag(game.slide(LEFT, stick + around * 40.0), flame, Vec2::ZERO).state().is_over()
        });
        game.lift(LEFT, stick).run(200).assert_shows("Last one standing!");
    }
}

fn pause(game: &mut Game) -> &mut Game {
    game.tap(game.runner.layout().at(1.0, 0.0) + vec2(-38.0, 38.0)).run(20)
}

#[test]
fn the_menus_fit() {
    for &language in Language::BUILT_IN {
        let mut game = launch(language, None, UPRIGHT, Choices::default());
        game.run(300).assert_fits_phone().tap_on_message("how-to-play");
        for button in ["next"; 8].into_iter().chain(["done"]) {
            game.run(20).assert_fits_phone().tap_on_message(button);
        }
        game.run(20).tap_on_message("settings").run(20).assert_fits_phone().tap_on_message("done");
        game.run(20).tap_on_message("mode-warlock").run(20).assert_fits_phone();
    }
}

/// Also on the other shapes that a phone has inside a browser's bars.
#[track_caller]
fn assert_fits_any_phone(game: &mut Game) {
    for (width, height) in EXTREMES {
        assert_eq!(game.on_phone(width, height).phone_faults(), [""; 0], "{width}×{height}");
    }
    game.on_phone(UPRIGHT.0, UPRIGHT.1).assert_fits_phone();
}

#[test]
fn warlocks_screens_fit() {
    for &language in Language::BUILT_IN {
        for (fighters, teams) in [(4, 0), (8, 2)] {
            let choices = Choices { fighters: Some(fighters), teams: Some(teams), rounds: Some(2), ..rich() };
            let mut game = launch(language, Some("warlock"), UPRIGHT, choices);
            assert_fits_any_phone(&mut game);
            buy(&mut game, &["blink", "shield", "boomerang", "meteor", "meteor"]);
            assert_fits_any_phone(game.run(30));
            game.tap_on_message("shop-ready").run_until(600, |game| warlock(game).phase == Phase::Countdown);
            assert_fits_any_phone(game.run(20));
            let [fireball, blink] = [0, 1].map(|slot| button(&game, slot));
            until_the_fight(&mut game).tap(fireball).run(65).touch(RIGHT, blink);
            assert_eq!(game.slide(RIGHT, blink - Vec2::Y * 60.0).phone_faults(), [""; 0]);
            game.lift(RIGHT, blink - Vec2::Y * 60.0).assert_fits_phone();
            pause(&mut game).assert_fits_phone().tap_on_message("resume");
            game.run_until(9000, |game| matches!(warlock(game).phase, Phase::Aftermath(_)));
            game.run(70).assert_fits_phone().run(140).assert_fits_phone().tap_on_message("shop-ready");
            game.run_until(9000, |game| game.state().is_over()).run(200).assert_fits_phone();
            game.tap_on_message("watch-replay").run(130).assert_fits_phone();
        }
    }
}

#[test]
fn classics_screens_fit() {
    for &language in Language::BUILT_IN {
        for fighters in [None, Some(8)] {
            let mut game =
                launch(language, Some("classic"), UPRIGHT, Choices { fighters, ..Choices::default() });
            assert_fits_any_phone(&mut game);
            game.run(300).assert_fits_phone().run_until(60_000, |game| game.state().position(YOU).is_none());
            let out = text(&game, "you-are-out");
            game.run(80).assert_shows(&out).assert_fits_phone();
            game.run_until(60_000, |game| game.state().is_over()).run(200).assert_fits_phone();
            game.tap_on_message("to-title").run(20).tap_on_message("records").run(20).assert_fits_phone();
        }
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    fighting(UPRIGHT).monkey(1, 300);
    launch(Language::CHINESE, Some("classic"), SIDEWAYS, Choices::default()).run(240).monkey(2, 300);
}
