//! The bots' names. They are here because a table's setup stores its opponent.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Makes any legal move.
    Random,
    /// Sheds its lowest cards whenever it can.
    Easy,
    /// Plans its own hand, but does not count cards.
    #[default]
    Normal,
    /// Solves the game.
    Master,
}

/// The error for a name that is not a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bots are random, easy, normal and master")]
#[non_exhaustive]
pub struct NoSuchLevel;

impl Level {
    /// Weakest first.
    pub(crate) const ALL: [Self; 4] = [Self::Random, Self::Easy, Self::Normal, Self::Master];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["random", "easy", "normal", "master"][self as usize]
    }
}

impl FromStr for Level {
    type Err = NoSuchLevel;

    fn from_str(name: &str) -> Result<Self, NoSuchLevel> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name.trim())).ok_or(NoSuchLevel)
    }
}
