//! A search with no pruning but a memory of whole positions, to check the solver against.

use rustc_hash::FxHashMap;

use crate::rules::{Hand, Runs};
use crate::solver::{Move, Position};

/// The mover's hand, the other's, and the play to beat.
pub(crate) type State = (Hand, Hand, Move);

/// Whether the mover wins. Each state that it meets is added to `known`.
pub(crate) fn wins(state: State, runs: Runs, known: &mut FxHashMap<State, bool>) -> bool {
    let (mover, other, on) = state;
    if other.is_empty() {
        return false;
    } else if let Some(&result) = known.get(&state) {
        return result;
    }
    let mut moves = mover.plays(on, runs).into_iter().rev().map(Some).chain(on.map(|_| None));
    let result = moves.any(|play| !wins(after(state, play), runs, known));
    known.insert(state, result);
    result
}

pub(crate) fn after((mover, other, _): State, play: Move) -> State {
    (other, play.map_or(mover, |play| mover.without(play.cards()).expect("a legal play")), play)
}

pub(crate) fn position((mover, other, on): State, runs: Runs) -> Position {
    Position::new(mover, other, on, runs).expect("cards of one deck")
}

/// Rows of the leader's hand, the other hand, and `win`, `loss` or `unknown`.
pub(crate) fn rows(table: &str) -> impl Iterator<Item = (State, Option<bool>)> {
    table.lines().map(|line| {
        let fields: Vec<_> = line.split('\t').collect();
        let hand = |at: usize| fields[at].parse().expect("a hand");
        ((hand(0), hand(1), None), (fields[2] != "unknown").then(|| fields[2] == "win"))
    })
}
