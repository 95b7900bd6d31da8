//! The game on a phone, by touch alone.

use parlor_engine::{App, Language, MemoryFiles, Rules, vec2};
use parlor_harness::Harness;

use super::screens::start;
use crate::rules::{Bet, House, Number, Table};
use crate::view::{Craps, tab_and_spot};

type Game = Harness<App<Craps>>;

const SCREENS: [(u32, u32); 2] = [(390, 844), (844, 390)];

fn on_phone(mode: &str, seed: u64, language: Language, (width, height): (u32, u32)) -> Game {
    let mut game = start(mode, seed, language, MemoryFiles::default());
    game.on_phone(width, height).settle();
    game
}

fn table(game: &Game) -> &Table {
    game.state().table().unwrap()
}

/// Opens the section of a bet, and taps it.
fn tap_bet(game: &mut Game, bet: Bet) -> &mut Game {
    let [tab, spot] = tab_and_spot(bet, game.runner.layout());
    game.tap(tab).tap(spot)
}

fn make(game: &mut Game, bet: Bet) -> &mut Game {
    let [_, spot] = tab_and_spot(bet, game.runner.layout());
    tap_bet(game, bet).tap(spot).settle()
}

fn roll(game: &mut Game) -> &mut Game {
    game.tap_on_message("roll").settle()
}

fn pause(game: &mut Game) -> &mut Game {
    game.tap(vec2(game.runner.layout().right() - 38.0, 38.0)).settle()
}

/// A point is on, and come and don't come bets have travelled.
fn busy_table(language: Language, screen: (u32, u32)) -> Game {
    let mut game = on_phone("casino", 2, language, screen);
    let has =
        |game: &Game, kind: fn(Number) -> Bet| Number::USUAL.iter().any(|&n| table(game).stake(kind(n)) > 0);
    while table(&game).point().is_none() || !has(&game, Bet::ComeOn) || !has(&game, Bet::DontComeOn) {
        for bet in [Bet::Pass, Bet::Come, Bet::DontCome] {
            if table(&game).limit(bet).is_ok() {
                make(&mut game, bet);
            }
        }
        roll(&mut game);
    }
    game
}

#[test]
fn a_bet_is_learned_made_and_taken_down() {
    for screen in SCREENS {
        let mut game = on_phone("casino", 1, Language::ENGLISH, screen);
        game.assert_shows("Tap any bet to learn it");
        let field = game.find("FIELD").unwrap().center();
        game.tap(field).assert_shows("Pays 1:1").assert_shows("Tap it again to add 10");
        game.long_press(field)
            .touch(0, field)
            .touch(1, field + vec2(40.0, 0.0))
            .lift(0, field)
            .lift(1, field);
        assert_eq!(table(&game).staked(), 0, "a first tap, a long press and a pinch stake nothing");
        game.tap(field).settle().tap_on("25").tap(field).settle().assert_shows("You may take it down");
        assert_eq!(table(&game).bets().collect::<Vec<_>>(), [(Bet::Field, 35)]);

        let any_seven = game.tap_on("Centre").find("ANY SEVEN").unwrap().center();
        game.long_press(any_seven).assert_shows("Pays 4:1").tap(any_seven).settle();
        game.tap_on("Line").tap(field).tap_on("Take down");
        assert_eq!(table(&game).bets().collect::<Vec<_>>(), [(Bet::AnySeven, 25)]);
        assert_eq!(roll(&mut game).current_match().entries().len(), 5);
    }
}

#[test]
fn on_a_tablet_too_the_first_tap_only_explains() {
    let mut game = on_phone("casino", 1, Language::ENGLISH, (1180, 820));
    let field = game.find("FIELD").unwrap().center();
    assert_eq!(table(game.tap(field).assert_shows("Tap it again to add 10")).staked(), 0);
    assert_eq!(table(game.tap(field)).staked(), 10);
    assert_eq!(table(game.tap_on("TAKE").tap(field)).staked(), 0);
}

#[test]
fn every_bet_can_be_made_and_fits_with_its_explanation() {
    for &language in Language::BUILT_IN {
        for screen in SCREENS {
            for mut game in [on_phone("casino", 1, language, screen), busy_table(language, screen)] {
                let mut by_the_rules = table(&game).clone();
                let is_sampled = |bet: &&Bet| !matches!(bet, Bet::Hop(pair) if pair.index() % 5 > 0);
                for &bet in Bet::EVERY
                    .iter()
                    .filter(is_sampled)
                    .filter(|&&bet| bet.can_be_made() && House::USUAL.offers(bet))
                {
                    assert_eq!(tap_bet(&mut game, bet).phone_faults(), [""; 0], "{bet} {screen:?}");
                    if by_the_rules.bet(bet, 10).is_ok() {
                        assert_eq!(make(&mut game, bet).phone_faults(), [""; 0], "{bet} {screen:?}");
                    }
                }
                assert_eq!(table(&game), &by_the_rules);
            }
        }
    }
}

/// Calls `look` on each screen.
fn tour(language: Language, screen: (u32, u32), mut look: impl FnMut(&mut Game)) {
    let mut game = Harness::launch(Craps::default(), MemoryFiles::default(), |launch| {
        launch.language = Some(language);
    });
    look(game.on_phone(screen.0, screen.1).run(300));
    game.tap_on_message("how-to-play");
    for button in ["next", "next", "next", "next", "done"] {
        look(game.settle());
        game.tap_on_message(button);
    }
    look(game.tap_on_message("settings").settle());
    look(game.tap_on_message("done").tap_on_message("statistics").settle());

    let mut game = on_phone("classic", 3, language, screen);
    look(&mut game);
    let main_button = game.find(&message(&game, "roll")).unwrap().center();
    for _ in 0..14 {
        game.tap(main_button).settle();
    }
    look(&mut game);
    look(game.tap_on_message("statistics").settle());

    let mut game = on_phone("classic", 1, language, screen);
    let more = game.find("+").unwrap().center();
    while !game.state().is_over() {
        for _ in 0..20 {
            game.tap(more);
        }
        game.tap(main_button).settle();
    }
    look(game.settle());
    look(game.tap_on_message("watch-replay").run(100));

    look(&mut on_phone("casino", 1, language, screen));
    let mut game = busy_table(language, screen);
    make(make(&mut game, Bet::PassOdds), Bet::Hop(crate::rules::Dice::nth(1).pair()));
    game.tap_on("100");
    for bet in [Bet::Field, Bet::Come, Bet::Place(Number::Six), Bet::Horn] {
        look(make(&mut game, bet));
    }
    look(tap_bet(&mut game, Bet::Fire));
    look(pause(&mut game));
    look(game.tap_on_message("save-and-leave").run(30));
    look(game.tap_on_message("records").settle());
}

fn message(game: &Game, key: &str) -> String {
    game.game().session().texts.get(key).into_owned()
}

#[test]
fn every_screen_fits() {
    for &language in Language::BUILT_IN {
        tour(language, SCREENS[0], |game| {
            game.assert_fits_phone();
        });
    }
}

#[test]
fn turning_the_phone_in_mid_throw_loses_nothing() {
    let mut game = on_phone("casino", 1, Language::ENGLISH, SCREENS[0]);
    make(&mut game, Bet::Field).tap_on("Roll").run(20).on_phone(844, 390).settle();
    let rack = parlor_engine::figures::grouped(game.state().rack());
    game.assert_shows(&rack).assert_shows("net").assert_fits_phone();
}

#[test]
fn a_monkey_breaks_nothing() {
    for (seed, mode) in [(4, "classic"), (5, "casino")] {
        on_phone(mode, seed, Language::ENGLISH, SCREENS[0]).monkey(seed, 500);
    }
}
