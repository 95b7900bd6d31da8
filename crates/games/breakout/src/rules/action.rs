//! What the player can do, and why it may be refused.

use serde::{Deserialize, Serialize};

/// What the player can do. Positions are in field units from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Put the middle of the bat here, or as near as the walls allow.
    Move(i16),
    /// Send the middle of the bat here, at a steady speed.
    Glide(i16),
    /// Launch the waiting balls, shoot the gun, or cut short the pause between levels.
    Fire,
    /// Give up the rest of this level, and go on to the next.
    Skip,
}

/// Why a setup or action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The run starts past the end of its set.
    #[error("the set ends at level {last}")]
    NoSuchLevel {
        /// How many levels there are.
        last: usize,
    },
    /// The route is empty, is longer than the campaign, or names a level that does not exist.
    #[error("the campaign has no such levels")]
    NoSuchRoute,
    /// Too much of the level is left.
    #[error("this level cannot be skipped yet")]
    CannotSkip,
}
