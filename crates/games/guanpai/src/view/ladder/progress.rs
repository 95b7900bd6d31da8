//! How far up the ladder the player has come.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{Rival, Standing};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ladder {
    /// Whom the next deal is against.
    pub(crate) rival: Rival,
    rungs: BTreeMap<Rival, Rung>,
}

/// Each pair is the player's figure, then the rival's.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Rung {
    /// In the match that is under way. Each rung has its own, so that changing opponents wipes out nothing.
    points: [u16; 2],
    matches: [u32; 2],
}

impl Ladder {
    pub(crate) fn standing(&self, rival: Rival) -> Standing {
        Standing { rival, points: self.rung(rival).points }
    }

    /// How many matches the player has won, and lost.
    pub(crate) fn matches(&self, rival: Rival) -> [u32; 2] {
        self.rung(rival).matches
    }

    pub(crate) fn has_beaten(&self, rival: Rival) -> bool {
        self.matches(rival)[0] > 0
    }

    pub(crate) fn is_open(&self, rival: Rival) -> bool {
        rival.below().is_none_or(|below| self.has_beaten(below))
    }

    /// Scores a deal. Winning the match moves the player up a rung.
    pub(crate) fn add_deal(&mut self, rival: Rival, player_won: bool, points: u16) {
        let standing = self.standing(rival).after(player_won, points);
        let rung = self.rungs.entry(rival).or_default();
        rung.points = standing.points;
        if let Some(is_won) = standing.is_won() {
            let matches = &mut rung.matches[usize::from(!is_won)];
            *matches = matches.saturating_add(1);
            rung.points = [0; 2];
        }
        self.rival = rival.above().filter(|_| standing.is_won() == Some(true)).unwrap_or(rival);
    }

    fn rung(&self, rival: Rival) -> Rung {
        self.rungs.get(&rival).copied().unwrap_or_default()
    }
}
