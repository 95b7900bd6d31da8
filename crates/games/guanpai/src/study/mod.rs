//! What the solver has made for a learner: puzzles, winnable deals, and a coach that defends and gives hints.

mod coach;
#[cfg(any(test, feature = "training"))]
#[cfg_attr(not(feature = "training"), allow(unreachable_pub, reason = "only that feature exports it"))]
mod compose;
mod daily;
mod deals;
mod endgame;
mod puzzles;

pub(crate) use coach::{Advice, Coach};
#[cfg(any(test, feature = "training"))]
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub use compose::{compose_deals, compose_puzzles};
pub(crate) use daily::daily_setup;
#[cfg(test)]
pub(crate) use daily::narrow_win;
pub(crate) use deals::winnable_deals;
pub(crate) use endgame::Endgame;
pub(crate) use puzzles::{PACK_SIZE, PACKS, Puzzle};
