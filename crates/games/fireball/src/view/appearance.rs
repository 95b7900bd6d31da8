//! The parts of a fighter's look that ease toward the rules' state.

use parlor_engine::{Drawing, Vec2};

use super::art::Portrait;
use crate::rules::Hue;
use crate::rules::gauntlet::Hat;

/// How quickly the gaze turns, the radius settles and a correction fades, per second.
const EASING_RATE: f32 = 12.0;
const FLINCH_SECONDS: f32 = 0.45;
/// A longer correction than this, in field heights, is a jump and is shown as one.
const MAX_CORRECTION: f32 = 0.15;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Appearance {
    pub(super) hat: Option<Hat>,
    pub(super) gaze: Vec2,
    pub(super) radius: f32,
    /// From 1 at a hit down to 0.
    pub(super) flinch: f32,
    /// How far from its true position it is drawn, so that a rollback moves it smoothly.
    pub(super) correction: Vec2,
    /// Where the rules had it in the last tick.
    last_seen: Option<Vec2>,
}

impl Appearance {
    pub(super) fn of_size(radius: f32) -> Self {
        Self { radius, ..Self::default() }
    }

    pub(super) fn update(&mut self, heading: Option<Vec2>, radius: f32, dt: f32) {
        self.gaze = self.gaze.lerp(heading.unwrap_or(self.gaze), EASING_RATE * dt);
        self.radius = parlor_engine::lerp(self.radius, radius, EASING_RATE * dt);
        self.flinch = (self.flinch - dt / FLINCH_SECONDS).max(0.0);
        self.correction *= 1.0 - EASING_RATE * dt;
    }

    /// Adds to the correction if a rollback made this tick's step start away from the last one's end.
    pub(super) fn track(&mut self, previous: Vec2, position: Vec2) {
        if let Some(last) = self.last_seen.replace(position).filter(|last| *last != position) {
            let correction = self.correction + (last - previous);
            self.correction = if correction.length() < MAX_CORRECTION { correction } else { Vec2::ZERO };
        }
    }

    /// Forgets its position, so that a teleport is not smoothed.
    pub(super) fn jump(&mut self) {
        self.correction = Vec2::ZERO;
        self.last_seen = None;
    }

    pub(super) fn portrait(&self, hue: Hue, drawing: &Drawing) -> Portrait {
        let flash = if drawing.settings.reduced_motion() {
            0.0
        } else {
            0.85 * self.flinch * self.flinch * self.flinch
        };
        Portrait { hue, hat: self.hat, gaze: self.gaze, flash, is_wincing: self.flinch > 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_correction_fades_and_a_large_one_is_a_jump() {
        let mut appearance = Appearance::default();
        let at = |x| Vec2::X * x;
        appearance.track(at(0.0), at(0.01));
        appearance.track(at(0.01), at(0.02));
        assert_eq!(appearance.correction, Vec2::ZERO);
        appearance.track(at(0.07), at(0.08));
        assert!((at(0.07) + appearance.correction).distance(at(0.02)) < 1e-6);
        for _ in 0..30 {
            appearance.update(None, 0.0, 1.0 / 60.0);
        }
        assert!(appearance.correction.length() < 1e-4);
        appearance.track(at(0.5), at(0.5));
        assert_eq!(appearance.correction, Vec2::ZERO);
    }
}
