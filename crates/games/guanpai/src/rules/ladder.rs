//! The ladder's opponents, and the score of a match. They are here because a table's setup stores them.

use serde::{Deserialize, Serialize};

/// An opponent on the ladder, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rival {
    #[default]
    Doudou,
    Qian,
    Mei,
    Lin,
    Fei,
    Zhou,
    Xiaoman,
    Yu,
}

impl Rival {
    pub(crate) const ALL: [Self; 8] =
        [Self::Doudou, Self::Qian, Self::Mei, Self::Lin, Self::Fei, Self::Zhou, Self::Xiaoman, Self::Yu];

    /// The key of the message with their name, and the start of the keys of their lines.
    pub(crate) fn key(self) -> String {
        let name = ["doudou", "qian", "mei", "lin", "fei", "zhou", "xiaoman", "yu"][self as usize];
        format!("rival-{name}")
    }

    /// The points that win a match.
    pub(crate) fn target(self) -> u16 {
        [20, 20, 25, 25, 30, 30, 40, 50][self as usize]
    }

    pub(crate) fn above(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub(crate) fn below(self) -> Option<Self> {
        Some(Self::ALL[(self as usize).checked_sub(1)?])
    }
}

/// How a match on the ladder stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Standing {
    pub(crate) rival: Rival,
    /// The player's points, then the rival's.
    pub(crate) points: [u16; 2],
}

impl Standing {
    /// With one more deal scored.
    pub(crate) fn after(mut self, player_won: bool, points: u16) -> Self {
        let total = &mut self.points[usize::from(!player_won)];
        *total = total.saturating_add(points);
        self
    }

    /// Whether the player has won the match, once someone has.
    pub(crate) fn is_won(self) -> Option<bool> {
        self.points.iter().position(|&points| points >= self.rival.target()).map(|side| side == 0)
    }
}
