//! The rules of both modes. Lengths are in field heights.

pub(crate) mod classic;
mod setup;
pub(crate) mod warlock;

use std::borrow::Borrow;

use classic::{Classic, Motion};
use parlor_engine::{Rect, Rng, Rules, Seat, StateHasher, Vec2};
use serde::{Deserialize, Serialize};
pub use setup::{Level, MOST_FIGHTERS, MOST_ONLINE};
pub(crate) use setup::{Setup, Terms};
use warlock::{Gait, Happening, Spell, Warlock};

pub(crate) const FIELD: Rect = Rect::new(0.0, 0.0, 16.0 / 9.0, 1.0);
/// An aim further out than this is no point that a screen could show.
const FARTHEST_AIM: f32 = 1000.0;

/// What a fighter can do. Points are in field heights: from the top left corner in Classic, and from the
/// middle of the ground in Warlock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Walk straight to a point and stop on it.
    Walk(Vec2),
    /// Walk in a direction until told otherwise. No direction stops.
    Steer(Vec2),
    /// Shoot a fireball toward a point.
    Cast(Vec2),
    /// In Warlock, cast a spell at a point.
    Spell(Spell, Vec2),
    /// In Warlock's shop, learn a spell or upgrade it.
    Buy(Spell),
    /// Leave Warlock's shop.
    Ready,
}

/// Something that happened in the arena.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// In Classic, a fighter shot a fireball.
    #[non_exhaustive]
    Cast {
        /// Who.
        seat: Seat,
        /// From where.
        from: Vec2,
        /// Which way.
        direction: Vec2,
    },
    /// In Classic, a fireball hit a fighter.
    #[non_exhaustive]
    Hit {
        /// Who was hit.
        victim: Seat,
        /// Who shot.
        by: Seat,
        /// Where the victim stood.
        at: Vec2,
        /// Where the fireball was.
        impact: Vec2,
        /// The victim's radius before the hit.
        radius: f32,
        /// Whether it put the victim out.
        is_fatal: bool,
    },
    /// In Classic, a fireball reached the end of its range here.
    Fizzled(Vec2),
    /// Something happened in Warlock.
    Warlock(Happening),
}

/// Why a setup or an action is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The setup cannot be played.
    #[error("{0}")]
    Setup(String),
    /// The fighter is out.
    #[error("the fighter is out")]
    Out,
    /// The countdown is still running, or the round is over.
    #[error("nobody casts before the fight begins")]
    TooEarly,
    /// The fighter is being knocked back.
    #[error("a fighter cannot walk while knocked back")]
    KnockedBack,
    /// The point is NaN, infinite or absurdly far away.
    #[error("that is no point near the field")]
    NoSuchPoint,
    /// The fighter has not bought the spell, or the mode has none.
    #[error("the fighter does not own that spell")]
    NotOwned,
    /// The spell was cast too recently.
    #[error("that spell is cooling down")]
    CoolingDown,
    /// A round is in play, or the fighter has left the shop.
    #[error("the shop is closed")]
    ShopClosed,
    /// The price is too high.
    #[error("the fighter has too little gold")]
    TooDear,
    /// The spell is at its highest level.
    #[error("that spell has no more upgrades")]
    Mastered,
    /// Every slot for a spell is taken.
    #[error("the fighter has no room for another spell")]
    NoFreeSlot,
}

/// A fighter's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hue {
    White,
    Blue,
    Green,
    Red,
    Yellow,
    Pink,
    Violet,
    Teal,
}

impl Hue {
    pub(crate) const ALL: [Self; 8] =
        [Self::White, Self::Blue, Self::Green, Self::Red, Self::Yellow, Self::Pink, Self::Violet, Self::Teal];

    /// Only the first seat has the first of `hues`. In a crowd, the rest go round and round.
    pub(crate) fn deal(hues: &[Self; 8], seat: Seat) -> Self {
        hues[seat.index().checked_sub(1).map_or(0, |later| 1 + later % (hues.len() - 1))]
    }
}

/// Fireball's rules, for a server to run: the state of a match of either mode.
#[derive(Clone, Debug)]
pub struct Arena(pub(crate) Mode);

#[derive(Clone, Debug)]
pub(crate) enum Mode {
    Classic(Classic),
    Warlock(Warlock),
}

impl Arena {
    /// Where the fighter at `seat` is, unless they are out.
    #[cfg(test)]
    pub(crate) fn position(&self, seat: Seat) -> Option<Vec2> {
        match &self.0 {
            Mode::Classic(classic) => classic.position(seat),
            Mode::Warlock(warlock) => warlock.living(seat).map(|fighter| fighter.position),
        }
    }

    /// Whether the fighter at `seat` walks on until told to stop.
    pub(crate) fn is_steering(&self, seat: Seat) -> bool {
        match &self.0 {
            Mode::Classic(classic) => {
                classic.fighter(seat).is_some_and(|fighter| matches!(fighter.motion, Motion::Steering(_)))
            }
            Mode::Warlock(warlock) => {
                warlock.living(seat).is_some_and(|fighter| matches!(fighter.gait, Gait::Steering(_)))
            }
        }
    }

    /// Who has won, once the match is over. Of a team, it is the first seat.
    pub(crate) fn winner(&self) -> Option<Seat> {
        (0..self.seats()).map(Seat).find(|&seat| self.has_won(seat))
    }

    /// Whether the match is over and `seat`, or its team, has won.
    pub(crate) fn has_won(&self, seat: Seat) -> bool {
        match &self.0 {
            Mode::Classic(classic) => classic.is_over() && classic.fighter(seat).is_some(),
            Mode::Warlock(warlock) => warlock.is_over() && warlock.place(seat) == Some(1),
        }
    }
}

impl Rules for Arena {
    const GAME: &'static str = "fireball";
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Seen = Self;

    fn new(setup: &Setup, rng: Rng, _revision: u32) -> Result<Self, Refusal> {
        setup.check().map_err(Refusal::Setup)?;
        Ok(Self(match setup {
            Setup::Classic | Setup::Crowd { .. } => Mode::Classic(Classic::new(setup.fighters(), rng)),
            Setup::Warlock(terms) => Mode::Warlock(Warlock::new(terms, rng)),
        }))
    }

    fn seats(&self) -> u16 {
        match &self.0 {
            Mode::Classic(classic) => classic.seats() as u16,
            Mode::Warlock(warlock) => warlock.fighters.len() as u16,
        }
    }

    fn act(&mut self, seat: Seat, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match &mut self.0 {
            Mode::Classic(classic) => classic.act(seat, action, events),
            Mode::Warlock(warlock) => warlock.act(seat, action, events),
        }
    }

    fn tick(&mut self, dt: f32, events: &mut Vec<Event>) {
        match &mut self.0 {
            Mode::Classic(classic) => classic.tick(dt, events),
            Mode::Warlock(warlock) => warlock.tick(dt, events),
        }
    }

    fn is_over(&self) -> bool {
        match &self.0 {
            Mode::Classic(classic) => classic.is_over(),
            Mode::Warlock(warlock) => warlock.is_over(),
        }
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }

    fn hash(&self, hasher: &mut StateHasher) {
        match &self.0 {
            Mode::Classic(classic) => classic.hash(hasher),
            Mode::Warlock(warlock) => warlock.hash(hasher),
        }
    }
}

fn checked(point: Vec2) -> Result<Vec2, Refusal> {
    FIELD.inset(-FARTHEST_AIM).contains(point).then_some(point).ok_or(Refusal::NoSuchPoint)
}

/// How far something that keeps `glide` of its speed each sixtieth of a second goes in `seconds` for
/// each unit of its speed, and the share of that speed which it keeps. The curve is the same whatever
/// the timedelta.
pub(crate) fn slide(glide: f32, seconds: f32) -> (f32, f32) {
    let kept = libm::powf(glide, seconds * 60.0);
    ((1.0 - kept) / (1.0 - glide) / 60.0, kept)
}

/// How far a point goes along the unit vector `direction` before it is within `reach` of `offset`, if it ever is.
pub(crate) fn distance_to_touch(direction: Vec2, offset: Vec2, reach: f32) -> Option<f32> {
    let (ahead, aside) = (offset.dot(direction), offset.dot(direction.perpendicular()));
    let half_chord = (aside.abs() < reach).then(|| (reach * reach - aside * aside).sqrt())?;
    (ahead + half_chord > 0.0).then(|| (ahead - half_chord).max(0.0))
}
