//! Guan Pai, a shedding card game for two.
//!
//! [`CardRoom`] is the game for a shell to launch, and [`GuanPai`] its rules alone, for a server. [`judge`],
//! [`Solver`] and [`Duel`] answer questions about plays, positions and bots.
//!
//! The modules are `rules`, `solver`, `bot`, `study` and `view`, and each uses only those before it.
//! `queries` puts the rules and the solver behind text, and `served` is what a server adds to the rules.

#![cfg_attr(
    not(feature = "view"),
    allow(dead_code, unused_imports, reason = "some of the rules serve only the view")
)]

mod bot;
mod queries;
mod rules;
mod served;
mod solver;
mod study;
#[cfg(test)]
mod tests;
#[cfg(feature = "view")]
mod view;

pub use bot::Duel;
pub use queries::{BadCards, Judgement, Solution, judge};
pub use rules::{GuanPai, Level, NoSuchLevel, Runs};
#[cfg(feature = "training")]
pub use solver::train;
pub use solver::{Position, Solver};
#[cfg(feature = "training")]
pub use study::{compose_deals, compose_puzzles};
#[cfg(feature = "view")]
pub use view::CardRoom;
