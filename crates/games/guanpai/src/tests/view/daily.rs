//! The daily challenge, and how a deal ends.

use std::collections::HashSet;

use parlor_engine::{Key, Language, MemoryFiles, Rng, Seat, Texts, View};
use parlor_harness::{Harness, assert_deterministic};

use super::{Game, MOMENT, await_turn, check_screen, click, play_to_the_end, seen};
use crate::rules::{Action, Rival};
use crate::study::{daily_setup, narrow_win};
use crate::view::{CardRoom, Preferences, card_strips};

#[test]
fn each_day_has_its_own_deal_and_the_opponents_take_turns() {
    let setups: HashSet<_> = (0..30).map(|day| daily_setup(&mut Rng::new(day))).collect();
    assert_eq!(setups.len(), 30);
    assert_eq!(setups.iter().map(|setup| setup.daily).collect::<HashSet<_>>().len(), 4);
}

fn make(game: &mut Game, action: &Action) {
    let hand = seen(await_turn(game)).hand;
    let Action::Play(cards) = action else {
        game.press(Key::P);
        return;
    };
    for (card, strip) in hand.iter().zip(card_strips(&hand, game.runner.layout())) {
        if cards.contains(card) {
            game.click(strip.center());
        }
    }
    game.press(Key::Enter);
}

#[test]
fn the_hints_lose_it_and_one_better_move_wins_it_even_across_a_restart() {
    let mut game = Harness::at_title(CardRoom::default());
    let profile = |game: &Game| format!("{:?}", *game.game().session().profile);
    let before = profile(&game);
    game.click_on("Daily").settle().click_on("Play").run(MOMENT).assert_shows("Daily · runs to 2");
    let setup = seen(&game).setup;
    play_to_the_end(&mut game);
    game.assert_shows("went out first, and left you holding").assert_shows("1-day streak");

    click(&mut game, "daily-again");
    assert_eq!(seen(game.run(MOMENT)).setup, setup);
    for (index, action) in narrow_win(setup).unwrap().iter().enumerate() {
        make(&mut game, action);
        if index == 2 {
            game = Harness::launch(CardRoom::default(), game.exit(), |_| {});
            game.click_on("Continue · Daily").run(MOMENT);
        }
    }
    assert_eq!(seen(&game).ending.map(|ending| ending.winner), Some(Seat(0)));
    game.run(MOMENT).settle().assert_shows("You went out first");
    assert_deterministic(game.current_match());
    assert_eq!(profile(&game), before);
}

#[test]
fn it_fits_a_phone() {
    for (day, &language) in (1..=4).zip(Language::BUILT_IN.iter().cycle()) {
        for (width, height) in [(390, 844), (844, 390)] {
            let mut game = Harness::launch(CardRoom::default(), MemoryFiles::default(), |launch| {
                launch.language = Some(language);
                launch.mode = Some("daily".into());
                launch.seed = Some(day);
            });
            check_screen(await_turn(game.on_phone(width, height).run(MOMENT)), "table");
            play_to_the_end(&mut game);
            check_screen(&mut game, "result");
        }
    }
}

#[test]
fn the_launcher_is_told_how_far_the_ladder_is_climbed() {
    let texts = Texts::new(CardRoom::MESSAGES, Language::ENGLISH);
    let mut preferences = Preferences::default();
    assert_eq!(CardRoom::summary(&preferences, &texts), None);
    preferences.ladder.add_deal(Rival::Doudou, true, 20);
    assert_eq!(CardRoom::summary(&preferences, &texts).unwrap(), "1 of 8 opponents");
}

#[test]
fn a_monkey_plays_it_and_its_ending() {
    for autoplay in [false, true] {
        let mut game = Harness::launch(CardRoom::default(), MemoryFiles::default(), |launch| {
            launch.mode = Some("daily".into());
            launch.autoplay = autoplay;
        });
        game.run_until(100_000, |game| !autoplay || game.current_match().is_over()).run(240).monkey(1, 300);
        assert_deterministic(game.current_match());
    }
}
