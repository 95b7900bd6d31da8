//! Which part of the field the stage shows.

use parlor_engine::{Canvas, Rect, STAGE, Vec2};

use super::SCALE;

/// How quickly it follows, a second.
const FOLLOWING_RATE: f32 = 5.0;
/// What is this far outside the stage may still throw light or sparks into it, in stage units.
const FRINGE: f32 = 80.0;

#[derive(Debug)]
pub(super) struct Lens {
    pub(super) zoom: f32,
    /// The point in the middle of the stage, in field heights: a tick ago, and now.
    center: (Vec2, Vec2),
}

impl Default for Lens {
    fn default() -> Self {
        Self::new(STAGE.center() / SCALE, 1.0)
    }
}

impl Lens {
    pub(super) fn new(center: Vec2, zoom: f32) -> Self {
        Self { zoom, center: (center, center) }
    }

    pub(super) fn follow(&mut self, goal: Vec2, dt: f32) {
        self.center = (self.center.1, self.center.1.lerp(goal, FOLLOWING_RATE * dt));
    }

    /// From here on, one draws at field heights times `SCALE`.
    pub(super) fn apply(&self, canvas: &mut Canvas, blend: f32) {
        canvas.translate(self.to_stage(Vec2::ZERO, blend));
        canvas.scale(self.zoom);
    }

    pub(super) fn to_stage(&self, point: Vec2, blend: f32) -> Vec2 {
        let origin = STAGE.center() - self.center.0.lerp(self.center.1, blend) * (SCALE * self.zoom);
        origin + point * (SCALE * self.zoom)
    }

    pub(super) fn to_field(&self, point: Vec2) -> Vec2 {
        (point - self.to_stage(Vec2::ZERO, 1.0)) / (SCALE * self.zoom)
    }

    /// All that may show, in field heights times `SCALE`.
    pub(super) fn window(&self) -> Rect {
        let wide = STAGE.inset(-FRINGE);
        Rect::around(self.center.1 * SCALE, wide.width / self.zoom, wide.height / self.zoom)
    }

    pub(super) fn sees(&self, point: Vec2) -> bool {
        self.window().contains(point * SCALE)
    }
}
