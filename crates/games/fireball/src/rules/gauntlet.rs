//! The gauntlet: a practice, and then a ladder of rivals.

use serde::{Deserialize, Serialize};

use super::warlock::ArenaKind::{self, Disc, Ice, Ring, Tiles};
use super::warlock::Spell::{
    self, Blink, Boomerang, Fireball, Homing, Lightning, Meteor, Shield, Swap, Well,
};
use super::{Hue, Level, WarlockConfig};

pub(crate) const PRACTICE: u8 = 0;
const ROUNDS: u16 = 3;

/// What makes a match of Warlock a stage of the gauntlet. Its rivals are one team, against the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Challenge {
    /// Its place in [`STAGES`].
    pub(crate) stage: u8,
    /// What each rival starts with beyond the usual. It is stored, so that a log outlasts a change of the ladder.
    pub(crate) rival_gold: u8,
}

/// What a rival wears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Hat {
    Straw,
    Cone,
    Bandana,
    Spikes,
    Helmet,
    Cap,
    Horns,
    Topper,
    Crown,
}

#[derive(Debug)]
pub(crate) struct Rival {
    /// Its name in the keys of messages.
    pub(crate) name: &'static str,
    pub(crate) hue: Hue,
    pub(crate) hat: Hat,
    /// All that they buy: each in this order, and then its upgrades.
    pub(crate) spells: &'static [Spell],
}

#[derive(Debug)]
pub(crate) struct Stage {
    /// Its name in the keys of messages, and in the profile.
    pub(crate) name: &'static str,
    pub(crate) rivals: &'static [Rival],
    pub(crate) level: Level,
    /// `None` for another in each round.
    pub(crate) arena: Option<ArenaKind>,
    pub(crate) rival_gold: u8,
}

const fn rival(name: &'static str, hue: Hue, hat: Hat, spells: &'static [Spell]) -> Rival {
    Rival { name, hue, hat, spells }
}

/// A stage that is named after its first rival, who has no extra gold.
const fn stage(rivals: &'static [Rival], level: Level, arena: ArenaKind) -> Stage {
    Stage { name: rivals[0].name, rivals, level, arena: Some(arena), rival_gold: 0 }
}

const TWINS: &[Rival] =
    &[rival("pip", Hue::Pink, Hat::Cap, &[Homing]), rival("pop", Hue::Teal, Hat::Cap, &[Well, Fireball])];
const KING: &[Rival] = &[rival("king", Hue::Red, Hat::Crown, &[Meteor, Blink, Lightning, Shield])];

pub(crate) static STAGES: [Stage; 9] = [
    stage(&[rival("patch", Hue::Green, Hat::Straw, &[])], Level::Easy, Disc),
    stage(&[rival("cinder", Hue::Red, Hat::Cone, &[Fireball])], Level::Easy, Disc),
    stage(&[rival("whirl", Hue::Green, Hat::Bandana, &[Boomerang, Blink])], Level::Easy, Ice).richer_by(8),
    stage(&[rival("bastion", Hue::Blue, Hat::Helmet, &[Shield, Homing])], Level::Normal, Tiles),
    stage(&[rival("volt", Hue::Yellow, Hat::Spikes, &[Lightning, Blink])], Level::Normal, Ring),
    stage(&[rival("comet", Hue::Violet, Hat::Horns, &[Meteor, Well, Blink])], Level::Normal, Ice)
        .richer_by(10),
    Stage { name: "twins", ..stage(TWINS, Level::Easy, Disc) },
    stage(&[rival("hex", Hue::Teal, Hat::Topper, &[Swap, Blink, Boomerang])], Level::Hard, Ring),
    Stage { arena: None, ..stage(KING, Level::Hard, Disc) }.richer_by(2),
];

impl Stage {
    const fn richer_by(self, rival_gold: u8) -> Self {
        Self { rival_gold, ..self }
    }
}

impl WarlockConfig {
    /// The setup of one of [`STAGES`].
    pub(crate) fn of_stage(index: u8) -> Self {
        let stage = &STAGES[usize::from(index)];
        let mut config = Self {
            fighters: 1 + stage.rivals.len() as u16,
            teams: if stage.rivals.len() > 1 { 2 } else { 0 },
            rounds: ROUNDS,
            bots: stage.level,
            arena: stage.arena.unwrap_or(Ice),
            rotates: stage.arena.is_none(),
            gauntlet: Some(Challenge { stage: index, rival_gold: stage.rival_gold }),
            ..Self::default()
        };
        if index == PRACTICE {
            config.rounds = 2;
            config.tuning.gold.start = 0;
            config.tuning.ground.pillars = 0;
        }
        config
    }

    /// The stage of the gauntlet that this is, if any.
    pub(crate) fn stage(&self) -> Option<&'static Stage> {
        STAGES.get(usize::from(self.gauntlet?.stage))
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.gauntlet.is_some_and(|challenge| challenge.stage == PRACTICE)
    }

    pub(crate) fn rival(&self, seat: u16) -> Option<&'static Rival> {
        self.stage()?.rivals.get(usize::from(seat.checked_sub(1)?))
    }

    pub(crate) fn starting_gold(&self, seat: u16) -> u32 {
        let extra = self.gauntlet.filter(|_| seat > 0).map_or(0, |challenge| challenge.rival_gold);
        u32::from(self.tuning.gold.start) + u32::from(extra)
    }
}
