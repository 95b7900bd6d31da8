//! How fighters move, and are kept apart.

use parlor_engine::{Seat, Vec2};

use super::{Fighter, Movement, Warlock, WarlockEvent};
use crate::rules::Event;
use crate::rules::physics::slide;

/// Slower knockback stops. Speeds are in field heights per second.
const MIN_KNOCKBACK_SPEED: f32 = 0.004;
const MAX_KNOCKBACK_SPEED: f32 = 3.0;
/// The fraction of knockback that bounces off a pillar.
const BOUNCE: f32 = 0.6;
const ICE_BOUNCE: f32 = 1.0;
/// How far a fighter can get beyond the ground's starting edge.
const LAVA_WIDTH: f32 = 0.45;

impl Warlock {
    pub(super) fn move_fighters(&mut self, dt: f32, events: &mut Vec<Event>) {
        let footing = self.footing();
        let slide = slide(footing.glide, dt);
        for fighter in self.fighters.iter_mut().filter(|fighter| fighter.is_alive()) {
            let (step, has_arrived) = footing.step(fighter, dt);
            let knockback = Vec2::ZERO.move_toward(fighter.knockback, MAX_KNOCKBACK_SPEED);
            let (walked, push) = match fighter.movement {
                _ if footing.is_ice => (fighter.position, step * ((1.0 - slide.speed_kept) / dt)),
                // Adding the step would round differently, and stored logs depend on this.
                Movement::Walking(target) if fighter.stun <= 0.0 => {
                    (fighter.position.move_toward(target, footing.speed * dt), Vec2::ZERO)
                }
                _ => (fighter.position + step, Vec2::ZERO),
            };
            if has_arrived {
                fighter.movement = Movement::Standing;
            }
            fighter.previous = fighter.position;
            fighter.position = walked + knockback * slide.distance;
            fighter.knockback = if push != Vec2::ZERO {
                knockback * slide.speed_kept + push
            } else if knockback.length() < MIN_KNOCKBACK_SPEED {
                Vec2::ZERO
            } else {
                knockback * slide.speed_kept
            };
            fighter.count_down(dt, &self.config.tuning);
        }
        self.index_fighters();
        self.separate_fighters(footing.is_ice);
        self.pass_portals(events);
        self.index_fighters();
    }

    fn pass_portals(&mut self, events: &mut Vec<Event>) {
        let Some(portals) = self.portals() else { return };
        for fighter in self.fighters.iter_mut().filter(|fighter| fighter.is_alive()) {
            if let Some(exit) = portals.exit(fighter.previous, fighter.position) {
                fighter.jump_to(exit);
                WarlockEvent::Teleported { seat: Some(fighter.seat), exit }.emit(events);
            }
        }
    }

    pub(super) fn index_fighters(&mut self) {
        let radius = self.tuning().fighter.radius;
        let living = self.fighters.iter().filter(|fighter| fighter.is_alive());
        self.grids.fighters.rebuild(living.map(|fighter| (fighter.position, radius, fighter.seat)));
    }

    /// Pushes fighters out of each other and out of pillars. On ice they also pass their speed on, like billiard balls.
    fn separate_fighters(&mut self, is_ice: bool) {
        let bounce = if is_ice { ICE_BOUNCE } else { BOUNCE };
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
                if is_ice && push != Vec2::ZERO {
                    let exchange = away * (other.knockback - knockback).dot(away).max(0.0);
                    knockback += exchange;
                    other.knockback -= exchange;
                }
            }
            for pillar in self.colliders().pillars_near(position, radius) {
                let away = (position - pillar).direction().unwrap_or(Vec2::X);
                position = pillar + away * (radius + pillar_radius);
                knockback -= away * ((1.0 + bounce) * knockback.dot(away).min(0.0));
            }
            let fighter = &mut self.fighters[seat.index()];
            fighter.position = Vec2::ZERO.move_toward(position, limit);
            fighter.knockback = knockback;
        }
    }
}
