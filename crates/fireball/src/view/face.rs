//! What of a fighter's look trails behind the rules.

use parlor_engine::{Drawing, Vec2};

use super::art::Portrait;
use crate::rules::Hue;

/// How quickly a face turns, a body settles to its new size and a correction is made up, a second.
const EASING_RATE: f32 = 12.0;
const FLINCH_SECONDS: f32 = 0.45;
/// A longer correction than this, in field heights, is a jump and is shown as one.
const LONGEST_GLIDE: f32 = 0.15;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Face {
    pub(super) gaze: Vec2,
    pub(super) radius: f32,
    /// From 1 at a hit down to 0.
    pub(super) flinch: f32,
    /// How far from its true place it is drawn, so that a rollback moves it smoothly.
    pub(super) glide: Vec2,
    /// Where the rules had it in the last tick.
    last_seen: Option<Vec2>,
}

impl Face {
    pub(super) fn of_size(radius: f32) -> Self {
        Self { radius, ..Self::default() }
    }

    pub(super) fn update(&mut self, heading: Option<Vec2>, radius: f32, dt: f32) {
        self.gaze = self.gaze.lerp(heading.unwrap_or(self.gaze), EASING_RATE * dt);
        self.radius = parlor_engine::lerp(self.radius, radius, EASING_RATE * dt);
        self.flinch = (self.flinch - dt / FLINCH_SECONDS).max(0.0);
        self.glide *= 1.0 - EASING_RATE * dt;
    }

    /// Notices if this tick's step does not start where the last one ended.
    pub(super) fn track(&mut self, previous: Vec2, position: Vec2) {
        if let Some(last) = self.last_seen.replace(position).filter(|last| *last != position) {
            let glide = self.glide + (last - previous);
            self.glide = if glide.length() < LONGEST_GLIDE { glide } else { Vec2::ZERO };
        }
    }

    /// Its next place has nothing to do with its last.
    pub(super) fn jump(&mut self) {
        (self.glide, self.last_seen) = (Vec2::ZERO, None);
    }

    pub(super) fn portrait(&self, hue: Hue, drawing: &Drawing) -> Portrait {
        let flash = if drawing.settings.reduced_motion() {
            0.0
        } else {
            0.85 * self.flinch * self.flinch * self.flinch
        };
        Portrait { hue, gaze: self.gaze, flash, is_wincing: self.flinch > 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_correction_is_made_up_gradually_and_a_jump_is_not() {
        let (mut face, at) = (Face::default(), |x| Vec2::X * x);
        face.track(at(0.0), at(0.01));
        face.track(at(0.01), at(0.02));
        assert_eq!(face.glide, Vec2::ZERO);
        face.track(at(0.07), at(0.08));
        assert!((at(0.07) + face.glide).distance(at(0.02)) < 1e-6);
        (0..30).for_each(|_| face.update(None, 0.0, 1.0 / 60.0));
        assert!(face.glide.length() < 1e-4);
        face.track(at(0.5), at(0.5));
        assert_eq!(face.glide, Vec2::ZERO);
    }
}
