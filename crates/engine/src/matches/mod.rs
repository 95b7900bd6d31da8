//! A match is a pure function of its setup, seed and actions.

mod bot;
mod hash;
mod live;
mod log;
mod replay;
mod rules;

pub use bot::{Bot, Bots, Decision};
pub use hash::StateHasher;
pub use live::{ActionError, Match, Snapshot};
pub use log::{Entry, Log};
pub use replay::{Replay, ReplayError};
pub use rules::{Rules, Seat};
