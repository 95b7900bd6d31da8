//! The rules of Warlock. Points are measured from the middle of the ground.

mod cast;
mod fighter;
mod happening;
mod projectile;
mod round;
mod spell;
#[cfg(test)]
mod tests;
mod tuning;
mod zone;

use std::sync::Arc;

pub(crate) use cast::Obstacle;
pub(crate) use fighter::{Fighter, Gait, MOST_LEVELS, SLOTS, Slot};
pub(crate) use happening::Happening;
use parlor_engine::{Grid, Rng, Seat, StateHasher, Vec2};
pub(crate) use projectile::Projectile;
pub(crate) use round::{POINTS_PER_KNOCKOUT, Phase};
pub(crate) use spell::Spell;
pub(crate) use tuning::Stats;
pub use tuning::{Tuning, TuningError};
pub(crate) use zone::Zone;

use super::{Action, Event, Refusal, Terms, checked};

/// The state of a match of Warlock.
#[derive(Clone, Debug)]
pub(crate) struct Warlock {
    pub(crate) terms: Arc<Terms>,
    rng: Rng,
    /// From 1. In the shop, it is the round to come.
    pub(crate) round: u16,
    pub(crate) phase: Phase,
    /// How long the phase has lasted.
    pub(crate) seconds: f32,
    pub(crate) ground_radius: f32,
    /// By seat, in or out.
    pub(crate) fighters: Vec<Fighter>,
    pub(crate) projectiles: Vec<Projectile>,
    pub(crate) zones: Vec<Zone>,
    /// Those that still stand, the farthest out last.
    pub(crate) pillars: Vec<Vec2>,
    nearby: Nearby,
}

/// Who and what was where after the last tick. It follows from the rest, so it is not hashed.
#[derive(Clone, Debug, Default)]
struct Nearby {
    fighters: Grid<Seat>,
    projectiles: Grid<usize>,
    zones: Grid<usize>,
    pillars: Grid<Vec2>,
}

impl Warlock {
    pub(super) fn new(terms: &Terms, rng: Rng) -> Self {
        let fighter = |seat| Fighter::new(Seat(seat), terms.team(seat), terms.tuning.gold.start.into());
        let mut warlock = Self {
            fighters: (0..terms.fighters).map(fighter).collect(),
            terms: Arc::new(terms.clone()),
            rng,
            round: 1,
            phase: Phase::Shop,
            seconds: 0.0,
            ground_radius: 0.0,
            projectiles: Vec::new(),
            zones: Vec::new(),
            pillars: Vec::new(),
            nearby: Nearby::default(),
        };
        warlock.lay_out();
        warlock
    }

    pub(crate) fn tuning(&self) -> &Tuning {
        &self.terms.tuning
    }

    pub(crate) fn living(&self, seat: Seat) -> Option<&Fighter> {
        self.fighters.get(seat.index()).filter(|fighter| fighter.is_alive())
    }

    pub(crate) fn all_living(&self) -> impl Iterator<Item = &Fighter> {
        self.fighters.iter().filter(|fighter| fighter.is_alive())
    }

    /// The living foes of `team` that touch a circle.
    pub(crate) fn foes_near(&self, team: u16, center: Vec2, radius: f32) -> impl Iterator<Item = &Fighter> {
        let found = self.nearby.fighters.near(center, radius).filter_map(|seat| self.living(seat));
        found.filter(move |fighter| fighter.team != team)
    }

    pub(crate) fn nearest_foe(&self, team: u16, center: Vec2, radius: f32) -> Option<&Fighter> {
        let distance = |foe: &Fighter| foe.position.distance(center);
        self.foes_near(team, center, radius).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub(crate) fn projectiles_near(&self, center: Vec2, radius: f32) -> impl Iterator<Item = &Projectile> {
        self.nearby.projectiles.near(center, radius).filter_map(|index| self.projectiles.get(index))
    }

    pub(crate) fn zones_near(&self, center: Vec2, radius: f32) -> impl Iterator<Item = &Zone> {
        self.nearby.zones.near(center, radius).filter_map(|index| self.zones.get(index))
    }

    pub(crate) fn pillars_near(&self, center: Vec2, radius: f32) -> impl Iterator<Item = Vec2> {
        self.nearby.pillars.near(center, radius).filter(|pillar| pillar.length() <= self.ground_radius)
    }

    pub(crate) fn is_lava(&self, point: Vec2) -> bool {
        point.length() >= self.ground_radius
    }

    pub(crate) fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    pub(super) fn act(
        &mut self,
        seat: Seat,
        action: &Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let fighter = self.fighters.get_mut(seat.index()).filter(|fighter| fighter.is_alive());
        let fighter = fighter.ok_or(Refusal::Out)?;
        match *action {
            Action::Walk(point) => fighter.gait = Gait::Walking(checked(point)?),
            Action::Steer(direction) => {
                fighter.gait = checked(direction)?.direction().map_or(Gait::Standing, Gait::Steering)
            }
            Action::Cast(point) => self.cast(seat, Spell::Fireball, checked(point)?, events)?,
            Action::Spell(spell, point) => self.cast(seat, spell, checked(point)?, events)?,
            Action::Buy(_) | Action::Ready if self.phase != Phase::Shop || fighter.is_ready => {
                return Err(Refusal::ShopClosed);
            }
            Action::Buy(spell) => {
                fighter.buy(spell, &self.terms.tuning)?;
                Happening::Bought { seat, spell }.raise(events);
            }
            Action::Ready => fighter.is_ready = true,
        }
        Ok(())
    }

    pub(super) fn tick(&mut self, dt: f32, events: &mut Vec<Event>) {
        self.seconds += dt;
        if let Phase::Fight | Phase::Aftermath(_) = self.phase {
            self.shrink_ground(events);
            self.move_fighters(dt);
            self.work_zones(dt, events);
            self.fly_projectiles(dt, events);
            self.burn(dt, events);
        }
        self.turn_phase(events);
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        hasher.rng(&self.rng).int(self.round).float(self.seconds).float(self.ground_radius);
        match self.phase {
            Phase::Shop => hasher.int(0),
            Phase::Countdown => hasher.int(1),
            Phase::Fight => hasher.int(2),
            Phase::Aftermath(winner) => hasher.int(3).int(winner.unwrap_or(u16::MAX)),
            Phase::Over => hasher.int(4),
        };
        hasher.count(self.projectiles.len()).count(self.zones.len()).count(self.pillars.len());
        self.fighters.iter().for_each(|fighter| fighter.hash(hasher));
        self.projectiles.iter().for_each(|projectile| projectile.hash(hasher));
        self.zones.iter().for_each(|zone| zone.hash(hasher));
        self.pillars.iter().for_each(|pillar| _ = hasher.point(*pillar));
    }
}

/// `vector` turned clockwise.
pub(crate) fn turned(vector: Vec2, radians: f32) -> Vec2 {
    let by = Vec2::from_angle(radians);
    vector * by.x + vector.perpendicular() * by.y
}
