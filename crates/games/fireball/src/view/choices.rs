//! What a match is set up with: flags first, then what was chosen last time, and then the defaults.

use serde::{Deserialize, Serialize};

use super::gauntlet::progress::Progress;
use super::together::Party;
use crate::rules::warlock::{ArenaChoice, ArenaKind, Tuning};
use crate::rules::{Level, Setup, WarlockConfig};

/// Choices for a match. Any that is `None` falls back to the stored one, and then to the default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Choices {
    /// How many fight, the player included.
    pub fighters: Option<u16>,
    /// How many teams Warlock has, or 0 for none.
    pub teams: Option<u16>,
    /// How many rounds Warlock has.
    pub rounds: Option<u16>,
    /// How well Warlock's bots play.
    pub bots: Option<Level>,
    /// Where Warlock is fought.
    pub arena: Option<ArenaChoice>,
    /// How many people share the machine. It is stored only for the mode `together`.
    #[serde(skip)]
    pub people: Option<u16>,
    /// Warlock's numbers. They are never stored.
    #[serde(skip)]
    pub tuning: Option<Tuning>,
}

/// What is stored between runs: the last choices, and the gauntlet's stars.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub(super) choices: Choices,
    pub(super) party: Party,
    pub(super) gauntlet: Progress,
}

/// Why some [`Choices`] make no match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ChoicesError(String);

impl Choices {
    /// Says what is wrong with these choices, if they make no match.
    pub fn check(&self) -> Result<(), ChoicesError> {
        let config = self.config(&Preferences::default());
        Setup::Warlock(WarlockConfig { people: self.people.unwrap_or(1), ..config })
            .check()
            .map_err(ChoicesError)
    }

    pub(super) fn arena(&self, preferences: &Preferences) -> ArenaChoice {
        self.arena.or(preferences.choices.arena).unwrap_or_default()
    }

    pub(super) fn config(&self, preferences: &Preferences) -> WarlockConfig {
        let stored = &preferences.choices;
        let default = WarlockConfig::default();
        // What was stored gives way to a flag, so that there are never more teams than fighters.
        let stored_fighters = stored.fighters.map(|fighters| fighters.max(self.teams.unwrap_or(0)));
        let fighters = self.fighters.or(stored_fighters).unwrap_or(default.fighters);
        let (arena, rotates) = match self.arena(preferences) {
            ArenaChoice::Rotation => (ArenaKind::Disc, true),
            ArenaChoice::Only(kind) => (kind, false),
        };
        WarlockConfig {
            arena,
            rotates,
            fighters,
            teams: self.teams.or(stored.teams.filter(|teams| *teams < fighters)).unwrap_or(default.teams),
            rounds: self.rounds.or(stored.rounds).unwrap_or(default.rounds),
            bots: self.bots.or(stored.bots).unwrap_or(default.bots),
            tuning: self.tuning.clone().map_or(default.tuning, Box::new),
            ..default
        }
    }
}

#[test]
fn a_flag_for_teams_makes_room_for_them() {
    let stored = Choices { fighters: Some(2), ..Choices::default() };
    let flags = Choices { teams: Some(4), ..Choices::default() };
    let config = flags.config(&Preferences { choices: stored, ..Preferences::default() });
    assert_eq!(Setup::Warlock(config).check(), Ok(()));
}
