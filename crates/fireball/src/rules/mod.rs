//! The rules of Classic. Lengths are in field heights.

mod fighter;
mod shot;
#[cfg(test)]
mod tests;

use std::borrow::Borrow;

pub(crate) use fighter::{Fighter, LIVES, Motion, START_RADIUS};
use parlor_engine::{Handle, Rect, Rng, Rules, Seat, StateHasher, Vec2, World};
use serde::{Deserialize, Serialize};
pub(crate) use shot::{SHOT_RADIUS, Shot};

pub(crate) const FIELD: Rect = Rect::new(0.0, 0.0, 16.0 / 9.0, 1.0);
pub(crate) const SEATS: usize = 6;
/// Nobody casts during these first ticks.
pub(crate) const COUNTDOWN_TICKS: u32 = 4 * Arena::TICKS_PER_SECOND;
/// What is knocked or thrown keeps this share of its speed each sixtieth of a second.
const FRICTION: f32 = 0.9;
/// An aim further out than this is no point that a screen could show.
const FARTHEST_AIM: f32 = 1000.0;

/// Which game of Fireball is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Setup {
    /// Six fighters, and five hits put one out.
    Classic,
}

/// What a fighter can do. Points are in field heights from the top left corner.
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
}

/// Something that happened in the arena.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A fighter shot a fireball.
    #[non_exhaustive]
    Cast {
        /// Who.
        seat: Seat,
        /// From where.
        from: Vec2,
        /// Which way.
        direction: Vec2,
    },
    /// A fireball hit a fighter.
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
    /// A fireball reached the end of its range here.
    Fizzled(Vec2),
}

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The fighter is out.
    #[error("the fighter is out")]
    Out,
    /// The countdown is still running.
    #[error("nobody casts during the countdown")]
    TooEarly,
    /// The fighter is being knocked back.
    #[error("a fighter cannot walk while knocked back")]
    KnockedBack,
    /// The point is NaN, infinite or absurdly far away.
    #[error("that is no point near the field")]
    NoSuchPoint,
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
}

/// What is known of a seat, in or out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing {
    pub(crate) hue: Hue,
    pub(crate) shots: u32,
    pub(crate) hits: u32,
    pub(crate) knockouts: u32,
    /// The tick in which the fighter went out.
    pub(crate) out_at: Option<u32>,
}

/// What the arena's objects share.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    tick: u32,
    standings: [Standing; SEATS],
    events: Vec<Event>,
}

/// The state of a match.
#[derive(Clone, Debug)]
pub struct Arena {
    world: World<Tally>,
    fighters: [Handle<Fighter>; SEATS],
}

impl Arena {
    /// Where the fighter at `seat` is, unless they are out.
    pub fn position(&self, seat: Seat) -> Option<Vec2> {
        self.fighter(seat).map(|fighter| fighter.position)
    }

    /// The last one standing, once the match is over.
    pub fn winner(&self) -> Option<Seat> {
        self.fighters().next().filter(|_| self.is_over()).map(|fighter| fighter.seat)
    }

    pub(crate) fn fighter(&self, seat: Seat) -> Option<&Fighter> {
        self.world.get(*self.fighters.get(seat.index())?)
    }

    /// Those still in, by seat.
    pub(crate) fn fighters(&self) -> impl Iterator<Item = &Fighter> {
        self.fighters.iter().filter_map(|handle| self.world.get(*handle))
    }

    pub(crate) fn foes(&self, seat: Seat) -> impl Iterator<Item = &Fighter> {
        self.fighters().filter(move |fighter| fighter.seat != seat)
    }

    pub(crate) fn shots(&self) -> impl Iterator<Item = &Shot> {
        self.world.iter().map(|(_, shot)| shot)
    }

    pub(crate) fn standing(&self, seat: Seat) -> Standing {
        self.world.shared.standings[seat.index()]
    }

    /// 1 for the winner. Those who go out in the same tick share a place.
    pub(crate) fn place(&self, seat: Seat) -> usize {
        let lasted = |standing: &Standing| standing.out_at.unwrap_or(u32::MAX);
        1 + self
            .world
            .shared
            .standings
            .iter()
            .filter(|other| lasted(other) > lasted(&self.standing(seat)))
            .count()
    }

    pub(crate) fn ticks(&self) -> u32 {
        self.world.shared.tick
    }

    pub(crate) fn allows_casting(&self) -> bool {
        self.ticks() >= COUNTDOWN_TICKS
    }

    pub(crate) fn census(&self) -> impl Iterator<Item = (&'static str, usize)> {
        self.world.census()
    }
}

impl Rules for Arena {
    const GAME: &'static str = "fireball";
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Seen = Self;

    fn new(Setup::Classic: &Setup, mut rng: Rng, _revision: u32) -> Result<Self, Refusal> {
        let mut hues = [Hue::White, Hue::Blue, Hue::Green, Hue::Red, Hue::Yellow, Hue::Pink];
        rng.shuffle(&mut hues[1..]);
        let standings = hues.map(|hue| Standing { hue, shots: 0, hits: 0, knockouts: 0, out_at: None });
        let mut world = World::new(Tally { tick: 0, standings, events: Vec::new() });
        let fighters =
            std::array::from_fn(|seat| world.spawn(Fighter::new(Seat(seat as u16), FIELD.center())));
        // Starts the fighters, so that they can walk in the first tick.
        world.tick(0.0);
        Ok(Self { world, fighters })
    }

    fn seats(&self) -> u16 {
        SEATS as u16
    }

    fn act(&mut self, seat: Seat, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (Action::Walk(point) | Action::Steer(point) | Action::Cast(point)) = *action;
        if !FIELD.inset(-FARTHEST_AIM).contains(point) {
            return Err(Refusal::NoSuchPoint);
        }
        let allows_casting = self.allows_casting();
        let fighter = self
            .fighters
            .get(seat.index())
            .and_then(|handle| self.world.get_mut(*handle))
            .ok_or(Refusal::Out)?;
        match *action {
            Action::Cast(_) if !allows_casting => return Err(Refusal::TooEarly),
            Action::Cast(target) => {
                let (from, direction) =
                    (fighter.position, (target - fighter.position).direction().unwrap_or(Vec2::X));
                self.world.spawn(Shot::new(seat, from, direction));
                self.world.shared.standings[seat.index()].shots += 1;
                events.push(Event::Cast { seat, from, direction });
            }
            _ if matches!(fighter.motion, Motion::Knocked(_)) => return Err(Refusal::KnockedBack),
            Action::Walk(target) => fighter.motion = Motion::Walking(fighter.room().clamp(target)),
            Action::Steer(direction) => {
                fighter.motion = direction.direction().map_or(Motion::Standing, Motion::Steering)
            }
        }
        Ok(())
    }

    fn tick(&mut self, dt: f32, events: &mut Vec<Event>) {
        // The objects raise their events straight into the match's list.
        std::mem::swap(events, &mut self.world.shared.events);
        self.world.tick(dt);
        std::mem::swap(events, &mut self.world.shared.events);
        self.world.shared.tick += 1;
    }

    fn is_over(&self) -> bool {
        self.world.count::<Fighter>() <= 1
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }

    fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.ticks());
        for Standing { hue, shots, hits, knockouts, out_at } in self.world.shared.standings {
            hasher.int(hue as u8).int(shots).int(hits).int(knockouts).int(out_at.unwrap_or(u32::MAX));
        }
        self.fighters().for_each(|fighter| fighter.hash(hasher));
        self.shots().for_each(|shot| shot.hash(hasher));
    }
}

/// How far something slowed by friction goes in `seconds` for each unit of its speed, and the
/// share of that speed which it keeps. The curve is the same whatever the timedelta.
pub(crate) fn slide(seconds: f32) -> (f32, f32) {
    let kept = libm::powf(FRICTION, seconds * 60.0);
    ((1.0 - kept) / (1.0 - FRICTION) / 60.0, kept)
}
