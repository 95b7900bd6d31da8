//! What is near a point, and what a spell runs into.

use parlor_engine::{Grid, Handle, Seat, Vec2};
use serde::{Deserialize, Serialize};

use super::{Fighter, Projectile, Spell, Tuning, Warlock, Zone};
use crate::rules::physics::distance_to_touch;

/// Where everything was after the last tick. It is derived from the rest of the state, so it is not hashed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Grids {
    pub(super) fighters: Grid<Seat>,
    pub(super) projectiles: Grid<Handle<Projectile>>,
    pub(super) zones: Grid<Handle<Zone>>,
    pub(super) pillars: Grid<Vec2>,
}

/// What a spell runs into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Obstacle {
    Foe(Seat),
    Shield(Seat),
    /// The one with this centre.
    Pillar(Vec2),
}

/// The straight path of a spell that has a radius.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ray {
    pub(crate) from: Vec2,
    pub(crate) direction: Vec2,
    pub(crate) length: f32,
    pub(crate) radius: f32,
}

/// The fighters and pillars, borrowed for queries.
#[derive(Clone, Copy)]
pub(crate) struct Colliders<'a> {
    pub(super) tuning: &'a Tuning,
    pub(super) grids: &'a Grids,
    pub(super) fighters: &'a [Fighter],
    pub(super) ground_radius: f32,
}

impl Warlock {
    pub(crate) fn colliders(&self) -> Colliders<'_> {
        let Self { grids, fighters, .. } = self;
        Colliders { tuning: self.tuning(), grids, fighters, ground_radius: self.ground_radius }
    }
}

impl<'a> Colliders<'a> {
    /// The living foes of `team` that touch a circle.
    pub(super) fn foes_near(self, team: u16, center: Vec2, radius: f32) -> impl Iterator<Item = &'a Fighter> {
        let found = self.grids.fighters.near(center, radius).map(move |seat| &self.fighters[seat.index()]);
        found.filter(move |fighter| fighter.is_alive() && fighter.team != team)
    }

    pub(crate) fn nearest_foe(self, team: u16, center: Vec2, radius: f32) -> Option<&'a Fighter> {
        let distance = |foe: &Fighter| foe.position.distance(center);
        self.foes_near(team, center, radius).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub(crate) fn pillars_near(self, center: Vec2, radius: f32) -> impl Iterator<Item = Vec2> {
        self.grids.pillars.near(center, radius).filter(move |pillar| pillar.length() <= self.ground_radius)
    }

    /// What a spell of `team` touches first, and after what distance.
    pub(crate) fn first_obstacle(
        self,
        team: u16,
        ray: Ray,
        ignored: Option<Seat>,
    ) -> Option<(f32, Obstacle)> {
        let Ray { from, direction, length, radius } = ray;
        let middle = from + direction * (length / 2.0);
        let body_radius = self.tuning.fighter.radius;
        let shield_radius = self.tuning.spell(Spell::Shield, 1).radius;
        let foes = self.foes_near(team, middle, length / 2.0 + radius + shield_radius);
        let foes = foes.filter(|foe| Some(foe.seat) != ignored).map(|foe| {
            if foe.shield > 0.0 {
                (foe.position, shield_radius.max(body_radius), Obstacle::Shield(foe.seat))
            } else {
                (foe.position, body_radius, Obstacle::Foe(foe.seat))
            }
        });
        let pillars = self.pillars_near(middle, length / 2.0 + radius);
        let pillars =
            pillars.map(|center| (center, self.tuning.ground.pillar_radius, Obstacle::Pillar(center)));
        let touches = foes.chain(pillars).filter_map(|(center, size, obstacle)| {
            let distance = distance_to_touch(direction, center - from, size + radius)?;
            (distance <= length).then_some((distance, obstacle))
        });
        touches.min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
