//! What is chosen before a match.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::classic::SEATS;
use super::warlock::Tuning;

/// A player and a thousand bots.
pub const MOST_FIGHTERS: u16 = 1001;
/// How many can play online.
pub const MOST_ONLINE: u16 = 8;
const MOST_TEAMS: u16 = 4;
const MOST_ROUNDS: u16 = 15;

/// Which game of Fireball is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Setup {
    /// Six fighters, and five hits put one out.
    Classic,
    /// Classic for another number. More than eight start scattered, on a field that grows with them.
    Crowd {
        /// How many.
        fighters: u16,
    },
    /// Rounds on shrinking ground, with a shop between them.
    Warlock(Terms),
}

/// The setup of Warlock. The default is three rounds for four, each alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Terms {
    /// How many fight.
    pub(crate) fighters: u16,
    /// How many teams they form, of neighbouring seats; or 0 for each alone.
    pub(crate) teams: u16,
    /// How many rounds are played.
    pub(crate) rounds: u16,
    /// How well the bots play.
    pub(crate) bots: Level,
    /// Every number of the rules, so that a log plays as it was played.
    pub(crate) tuning: Box<Tuning>,
}

impl Default for Terms {
    fn default() -> Self {
        Self { fighters: 4, teams: 0, rounds: 3, bots: Level::default(), tuning: Box::default() }
    }
}

/// How well a Warlock bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Level {
    /// Wanders, is slow to leave the lava, and shoots at where you are.
    Easy,
    /// Keeps to the ground, leads a little, and dodges late.
    #[default]
    Normal,
    /// Leads its shots, dodges, and times its spells.
    Hard,
}

impl Level {
    /// From the weakest to the strongest.
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Its name in flags and files.
    pub(crate) fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_it = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_it).ok_or("the levels are easy, normal and hard")
    }
}

impl Setup {
    /// Classic's rules for this many.
    pub(crate) fn classic_for(fighters: u16) -> Self {
        if usize::from(fighters) == SEATS { Self::Classic } else { Self::Crowd { fighters } }
    }

    /// How many fight.
    pub(crate) fn fighters(&self) -> u16 {
        match self {
            Self::Classic => SEATS as u16,
            Self::Crowd { fighters } | Self::Warlock(Terms { fighters, .. }) => *fighters,
        }
    }

    /// `classic` or `warlock`.
    pub(crate) fn mode(&self) -> &'static str {
        if let Self::Warlock(_) = self { "warlock" } else { "classic" }
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        if !(2..=MOST_FIGHTERS).contains(&self.fighters()) {
            return Err(format!("a match is for 2 to {MOST_FIGHTERS} fighters, not {}", self.fighters()));
        }
        let Self::Warlock(Terms { fighters, teams, rounds, tuning, .. }) = self else { return Ok(()) };
        if *teams == 1 || *teams > MOST_TEAMS.min(*fighters) {
            Err(format!("{fighters} fighters cannot form {teams} teams; there may be from 2 to {MOST_TEAMS}"))
        } else if !(1..=MOST_ROUNDS).contains(rounds) {
            Err(format!("a match has from 1 to {MOST_ROUNDS} rounds, not {rounds}"))
        } else {
            tuning.check().map_err(|error| error.to_string())
        }
    }
}

impl Terms {
    /// The team of a seat, from 0. Without teams, each seat is one.
    pub(crate) fn team(&self, seat: u16) -> u16 {
        match self.teams {
            0 => seat,
            teams => (u32::from(seat) * u32::from(teams) / u32::from(self.fighters.max(1))) as u16,
        }
    }
}
