//! The best move in an open position, for the defence and for a hint.

use std::cmp::Reverse;

use crate::bot::natural_moves;
use crate::solver::{Answer, Move, NODES_PER_STEP, Position, Solver};

/// Far more than any puzzle needs. An early turn of a full deal may need more still.
const MAX_NODES: u64 = 1_500_000;
/// How many of a lost position's most natural moves are compared.
const CANDIDATES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    /// Whether the mover has a forced win. `None` if the position was too deep.
    pub(crate) wins: Option<bool>,
    /// A move that wins, or else the hardest to beat, or else the most promising.
    pub(crate) play: Move,
}

/// How hard a lost position is to win against. The greater is the harder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Toughness {
    /// At how many turns the winner's most natural move would lose.
    traps: usize,
    cards_left: Reverse<usize>,
}

/// Works out the [`Advice`] for one position, a little at a time.
#[derive(Clone, Debug)]
pub(crate) struct Coach {
    position: Position,
    nodes: u64,
    /// Once the position is proved lost: the moves still to compare, with the most natural last.
    candidates: Vec<Move>,
    toughest: Option<(Toughness, Move)>,
}

impl Coach {
    pub(crate) fn new(position: Position) -> Self {
        Self { position, nodes: 0, candidates: Vec::new(), toughest: None }
    }

    /// Works for a few milliseconds, and gives the advice once there is any.
    pub(crate) fn step(&mut self, solver: &mut Solver) -> Option<Advice> {
        if let Some(play) = self.candidates.pop() {
            let toughness = play_out(self.position.after(play), solver);
            if self.toughest.is_none_or(|(best, _)| toughness > best) {
                self.toughest = Some((toughness, play));
            }
            let (_, play) = self.toughest.filter(|_| self.candidates.is_empty())?;
            return Some(Advice { wins: Some(false), play });
        }
        self.nodes += NODES_PER_STEP;
        match solver.solve(&self.position, NODES_PER_STEP) {
            Some(Answer::Win(play)) => return Some(Advice { wins: Some(true), play }),
            Some(Answer::Loss) => {
                self.candidates = natural_moves(&self.position).into_iter().take(CANDIDATES).rev().collect();
            }
            None if self.nodes >= MAX_NODES => {
                let play = solver.best_so_far().or_else(|| self.position.moves().pop()).flatten();
                return Some(Advice { wins: None, play });
            }
            None => {}
        }
        None
    }

    #[cfg(any(test, feature = "training"))]
    pub(crate) fn advise(position: Position, solver: &mut Solver) -> Advice {
        let mut coach = Self::new(position);
        loop {
            if let Some(advice) = coach.step(solver) {
                return advice;
            }
        }
    }
}

/// Plays a won position to its end, or for one step's nodes. Each side makes the most natural move that will do.
fn play_out(mut position: Position, solver: &mut Solver) -> Toughness {
    let stop_at = solver.nodes() + NODES_PER_STEP;
    let mut traps = 0;
    loop {
        let toughness = Toughness { traps, cards_left: Reverse(position.other.len()) };
        let Some((tried, play)) = natural_win(&position, solver, stop_at) else { return toughness };
        traps += usize::from(tried > 0);
        position = position.after(play);
        if position.is_over() {
            return toughness;
        }
        position = position.after(natural_moves(&position)[0]);
    }
}

/// The most natural move that wins, and how many more natural ones lose.
pub(super) fn natural_win(position: &Position, solver: &mut Solver, stop_at: u64) -> Option<(usize, Move)> {
    for (tried, play) in natural_moves(position).into_iter().enumerate() {
        if solver.solve(&position.after(play), stop_at.checked_sub(solver.nodes())?)? == Answer::Loss {
            return Some((tried, play));
        }
    }
    None
}
