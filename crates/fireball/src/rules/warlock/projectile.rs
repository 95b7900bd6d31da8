//! Spells that fly.

use parlor_engine::{Seat, StateHasher, Vec2};

use super::cast::Obstacle;
use super::fighter::Blow;
use super::{Fighter, Happening, Spell, Stats, Warlock, turned};
use crate::rules::{Event, distance_to_touch};

/// How far to the side a boomerang sets off, in radians.
const BOOMERANG_BOW: f32 = 0.6;
const SHORTEST_THROW: f32 = 0.12;
/// A boomerang that has not come home after this many times its range is lost.
const WAY_HOME: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Course {
    Straight,
    Chasing(Seat),
    /// A boomerang on its way out, turning by this many radians a field height.
    Bowing(f32),
    /// A boomerang on its way back, past whomever it has just hit.
    Returning(Option<Seat>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Projectile {
    pub(crate) spell: Spell,
    level: u8,
    pub(crate) owner: Seat,
    pub(crate) team: u16,
    pub(crate) position: Vec2,
    /// A tick ago, for drawing between ticks.
    pub(crate) previous: Vec2,
    pub(crate) direction: Vec2,
    pub(crate) course: Course,
    /// In seconds.
    pub(crate) age: f32,
    /// Once this is gone, so is the projectile.
    pub(crate) range_left: f32,
}

impl Projectile {
    pub(super) fn new(
        spell: Spell,
        level: u8,
        caster: &Fighter,
        aim: Vec2,
        quarry: Option<Seat>,
        stats: Stats,
    ) -> Self {
        let Fighter { seat: owner, team, position, .. } = *caster;
        let direction = (aim - position).direction().unwrap_or(Vec2::X);
        let (direction, course, range_left) = if spell == Spell::Boomerang {
            // An arc of a circle through the aim.
            let arc = position.distance(aim).max(SHORTEST_THROW) * BOOMERANG_BOW / libm::sinf(BOOMERANG_BOW);
            (turned(direction, -BOOMERANG_BOW), Course::Bowing(2.0 * BOOMERANG_BOW / arc), arc)
        } else {
            (direction, quarry.map_or(Course::Straight, Course::Chasing), stats.range)
        };
        Self {
            spell,
            level,
            owner,
            team,
            position,
            previous: position,
            direction,
            course,
            age: 0.0,
            range_left,
        }
    }

    pub(crate) fn stats(&self, warlock: &Warlock) -> Stats {
        warlock.tuning().spell(self.spell, self.level)
    }

    fn turn_toward(&mut self, goal: Vec2, most_radians: f32) {
        let offset = goal - self.position;
        let angle = libm::atan2f(offset.dot(self.direction.perpendicular()), offset.dot(self.direction));
        self.head(turned(self.direction, angle.clamp(-most_radians, most_radians)));
    }

    pub(super) fn head(&mut self, toward: Vec2) {
        self.direction = toward.direction().unwrap_or(self.direction);
    }

    fn turn_home(&mut self, past: Option<Seat>, stats: Stats) {
        (self.course, self.range_left) = (Course::Returning(past), stats.range * WAY_HOME);
    }

    fn shatter(&mut self, events: &mut Vec<Event>) {
        self.range_left = 0.0;
        Happening::Shattered { seat: self.owner, spell: self.spell, at: self.position }.raise(events);
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.spell as u8).int(self.level).int(self.owner.0).point(self.position);
        hasher.point(self.direction).float(self.age).float(self.range_left);
        match self.course {
            Course::Straight => hasher.int(0),
            Course::Chasing(quarry) => hasher.int(1).int(quarry.0),
            Course::Bowing(curvature) => hasher.int(2).float(curvature),
            Course::Returning(past) => hasher.int(3).int(past.map_or(u16::MAX, |seat| seat.0)),
        };
    }
}

impl Warlock {
    pub(super) fn fly_projectiles(&mut self, dt: f32, events: &mut Vec<Event>) {
        for index in 0..self.projectiles.len() {
            let mut projectile = self.projectiles[index];
            self.fly(&mut projectile, dt, events);
            self.projectiles[index] = projectile;
        }
        self.projectiles.retain(|projectile| projectile.range_left > 0.0);
        self.index_projectiles();
        let count = self.projectiles.len();
        self.clash(events);
        self.projectiles.retain(|projectile| projectile.range_left > 0.0);
        if self.projectiles.len() < count {
            self.index_projectiles();
        }
    }

    /// Each as a circle around all that it swept in this tick.
    fn index_projectiles(&mut self) {
        self.nearby.projectiles.rebuild(self.projectiles.iter().enumerate().map(|(index, projectile)| {
            let radius = self.terms.tuning.spell(projectile.spell, 1).radius;
            (projectile.position, radius + projectile.position.distance(projectile.previous), index)
        }));
    }

    fn fly(&mut self, it: &mut Projectile, dt: f32, events: &mut Vec<Event>) {
        let stats = it.stats(self);
        let step = (stats.speed * dt).min(it.range_left);
        let (goal, spared) = match it.course {
            Course::Straight => (None, None),
            Course::Chasing(quarry) => (self.living(quarry), None),
            Course::Returning(past) => (self.living(it.owner), past),
            Course::Bowing(curvature) => {
                it.head(turned(it.direction, curvature * step));
                (None, None)
            }
        };
        if let Some(goal) = goal {
            it.turn_toward(goal.position, stats.turn * dt);
        }
        let first = self.first_obstacle(it.team, it.position, it.direction, step, stats.radius, spared);
        (it.previous, it.position) =
            (it.position, it.position + it.direction * first.map_or(step, |first| first.0));
        (it.age, it.range_left) = (it.age + dt, it.range_left - step);
        match (first.map(|first| first.1), it.course) {
            (Some(Obstacle::Pillar), _) => it.shatter(events),
            (Some(Obstacle::Shield(seat)), _) => self.reflect(it, seat, stats, events),
            (Some(Obstacle::Foe(victim)), _) => self.hit(it, victim, stats, events),
            (None, Course::Bowing(_)) if it.range_left <= 0.0 => it.turn_home(None, stats),
            (None, Course::Returning(_)) => self.offer_catch(it, stats, events),
            (None, _) => {}
        }
    }

    /// It is now the shield's owner's, and goes back the way it came.
    fn reflect(&self, it: &mut Projectile, seat: Seat, stats: Stats, events: &mut Vec<Event>) {
        let course = if it.spell == Spell::Homing { Course::Chasing(it.owner) } else { Course::Straight };
        let team = self.fighters[seat.index()].team;
        *it = Projectile {
            owner: seat,
            team,
            direction: -it.direction,
            course,
            age: 0.0,
            range_left: stats.range,
            ..*it
        };
        Happening::Reflected { seat, at: it.position }.raise(events);
    }

    fn hit(&mut self, it: &mut Projectile, victim: Seat, stats: Stats, events: &mut Vec<Event>) {
        let (there, by) = (self.fighters[victim.index()].position, it.owner);
        it.range_left = 0.0;
        if it.spell == Spell::Swap {
            let Some(here) = self.living(by).map(|caster| caster.position) else { return };
            // Knocks change hands too, so that one who is flying into the lava can send a foe instead.
            let knocks = [victim, by].map(|seat| self.fighters[seat.index()].knock);
            for (seat, place, knock) in [(by, there, knocks[0]), (victim, here, knocks[1])] {
                self.fighters[seat.index()].jump_to(place);
                self.fighters[seat.index()].knock = knock;
            }
            Happening::Swapped { seats: [by, victim], places: [there, here] }.raise(events);
            return self.hurt(victim, Some(by), stats.damage, events);
        }
        // Half along its flight and half away from it, so that a graze still pushes forward.
        let push = (it.direction + (there - it.position).direction().unwrap_or_default()).direction();
        let knock = push.unwrap_or(it.direction) * stats.knock;
        self.strike(victim, Blow { by, spell: it.spell, damage: stats.damage, knock }, events);
        if let Course::Bowing(_) = it.course {
            it.turn_home(Some(victim), stats);
        }
    }

    fn offer_catch(&mut self, it: &mut Projectile, stats: Stats, events: &mut Vec<Event>) {
        let reach = self.tuning().fighter.radius + stats.radius;
        let owner = &mut self.fighters[it.owner.index()];
        if owner.is_alive() && owner.position.distance(it.position) <= reach {
            owner.slot_mut(it.spell).into_iter().for_each(|slot| slot.cooldown /= 2.0);
            it.range_left = 0.0;
            Happening::Caught(it.owner).raise(events);
        }
    }

    /// Projectiles of two teams that have touched at any moment of this tick destroy each other.
    fn clash(&mut self, events: &mut Vec<Event>) {
        let radius = |it: &Projectile| self.terms.tuning.spell(it.spell, 1).radius;
        for index in 0..self.projectiles.len() {
            let it = self.projectiles[index];
            let meets = |other: &Projectile| {
                let closing = (it.position - it.previous) - (other.position - other.previous);
                let (direction, reach) =
                    (closing.direction().unwrap_or(Vec2::X), radius(&it) + radius(other));
                distance_to_touch(direction, other.previous - it.previous, reach)
                    .is_some_and(|way| way <= closing.length())
            };
            let near =
                self.nearby.projectiles.near(it.position, radius(&it) + it.position.distance(it.previous));
            let met = near.filter(|&other| {
                let other = &self.projectiles[other];
                other.team != it.team && other.range_left > 0.0 && it.range_left > 0.0 && meets(other)
            });
            if let Some(other) = met.min() {
                [index, other].into_iter().for_each(|each| self.projectiles[each].shatter(events));
            }
        }
    }
}
