//! What is chosen before a match.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::classic::SEATS;
use super::gauntlet::Challenge;
use super::warlock::{ArenaKind, Tuning};

/// A player and a thousand bots.
pub const MAX_FIGHTERS: u16 = 1001;
/// How many can play online.
pub const MAX_ONLINE: u16 = 8;
/// How many can share one machine.
pub const MAX_PEOPLE: u16 = 4;
const MAX_TEAMS: u16 = 4;
const MAX_ROUNDS: u16 = 15;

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
    /// Classic for several people at one machine, who have the first seats.
    Party {
        /// How many fight, the people included.
        fighters: u16,
        /// How many of them are people.
        people: u16,
    },
    /// Rounds on shrinking ground, with a shop between them.
    Warlock(WarlockConfig),
}

/// The setup of Warlock. The default is three rounds for four fighters, without teams.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct WarlockConfig {
    /// How many fight.
    pub(crate) fighters: u16,
    /// How many of them, in the first seats, are people at one machine.
    #[serde(skip_serializing_if = "is_one")]
    pub(crate) people: u16,
    /// How many teams they form, of neighbouring seats; or 0 for no teams.
    pub(crate) teams: u16,
    /// How many rounds are played.
    pub(crate) rounds: u16,
    /// How well the bots play.
    pub(crate) bots: Level,
    /// Where the first round is fought.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) arena: ArenaKind,
    /// Whether each later round moves on to the next arena.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) rotates: bool,
    /// The stage of the gauntlet that this is, if any.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) gauntlet: Option<Challenge>,
    /// Stored whole, so that a log still replays after the standard tuning changes.
    pub(crate) tuning: Box<Tuning>,
}

impl Default for WarlockConfig {
    fn default() -> Self {
        Self {
            fighters: 4,
            people: 1,
            teams: 0,
            rounds: 3,
            bots: Level::default(),
            arena: ArenaKind::Disc,
            rotates: false,
            gauntlet: None,
            tuning: Box::default(),
        }
    }
}

/// What revision 2 added is left out where it is not used, so that an earlier setup is written as it was.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(super) fn one() -> u16 {
    1
}

pub(super) fn is_one(count: &u16) -> bool {
    *count == 1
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
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or("the levels are easy, normal and hard")
    }
}

impl Setup {
    /// Classic with this many fighters.
    pub(crate) fn classic_for(fighters: u16) -> Self {
        if usize::from(fighters) == SEATS { Self::Classic } else { Self::Crowd { fighters } }
    }

    /// How many fight.
    pub(crate) fn fighters(&self) -> u16 {
        match self {
            Self::Classic => SEATS as u16,
            Self::Crowd { fighters } | Self::Party { fighters, .. } => *fighters,
            Self::Warlock(config) => config.fighters,
        }
    }

    /// How many people play at this machine, in the first seats.
    pub(crate) fn people(&self) -> u16 {
        match self {
            Self::Classic | Self::Crowd { .. } => 1,
            Self::Party { people, .. } => *people,
            Self::Warlock(config) => config.people,
        }
    }

    /// `classic` or `warlock`.
    pub(crate) fn mode(&self) -> &'static str {
        if let Self::Warlock(_) = self { "warlock" } else { "classic" }
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        if !(2..=MAX_FIGHTERS).contains(&self.fighters()) {
            return Err(format!("a match is for 2 to {MAX_FIGHTERS} fighters, not {}", self.fighters()));
        }
        let people = self.people();
        if !(1..=MAX_PEOPLE).contains(&people) {
            return Err(format!("from 1 to {MAX_PEOPLE} people can play at one machine, not {people}"));
        } else if people > 1 && !(people..=MAX_ONLINE).contains(&self.fighters()) {
            let fighters = self.fighters();
            return Err(format!(
                "a match of {people} people has {people} to {MAX_ONLINE} fighters, not {fighters}"
            ));
        }
        let Self::Warlock(config @ WarlockConfig { fighters, teams, rounds, tuning, .. }) = self else {
            return Ok(());
        };
        if let Some(challenge) = config.gauntlet.filter(|_| config.stage().is_none()) {
            Err(format!("the gauntlet has no stage {}", challenge.stage))
        } else if config.gauntlet.is_some() && (people > 1 || *fighters > MAX_ONLINE) {
            Err(format!("the gauntlet is for one person, among at most {MAX_ONLINE} fighters"))
        } else if *teams == 1 || *teams > MAX_TEAMS.min(*fighters) {
            Err(format!("{fighters} fighters cannot form {teams} teams; there may be from 2 to {MAX_TEAMS}"))
        } else if !(1..=MAX_ROUNDS).contains(rounds) {
            Err(format!("a match has from 1 to {MAX_ROUNDS} rounds, not {rounds}"))
        } else {
            tuning.check().map_err(|error| error.to_string())
        }
    }
}

impl WarlockConfig {
    /// Whether too many fight to start in a circle, or to be shown and listed all at once.
    pub(crate) fn is_crowd(&self) -> bool {
        self.fighters > MAX_ONLINE
    }

    /// The arena of a round, from 1.
    pub(crate) fn arena_of(&self, round: u16) -> ArenaKind {
        let steps = if self.rotates { usize::from(round.saturating_sub(1)) } else { 0 };
        ArenaKind::ALL[(self.arena as usize + steps) % ArenaKind::ALL.len()]
    }

    /// The team of a seat, from 0. Without teams, each seat is its own team.
    pub(crate) fn team(&self, seat: u16) -> u16 {
        match self.teams {
            _ if self.gauntlet.is_some() => seat.min(1),
            0 => seat,
            teams => (u32::from(seat) * u32::from(teams) / u32::from(self.fighters.max(1))) as u16,
        }
    }
}
