//! The card counter and the history of play.

use parlor_engine::{Key, Language, Match, MemoryFiles, Seat};
use parlor_harness::Harness;

use super::table::leading;
use super::{Game, MOMENT, await_turn, check_screen, click, seen, take_the_hint};
use crate::rules::{GuanPai, Hand, Level, Rank, Setup};
use crate::view::CardRoom;

/// The counter's figures, from the 3 up.
pub(super) fn counted(game: &mut Game, caption: &str) -> Vec<usize> {
    let text = game.assert_shows(caption).text();
    let mut cells = text.iter().skip_while(|line| !line.contains(caption)).skip(1);
    let figure =
        |rank: Rank| cells.nth(usize::from(!rank.is_joker())).unwrap().replace('–', "0").parse().unwrap();
    Rank::all().map(figure).collect()
}

pub(super) fn counts(hand: Hand) -> Vec<usize> {
    Rank::all().map(|rank| hand.count(rank)).collect()
}

#[test]
fn in_classic_the_counter_adds_up_to_the_other_hand() {
    let mut game = leading(|_| true);
    assert!(!game.shows("Their hand"));
    game.press(Key::C);
    for _ in 0..4 {
        let other = game.state().seen(Some(Seat(1))).hand;
        assert_eq!(counted(&mut game, &format!("Their hand: {}", other.len())), counts(Hand::of(&other)));
        take_the_hint(&mut game);
        await_turn(&mut game);
    }
    let mut game = Harness::launch(CardRoom::default(), game.exit(), |_| {});
    game.press(Key::Enter).run(20).assert_shows("Their hand").press(Key::C);
    assert!(!game.shows("Their hand"));
}

#[test]
fn in_hidden_the_counter_cannot_tell_the_other_hand_from_the_unseen_cards() {
    let setup = Setup { hidden: true, ..Setup::default() };
    let deal = |seed| Match::<GuanPai>::new("hidden", setup, seed).unwrap().state().seen(Some(Seat(0)));
    let seed = (0..).find(|&seed| deal(seed).is_my_turn()).unwrap();
    let mut game = Harness::playing(CardRoom::default(), "hidden", seed);
    let mine = Hand::of(&deal(seed).hand);
    let rest: Vec<_> = Rank::all().map(|rank| rank.in_deck() - mine.count(rank)).collect();
    assert_eq!(counted(game.run(MOMENT).press(Key::C), "Not yet seen: 36"), rest);
}

#[test]
fn the_history_lists_the_latest_turn_first_and_can_be_switched_off() {
    let mut game = leading(|_| true);
    game.press(Key::L).run(20).assert_shows("No card has been played").press(Key::L).run(20);
    take_the_hint(&mut game);
    click(await_turn(&mut game), "history-button");
    let text = game.text();
    let rows: Vec<_> = text.iter().skip_while(|line| *line != "History of play").skip(1).take(5).collect();
    assert_eq!([rows[0], rows[1], rows[3], rows[4]], ["2", "Easy bot", "1", "You"]);
    click(&mut game, "option-counter");
    game.press(Key::Escape).run(20).assert_shows("Their hand");

    let mut game = Harness::launch(CardRoom::default(), game.exit(), |_| {});
    for message in ["options", "history"] {
        click(&mut game, message);
    }
    game.press(Key::Escape).run(20).click_on("Continue · Classic").run(20);
    assert!(!game.assert_shows("Surrender").press(Key::L).run(20).shows("History"));
}

#[test]
fn both_fit_a_phone() {
    for (language, mode) in [(Language::ENGLISH, "hidden"), (Language::CHINESE, "classic")] {
        let mut game =
            Harness::launch(CardRoom::default().against(Level::Easy), MemoryFiles::default(), |launch| {
                launch.language = Some(language);
                launch.mode = Some(mode.to_owned());
                launch.seed = Some(4);
            });
        game.run(MOMENT).press(Key::C);
        for _ in 0..5 {
            take_the_hint(await_turn(&mut game));
        }
        assert!(seen(await_turn(&mut game)).ending.is_none());
        check_screen(game.settle(), "counter");
        check_screen(game.on_phone(390, 844).tap_on_message("history-button").settle(), "history");
    }
}
