//! The solver against known results and against a plain search.

use parlor_engine::Rng;
use rustc_hash::FxHashMap;

use super::plain::{self, State, after, position, rows};
use crate::rules::{Card, Hand, Runs};
use crate::solver::{Answer, Position, PositionError, Solver};

const BOTH_RULES: [Runs; 2] = [Runs::ToTwo, Runs::ToAce];

fn solve(solver: &mut Solver, position: &Position) -> Answer {
    solver.solve(position, u64::MAX).expect("no limit was set")
}

/// Dealt from a few neighbouring ranks, so that small hands hold runs, bombs and the rocket.
fn crowded_deal(rng: &mut Rng, max_cards: i32) -> State {
    let sizes = [0, 1].map(|_| rng.int(max_cards / 3..=max_cards) as usize);
    let mut deck: Vec<_> = Card::deck().collect();
    let pool = rng.int((sizes[0] + sizes[1]) as i32..=54) as usize;
    let first = if rng.chance(0.6) { 54 - pool } else { rng.int(0..=54 - pool as i32) as usize };
    let pool = &mut deck[first..][..pool];
    rng.shuffle(pool);
    (Hand::of(&pool[..sizes[0]]), Hand::of(&pool[sizes[0]..][..sizes[1]]), None)
}

fn assert_agrees(solver: &mut Solver, state: State, runs: Runs, known: &mut FxHashMap<State, bool>) {
    match solve(solver, &position(state, runs)) {
        Answer::Win(play) => {
            assert!(position(state, runs).moves().contains(&play), "{state:?} {runs:?}: {play:?} is illegal");
            assert!(!plain::wins(after(state, play), runs, known), "{state:?} {runs:?}: {play:?} loses");
        }
        Answer::Loss => assert!(!plain::wins(state, runs, known), "{state:?} {runs:?} is a win"),
    }
}

#[test]
fn it_agrees_with_every_known_position_and_deal() {
    let tables = [include_str!("../../tests/data/positions.tsv"), include_str!("../../tests/data/deals.tsv")];
    let known: Vec<_> = tables.into_iter().flat_map(rows).filter(|row| row.1.is_some()).collect();
    assert_eq!(known.len(), 215);
    for (state, wins) in known {
        let answer = solve(&mut Solver::default(), &position(state, Runs::ToTwo));
        assert_eq!(Some(answer != Answer::Loss), wins, "{state:?}");
    }
}

#[test]
fn it_agrees_with_a_plain_search_under_both_run_rules() {
    // One solver does them all, so that proofs cross between deals and between the rules.
    let mut rng = Rng::new(1);
    let mut solver = Solver::default();
    for _ in 0..1500 {
        let state = crowded_deal(&mut rng, 12);
        for runs in BOTH_RULES {
            assert_agrees(&mut solver, state, runs, &mut FxHashMap::default());
        }
    }
}

#[test]
fn proofs_that_carry_over_are_right_all_through_a_game() {
    let mut rng = Rng::new(2);
    let mut checked = 0;
    for runs in BOTH_RULES.into_iter().cycle().take(120) {
        let deal = crowded_deal(&mut rng, 13);
        let mut known = FxHashMap::default();
        let mut solver = Solver::default();
        for _ in 0..60 {
            let mut state = deal;
            while !state.1.is_empty() {
                assert_agrees(&mut solver, state, runs, &mut known);
                state = after(state, *rng.pick(&position(state, runs).moves()).unwrap());
                checked += 1;
            }
        }
    }
    assert!(checked > 50_000, "only {checked} positions");
}

#[test]
fn it_stays_exact_with_next_to_no_memory() {
    let mut rng = Rng::new(3);
    let mut solver = Solver::with_memory(2_000);
    for _ in 0..300 {
        assert_agrees(&mut solver, crowded_deal(&mut rng, 9), Runs::ToTwo, &mut FxHashMap::default());
    }
}

#[test]
fn pausing_changes_nothing() {
    let mut pauses = 0;
    for (state, _) in rows(include_str!("../../tests/data/positions.tsv")).filter(|row| row.0.0.len() == 10) {
        let position = position(state, Runs::ToTwo);
        let mut whole = Solver::default();
        let mut paused = Solver::default();
        let answer = loop {
            let before = paused.nodes();
            let answer = paused.solve(&position, 7);
            assert!(paused.nodes() - before <= 7);
            match answer {
                Some(answer) => break answer,
                None => pauses += 1,
            }
        };
        assert_eq!((solve(&mut whole, &position), whole.nodes()), (answer, paused.nodes()));
    }
    assert!(pauses > 100);
}

#[test]
fn claimed_wins_of_full_deals_play_out() {
    let mut rng = Rng::new(4);
    for (deal, _) in rows(include_str!("../../tests/data/deals.tsv")).filter(|row| row.1 == Some(true)) {
        let mut solver = Solver::default();
        for _ in 0..25 {
            let mut state = deal;
            loop {
                let Answer::Win(play) = solve(&mut solver, &position(state, Runs::ToTwo)) else {
                    panic!("the win of {deal:?} was lost at {state:?}");
                };
                state = after(state, play);
                if state.1.is_empty() {
                    break;
                }
                state = after(state, *rng.pick(&position(state, Runs::ToTwo).moves()).unwrap());
                assert!(!state.1.is_empty(), "the defence of {deal:?} got out");
            }
        }
    }
}

#[test]
fn hands_may_hold_nearly_the_whole_deck() {
    let deck = Hand::of(&Card::deck().collect::<Vec<_>>());
    let card: Hand = "3".parse().unwrap();
    let rest = deck.without(card).unwrap();
    assert_ne!(solve(&mut Solver::default(), &position((rest, card, None), Runs::ToTwo)), Answer::Loss);
    assert_ne!(solve(&mut Solver::default(), &position((card, rest, None), Runs::ToTwo)), Answer::Loss);
}

#[test]
fn a_position_needs_two_hands_from_one_deck() {
    let new = |a: &str, b: &str| Position::new(a.parse().unwrap(), b.parse().unwrap(), None, Runs::ToTwo);
    assert_eq!(new("3", ""), Err(PositionError::EmptyHand));
    assert!(matches!(new("333", "33"), Err(PositionError::NotOneDeck(_))));
    let position = new("34", "5").unwrap();
    assert!(!position.moves().contains(&None), "the leader may not pass");
}
