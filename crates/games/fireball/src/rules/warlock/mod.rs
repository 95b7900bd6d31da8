//! The rules of Warlock. Points are measured from the middle of the ground.

mod active_spells;
mod arena_kind;
mod cast;
mod collision;
mod context;
mod event;
mod fighter;
mod footing;
mod ground;
mod movement;
mod perk;
pub(crate) mod practice;
mod projectile;
mod round;
mod soundness;
mod spell;
#[cfg(test)]
mod tests;
mod tiles;
mod tuning;
mod zone;

use std::sync::Arc;

use active_spells::ActiveSpells;
pub use arena_kind::{ArenaChoice, ArenaKind};
use collision::Grids;
pub(crate) use collision::{Obstacle, Ray};
pub(crate) use event::WarlockEvent;
pub(crate) use fighter::{Fighter, MAX_LEVELS, Movement, SLOTS, Slot};
pub(crate) use ground::Portals;
use parlor_engine::{Rng, Seat, StateHasher, Vec2, World, WorldOf};
pub(crate) use perk::Perk;
use practice::Lesson;
pub(crate) use projectile::Projectile;
pub(crate) use round::Phase;
use serde::{Deserialize, Serialize};
pub(crate) use spell::Spell;
pub(crate) use tiles::Tile;
use tiles::WornTiles;
pub(crate) use tuning::Stats;
pub use tuning::{Tuning, TuningError};
pub(crate) use zone::Zone;

use super::action::check_point;
use super::setup::is_default;
use super::{Action, Event, Refusal, WarlockConfig};

/// The state of a match of Warlock.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Warlock {
    pub(crate) config: Arc<WarlockConfig>,
    rng: Rng,
    /// From 1. In the shop, it is the round to come.
    pub(crate) round: u16,
    pub(crate) phase: Phase,
    /// Only in the gauntlet's practice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) lesson: Option<Lesson>,
    /// How long the phase has lasted.
    pub(crate) seconds: f32,
    pub(crate) ground_radius: f32,
    #[serde(default, skip_serializing_if = "is_default")]
    worn_tiles: WornTiles,
    /// By seat, including those who are out.
    pub(crate) fighters: Vec<Fighter>,
    /// Those that still stand, the farthest out last.
    pub(crate) pillars: Vec<Vec2>,
    /// The projectiles and zones.
    #[serde(with = "WorldOf::<(Zone, Projectile)>")]
    spells: World<ActiveSpells>,
    grids: Grids,
}

impl Warlock {
    pub(super) fn new(config: &WarlockConfig, rng: Rng) -> Self {
        let fighter = |seat| Fighter::new(Seat(seat), config.team(seat), config.starting_gold(seat));
        let mut warlock = Self {
            fighters: (0..config.fighters).map(fighter).collect(),
            config: Arc::new(config.clone()),
            rng,
            round: 1,
            phase: Phase::Shop,
            lesson: None,
            seconds: 0.0,
            ground_radius: 0.0,
            worn_tiles: WornTiles::default(),
            pillars: Vec::new(),
            spells: active_spells::new_world(),
            grids: Grids::default(),
        };
        warlock.set_up_round();
        if config.is_practice() {
            warlock.begin_practice();
        }
        warlock
    }

    pub(crate) fn tuning(&self) -> &Tuning {
        &self.config.tuning
    }

    /// The arena of this round. In the shop, it is that of the round to come.
    pub(crate) fn kind(&self) -> ArenaKind {
        self.config.arena_of(self.round)
    }

    pub(crate) fn living(&self, seat: Seat) -> Option<&Fighter> {
        self.fighters.get(seat.index()).filter(|fighter| fighter.is_alive())
    }

    pub(crate) fn all_living(&self) -> impl Iterator<Item = &Fighter> {
        self.fighters.iter().filter(|fighter| fighter.is_alive())
    }

    pub(crate) fn projectiles(&self) -> impl Iterator<Item = &Projectile> {
        self.spells.all()
    }

    pub(crate) fn zones(&self) -> impl Iterator<Item = &Zone> {
        self.spells.all()
    }

    pub(crate) fn projectiles_near(&self, center: Vec2, radius: f32) -> impl Iterator<Item = &Projectile> {
        self.grids.projectiles.near(center, radius).filter_map(|handle| self.spells.get(handle))
    }

    pub(crate) fn zones_near(&self, center: Vec2, radius: f32) -> impl Iterator<Item = &Zone> {
        self.grids.zones.near(center, radius).filter_map(|handle| self.spells.get(handle))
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
            Action::Walk(point) => fighter.movement = Movement::Walking(check_point(point)?),
            Action::Steer(direction) => {
                fighter.movement =
                    check_point(direction)?.direction().map_or(Movement::Standing, Movement::Steering)
            }
            Action::Cast(point) => self.cast(seat, Spell::Fireball, check_point(point)?, events)?,
            Action::Spell(spell, point) => self.cast(seat, spell, check_point(point)?, events)?,
            Action::Buy(_) | Action::Undo | Action::Ready
                if self.phase != Phase::Shop || fighter.is_ready =>
            {
                return Err(Refusal::ShopClosed);
            }
            Action::Buy(spell) => {
                fighter.buy(spell, &self.config.tuning)?;
                WarlockEvent::Bought { seat, spell }.emit(events);
            }
            Action::Undo => {
                let spell = fighter.undo_purchase(&self.config.tuning)?;
                WarlockEvent::Refunded { seat, spell }.emit(events);
            }
            Action::Ready => fighter.is_ready = true,
        }
        Ok(())
    }

    pub(super) fn tick(&mut self, dt: f32, events: &mut Vec<Event>) {
        self.seconds += dt;
        if let Phase::Fight | Phase::Aftermath(_) = self.phase {
            self.shrink_ground(events);
            self.move_fighters(dt, events);
            self.wear_tiles(dt, events);
            self.update_spells(dt, events);
            self.burn_in_lava(dt, events);
        }
        self.advance_phase(events);
        self.teach();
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
        hasher.count(self.spells.count::<Projectile>()).count(self.spells.count::<Zone>());
        hasher.count(self.pillars.len());
        if let Some(lesson) = self.lesson {
            hasher.int(lesson as u8);
        }
        for fighter in &self.fighters {
            fighter.hash(hasher);
        }
        for projectile in self.projectiles() {
            projectile.hash(hasher);
        }
        for zone in self.zones() {
            zone.hash(hasher);
        }
        for pillar in &self.pillars {
            hasher.point(*pillar);
        }
        // What revision 2 added counts only where it is used, so that earlier logs keep their hashes.
        self.worn_tiles.hash(hasher);
        if self.phase == Phase::Shop && self.tuning().is_after_revision_1() {
            for &spell in self.fighters.iter().flat_map(|fighter| &fighter.purchases) {
                hasher.int(spell as u8);
            }
        }
    }
}
