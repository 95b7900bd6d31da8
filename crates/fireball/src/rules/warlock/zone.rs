//! Spells that are cast on a place: the meteor and the gravity well.

use parlor_engine::{Seat, StateHasher, Vec2};

use super::fighter::Blow;
use super::{Happening, Spell, Stats, Warlock};
use crate::rules::Event;

/// A meteor has this share of its force at its rim.
const RIM_FORCE: f32 = 0.5;
/// How sharply a well bends a projectile, in radians a second.
const BENDING: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Zone {
    pub(crate) spell: Spell,
    pub(super) level: u8,
    pub(crate) owner: Seat,
    pub(crate) team: u16,
    pub(crate) center: Vec2,
    pub(crate) seconds_left: f32,
}

impl Zone {
    pub(crate) fn stats(&self, warlock: &Warlock) -> Stats {
        warlock.tuning().spell(self.spell, self.level)
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        hasher
            .int(self.spell as u8)
            .int(self.level)
            .int(self.owner.0)
            .point(self.center)
            .float(self.seconds_left);
    }
}

impl Warlock {
    pub(super) fn work_zones(&mut self, dt: f32, events: &mut Vec<Event>) {
        // Out of the way, so that whom it finds can be changed.
        let fighters = std::mem::take(&mut self.nearby.fighters);
        for index in 0..self.zones.len() {
            self.zones[index].seconds_left -= dt;
            let (zone, stats) = (self.zones[index], self.zones[index].stats(self));
            match zone.spell {
                Spell::Well => self.bend_projectiles(&zone, stats, dt),
                _ if zone.seconds_left > 0.0 => continue,
                _ => Happening::Landed { seat: zone.owner, at: zone.center }.raise(events),
            }
            for seat in fighters.near(zone.center, stats.radius) {
                self.touch(&zone, stats, seat, dt, events);
            }
        }
        self.nearby.fighters = fighters;
        self.zones.retain(|zone| zone.seconds_left > 0.0);
        let radius = |zone: &Zone| self.terms.tuning.spell(zone.spell, 1).radius;
        self.nearby
            .zones
            .rebuild(self.zones.iter().enumerate().map(|(index, zone)| (zone.center, radius(zone), index)));
    }

    fn touch(&mut self, zone: &Zone, stats: Stats, seat: Seat, dt: f32, events: &mut Vec<Event>) {
        let Some(foe) = self.living(seat).filter(|fighter| fighter.team != zone.team) else { return };
        let (offset, body) = (foe.position - zone.center, self.tuning().fighter);
        if zone.spell == Spell::Well {
            // It slackens at the very middle, or whoever is there would be shaken to and fro.
            let pull = Vec2::ZERO.move_toward(-offset / body.radius, 1.0) * (stats.knock * dt);
            self.fighters[seat.index()].knock += pull;
            self.hurt(seat, Some(zone.owner), stats.damage * dt, events);
        } else {
            let force = parlor_engine::lerp(1.0, RIM_FORCE, offset.length() / (stats.radius + body.radius));
            let knock = offset.direction().unwrap_or(Vec2::X) * (stats.knock * force);
            self.strike(
                seat,
                Blow { by: zone.owner, spell: zone.spell, damage: stats.damage * force, knock },
                events,
            );
        }
    }

    fn bend_projectiles(&mut self, well: &Zone, stats: Stats, dt: f32) {
        for index in self.nearby.projectiles.near(well.center, stats.radius) {
            if let Some(it) = self.projectiles.get_mut(index).filter(|it| it.team != well.team) {
                it.head(
                    it.direction
                        + (well.center - it.position).direction().unwrap_or_default() * (BENDING * dt),
                );
            }
        }
    }
}
