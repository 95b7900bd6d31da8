//! The stored profile.

use std::collections::{BTreeMap, BTreeSet};

use parlor_engine::documents::Stamp;
use serde::{Deserialize, Serialize};

use crate::levels::LevelSet;
use crate::rules::Difficulty;

/// What Breakout keeps from match to match.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub(super) difficulty: Difficulty,
    /// The name of the set that was last chosen.
    pub(super) set: String,
    /// The indices of the levels that were ever cleared, by the name of their set.
    pub(super) cleared: BTreeMap<String, BTreeSet<usize>>,
    /// The editor's work, while it has changes that are not saved.
    pub(super) draft: Option<LevelSet>,
    /// The file that the draft came from or was last saved as.
    pub(super) draft_file: Option<Stamp>,
}

impl Progress {
    pub(super) fn has_cleared(&self, set: &LevelSet, level: usize) -> bool {
        self.cleared.get(set.name()).is_some_and(|levels| levels.contains(&level))
    }

    /// Moves a set's progress to its new name.
    pub(super) fn rename_set(&mut self, from: &str, to: &str) {
        if let Some(levels) = self.cleared.remove(from) {
            self.cleared.entry(to.to_owned()).or_default().extend(levels);
        }
        if self.set == from {
            self.set = to.to_owned();
        }
    }
}
