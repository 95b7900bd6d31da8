//! What the profile keeps of lessons, nights out and the lab.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::night::Night;
use crate::rules::Chips;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The lessons that have been taken, by name, with the most stars that each one's drill has earned.
    pub(crate) lessons: BTreeMap<String, u8>,
    /// The most right answers in a row in the mixed drill.
    pub(crate) best_run: u32,
    /// The night out that is under way.
    pub(crate) night: Option<Night>,
    pub(crate) nights: Nights,
    pub(crate) lab: LabChoices,
}

/// All finished nights together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Nights {
    pub(crate) count: u64,
    /// In hundredths of a chip.
    pub(crate) cost: i64,
    pub(crate) luck: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LabChoices {
    /// The two that are compared: each a shipped strategy's name, or that of a file.
    pub(crate) systems: [String; 2],
    pub(crate) bankroll: Chips,
    pub(crate) rolls: u64,
}

impl Default for LabChoices {
    fn default() -> Self {
        Self { systems: ["pass", "martingale"].map(str::to_owned), bankroll: 300, rolls: 300 }
    }
}

impl Progress {
    pub(super) fn add_lesson(&mut self, name: &str, stars: u8) {
        let best = self.lessons.entry(name.to_owned()).or_default();
        *best = stars.max(*best);
    }
}
