//! Decides who wins when both hands are known. `docs/guanpai-solver.md` describes the method.

mod features;
mod network;
mod node;
mod position;
mod precedents;
mod review;
mod search;
mod split;
mod sure;
mod table;
#[cfg(feature = "training")]
mod training;

pub(crate) use position::Move;
pub use position::Position;
#[cfg(test)]
pub(crate) use position::PositionError;
pub(crate) use review::{Finding, Mistake, Review};
pub use search::Solver;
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

/// How many nodes take a few milliseconds, so that a frame can afford them.
pub(crate) const NODES_PER_STEP: u64 = 3_000;
