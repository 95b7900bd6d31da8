//! The shape of each arena as a round goes on: where one can stand, and where the portals are.

use std::f32::consts::FRAC_1_SQRT_2;

use parlor_engine::{Seat, Vec2, vec2};

use super::tiles::Tile;
use super::{ArenaKind, Phase, Warlock, WarlockEvent};
use crate::rules::Event;
use crate::rules::physics::distance_to_touch;

/// The tuning's ground radius and pillar count are for this many fighters.
pub(super) const BASE_FIGHTERS: f32 = 4.0;

/// The four portals of the ring, which keep halfway across it as it narrows. Each leads to the one opposite.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portals {
    /// From the middle of the hole.
    distance: f32,
    pub(crate) radius: f32,
}

impl Portals {
    /// Those that lead to each other are two apart.
    pub(crate) fn centers(self) -> [Vec2; 4] {
        let side = self.distance * FRAC_1_SQRT_2;
        [vec2(side, side), vec2(-side, side), vec2(-side, -side), vec2(side, -side)]
    }

    /// The first portal that a line enters, and after what distance. Any that it starts or ends in or beside does
    /// not count, since whoever stands in a portal can be hit.
    pub(crate) fn first_on(self, from: Vec2, direction: Vec2, length: f32) -> Option<(f32, Vec2)> {
        let entries = self.centers().into_iter().filter_map(|center| {
            let distance = distance_to_touch(direction, center - from, self.radius)?;
            (distance > 0.0 && distance < length - self.radius).then_some((distance, center))
        });
        entries.min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// Where a step comes out, if it enters a portal. One that starts inside does not, so nothing goes straight back.
    pub(crate) fn exit(self, from: Vec2, to: Vec2) -> Option<Vec2> {
        let nearest = vec2(to.x.signum(), to.y.signum()) * (self.distance * FRAC_1_SQRT_2);
        (to.distance(nearest) < self.radius && from.distance(nearest) >= self.radius).then(|| -nearest)
    }
}

/// What has become of a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TileState {
    /// From 0 as new to 1 when it has cracked.
    pub(crate) wear: f32,
    /// Until it falls, if nobody steps on it. It is 0 or less for one that is gone.
    pub(crate) seconds_left: f32,
    /// For one that is gone, how long until it is back.
    pub(crate) rises_in: Option<f32>,
}

impl Warlock {
    /// The ground's radius as a round begins.
    pub(crate) fn full_radius(&self) -> f32 {
        let room = (f32::from(self.config.fighters) / BASE_FIGHTERS).max(1.0).sqrt();
        let arenas = self.tuning().arenas();
        let size = [1.0, arenas.ice.size, arenas.ring.size, arenas.tiles.size][self.kind() as usize];
        self.tuning().ground.radius * room * size
    }

    /// The ground shrinks until it is no larger than this.
    pub(crate) fn hole_radius(&self) -> f32 {
        if self.kind() == ArenaKind::Ring {
            self.full_radius() * self.tuning().arenas().ring.hole
        } else {
            0.0
        }
    }

    /// How far out the safest ground is: 0, or halfway across the ring.
    pub(crate) fn safest_radius(&self) -> f32 {
        if self.kind() == ArenaKind::Ring { (self.ground_radius + self.hole_radius()) / 2.0 } else { 0.0 }
    }

    /// How far the safest ground is from the edge.
    pub(crate) fn max_margin(&self) -> f32 {
        self.ground_radius - self.safest_radius()
    }

    /// How far a point is inside the ground's edge, or if negative outside it. Fallen tiles do not count.
    pub(crate) fn margin(&self, point: Vec2) -> f32 {
        let safest = self.safest_radius();
        self.ground_radius - safest - (point.length() - safest).abs()
    }

    /// Whether a point is off the ground: in the lava, or whatever this arena has in its place.
    pub(crate) fn is_lava(&self, point: Vec2) -> bool {
        match self.kind() {
            ArenaKind::Tiles => self.tile_state(self.tile_at(point)).seconds_left <= 0.0,
            _ => self.margin(point) <= 0.0,
        }
    }

    /// The safest ground for someone at a point: the middle, the nearest of the ring's, or a whole tile on the way in.
    pub(crate) fn refuge(&self, point: Vec2) -> Vec2 {
        if self.kind() != ArenaKind::Tiles {
            return point.direction().unwrap_or(Vec2::X) * self.safest_radius();
        }
        let width = self.tuning().arenas().tiles.width;
        let inward = point.move_toward(Vec2::ZERO, 1.5 * width - self.margin(point).min(0.0));
        let risk = |tile: &Tile| {
            let state = self.tile_state(*tile);
            tile.center(width).distance(inward) / width + state.wear + 9.0 / state.seconds_left.max(1.0)
        };
        let best = Tile::within(inward, 2.0 * width, width).min_by(|a, b| risk(a).total_cmp(&risk(b)));
        best.map_or(inward, |tile| tile.center(width))
    }

    pub(crate) fn portals(&self) -> Option<Portals> {
        (self.kind() == ArenaKind::Ring).then(|| Portals {
            distance: self.safest_radius(),
            radius: self.tuning().arenas().ring.portal_radius,
        })
    }

    pub(crate) fn tile_at(&self, point: Vec2) -> Tile {
        Tile::at(point, self.tuning().arenas().tiles.width)
    }

    pub(crate) fn tile_state(&self, tile: Tile) -> TileState {
        let tiles = self.tuning().arenas().tiles;
        let clock = self.worn_tiles.clock(tile);
        let by_wear = if clock < tiles.hold { f32::INFINITY } else { tiles.hold + tiles.crumble - clock };
        let ground = self.tuning().ground;
        let margin = self.ground_radius - tile.center(tiles.width).length();
        let elapsed = if self.phase == Phase::Fight { self.seconds } else { 0.0 };
        let calm = if margin > 0.0 { (ground.calm - elapsed).max(0.0) } else { 0.0 };
        let by_edge = calm + margin / self.full_radius() * ground.shrink;
        let rises_in = tiles.gap + by_wear;
        TileState {
            wear: (clock / tiles.hold).min(1.0),
            seconds_left: by_wear.min(by_edge),
            rises_in: (by_wear <= 0.0 && rises_in < by_edge).then_some(rises_in),
        }
    }

    pub(super) fn shrink_ground(&mut self, events: &mut Vec<Event>) {
        let ground = self.tuning().ground;
        if self.phase == Phase::Fight {
            let gone = ((self.seconds - ground.calm) / ground.shrink).clamp(0.0, 1.0);
            let full = self.full_radius();
            let hole = self.hole_radius();
            self.ground_radius = (hole + (full - hole) * (1.0 - gone)).min(full);
        }
        while let Some(pillar) = self.pillars.pop_if(|pillar| pillar.length() > self.ground_radius) {
            WarlockEvent::PillarSank(pillar).emit(events);
        }
    }

    pub(super) fn wear_tiles(&mut self, dt: f32, events: &mut Vec<Event>) {
        if self.kind() != ArenaKind::Tiles {
            return;
        }
        let tiles = self.tuning().arenas().tiles;
        let radius = self.ground_radius;
        self.worn_tiles.tick(dt, &tiles, |tile| {
            if tile.center(tiles.width).length() < radius {
                WarlockEvent::TileFell(tile.center(tiles.width)).emit(events);
            }
        });
        if self.phase == Phase::Fight {
            let (_, mut tick) = self.split(events);
            for index in 0..tick.fighters.len() {
                if tick.fighters[index].is_alive() {
                    tick.wear_tile(Tile::at(tick.fighters[index].position, tiles.width), dt);
                }
            }
        }
    }

    /// With no ground left not even a shield helps, so that every round ends.
    pub(super) fn burn_in_lava(&mut self, dt: f32, events: &mut Vec<Event>) {
        let amount = self.tuning().ground.lava * dt;
        for seat in (0..self.config.fighters).map(Seat) {
            let Some(fighter) = self.living(seat).filter(|fighter| self.is_lava(fighter.position)) else {
                continue;
            };
            if !fighter.is_in_sanctuary(self.tuning()) || self.max_margin() <= 0.0 {
                self.split(events).1.damage(seat, None, amount);
            }
        }
    }
}
