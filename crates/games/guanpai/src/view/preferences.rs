//! The player's stored profile.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ladder::Ladder;
use super::practice::Progress;
use crate::rules::{Level, Runs};

/// What is stored between runs: the table's options, the running scores, the puzzles and the ladder.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub(super) opponent: Level,
    pub(super) runs: Runs,
    pub(crate) practice: Progress,
    /// The player's total and the bot's.
    scores: BTreeMap<Level, [u32; 2]>,
    pub(super) aids: Aids,
    pub(crate) ladder: Ladder,
}

/// Which aids to memory the table shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Aids {
    pub(super) counter: bool,
    pub(super) history: bool,
}

impl Default for Aids {
    fn default() -> Self {
        Self { counter: false, history: true }
    }
}

impl Preferences {
    /// The running score against a bot: the player's total, then the bot's.
    pub(crate) fn totals(&self, opponent: Level) -> [u32; 2] {
        self.scores.get(&opponent).copied().unwrap_or_default()
    }

    pub(super) fn reset_totals(&mut self, opponent: Level) {
        self.scores.remove(&opponent);
    }

    pub(super) fn add_points(&mut self, opponent: Level, player_won: bool, points: u32) {
        let total = &mut self.scores.entry(opponent).or_default()[usize::from(!player_won)];
        *total = total.saturating_add(points);
    }
}
