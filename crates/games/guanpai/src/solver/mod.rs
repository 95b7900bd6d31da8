//! Decides who wins when both hands are known. `docs/guanpai-solver.md` describes the method.

mod dominance;
mod features;
mod network;
mod node;
mod position;
mod quick_win;
mod resistance;
mod review;
mod search;
mod split;
mod strength;
#[cfg(feature = "training")]
mod training;
mod transposition;

pub(crate) use position::Move;
pub use position::Position;
#[cfg(test)]
pub(crate) use position::PositionError;
pub(crate) use review::{Finding, Review, ReviewedTurn};
pub use search::Solver;
pub(crate) use strength::Strength;
#[cfg(feature = "training")]
pub use training::train;

/// The exact result of a position, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// This move wins against any defence.
    Win(Move),
    /// Every move loses against the best play.
    Loss,
}

/// This many nodes take a few milliseconds, which fits in a frame.
pub(crate) const NODES_PER_STEP: u64 = 3_000;
