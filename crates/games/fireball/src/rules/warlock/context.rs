//! What a tick lends to spells, and the damage that is dealt through it.

use parlor_engine::{Seat, Vec2, World};

use super::active_spells::ActiveSpells;
use super::collision::{Colliders, Grids};
use super::round::POINTS_PER_KNOCKOUT;
use super::{
    ArenaKind, Fighter, Perk, Phase, Portals, Spell, Tile, Tuning, Warlock, WarlockEvent, WornTiles,
};
use crate::rules::Event;

/// The parts of a match that a spell reads and changes.
pub(super) struct TickContext<'a> {
    pub(super) tuning: &'a Tuning,
    pub(super) grids: &'a Grids,
    pub(super) fighters: &'a mut [Fighter],
    pub(super) events: &'a mut Vec<Event>,
    pub(super) kind: ArenaKind,
    pub(super) portals: Option<Portals>,
    worn_tiles: &'a mut WornTiles,
    ground_radius: f32,
    phase: Phase,
}

/// What a spell does to the fighter that it hits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Impact {
    pub(super) by: Seat,
    pub(super) spell: Spell,
    pub(super) damage: f32,
    /// The velocity that it gives a fighter at full health.
    pub(super) knockback: Vec2,
}

/// An explosion that a perk makes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Explosion {
    pub(super) by: Seat,
    pub(super) perk: Perk,
    pub(super) center: Vec2,
    pub(super) radius: f32,
    pub(super) damage: f32,
    pub(super) knock: f32,
}

impl Warlock {
    /// The world of spells, and the rest of the match for its hooks to borrow.
    pub(super) fn split<'a>(
        &'a mut self,
        events: &'a mut Vec<Event>,
    ) -> (&'a mut World<ActiveSpells>, TickContext<'a>) {
        let tick = TickContext {
            kind: self.kind(),
            portals: self.portals(),
            worn_tiles: &mut self.worn_tiles,
            tuning: &self.config.tuning,
            grids: &self.grids,
            fighters: &mut self.fighters,
            events,
            ground_radius: self.ground_radius,
            phase: self.phase,
        };
        (&mut self.spells, tick)
    }
}

impl TickContext<'_> {
    pub(super) fn colliders(&self) -> Colliders<'_> {
        let Self { tuning, grids, ground_radius, .. } = *self;
        Colliders { tuning, grids, fighters: self.fighters, ground_radius }
    }

    pub(super) fn living(&self, seat: Seat) -> Option<&Fighter> {
        self.fighters.get(seat.index()).filter(|fighter| fighter.is_alive())
    }

    /// A tile that holds a pillar does not wear.
    pub(super) fn wear_tile(&mut self, tile: Tile, seconds: f32) {
        let tiles = &self.tuning.arenas().tiles;
        let center = tile.center(tiles.width);
        if center.length() < self.ground_radius
            && self.colliders().pillars_near(center, 0.0).next().is_none()
            && self.worn_tiles.wear(tile, seconds, tiles)
        {
            WarlockEvent::TileCracked(center).emit(self.events);
        }
    }

    /// Throws foes away from its centre, all but those behind a shield and the one that is `spared`.
    pub(super) fn explode(&mut self, explosion: Explosion, spared: Option<Seat>) {
        let Explosion { by, perk, center, radius, damage, knock } = explosion;
        WarlockEvent::Perk { seat: by, perk, from: center, to: center + Vec2::X * radius }.emit(self.events);
        let team = self.fighters[by.index()].team;
        for seat in self.grids.fighters.near(center, radius).filter(|seat| Some(*seat) != spared) {
            if let Some(foe) = self.living(seat).filter(|foe| foe.team != team && foe.shield <= 0.0) {
                let knockback = (foe.position - center).direction().unwrap_or(Vec2::X) * knock;
                self.hit(seat, Impact { by, spell: perk.spell(), damage, knockback });
            }
        }
    }

    /// Damage comes first, so that it already strengthens this hit's knockback.
    pub(super) fn hit(&mut self, victim: Seat, Impact { by, spell, damage, knockback }: Impact) {
        let Some(at) = self.living(victim).map(|fighter| fighter.position) else { return };
        WarlockEvent::Hit { victim, by, spell, at, damage }.emit(self.events);
        self.damage(victim, Some(by), damage);
        let grip = if self.kind == ArenaKind::Ice { self.tuning.arenas().ice.knock } else { 1.0 };
        let fighter = &mut self.fighters[victim.index()];
        fighter.knockback += knockback * (fighter.knockback_factor(&self.tuning.fighter) * grip);
    }

    /// Does nothing once the round is decided.
    pub(super) fn damage(&mut self, victim: Seat, by: Option<Seat>, amount: f32) {
        let fighter = &mut self.fighters[victim.index()];
        if self.phase != Phase::Fight || !fighter.is_alive() {
            return;
        }
        let amount = amount.min(fighter.health);
        fighter.health -= amount;
        fighter.last_foe = by.or(fighter.last_foe);
        let is_out = !fighter.is_alive();
        if is_out {
            WarlockEvent::KnockedOut { victim, by: fighter.last_foe, at: fighter.position }.emit(self.events);
        }
        let Some(foe) = fighter.last_foe else { return };
        let foe = &mut self.fighters[foe.index()];
        foe.damage_dealt += amount;
        if is_out {
            foe.knockouts += 1;
            foe.points += POINTS_PER_KNOCKOUT;
            foe.gold += u32::from(self.tuning.gold.knockout);
        }
    }
}
