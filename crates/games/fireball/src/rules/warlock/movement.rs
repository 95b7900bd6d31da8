//! How fighters move, and are kept apart.

use parlor_engine::{Seat, Vec2};

use super::{Fighter, Movement, Warlock};
use crate::rules::physics::slide;

/// Slower knockback stops. Speeds are in field heights per second.
const MIN_KNOCKBACK_SPEED: f32 = 0.004;
const MAX_KNOCKBACK_SPEED: f32 = 3.0;
/// The fraction of knockback that bounces off a pillar.
const BOUNCE: f32 = 0.6;
/// How far a fighter can get beyond the ground's starting edge.
const LAVA_WIDTH: f32 = 0.45;

impl Warlock {
    pub(super) fn move_fighters(&mut self, dt: f32) {
        let body = self.tuning().fighter;
        let slide = slide(body.glide, dt);
        for fighter in self.fighters.iter_mut().filter(|fighter| fighter.is_alive()) {
            let walked = fighter.walked(body.speed * dt);
            if fighter.movement == Movement::Walking(walked) {
                fighter.movement = Movement::Standing;
            }
            let knockback = Vec2::ZERO.move_toward(fighter.knockback, MAX_KNOCKBACK_SPEED);
            fighter.previous = fighter.position;
            fighter.position = walked + knockback * slide.distance;
            fighter.knockback = if knockback.length() < MIN_KNOCKBACK_SPEED {
                Vec2::ZERO
            } else {
                knockback * slide.speed_kept
            };
            fighter.shield = (fighter.shield - dt).max(0.0);
            for slot in fighter.slots.iter_mut().flatten() {
                slot.cooldown = (slot.cooldown - dt).max(0.0);
            }
        }
        self.index_fighters();
        self.separate_fighters();
        self.index_fighters();
    }

    pub(super) fn index_fighters(&mut self) {
        let radius = self.tuning().fighter.radius;
        let living = self.fighters.iter().filter(|fighter| fighter.is_alive());
        self.grids.fighters.rebuild(living.map(|fighter| (fighter.position, radius, fighter.seat)));
    }

    /// Pushes fighters out of each other and out of pillars.
    fn separate_fighters(&mut self) {
        let radius = self.tuning().fighter.radius;
        let pillar_radius = self.tuning().ground.pillar_radius;
        let limit = self.full_radius() + LAVA_WIDTH;
        for seat in (0..self.config.fighters).map(Seat) {
            let Some(&Fighter { mut position, mut knockback, .. }) = self.living(seat) else { continue };
            for other in self.grids.fighters.near(position, radius).filter(|other| *other > seat) {
                let other = &mut self.fighters[other.index()];
                let away = (position - other.position).direction().unwrap_or(Vec2::X);
                let push = away * (radius - position.distance(other.position) / 2.0).max(0.0);
                position += push;
                other.position -= push;
            }
            for pillar in self.colliders().pillars_near(position, radius) {
                let away = (position - pillar).direction().unwrap_or(Vec2::X);
                position = pillar + away * (radius + pillar_radius);
                knockback -= away * ((1.0 + BOUNCE) * knockback.dot(away).min(0.0));
            }
            let fighter = &mut self.fighters[seat.index()];
            fighter.position = Vec2::ZERO.move_toward(position, limit);
            fighter.knockback = knockback;
        }
    }
}
