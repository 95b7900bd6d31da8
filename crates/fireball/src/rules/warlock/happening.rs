use parlor_engine::{Seat, Vec2};

use super::Spell;
use crate::Event;

/// Something that happened in a match of Warlock.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Happening {
    /// A spell was cast.
    Cast {
        /// By whom.
        seat: Seat,
        /// Which.
        spell: Spell,
        /// Where the caster stood.
        from: Vec2,
        /// Where it was aimed, within its range. For Lightning, where it stopped.
        to: Vec2,
    },
    /// A spell hurt a fighter.
    Struck {
        /// Who was hurt.
        victim: Seat,
        /// Whose spell it was.
        by: Seat,
        /// Which.
        spell: Spell,
        /// Where the victim stood.
        at: Vec2,
        /// How much health it took.
        damage: f32,
    },
    /// A shield turned something back.
    Reflected {
        /// Whose shield.
        seat: Seat,
        /// Where.
        at: Vec2,
    },
    /// A projectile met another or a pillar.
    Shattered {
        /// Whose.
        seat: Seat,
        /// Which.
        spell: Spell,
        /// Where.
        at: Vec2,
    },
    /// A meteor landed.
    Landed {
        /// Whose.
        seat: Seat,
        /// Where.
        at: Vec2,
    },
    /// Two fighters changed places.
    Swapped {
        /// The caster and the victim.
        seats: [Seat; 2],
        /// Where they now are.
        places: [Vec2; 2],
    },
    /// A fighter caught their boomerang.
    Caught(Seat),
    /// The lava took the pillar that stood here.
    Sank(Vec2),
    /// A fighter is out of the round.
    Out {
        /// Who.
        victim: Seat,
        /// The last foe to touch them.
        by: Option<Seat>,
        /// Where.
        at: Vec2,
    },
    /// A spell was learnt or upgraded.
    Bought {
        /// By whom.
        seat: Seat,
        /// Which.
        spell: Spell,
    },
    /// The countdown has run out.
    FightBegan,
    /// At most one team is left.
    RoundEnded,
}

impl Happening {
    pub(super) fn raise(self, events: &mut Vec<Event>) {
        events.push(Event::Warlock(self));
    }

    /// With every place and amount blanked: all that stays the same when a rollback moves it a little.
    pub(crate) fn gist(mut self) -> Self {
        match &mut self {
            Self::Cast { from, to, .. } => (*from, *to) = Default::default(),
            Self::Struck { at, damage, .. } => (*at, *damage) = Default::default(),
            Self::Reflected { at, .. } | Self::Shattered { at, .. } | Self::Landed { at, .. } => {
                *at = Vec2::ZERO
            }
            Self::Out { by, at, .. } => (*by, *at) = Default::default(),
            Self::Swapped { places, .. } => *places = Default::default(),
            Self::Caught(_) | Self::Sank(_) | Self::Bought { .. } | Self::FightBegan | Self::RoundEnded => {}
        }
        self
    }
}
