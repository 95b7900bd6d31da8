//! Spells that are cast on a place: the meteor and the gravity well.

use std::f32::consts::TAU;

use parlor_engine::{Context, Object, Seat, StateHasher, Vec2, lerp};
use serde::{Deserialize, Serialize};

use super::active_spells::ActiveSpells;
use super::context::{Explosion, Impact, TickContext};
use super::soundness::is_level;
use super::{ArenaKind, Fighter, Perk, Projectile, Spell, Stats, Tile, Tuning, WarlockEvent};
use crate::rules::bounds::{are_amounts, are_points};
use crate::rules::setup::is_default;

/// The fraction of its force that a meteor has at its rim.
const RIM_FORCE: f32 = 0.5;
/// How sharply a well bends a projectile, in radians per second.
const BEND_RATE: f32 = 4.0;
const CRATER_SECONDS: f32 = 3.0;
/// Fractions of the spell's radius: what a meteor leaves burning or cracks, and what a well's collapse reaches.
const CRATER_SIZE: f32 = 0.75;
const COLLAPSE_SIZE: f32 = 0.7;
const SHARDS: u8 = 6;
/// How far off a well notices a foe to creep after.
const HUNGER_RANGE: f32 = 0.5;

/// Meteors and wells are one type, so that they act in one order of casting.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Zone {
    pub(crate) spell: Spell,
    level: u8,
    owner: Seat,
    pub(crate) team: u16,
    pub(crate) center: Vec2,
    pub(crate) seconds_left: f32,
    /// Whether it is a meteor that has landed, and left the ground burning.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_crater: bool,
}

impl Object<ActiveSpells> for Zone {
    const KEEPS_ORDER: bool = true;

    fn start(&mut self, cx: &mut Context<Self, ActiveSpells>) {
        self.seconds_left = self.stats(cx.tick.tuning).time;
    }

    fn update(&mut self, cx: &mut Context<Self, ActiveSpells>, dt: f32) {
        self.seconds_left -= dt;
        if self.spell == Spell::Well {
            self.pull(cx, dt);
            self.use_well_perks(cx.tick, dt);
        } else if self.is_crater {
            self.burn(cx.tick, dt);
        } else if self.seconds_left <= 0.0 {
            // Not in `destroy`, which would put the landing after this tick's wells and projectiles.
            self.land(cx.tick);
            self.use_meteor_perks(cx);
        }
        if self.seconds_left <= 0.0 {
            cx.destroy_self();
        }
    }
}

impl Zone {
    pub(super) fn new(spell: Spell, caster: &Fighter, center: Vec2) -> Self {
        let level = caster.level(spell);
        Self {
            spell,
            level,
            owner: caster.seat,
            team: caster.team,
            center,
            seconds_left: 0.0,
            is_crater: false,
        }
    }

    pub(super) fn is_sound(&self, is_seat: impl Fn(Seat) -> bool) -> bool {
        (self.spell == Spell::Meteor || (self.spell == Spell::Well && !self.is_crater))
            && is_level(self.level)
            && is_seat(self.owner)
            && are_points([self.center])
            && are_amounts([self.seconds_left])
    }

    pub(crate) fn stats(&self, tuning: &Tuning) -> Stats {
        let stats = tuning.spell(self.spell, self.level);
        if self.is_crater {
            Stats { time: CRATER_SECONDS, radius: stats.radius * CRATER_SIZE, ..stats }
        } else {
            stats
        }
    }

    /// From the centre to the fighter at `seat`, if that is a living foe whom it can touch.
    fn offset_to_foe(&self, seat: Seat, tick: &TickContext) -> Option<Vec2> {
        let foe =
            tick.living(seat).filter(|foe| foe.team != self.team && !foe.is_in_sanctuary(tick.tuning))?;
        Some(foe.position - self.center)
    }

    fn pull(&self, cx: &mut Context<Self, ActiveSpells>, dt: f32) {
        let TickContext { tuning, grids, .. } = *cx.tick;
        let stats = self.stats(tuning);
        for handle in grids.projectiles.near(self.center, stats.radius) {
            if let Some(projectile) = cx.get_mut(handle).filter(|projectile| projectile.team != self.team) {
                let inward = (self.center - projectile.position).direction().unwrap_or_default();
                projectile.point_along(projectile.direction + inward * (BEND_RATE * dt));
            }
        }
        for seat in grids.fighters.near(self.center, stats.radius) {
            let Some(offset) = self.offset_to_foe(seat, cx.tick) else { continue };
            // The pull weakens at the very centre, or a fighter there would jitter.
            let inward = Vec2::ZERO.move_toward(-offset / tuning.fighter.radius, 1.0);
            cx.tick.fighters[seat.index()].knockback += inward * (stats.knock * dt);
            cx.tick.damage(seat, Some(self.owner), stats.damage * dt);
        }
    }

    fn land(&self, tick: &mut TickContext) {
        let TickContext { tuning, grids, .. } = *tick;
        let stats = self.stats(tuning);
        WarlockEvent::MeteorLanded { seat: self.owner, at: self.center }.emit(tick.events);
        if tick.kind == ArenaKind::Tiles {
            let tiles = tuning.arenas().tiles;
            for tile in Tile::within(self.center, stats.radius * CRATER_SIZE, tiles.width) {
                tick.wear_tile(tile, tiles.hold);
            }
        }
        for seat in grids.fighters.near(self.center, stats.radius) {
            let Some(offset) = self.offset_to_foe(seat, tick) else { continue };
            let force = lerp(1.0, RIM_FORCE, offset.length() / (stats.radius + tuning.fighter.radius));
            let knockback = offset.direction().unwrap_or(Vec2::X) * (stats.knock * force);
            tick.hit(
                seat,
                Impact { by: self.owner, spell: self.spell, damage: stats.damage * force, knockback },
            );
        }
    }

    fn use_well_perks(&mut self, tick: &mut TickContext, dt: f32) {
        let stats = self.stats(tick.tuning);
        if let Some(speed) = stats.perk(Perk::Hunger)
            && let Some(foe) = tick.colliders().nearest_foe(self.team, self.center, HUNGER_RANGE)
        {
            self.center = self.center.move_toward(foe.position, speed * dt);
        }
        if let Some(knock) = stats.perk(Perk::Collapse).filter(|_| self.seconds_left <= 0.0) {
            let collapse = Explosion {
                by: self.owner,
                perk: Perk::Collapse,
                center: self.center,
                radius: stats.radius * COLLAPSE_SIZE,
                damage: 0.0,
                knock,
            };
            tick.explode(collapse, None);
        }
    }

    fn use_meteor_perks(&mut self, cx: &mut Context<Self, ActiveSpells>) {
        let stats = self.stats(cx.tick.tuning);
        if let Some(force) = stats.perk(Perk::Shards) {
            for angle in (0..SHARDS).map(|index| f32::from(index) / f32::from(SHARDS) * TAU) {
                // From the rim, or all of them would hit whoever is at the centre.
                let from = self.center + Vec2::from_angle(angle) * stats.radius;
                let shard = Projectile::shard(&cx.tick.fighters[self.owner.index()], from);
                cx.spawn(shard.lesser(force, angle));
            }
        }
        if stats.perk(Perk::Crater).is_some() {
            self.is_crater = true;
            self.seconds_left = CRATER_SECONDS;
        }
    }

    fn burn(&self, tick: &mut TickContext, dt: f32) {
        let stats = self.stats(tick.tuning);
        for seat in tick.grids.fighters.near(self.center, stats.radius) {
            if self.offset_to_foe(seat, tick).is_some() {
                tick.damage(seat, Some(self.owner), stats.perk(Perk::Crater).unwrap_or(0.0) * dt);
            }
        }
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.spell as u8).int(self.level).int(self.owner.0);
        hasher.point(self.center).float(self.seconds_left);
        if self.is_crater {
            hasher.int(1);
        }
    }
}
