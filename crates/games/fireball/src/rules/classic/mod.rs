//! The rules of Classic. Lengths are in field heights.

mod fighter;
mod shot;
mod soundness;
#[cfg(test)]
mod tests;

pub(crate) use fighter::{Fighter, LIVES, Motion, START_RADIUS};
use parlor_engine::{Grid, Handle, Rect, Rng, Rules, Seat, Shared, StateHasher, Vec2, World, WorldOf};
use serde::{Deserialize, Serialize};
pub(crate) use shot::{SHOT_RADIUS, Shot};

use super::action::check_point;
use super::setup::{is_one, one};
use super::{Action, Arena, Event, FIELD, Hue, MAX_ONLINE, Refusal};

pub(crate) const SEATS: usize = 6;
/// Nobody casts during these first ticks.
pub(crate) const COUNTDOWN_TICKS: u32 = 4 * Arena::TICKS_PER_SECOND;
/// Whatever is knocked back or thrown keeps this fraction of its speed every 1/60 s.
pub(crate) const FRICTION: f32 = 0.9;

/// A seat's colour and figures, which outlast its fighter.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct SeatStats {
    pub(crate) hue: Hue,
    pub(crate) shots: u32,
    pub(crate) hits: u32,
    pub(crate) knockouts: u32,
    /// The tick in which the fighter went out.
    pub(crate) out_at: Option<u32>,
}

/// What the arena's objects share.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct MatchStats {
    ticks: u32,
    seats: Vec<SeatStats>,
}

impl Shared for MatchStats {
    type Tick<'a> = TickContext<'a>;
}

/// What a tick lends to the arena's objects.
pub(crate) struct TickContext<'a> {
    nearby: &'a Grid<Handle<Fighter>>,
    events: &'a mut Vec<Event>,
}

/// The state of a match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Classic {
    #[serde(with = "WorldOf::<(Fighter, Shot)>")]
    world: World<MatchStats>,
    fighters: Vec<Handle<Fighter>>,
    field: Rect,
    /// Where the fighters were as the latest tick began.
    nearby: Grid<Handle<Fighter>>,
    /// How many of the first seats are people at one machine. It changes no rule.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub(crate) people: u16,
    /// How many shots were cast since the latest tick, and so have yet to start. Revision 1 left that out of its hash.
    #[serde(default)]
    new_shots: Option<u16>,
}

impl Classic {
    pub(crate) fn new(seats: u16, mut rng: Rng) -> Self {
        let mut hues = Hue::ALL;
        rng.shuffle(&mut hues[1..usize::from(seats).clamp(SEATS, Hue::ALL.len())]);
        let stats = |seat| SeatStats {
            hue: Hue::for_seat(&hues, Seat(seat)),
            shots: 0,
            hits: 0,
            knockouts: 0,
            out_at: None,
        };
        let mut world = World::new(MatchStats { ticks: 0, seats: (0..seats).map(stats).collect() });
        let growth = (f32::from(seats) / f32::from(MAX_ONLINE)).max(1.0).sqrt();
        let field = Rect::new(0.0, 0.0, FIELD.width * growth, FIELD.height * growth);
        let fighter = |seat| {
            let is_scattered = seats > MAX_ONLINE;
            let position =
                if is_scattered { rng.point_in(field.inset(START_RADIUS)) } else { field.center() };
            world.spawn(Fighter::new(Seat(seat), position, field))
        };
        let fighters = (0..seats).map(fighter).collect();
        let nearby = Grid::default();
        world.flush_with(TickContext { nearby: &nearby, events: &mut Vec::new() });
        Self { world, fighters, field, nearby, people: 1, new_shots: None }
    }

    pub(crate) fn at_revision(self, revision: u32) -> Self {
        Self { new_shots: (revision > 1).then_some(0), ..self }
    }

    /// The colours are not shuffled, so that each person has the same one in every match.
    pub(crate) fn shared_by(mut self, people: u16) -> Self {
        for (stats, hue) in self.world.shared.seats.iter_mut().zip(Hue::ALL) {
            stats.hue = hue;
        }
        Self { people, ..self }
    }

    pub(crate) fn seats(&self) -> usize {
        self.fighters.len()
    }

    pub(crate) fn field(&self) -> Rect {
        self.field
    }

    pub(crate) fn fighters_left(&self) -> usize {
        self.world.count::<Fighter>()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.fighters_left() <= 1
    }

    pub(crate) fn foes_near(&self, me: &Fighter, radius: f32) -> impl Iterator<Item = &Fighter> {
        let found = self.nearby.near(me.position, radius).filter_map(|handle| self.world.get(handle));
        found.filter(|fighter| fighter.seat != me.seat)
    }

    /// Where the fighter at `seat` is, unless they are out.
    pub(crate) fn position(&self, seat: Seat) -> Option<Vec2> {
        self.fighter(seat).map(|fighter| fighter.position)
    }

    /// The last one standing, once the match is over.
    pub(crate) fn winner(&self) -> Option<Seat> {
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
        self.world.all()
    }

    pub(crate) fn stats(&self, seat: Seat) -> SeatStats {
        self.world.shared.seats[seat.index()]
    }

    /// 1 for the winner. Those who go out in the same tick share a place.
    pub(crate) fn place(&self, seat: Seat) -> usize {
        let lasted = |stats: &SeatStats| stats.out_at.unwrap_or(u32::MAX);
        let own = lasted(&self.stats(seat));
        1 + self.world.shared.seats.iter().filter(|other| lasted(other) > own).count()
    }

    pub(crate) fn ticks(&self) -> u32 {
        self.world.shared.ticks
    }

    pub(crate) fn allows_casting(&self) -> bool {
        self.ticks() >= COUNTDOWN_TICKS
    }

    pub(crate) fn census(&self) -> impl Iterator<Item = (&'static str, usize)> {
        self.world.census()
    }

    pub(super) fn act(
        &mut self,
        seat: Seat,
        action: &Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if let Action::Walk(point) | Action::Steer(point) | Action::Cast(point) = *action {
            check_point(point)?;
        }
        let allows_casting = self.allows_casting();
        let fighter = self
            .fighters
            .get(seat.index())
            .and_then(|handle| self.world.get_mut(*handle))
            .ok_or(Refusal::Out)?;
        match *action {
            Action::Spell(..) => return Err(Refusal::NotOwned),
            Action::Buy(_) | Action::Undo | Action::Ready => return Err(Refusal::ShopClosed),
            Action::Cast(_) if !allows_casting => return Err(Refusal::TooEarly),
            Action::Cast(target) => {
                let from = fighter.position;
                let direction = (target - fighter.position).direction().unwrap_or(Vec2::X);
                self.world.spawn(Shot::new(seat, from, direction));
                self.new_shots = self.new_shots.map(|count| count.saturating_add(1));
                self.world.shared.seats[seat.index()].shots += 1;
                events.push(Event::Cast { seat, from, direction });
            }
            _ if matches!(fighter.motion, Motion::Knocked(_)) => return Err(Refusal::KnockedBack),
            Action::Walk(target) => fighter.motion = Motion::Walking(fighter.bounds().clamp(target)),
            Action::Steer(direction) => {
                fighter.motion = direction.direction().map_or(Motion::Standing, Motion::Steering)
            }
        }
        Ok(())
    }

    pub(super) fn tick(&mut self, dt: f32, events: &mut Vec<Event>) {
        let living = self.world.iter::<Fighter>();
        self.nearby.rebuild(living.map(|(handle, fighter)| (fighter.position, fighter.reach_in(dt), handle)));
        self.world.tick_with(dt, TickContext { nearby: &self.nearby, events });
        self.world.shared.ticks += 1;
        self.new_shots = self.new_shots.map(|_| 0);
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.ticks());
        for &SeatStats { hue, shots, hits, knockouts, out_at } in &self.world.shared.seats {
            hasher.int(hue as u8).int(shots).int(hits).int(knockouts).int(out_at.unwrap_or(u32::MAX));
        }
        for fighter in self.fighters() {
            fighter.hash(hasher);
        }
        for shot in self.shots() {
            shot.hash(hasher);
        }
        if let Some(count @ 1..) = self.new_shots {
            hasher.int(count);
        }
    }
}
