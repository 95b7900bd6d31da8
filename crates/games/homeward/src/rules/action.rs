//! What a player can do, what it causes, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::setup::{MAX_RACER_NAME_CHARS, MAX_WALKERS};

/// What a player does in their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Sets a die spinning: 0 for the usual one, or a spare one counted from 1.
    Roll(usize),
    /// Settles the die. The face does not depend on when.
    Stop,
    /// Asks which die is best. It costs a star, so the log has it.
    Hint,
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A die was set spinning.
    Spun,
    /// The die settled on this face, and the walker moved.
    Settled(u8),
    /// A hint was given.
    Hinted,
}

/// Why a setup or action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The setup has no players, or too many.
    #[error("a board takes 1 to {MAX_WALKERS} players")]
    Players,
    /// The setup's racers do not match its players, or a name is too long or is not one line.
    #[error(
        "there must be a racer for each player, with a name of at most {MAX_RACER_NAME_CHARS} characters"
    )]
    Racers,
    /// The setup continues a race, or a walk that has ended.
    #[error("only an unfinished walk of one player can have another go")]
    SecondGo,
    /// It is someone else's turn, or the match is over.
    #[error("it is not this seat's turn")]
    OutOfTurn,
    /// The die is used up, or was never there.
    #[error("there is no such die left")]
    NoSuchDie,
    /// Only [`Action::Stop`] is allowed now.
    #[error("the die is spinning")]
    Spinning,
    /// There is nothing to stop.
    #[error("the die is not spinning")]
    NotSpinning,
}
