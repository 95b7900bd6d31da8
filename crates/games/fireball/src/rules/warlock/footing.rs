//! How the ground carries a fighter.

use parlor_engine::Vec2;

use super::{ArenaKind, Fighter, Movement, Warlock};
use crate::rules::physics::slide;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Footing {
    pub(crate) speed: f32,
    /// The fraction of knockback speed that is left after a tick.
    pub(crate) glide: f32,
    /// On ice, walking only pushes: all of a fighter's velocity is their `knockback`, which eases toward their walk.
    pub(crate) is_ice: bool,
}

impl Warlock {
    pub(crate) fn footing(&self) -> Footing {
        let tuning = self.tuning();
        if self.kind() == ArenaKind::Ice {
            Footing { speed: tuning.arenas().ice.speed, glide: tuning.arenas().ice.glide, is_ice: true }
        } else {
            Footing { speed: tuning.fighter.speed, glide: tuning.fighter.glide, is_ice: false }
        }
    }
}

impl Footing {
    /// Where a fighter slides to if they stop walking now.
    pub(crate) fn rest(self, fighter: &Fighter) -> Vec2 {
        fighter.position + fighter.knockback / ((1.0 - self.glide) * 60.0)
    }

    /// What walking adds in `seconds`, once up to speed, and whether it then arrives. On ice it is the place of rest
    /// that heads for the target, so the fighter brakes in time.
    pub(super) fn step(self, fighter: &Fighter, seconds: f32) -> (Vec2, bool) {
        match fighter.movement {
            _ if fighter.stun > 0.0 => (Vec2::ZERO, false),
            Movement::Standing => (Vec2::ZERO, false),
            Movement::Steering(direction) => (direction * (self.speed * seconds), false),
            Movement::Walking(target) => {
                let from = if self.is_ice { self.rest(fighter) } else { fighter.position };
                let to = from.move_toward(target, self.speed * seconds);
                (to - from, to == target)
            }
        }
    }

    /// How far a fighter slides in `seconds`, and the fraction of a step that they get on top of that.
    pub(crate) fn drift_and_grip(self, fighter: &Fighter, seconds: f32) -> (Vec2, f32) {
        let slid = slide(self.glide, seconds).distance;
        let grip = if self.is_ice && seconds > 0.0 { (1.0 - slid / seconds).max(0.0) } else { 1.0 };
        (fighter.knockback * slid, grip)
    }

    /// Where a fighter will be in `seconds` if nothing interferes.
    pub(crate) fn position_in(self, fighter: &Fighter, seconds: f32) -> Vec2 {
        let (drift, grip) = self.drift_and_grip(fighter, seconds);
        fighter.position + drift + self.step(fighter, seconds).0 * grip
    }
}
