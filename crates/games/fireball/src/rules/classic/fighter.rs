//! A fighter: how it moves, and what a hit does to it.

use parlor_engine::{Context, Object, Rect, Seat, StateHasher, Vec2};
use serde::{Deserialize, Serialize};

use super::{FRICTION, MatchStats};
use crate::rules::physics::slide;

/// How many hits put a fighter out.
pub(crate) const LIVES: u8 = 5;
const RADIUS_PER_LIFE: f32 = 0.01;
pub(crate) const START_RADIUS: f32 = LIVES as f32 * RADIUS_PER_LIFE;
/// Speeds are in field heights per second.
const WALKING_SPEED: f32 = 0.15;
const KNOCKBACK_SPEED: f32 = 1.0;
const RECOVERY_SPEED: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Motion {
    Standing,
    /// To this point.
    Walking(Vec2),
    /// Along this unit vector.
    Steering(Vec2),
    /// At this velocity.
    Knocked(Vec2),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Fighter {
    pub(crate) seat: Seat,
    pub(crate) position: Vec2,
    /// A tick ago, for drawing between ticks.
    pub(crate) previous: Vec2,
    pub(crate) lives: u8,
    pub(crate) motion: Motion,
    pub(super) field: Rect,
}

impl Fighter {
    pub(super) fn new(seat: Seat, position: Vec2, field: Rect) -> Self {
        Self { seat, position, previous: position, lives: LIVES, motion: Motion::Standing, field }
    }

    pub(crate) fn radius(&self) -> f32 {
        f32::from(self.lives) * RADIUS_PER_LIFE
    }

    /// An upper bound on how far its edge can be from its present position after `seconds`.
    pub(super) fn reach_in(&self, seconds: f32) -> f32 {
        self.radius() + 2.0 * KNOCKBACK_SPEED * seconds
    }

    /// Where its centre can be.
    pub(crate) fn bounds(&self) -> Rect {
        self.field.inset(self.radius())
    }

    /// Where it will be in `seconds` if nothing interferes.
    pub(crate) fn position_in(&self, seconds: f32) -> Vec2 {
        self.bounds().clamp(match self.motion {
            Motion::Standing => self.position,
            Motion::Walking(target) => self.position.move_toward(target, WALKING_SPEED * seconds),
            Motion::Steering(direction) => self.position + direction * (WALKING_SPEED * seconds),
            Motion::Knocked(velocity) => self.position + velocity * slide(FRICTION, seconds).distance,
        })
    }

    pub(super) fn take_hit(&mut self, direction: Vec2) {
        self.lives -= 1;
        self.motion = Motion::Knocked(direction * KNOCKBACK_SPEED);
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        let (kind, vector) = match self.motion {
            Motion::Standing => (0, Vec2::ZERO),
            Motion::Walking(target) => (1, target),
            Motion::Steering(direction) => (2, direction),
            Motion::Knocked(velocity) => (3, velocity),
        };
        hasher.int(self.seat.0).point(self.position).int(self.lives).int(kind).point(vector);
    }
}

impl Object<MatchStats> for Fighter {
    fn update(&mut self, _: &mut Context<Self, MatchStats>, dt: f32) {
        self.previous = self.position;
        self.position = self.position_in(dt);
        self.motion = match self.motion {
            Motion::Walking(target) if target == self.position => Motion::Standing,
            Motion::Knocked(velocity) => match velocity * slide(FRICTION, dt).speed_kept {
                slowed if slowed.length() < RECOVERY_SPEED => Motion::Standing,
                slowed => Motion::Knocked(slowed),
            },
            unchanged => unchanged,
        };
    }

    fn destroy(&mut self, cx: &mut Context<Self, MatchStats>) {
        cx.shared.seats[self.seat.index()].out_at = Some(cx.shared.ticks);
    }
}
