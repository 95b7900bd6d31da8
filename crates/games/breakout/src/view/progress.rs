//! The stored profile.

use std::collections::{BTreeMap, BTreeSet};

use parlor_engine::documents::Stamp;
use serde::{Deserialize, Serialize};

use crate::levels::LevelSet;
use crate::rules::{Difficulty, Medal};
use crate::worlds::Mission;

/// The best medal and the best score of a level at one difficulty, which may be from different matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Best {
    pub(super) medal: Medal,
    pub(super) score: u64,
}

/// What Breakout keeps from match to match.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub(super) difficulty: Difficulty,
    /// The name of the set that was last chosen.
    pub(super) set: String,
    /// The indices of the levels that were ever cleared, by the name of their set.
    pub(super) cleared: BTreeMap<String, BTreeSet<usize>>,
    /// The campaign's results from Easy to Hard, by the name of their level.
    bests: BTreeMap<String, [Option<Best>; 3]>,
    /// The editor's work, while it has changes that are not saved.
    pub(super) draft: Option<LevelSet>,
    /// The file that the draft came from or was last saved as.
    pub(super) draft_file: Option<Stamp>,
}

fn key(mission: Mission) -> &'static str {
    mission.bricks().map_or("", |level| level.name())
}

impl Progress {
    pub(super) fn best(&self, mission: Mission, difficulty: Difficulty) -> Option<Best> {
        self.bests.get(key(mission))?[difficulty as usize]
    }

    pub(super) fn raise_best(&mut self, mission: Mission, difficulty: Difficulty, result: Best) {
        let best =
            self.bests.entry(key(mission).to_owned()).or_default()[difficulty as usize].get_or_insert(result);
        best.medal = best.medal.max(result.medal);
        best.score = best.score.max(result.score);
    }

    /// At any difficulty.
    pub(super) fn top_medal(&self, mission: Mission) -> Option<Medal> {
        self.bests.get(key(mission))?.iter().flatten().map(|best| best.medal).max()
    }

    /// In the campaign, or in the built-in set that it is made from.
    pub(super) fn has_finished(&self, mission: Mission) -> bool {
        self.top_medal(mission).is_some()
            || mission.level.is_some_and(|level| self.has_cleared(&LevelSet::built_in(), level))
    }

    /// A level opens once the one before it is finished, or a run through the built-in set has reached it.
    pub(super) fn is_open(&self, mission: Mission) -> bool {
        let furthest = self.cleared.get(LevelSet::built_in().name()).and_then(BTreeSet::last);
        let is_reached =
            mission.level.zip(furthest).is_some_and(|(level, cleared)| level.saturating_sub(1) <= *cleared);
        let before = mission.index().checked_sub(1).and_then(|index| Mission::all().nth(index));
        is_reached || self.has_finished(mission) || before.is_none_or(|before| self.has_finished(before))
    }

    /// The first of `missions` that is not finished, or else the last.
    pub(super) fn next_mission(&self, missions: impl Iterator<Item = Mission>) -> Mission {
        missions
            .reduce(|first, later| if self.has_finished(first) { later } else { first })
            .unwrap_or(Mission::FIRST)
    }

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
