//! Choosing and playing cards against a bot.

use parlor_engine::{Key, Match, MemoryFiles, Pad, Seat, vec2};
use parlor_harness::{Harness, assert_deterministic};

use super::{Game, MOMENT, await_turn, card_at, click, play_to_the_end, seen, take_the_hint};
use crate::bot::hints;
use crate::rules::{Action, Card, GuanPai, Hand, Kind, Level, Rank, Runs, Seen, Setup};
use crate::view::CardRoom;

/// A dealt game in which the player leads, with a hand that `suits` the test.
pub(super) fn leading(suits: impl Fn(&Seen) -> bool) -> Game {
    let deal =
        |seed| Match::<GuanPai>::new("classic", Setup::default(), seed).unwrap().state().seen(Some(Seat(0)));
    let seed =
        (0..1000).find(|&seed| deal(seed).is_my_turn() && suits(&deal(seed))).expect("some deal suits");
    let mut game = Harness::playing(CardRoom::default().against(Level::Easy), "classic", seed);
    game.run(MOMENT);
    game
}

pub(super) fn holds(seen: &Seen, ranks: &str) -> bool {
    Hand::of(&seen.hand).without(ranks.parse().unwrap()).is_some()
}

pub(super) fn first_play(game: &Game) -> Vec<Card> {
    seen(game).history.first().expect("a turn was taken").cards.clone()
}

#[test]
fn a_click_raises_a_card_and_another_lowers_it() {
    let mut game = leading(|_| true);
    let hand = seen(&game).hand;
    click(&mut game, "play-cards");
    click(&mut game, "pass");
    assert!(seen(&game).history.is_empty(), "neither button is enabled");

    game.click(card_at(20, 27)).click(card_at(4, 27)).click(card_at(20, 27)).assert_shows("✓ Single");
    click(&mut game, "play-cards");
    assert_eq!(first_play(&game), [hand[4]]);
}

#[test]
fn a_drag_picks_a_straight_out_of_spare_cards() {
    let mut game = leading(|seen| holds(seen, "3445667") && !holds(seen, "33"));
    let last = seen(&game).hand.iter().rposition(|card| card.rank().letter() == '7').unwrap();
    game.drag(card_at(last, 27), card_at(0, 27)).assert_shows("✓ Straight").press(Key::Enter);
    assert_eq!(Hand::of(&first_play(&game)), "34567".parse().unwrap());
}

#[test]
fn arrows_and_typed_ranks_choose_cards() {
    let mut game = leading(|_| true);
    let hand = seen(&game).hand;
    game.press(Key::Right).press(Key::Space).press(Key::Down);
    game.press(Key::Left).press(Key::Left).press(Key::Space).press(Key::Enter);
    assert_eq!(first_play(&game), [hand[25]], "the cursor wraps round");

    let mut game = leading(|seen| holds(seen, "TTJJ"));
    game.press(Key::T).press(Key::Digit0).press(Key::J).press(Key::J).press(Key::Enter);
    assert_eq!(Hand::of(&first_play(&game)), "TTJJ".parse().unwrap());

    let mut game = leading(|seen| holds(seen, "TT"));
    game.press(Key::Digit1).press(Key::Digit0).press(Key::Enter);
    assert_eq!(Hand::of(&first_play(&game)), "T".parse().unwrap());
}

#[test]
fn the_table_says_why_a_selection_cannot_be_played() {
    let mut game = leading(|seen| holds(seen, "33456KR"));
    for (keys, why) in [
        (&[Key::Digit3, Key::Digit4, Key::Digit5, Key::Digit6][..], "A straight needs five ranks"),
        (&[Key::Digit3, Key::Digit3, Key::Digit4], "No extra cards"),
        (&[Key::Digit3, Key::K], "not in a row"),
        (&[Key::P], "you cannot pass"),
    ] {
        for &key in keys {
            game.press(key);
        }
        game.assert_shows(why).press(Key::Enter).right_click(vec2(640.0, 300.0));
        assert!(seen(&game).history.is_empty());
    }
}

#[test]
fn hints_go_through_every_legal_play_and_start_again() {
    let mut game = leading(|_| true);
    let plays = hints(&seen(&game));
    assert_eq!(plays.len(), seen(&game).legal_plays().len());
    for _ in 0..plays.len() + 2 {
        game.press(Key::H);
    }
    game.assert_shows(&format!("hint 2 of {}", plays.len())).press(Key::Enter);
    assert_eq!(Hand::of(&first_play(&game)), plays[1].cards());
}

#[test]
fn a_key_skips_the_deal_and_the_table_then_sleeps() {
    let seed = leading(|_| true).current_match().seed();
    let mut game = Harness::playing(CardRoom::default(), "classic", seed);
    assert!(!game.run(10).shows("so you lead"));
    game.press(Key::Space).assert_shows("so you lead").settle();
}

#[test]
fn surrender_is_confirmed_and_the_running_score_is_kept() {
    let mut game = leading(|_| true);
    game.press(Key::S).run(5).assert_shows("your opponent scores 54").press(Key::Escape).run(20);
    assert!(seen(&game).ending.is_none() && !game.shows("Paused"));
    click(&mut game, "surrender");
    click(&mut game, "surrender");
    game.settle().assert_shows("0 : 54");

    let files = game.exit();
    let mut game =
        Harness::launch(CardRoom::default().against(Level::Easy), files, |launch| launch.seed = Some(1));
    game.run(MOMENT).assert_shows("54 points");
    assert_eq!(game.game().session().profile.totals(Level::Normal), [0, 0]);
}

#[test]
fn enter_cancels_the_surrender_question() {
    let mut game = leading(|_| true);
    game.press(Key::S).run(5).assert_shows("Surrender?");
    game.press(Key::Enter).run(5).press(Key::Enter).run(20);
    assert!(seen(&game).ending.is_none() && !game.shows("Surrender?"));
}

#[test]
fn buried_cards_old_turns_and_blasts_leave_the_world() {
    let count = |game: &Game, name| {
        let census = parlor_engine::Game::census(game.game());
        census.into_iter().find(|&(each, _)| each == name).map(|(_, count)| count)
    };
    let mut game = leading(|seen| holds(seen, "8888"));
    assert_eq!(count(&game, "CardSprite"), Some(54));
    for _ in 0..4 {
        game.press(Key::Digit8);
    }
    assert_eq!(count(game.press(Key::Enter), "Blast"), Some(1));

    play_to_the_end(&mut game);
    let end = seen(&game);
    let held = usize::from(end.counts[0] + end.counts[1]);
    let on_table: usize = end.history.iter().rev().take(2).map(|turn| turn.cards.len()).sum();
    assert_eq!(count(&game, "CardSprite"), Some(held + on_table + 7), "seven discards stay in view");
    assert!(matches!(count(&game, "ShownTurn"), Some(1 | 2)));
    assert_eq!(count(&game, "Blast"), Some(0));
}

#[test]
fn the_options_reach_the_table_and_a_saved_game_keeps_its_own() {
    let mut game = Harness::at_title(CardRoom::default());
    for message in ["options", "bot-random", "option-runs", "play-hidden"] {
        click(&mut game, message);
    }
    let setup = Setup { hidden: true, runs: Runs::ToAce, bot: Some(Level::Random), ..Setup::default() };
    assert_eq!(seen(&game).setup, setup);
    take_the_hint(await_turn(game.run(MOMENT)));
    let before = seen(await_turn(&mut game));

    let mut game = Harness::launch(CardRoom::default().against(Level::Master), game.exit(), |_| {});
    game.press(Key::Enter).run(20).assert_shows("Random bot").assert_shows("18 unseen");
    assert_eq!(seen(&game), before);
}

#[test]
fn a_whole_game_is_played_by_keys_alone() {
    let mut game = leading(|_| true);
    play_to_the_end(&mut game);
    let ending = seen(&game).ending.unwrap();
    let mut totals = [0, 0];
    totals[ending.winner.index()] = ending.points.into();
    assert_eq!(game.game().session().profile.totals(Level::Easy), totals);
    assert_deterministic(game.current_match());
}

#[test]
fn the_review_marks_the_turn_that_threw_a_win_away() {
    // Giving up with the last play in hand is the plainest way to throw a win away.
    let can_go_out =
        |seen: &Seen| seen.legal_plays().iter().any(|play| play.cards().len() == seen.hand.len());
    let mut game = (0..20)
        .find_map(|seed| {
            let mut game = Harness::playing(CardRoom::default().against(Level::Random), "hidden", seed);
            game.run(MOMENT);
            while seen(await_turn(&mut game)).ending.is_none() {
                if can_go_out(&seen(&game)) {
                    return Some(game);
                }
                take_the_hint(&mut game);
            }
            None
        })
        .expect("the hints beat the random bot");
    click(game.press(Key::S).run(5), "surrender");
    game.settle();
    assert_eq!(game.current_match().entries().last().unwrap().action, Action::Surrender);
    click(&mut game, "review");
    let turn = seen(&game).history.len() + 1;
    game.run_until(2000, |game| game.shows(&format!("turn {turn} threw it away"))).assert_shows("This wins");
    click(&mut game, "review-previous");
    assert!(!game.shows("This wins"));
    game.press(Key::Escape).run(20).assert_shows("Deal again");
}

#[test]
fn a_bomb_bursts_unless_motion_is_reduced() {
    let sparks = |is_reduced: bool| {
        let mut game = leading(|seen| holds(seen, "8888"));
        if is_reduced {
            game.press(Key::Escape).run(20);
            for message in ["settings", "reduced-motion"] {
                click(&mut game, message);
            }
            game.press(Key::Escape).run(20).press(Key::Escape).run(20);
        }
        for _ in 0..4 {
            game.press(Key::Digit8);
        }
        game.press(Key::Enter).run(18);
        assert_eq!(
            seen(&game).to_beat().map(|play| (play.kind(), play.rank())),
            Some((Kind::Bomb, Rank::try_from('8').unwrap()))
        );
        game.screenshot().to_png().unwrap() != game.run(2).screenshot().to_png().unwrap()
    };
    assert!(sparks(false) && !sparks(true));
}

#[test]
fn a_monkey_breaks_nothing() {
    Harness::launch(CardRoom::default().against(Level::Easy), MemoryFiles::default(), |_| {}).monkey(1, 600);
    for (seed, mode) in [(2, "classic"), (3, "hidden")] {
        Harness::playing(CardRoom::default().against(Level::Easy), mode, seed).monkey(seed, 600);
    }
}

#[test]
fn the_tip_names_a_gamepad_s_buttons_while_one_is_in_use() {
    let mut game = leading(|_| true);
    game.assert_shows("Enter").press(Pad::Right).assert_shows("Left bumper passes");
    assert!(!game.shows("Enter"));
}
