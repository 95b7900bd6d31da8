//! A match is a pure function of its setup, seed and actions.

mod bot;
mod events;
mod log;
mod playing;
mod replay;
mod rollback;
mod rules;
mod saving;

pub use bot::{Bot, Bots, Decision, NoBot};
pub use log::{Entry, Log};
pub use playing::{ActionError, Match};
pub use replay::{Replay, ReplayError};
pub use rollback::Snapshot;
pub use rules::{Rules, Seat};
