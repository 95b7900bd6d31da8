//! Guan Pai, a shedding card game for two.
//!
//! [`CardRoom`] is the game for a shell to launch, and [`GuanPai`] its rules alone, for a server. [`judge`],
//! [`Solver`] and [`Duel`] answer questions about plays, positions and bots.

mod bot;
mod rules;
mod served;
mod solver;
#[cfg(test)]
mod tests;
mod typed;
mod view;

use bot::hints;
pub use bot::{Duel, Level, NoSuchLevel};
use rules::{
    Action, Card, Ending, Event, Hand, Kind, Play, Rank, Refusal, Seen, Setup, Suit, Turn, opponent,
};
pub use rules::{GuanPai, Runs};
#[cfg(feature = "training")]
pub use solver::train;
use solver::{Finding, Mistake, Review};
pub use solver::{Position, Solver};
pub use typed::{BadCards, Judgement, Solution, judge};
pub use view::CardRoom;
