//! Guan Pai, a shedding card game for two: its rules, an exact solver, bots and the table.

mod bot;
mod rules;
mod served;
mod solver;
mod view;

pub use bot::{Level, NoSuchLevel, duel, hints};
pub use rules::{
    Action, Card, CardsError, Ending, Event, GuanPai, Hand, Kind, Play, Rank, Refusal, Runs, Seen, Setup,
    Suit, Turn, opponent,
};
#[cfg(feature = "training")]
pub use solver::train;
pub use solver::{Answer, Finding, Mistake, Move, Position, PositionError, Review, Solver};
pub use view::{Arrival, Autopilot, CardRoom, Hosted, Network, Preferences, Progress};
