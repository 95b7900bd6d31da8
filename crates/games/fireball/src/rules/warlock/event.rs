//! What Warlock reports to the view.

use parlor_engine::{Seat, Vec2};

use super::{Perk, Spell};
use crate::rules::Event;

/// Something that happened in a match of Warlock.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum WarlockEvent {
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
    Hit {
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
    MeteorLanded {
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
    /// A perk did something of its own.
    Perk {
        /// Whose.
        seat: Seat,
        /// Which.
        perk: Perk,
        /// Where.
        from: Vec2,
        /// Where it reached to. For an explosion, this is a point on its rim.
        to: Vec2,
    },
    /// Lightning went on, from a foe or a portal.
    Arced {
        /// Whose.
        seat: Seat,
        /// From where.
        from: Vec2,
        /// Where it stopped.
        to: Vec2,
    },
    /// Something came out of a portal.
    Teleported {
        /// The fighter, if it was not a spell.
        seat: Option<Seat>,
        /// The centre of that portal. It went into the opposite one.
        exit: Vec2,
    },
    /// A projectile bounced off a crystal here.
    Bounced(Vec2),
    /// The tile with this centre began to crumble.
    TileCracked(Vec2),
    /// The tile with this centre fell.
    TileFell(Vec2),
    /// The lava took the pillar that stood here.
    PillarSank(Vec2),
    /// A fighter is out of the round.
    KnockedOut {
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
    /// A purchase was taken back.
    Refunded {
        /// By whom.
        seat: Seat,
        /// Which spell lost a level.
        spell: Spell,
    },
    /// The countdown has run out.
    FightBegan,
    /// At most one team is left.
    RoundEnded,
}

impl WarlockEvent {
    pub(super) fn emit(self, events: &mut Vec<Event>) {
        events.push(Event::Warlock(self));
    }

    /// With positions and amounts zeroed, so that it compares equal after a rollback has shifted it a little.
    pub(crate) fn without_details(mut self) -> Self {
        match &mut self {
            Self::Cast { from, to, .. } | Self::Perk { from, to, .. } | Self::Arced { from, to, .. } => {
                *from = Vec2::ZERO;
                *to = Vec2::ZERO;
            }
            Self::Hit { at, damage, .. } => {
                *at = Vec2::ZERO;
                *damage = 0.0;
            }
            Self::Reflected { at, .. }
            | Self::Shattered { at, .. }
            | Self::MeteorLanded { at, .. }
            | Self::Bounced(at) => *at = Vec2::ZERO,
            Self::KnockedOut { by, at, .. } => {
                *by = None;
                *at = Vec2::ZERO;
            }
            Self::Swapped { places, .. } => *places = Default::default(),
            Self::Caught(_)
            | Self::Teleported { .. }
            | Self::TileCracked(_)
            | Self::TileFell(_)
            | Self::PillarSank(_)
            | Self::Bought { .. }
            | Self::Refunded { .. }
            | Self::FightBegan
            | Self::RoundEnded => {}
        }
        self
    }
}
