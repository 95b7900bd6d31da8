//! The shipped puzzles and winnable deals, proved again.

use parlor_engine::{Bots, Match, Rng, Rules, Seat};
use parlor_net::Online;
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{from_value, json};

use super::bots::ask;
use super::plain::{self, State, after, position};
use super::review::review;
use crate::rules::{Action, GuanPai, Hand, Level, Refusal, Runs, Setup};
use crate::solver::{Answer, Move, Solver};
use crate::study::{Coach, PACK_SIZE, PACKS, Puzzle, compose_deals, compose_puzzles, winnable_deals};

fn state(puzzle: Puzzle) -> State {
    let endgame = puzzle.endgame();
    let [hand, other] = endgame.hands.each_ref().map(|cards| Hand::of(cards));
    assert_eq!([hand, other].map(|hand| hand.to_string()), [0, 1].map(|column| puzzle.field(column)));
    (hand, other, endgame.start().seen(None).to_beat())
}

fn name(play: Move) -> String {
    play.map_or("pass".to_owned(), |play| play.to_string())
}

#[test]
fn every_puzzle_has_one_winning_move_and_the_normal_bot_misses_it() {
    let states: FxHashSet<_> = Puzzle::all().map(state).collect();
    assert_eq!(states.len(), 120);
    for puzzle in Puzzle::all() {
        let state = state(puzzle);
        let mut known = FxHashMap::default();
        let mut winning = position(state, Runs::ToTwo).moves();
        // The unpruned search is too slow for the last pack.
        if puzzle.pack() + 1 < PACKS.len() {
            winning.retain(|&play| !plain::wins(after(state, play), Runs::ToTwo, &mut known));
        } else {
            let mut solver = Solver::default();
            let start = position(state, Runs::ToTwo);
            winning.retain(|&play| solver.solve(&start.after(play), u64::MAX) == Some(Answer::Loss));
        }
        assert_eq!(Vec::from_iter(winning.into_iter().map(name)), [puzzle.field(3)], "{state:?}");

        let seen = puzzle.endgame().start().seen(Some(Seat(0)));
        let normal = match ask(&mut *Level::Normal.bot(), &seen, &mut Rng::new(1)).0 {
            Action::Play(cards) => Hand::of(&cards).to_string(),
            _ => name(None),
        };
        assert_ne!(normal, puzzle.field(3), "{state:?}");
    }
}

#[test]
fn the_coach_punishes_every_wrong_first_move_and_wins_with_the_right_one() {
    let mut rng = Rng::new(1);
    let mut solver = Solver::default();
    for puzzle in Puzzle::all() {
        let start = position(state(puzzle), Runs::ToTwo);
        for first in start.moves() {
            // The coach plays whichever side is winning. Against the right move it also defends.
            let is_right = name(first) == puzzle.field(3);
            let mut position = start.after(first);
            let mut is_winners_turn = !is_right;
            while !position.is_over() {
                let play = if is_winners_turn || is_right {
                    let advice = Coach::advise(position, &mut solver);
                    assert_eq!(advice.wins, Some(is_winners_turn), "{position:?}");
                    assert!(position.moves().contains(&advice.play));
                    advice.play
                } else {
                    *rng.pick(&position.moves()).unwrap()
                };
                position = position.after(play);
                is_winners_turn = !is_winners_turn;
            }
            assert!(!is_winners_turn, "{start:?} after {first:?}");
        }
    }
}

#[test]
fn the_composer_makes_the_shipped_tables() {
    let puzzles = include_str!("../study/puzzles.tsv").lines().take(2 * PACK_SIZE);
    assert_eq!(Vec::from_iter(compose_puzzles().take(2 * PACK_SIZE)), Vec::from_iter(puzzles));
    assert_eq!(compose_deals().next().as_deref(), include_str!("../study/deals.txt").lines().next());
}

#[test]
fn every_winnable_deal_is_won_and_a_game_of_it_is_reviewed_whole() {
    assert_eq!(winnable_deals().collect::<FxHashSet<_>>().len(), 20);
    for (deal, seed) in winnable_deals().zip(100..) {
        let mut game =
            Match::<GuanPai>::new("winnable", Setup { deal: Some(deal), ..Setup::default() }, seed).unwrap();
        assert_eq!(game.state().turn(), Seat(0));
        let [hand, other] = [0, 1].map(|seat| Hand::of(&game.state().seen(Some(Seat(seat))).hand));
        let answer = Solver::default().solve(&position((hand, other, None), Runs::ToTwo), 15_000);
        assert!(matches!(answer, Some(Answer::Win(_))), "{hand}");

        Bots::new(&game, |seat| Some([Level::Normal, Level::Easy][seat.index()].bot()))
            .play_out(&mut game, 1_000);
        let review = review(&game, Seat(0));
        assert!(review.lost_with().is_none() || review.mistakes().count() > 0, "{hand}");
    }
}

#[test]
fn a_given_deal_is_half_the_deck_in_classic_and_never_online() {
    let setup = Setup { deal: winnable_deals().next(), ..Setup::default() };
    assert_eq!(from_value::<Setup>(json!(setup)).unwrap(), setup);
    assert_eq!(GuanPai::mode(&setup), None);
    assert_eq!(GuanPai::new(&Setup { hidden: true, ..setup }, Rng::new(1), 1), Err(Refusal::HiddenDeal));
    for cards in [vec!["3S"], vec!["3S"; 27]] {
        let error = from_value::<Setup>(json!({"deal": cards})).unwrap_err();
        assert!(error.to_string().contains("27 cards, each once"), "{error}");
    }
}
