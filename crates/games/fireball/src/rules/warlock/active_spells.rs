//! The world of projectiles and zones, and the order in which they act.
//!
//! Order decides outcomes: of two spells that hit in one tick, the second knocks harder and may get the knockout.
//! Zones act before projectiles, and each kind in the order of casting. Stored logs depend on that.

use parlor_engine::{Shared, Vec2, World};
use serde::{Deserialize, Serialize};

use super::context::TickContext;
use super::{Projectile, Warlock, Zone};
use crate::rules::Event;
use crate::rules::bounds::{are_amounts, are_points};

/// What the projectiles and zones share.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct ActiveSpells {
    started: u64,
    /// The circles of the projectiles that were still flying when the last round ended.
    leftovers: Vec<(Vec2, f32)>,
}

impl Shared for ActiveSpells {
    type Tick<'a> = TickContext<'a>;
}

impl ActiveSpells {
    pub(super) fn is_sound(&self) -> bool {
        let is_circle = |&(center, radius): &(Vec2, f32)| are_points([center]) && are_amounts([radius]);
        self.started <= u32::MAX.into() && self.leftovers.iter().all(is_circle)
    }

    /// A number that is higher for each later projectile.
    pub(super) fn next_serial(&mut self) -> u64 {
        self.started += 1;
        self.started
    }
}

pub(super) fn new_world() -> World<ActiveSpells> {
    let mut world = World::default();
    world.reserve::<Zone>(0);
    world
}

impl Warlock {
    pub(super) fn update_spells(&mut self, dt: f32, events: &mut Vec<Event>) {
        self.index_leftovers();
        if self.spells.count::<Projectile>() + self.spells.count::<Zone>() == 0 {
            return;
        }
        let (spells, tick) = self.split(events);
        spells.tick_with(dt, tick);
        self.index_zones();
        self.index_projectiles();
        if self.collide_projectiles(events) {
            let (spells, tick) = self.split(events);
            spells.flush_with(tick);
            self.index_projectiles();
        }
    }

    pub(super) fn clear_spells(&mut self) {
        let circle =
            |projectile: &Projectile| (projectile.position, projectile.swept_radius(&self.config.tuning));
        self.spells.shared.leftovers = self.spells.all().map(circle).collect();
        self.spells.destroy_all::<Zone>();
        self.spells.destroy_all::<Projectile>();
    }

    /// In a round's first tick, wells find the new projectiles where the last round's were. It is a quirk of
    /// revision 1, on which its logs may depend.
    fn index_leftovers(&mut self) {
        let leftovers = std::mem::take(&mut self.spells.shared.leftovers);
        if !leftovers.is_empty() {
            let pairs = leftovers.into_iter().zip(self.spells.iter::<Projectile>());
            self.grids
                .projectiles
                .rebuild(pairs.map(|((center, radius), (handle, _))| (center, radius, handle)));
        }
    }

    fn index_zones(&mut self) {
        let tuning = &self.config.tuning;
        let zones = self.spells.iter::<Zone>();
        self.grids
            .zones
            .rebuild(zones.map(|(handle, zone)| (zone.center, zone.stats(tuning).radius, handle)));
    }

    fn index_projectiles(&mut self) {
        let circle = |(handle, projectile): (_, &Projectile)| {
            (projectile.position, projectile.swept_radius(&self.config.tuning), handle)
        };
        self.grids.projectiles.rebuild(self.spells.iter().map(circle));
    }
}
