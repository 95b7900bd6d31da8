//! Spells that are cast on a place: the meteor and the gravity well.

use parlor_engine::{Context, Object, Seat, StateHasher, Vec2, lerp};
use serde::{Deserialize, Serialize};

use super::active_spells::ActiveSpells;
use super::context::{Impact, TickContext};
use super::soundness::is_level;
use super::{Fighter, Spell, Stats, Tuning, WarlockEvent};
use crate::rules::bounds::{are_amounts, are_points};

/// The fraction of its force that a meteor has at its rim.
const RIM_FORCE: f32 = 0.5;
/// How sharply a well bends a projectile, in radians per second.
const BEND_RATE: f32 = 4.0;

/// Meteors and wells are one type, so that they act in one order of casting.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Zone {
    pub(crate) spell: Spell,
    level: u8,
    owner: Seat,
    pub(crate) team: u16,
    pub(crate) center: Vec2,
    pub(crate) seconds_left: f32,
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
        } else if self.seconds_left <= 0.0 {
            // Not in `destroy`, which would put the landing after this tick's wells and projectiles.
            self.land(cx.tick);
        }
        if self.seconds_left <= 0.0 {
            cx.destroy_self();
        }
    }
}

impl Zone {
    pub(super) fn new(spell: Spell, caster: &Fighter, center: Vec2) -> Self {
        let level = caster.level(spell);
        Self { spell, level, owner: caster.seat, team: caster.team, center, seconds_left: 0.0 }
    }

    pub(super) fn is_sound(&self, is_seat: impl Fn(Seat) -> bool) -> bool {
        matches!(self.spell, Spell::Meteor | Spell::Well)
            && is_level(self.level)
            && is_seat(self.owner)
            && are_points([self.center])
            && are_amounts([self.seconds_left])
    }

    pub(crate) fn stats(&self, tuning: &Tuning) -> Stats {
        tuning.spell(self.spell, self.level)
    }

    /// From the centre to the fighter at `seat`, if that is a living foe.
    fn offset_to_foe(&self, seat: Seat, tick: &TickContext) -> Option<Vec2> {
        tick.living(seat).filter(|fighter| fighter.team != self.team).map(|foe| foe.position - self.center)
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

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.spell as u8).int(self.level).int(self.owner.0);
        hasher.point(self.center).float(self.seconds_left);
    }
}
