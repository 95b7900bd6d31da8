use std::collections::BTreeMap;

use parlor_net::Habits;
use serde::{Deserialize, Serialize};

use crate::{Level, Runs};

/// What is stored between runs: the table's options, the running scores, and what was typed in the lobby.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub(super) opponent: Level,
    pub(super) runs: Runs,
    pub(super) lobby: Habits,
    /// The player's total and the bot's.
    pub(super) scores: BTreeMap<Level, [u32; 2]>,
}

impl Preferences {
    /// The running score against a bot: the player's total, then the bot's.
    pub(crate) fn totals(&self, opponent: Level) -> [u32; 2] {
        self.scores.get(&opponent).copied().unwrap_or_default()
    }

    pub(super) fn add_points(&mut self, opponent: Level, are_the_players: bool, points: u32) {
        let total = &mut self.scores.entry(opponent).or_default()[usize::from(!are_the_players)];
        *total = total.saturating_add(points);
    }
}
