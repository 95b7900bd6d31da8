//! The rules of both modes. Lengths are in field heights.

mod action;
mod bounds;
pub(crate) mod classic;
mod daily;
mod event;
pub(crate) mod gauntlet;
mod hue;
pub(crate) mod physics;
mod setup;
pub(crate) mod warlock;

use std::borrow::Borrow;

pub(crate) use action::{Action, Refusal};
use classic::Classic;
pub(crate) use event::Event;
pub(crate) use hue::Hue;
use parlor_engine::{Rect, Rng, Rules, Seat, StateFormat, StateHasher};
use serde::{Deserialize, Serialize};
pub use setup::{Level, MAX_FIGHTERS, MAX_ONLINE, MAX_PEOPLE};
pub(crate) use setup::{Setup, WarlockConfig};
use warlock::Warlock;

pub(crate) const FIELD: Rect = Rect::new(0.0, 0.0, 16.0 / 9.0, 1.0);

/// Fireball's rules, for a server to run: the state of a match of either mode.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Mode")]
pub struct Arena(pub(crate) Mode);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(
    clippy::large_enum_variant,
    reason = "a match has one, and a box would cost each snapshot an allocation"
)]
pub(crate) enum Mode {
    Classic(Classic),
    Warlock(Warlock),
}

/// A state comes from a save or a server, and the rules and the view trust it from here on.
impl TryFrom<Mode> for Arena {
    type Error = &'static str;

    fn try_from(mode: Mode) -> Result<Self, Self::Error> {
        let is_sound = match &mode {
            Mode::Classic(classic) => classic.is_sound(),
            Mode::Warlock(warlock) => warlock.is_sound(),
        };
        is_sound.then_some(Self(mode)).ok_or("no match of Fireball comes to this state")
    }
}

impl Arena {
    /// Where the fighter at `seat` is, unless they are out.
    #[cfg(test)]
    pub(crate) fn position(&self, seat: Seat) -> Option<parlor_engine::Vec2> {
        match &self.0 {
            Mode::Classic(classic) => classic.position(seat),
            Mode::Warlock(warlock) => warlock.living(seat).map(|fighter| fighter.position),
        }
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
    /// Revision 2 added arenas, `Undo`, and upgrades that change a spell. A setup of revision 1 asks for none of them,
    /// and so plays as it did.
    const REVISION: u32 = 2;
    const STATE: StateFormat<Self> = StateFormat::SERDE;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Seen = Self;

    fn new(setup: &Setup, rng: Rng, revision: u32) -> Result<Self, Refusal> {
        setup.check().map_err(Refusal::Setup)?;
        Ok(Self(match setup {
            Setup::Classic | Setup::Crowd { .. } => {
                Mode::Classic(Classic::new(setup.fighters(), rng).at_revision(revision))
            }
            Setup::Party { fighters, people } => {
                Mode::Classic(Classic::new(*fighters, rng).at_revision(revision).shared_by(*people))
            }
            Setup::Warlock(config) => Mode::Warlock(Warlock::new(config, rng)),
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
