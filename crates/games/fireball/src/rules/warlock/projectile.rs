//! Spells that fly.

use parlor_engine::{Context, Handle, Object, Seat, StateHasher, Vec2};
use serde::{Deserialize, Serialize};

use super::active_spells::ActiveSpells;
use super::context::{Explosion, Impact, TickContext};
use super::soundness::is_level;
use super::tuning::MAX_PERK;
use super::{ArenaKind, Fighter, Obstacle, Perk, Ray, Spell, Stats, Tuning, Warlock, WarlockEvent};
use crate::rules::Event;
use crate::rules::bounds::{are_amounts, are_points};
use crate::rules::physics::{distance_to_touch, rotated};

/// How far to the side of its aim a boomerang sets off, in radians.
const BOOMERANG_ANGLE: f32 = 0.6;
const MIN_THROW_DISTANCE: f32 = 0.12;
/// A returning boomerang is lost after this many times its range.
const RETURN_RANGES: f32 = 2.0;
const BLAST_RADIUS: f32 = 0.075;
/// A lesser fireball flies this fraction of the range.
const LESSER_RANGE: f32 = 0.45;
/// How far from its owner a caught boomerang circles.
const ORBIT_RADIUS: f32 = 0.09;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Course {
    Straight,
    Chasing(Seat),
    /// A boomerang going out, turning by this many radians per field height.
    Curving(f32),
    /// A boomerang coming back, which passes through the fighter that it has just hit.
    Returning(Option<Seat>),
    /// Sent back by a shield, and turning toward its caster by this many radians per second.
    Avenging(Seat, f32),
    /// A boomerang that was caught, and circles its owner.
    Orbiting,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Projectile {
    /// Its place in the order of casting.
    pub(super) serial: u64,
    pub(crate) spell: Spell,
    pub(crate) level: u8,
    owner: Seat,
    pub(crate) team: u16,
    aim: Vec2,
    pub(crate) position: Vec2,
    /// A tick ago, for drawing between ticks.
    pub(crate) previous: Vec2,
    pub(crate) direction: Vec2,
    course: Course,
    /// For one of several, the fraction of the spell's damage and knockback that it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) force: Option<f32>,
    /// In seconds.
    pub(crate) age: f32,
    /// The projectile is destroyed when this reaches 0.
    pub(crate) range_left: f32,
}

impl Object<ActiveSpells> for Projectile {
    const KEEPS_ORDER: bool = true;

    fn start(&mut self, cx: &mut Context<Self, ActiveSpells>) {
        self.serial = cx.shared.next_serial();
        self.range_left = self.stats(cx.tick.tuning).range;
        if self.spell == Spell::Fireball && self.force.is_some() {
            self.range_left *= LESSER_RANGE;
        } else if self.spell == Spell::Homing {
            let target = cx.tick.colliders().nearest_foe(self.team, self.aim, self.range_left);
            self.course = target.map_or(Course::Straight, |foe| Course::Chasing(foe.seat));
        } else if self.spell == Spell::Boomerang {
            // It follows an arc of a circle through the aim.
            let chord = self.position.distance(self.aim).max(MIN_THROW_DISTANCE);
            self.range_left = chord * BOOMERANG_ANGLE / libm::sinf(BOOMERANG_ANGLE);
            self.direction = rotated(self.direction, -BOOMERANG_ANGLE);
            self.course = Course::Curving(2.0 * BOOMERANG_ANGLE / self.range_left);
        }
    }

    fn update(&mut self, cx: &mut Context<Self, ActiveSpells>, dt: f32) {
        let stats = self.stats(cx.tick.tuning);
        let step = (stats.speed * dt).min(self.range_left);
        match self.course {
            Course::Straight => {}
            Course::Chasing(target) => self.chase(cx.tick.living(target), stats.turn * dt),
            Course::Curving(curvature) => self.point_along(rotated(self.direction, curvature * step)),
            Course::Returning(_) => self.chase(cx.tick.living(self.owner), stats.turn * dt),
            Course::Avenging(target, turn) => self.chase(cx.tick.living(target), turn * dt),
            Course::Orbiting => self.orbit(cx.tick.living(self.owner), step),
        }
        let ignored = if let Course::Returning(seat) = self.course { seat } else { None };
        let ray = Ray { from: self.position, direction: self.direction, length: step, radius: stats.radius };
        let first = cx.tick.colliders().first_obstacle(self.team, ray, ignored);
        let first = first.filter(|(_, obstacle)| {
            !matches!(obstacle, Obstacle::Pillar(_)) || self.perk(Perk::Cleave, cx.tick.tuning).is_none()
        });
        self.previous = self.position;
        self.position += self.direction * first.map_or(step, |(distance, _)| distance);
        self.age += dt;
        self.range_left -= step;
        match (first.map(|(_, obstacle)| obstacle), self.course) {
            (Some(Obstacle::Pillar(center)), _) if cx.tick.kind == ArenaKind::Ice => {
                self.bounce(center, stats, cx.tick)
            }
            (Some(Obstacle::Pillar(_)), _) => self.shatter(cx.tick.events),
            (Some(Obstacle::Shield(seat)), _) => self.reflect(seat, stats, cx.tick),
            (Some(Obstacle::Foe(victim)), _) if self.spell == Spell::Swap => {
                self.swap(victim, stats, cx.tick)
            }
            (Some(Obstacle::Foe(victim)), _) => self.hit(victim, stats, cx.tick),
            (None, Course::Curving(_)) if self.range_left <= 0.0 => self.turn_back(None, stats),
            (None, Course::Returning(_)) => self.try_catch(stats, cx.tick),
            (None, _) => {}
        }
        if self.range_left <= 0.0 {
            let struck = if let Some((_, Obstacle::Foe(victim))) = first { Some(victim) } else { None };
            self.blast(struck, stats, cx.tick);
            cx.destroy_self();
        } else if self.course != Course::Orbiting
            && let Some(portals) = cx.tick.portals
            && let Some(exit) = portals.exit(self.previous, self.position)
            // A foe who stands in a portal blocks it, or no projectile could reach them.
            && cx.tick.colliders().nearest_foe(self.team, -exit, portals.radius).is_none()
        {
            self.previous = exit;
            self.position = exit;
            WarlockEvent::Teleported { seat: None, exit }.emit(cx.tick.events);
        }
    }
}

impl Projectile {
    pub(super) fn is_sound(&self, is_seat: impl Fn(Seat) -> bool) -> bool {
        let is_course = match self.course {
            Course::Chasing(seat) | Course::Returning(Some(seat)) => is_seat(seat),
            Course::Curving(rate) => are_amounts([rate]),
            Course::Avenging(seat, turn) => is_seat(seat) && turn >= 0.0 && are_amounts([turn]),
            Course::Straight | Course::Returning(None) | Course::Orbiting => true,
        };
        self.spell.is_projectile()
            && is_level(self.level)
            && is_seat(self.owner)
            && is_course
            && self.force.is_none_or(|force| (0.0..=MAX_PERK).contains(&force))
            && are_points([self.aim, self.position, self.previous, self.direction])
            && are_amounts([self.age, self.range_left])
    }

    pub(super) fn new(spell: Spell, caster: &Fighter, aim: Vec2) -> Self {
        Self {
            serial: 0,
            spell,
            level: caster.level(spell),
            owner: caster.seat,
            team: caster.team,
            aim,
            position: caster.position,
            previous: caster.position,
            direction: (aim - caster.position).direction().unwrap_or(Vec2::X),
            course: Course::Straight,
            force: None,
            age: 0.0,
            range_left: 0.0,
        }
    }

    /// A weaker copy that sets off at an angle.
    pub(super) fn lesser(&self, force: f32, radians: f32) -> Self {
        Self { force: Some(force), direction: rotated(self.direction, radians), ..*self }
    }

    /// A plain fireball of the fighter's, that starts from another place.
    pub(super) fn shard(owner: &Fighter, from: Vec2) -> Self {
        let fireball = Self::new(Spell::Fireball, owner, owner.position);
        Self { level: 1, position: from, previous: from, ..fireball }
    }

    pub(crate) fn stats(&self, tuning: &Tuning) -> Stats {
        let stats = tuning.spell(self.spell, self.level);
        let force = self.force.unwrap_or(1.0);
        Stats { damage: stats.damage * force, knock: stats.knock * force, ..stats }
    }

    /// The strength of a perk, if it is of this spell and its level.
    pub(crate) fn perk(&self, perk: Perk, tuning: &Tuning) -> Option<f32> {
        (perk.spell() == self.spell).then(|| self.stats(tuning).perk(perk)).flatten()
    }

    /// Upgrades do not change it, so this skips working them out.
    fn radius(&self, tuning: &Tuning) -> f32 {
        tuning.spell(self.spell, 1).radius
    }

    /// The radius of a circle around all that it swept in this tick.
    pub(super) fn swept_radius(&self, tuning: &Tuning) -> f32 {
        self.radius(tuning) + self.position.distance(self.previous)
    }

    pub(super) fn point_along(&mut self, vector: Vec2) {
        self.direction = vector.direction().unwrap_or(self.direction);
    }

    fn chase(&mut self, target: Option<&Fighter>, max_radians: f32) {
        let Some(target) = target else { return };
        let offset = target.position - self.position;
        let angle = libm::atan2f(offset.dot(self.direction.perpendicular()), offset.dot(self.direction));
        self.point_along(rotated(self.direction, angle.clamp(-max_radians, max_radians)));
    }

    /// Heads for a point a little further round the circle.
    fn orbit(&mut self, owner: Option<&Fighter>, step: f32) {
        let Some(owner) = owner else { return };
        let spoke = (self.position - owner.position).direction().unwrap_or(Vec2::X);
        let ahead = owner.position + rotated(spoke, 2.0 * step / ORBIT_RADIUS) * ORBIT_RADIUS;
        self.point_along(ahead - self.position);
    }

    /// It flies straight from then on, or one that steers would grind against the crystal.
    fn bounce(&mut self, crystal: Vec2, stats: Stats, tick: &mut TickContext) {
        let normal = (self.position - crystal).direction().unwrap_or(Vec2::X);
        self.point_along(self.direction - normal * (2.0 * self.direction.dot(normal).min(0.0)));
        // Just clear of the crystal, so that it does not touch it again at once.
        self.position = crystal + normal * (tick.tuning.ground.pillar_radius + stats.radius + 0.001);
        self.course = Course::Straight;
        WarlockEvent::Bounced(self.position).emit(tick.events);
    }

    /// The foe that it `struck` has had its full force already.
    fn blast(&self, struck: Option<Seat>, stats: Stats, tick: &mut TickContext) {
        if let Some(force) = self.perk(Perk::Blast, tick.tuning).filter(|_| self.force.is_none()) {
            let blast = Explosion {
                by: self.owner,
                perk: Perk::Blast,
                center: self.position,
                radius: BLAST_RADIUS,
                damage: stats.damage * force,
                knock: stats.knock * force,
            };
            tick.explode(blast, struck);
        }
    }

    fn turn_back(&mut self, victim: Option<Seat>, stats: Stats) {
        self.course = Course::Returning(victim);
        self.range_left = stats.range * RETURN_RANGES;
    }

    fn shatter(&mut self, events: &mut Vec<Event>) {
        self.range_left = 0.0;
        WarlockEvent::Shattered { seat: self.owner, spell: self.spell, at: self.position }.emit(events);
    }

    /// It now belongs to the shield's owner, and goes back the way it came.
    fn reflect(&mut self, seat: Seat, stats: Stats, tick: &mut TickContext) {
        self.course = match tick.fighters[seat.index()].perk(Perk::Vengeance, tick.tuning) {
            _ if self.spell == Spell::Homing => Course::Chasing(self.owner),
            Some(turn) => Course::Avenging(self.owner, turn),
            None => Course::Straight,
        };
        self.owner = seat;
        self.team = tick.fighters[seat.index()].team;
        self.direction = -self.direction;
        self.age = 0.0;
        self.range_left = stats.range;
        WarlockEvent::Reflected { seat, at: self.position }.emit(tick.events);
    }

    fn hit(&mut self, victim: Seat, stats: Stats, tick: &mut TickContext) {
        self.range_left = 0.0;
        // Half along its flight and half away from it, so that a graze still pushes forward.
        let away = (tick.fighters[victim.index()].position - self.position).direction().unwrap_or_default();
        let knockback = (self.direction + away).direction().unwrap_or(self.direction) * stats.knock;
        let health = tick.fighters[victim.index()].health;
        tick.hit(victim, Impact { by: self.owner, spell: self.spell, damage: stats.damage, knockback });
        let taken = health - tick.fighters[victim.index()].health;
        let owner = &mut tick.fighters[self.owner.index()];
        if let Some(share) = self.perk(Perk::Leech, tick.tuning).filter(|_| owner.is_alive()) {
            owner.health = (owner.health + share * taken).min(tick.tuning.fighter.health);
            WarlockEvent::Perk {
                seat: self.owner,
                perk: Perk::Leech,
                from: self.position,
                to: owner.position,
            }
            .emit(tick.events);
        }
        if let Course::Curving(_) = self.course {
            self.turn_back(Some(victim), stats);
        }
    }

    fn swap(&mut self, victim: Seat, stats: Stats, tick: &mut TickContext) {
        self.range_left = 0.0;
        let seats = [self.owner, victim];
        let Ok([caster, foe]) = tick.fighters.get_disjoint_mut(seats.map(Seat::index)) else { return };
        if !caster.is_alive() {
            return;
        }
        let places = [foe.position, caster.position];
        caster.jump_to(places[0]);
        foe.jump_to(places[1]);
        // Knockback is swapped too, so that a caster who is flying into the lava sends the foe instead.
        std::mem::swap(&mut caster.knockback, &mut foe.knockback);
        caster.shield = caster.shield.max(stats.perk(Perk::Ward).unwrap_or(0.0));
        WarlockEvent::Swapped { seats, places }.emit(tick.events);
        if let Some(knock) = stats.perk(Perk::Fling) {
            let knockback = (places[1] - places[0]).direction().unwrap_or(Vec2::X) * knock;
            tick.hit(victim, Impact { by: self.owner, spell: self.spell, damage: stats.damage, knockback });
        } else {
            tick.damage(victim, Some(self.owner), stats.damage);
        }
    }

    fn try_catch(&mut self, stats: Stats, tick: &mut TickContext) {
        let reach = tick.tuning.fighter.radius + stats.radius;
        let owner = &mut tick.fighters[self.owner.index()];
        if owner.is_alive() && owner.position.distance(self.position) <= reach {
            if let Some(slot) = owner.slot_mut(self.spell) {
                slot.cooldown /= 2.0;
            }
            self.range_left = 0.0;
            if let Some(seconds) = stats.perk(Perk::Orbit) {
                self.course = Course::Orbiting;
                self.range_left = seconds * stats.speed;
            }
            WarlockEvent::Caught(self.owner).emit(tick.events);
        }
    }

    /// Whether the two touched at any moment of this tick.
    fn has_met(&self, other: &Self, tuning: &Tuning) -> bool {
        let closing = (self.position - self.previous) - (other.position - other.previous);
        let direction = closing.direction().unwrap_or(Vec2::X);
        let reach = self.radius(tuning) + other.radius(tuning);
        distance_to_touch(direction, other.previous - self.previous, reach)
            .is_some_and(|distance| distance <= closing.length())
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.spell as u8).int(self.level).int(self.owner.0).point(self.position);
        hasher.point(self.direction).float(self.age).float(self.range_left);
        match self.course {
            Course::Straight => hasher.int(0),
            Course::Chasing(target) => hasher.int(1).int(target.0),
            Course::Curving(curvature) => hasher.int(2).float(curvature),
            Course::Returning(ignored) => hasher.int(3).int(ignored.map_or(u16::MAX, |seat| seat.0)),
            Course::Avenging(target, turn) => hasher.int(4).int(target.0).float(turn),
            Course::Orbiting => hasher.int(5),
        };
        if let Some(force) = self.force {
            hasher.float(force);
        }
    }
}

impl Warlock {
    /// Destroys each pair of opposing projectiles that met in this tick, and tells whether there was any. It is no
    /// part of `update`, because all must have moved first.
    pub(super) fn collide_projectiles(&mut self, events: &mut Vec<Event>) -> bool {
        let mut checked = 0;
        while let Some((serial, pair)) = self.next_collision(checked) {
            checked = serial;
            let cleaves = pair.map(|handle| {
                self.spells.get(handle).is_some_and(|it| it.perk(Perk::Cleave, self.tuning()).is_some())
            });
            for (handle, cleaves_this) in pair.into_iter().zip(cleaves) {
                if cleaves_this && cleaves != [true; 2] {
                    continue;
                }
                if let Some(projectile) = self.spells.get_mut(handle) {
                    projectile.shatter(events);
                }
                self.spells.destroy(handle);
            }
        }
        checked > 0
    }

    /// The first projectile after the serial `checked` that met any other, and the oldest of those others.
    fn next_collision(&self, checked: u64) -> Option<(u64, [Handle<Projectile>; 2])> {
        let tuning = self.tuning();
        let mut unchecked =
            self.spells.iter::<Projectile>().filter(|(_, projectile)| projectile.serial > checked);
        unchecked.find_map(|(handle, projectile)| {
            let near = self.grids.projectiles.near(projectile.position, projectile.swept_radius(tuning));
            let (oldest, _) = near
                .filter(|other| *other != handle)
                .filter_map(|other| Some((other, self.spells.get(other)?)))
                .filter(|(_, other)| other.team != projectile.team && projectile.has_met(other, tuning))
                .min_by_key(|(_, other)| other.serial)?;
            Some((projectile.serial, [handle, oldest]))
        })
    }
}
