//! Which part of the field the stage shows.

use parlor_engine::{Camera, Canvas, Rect, STAGE, Transform, Vec2};

use super::SCALE;

/// How quickly the camera closes on its goal, per second.
const FOLLOW_RATE: f32 = 5.0;
/// What is this far outside the stage may still throw light or sparks into it, in stage units.
const VIEW_MARGIN: f32 = 80.0;

/// A [`Camera`] that eases toward a goal, and can be drawn between ticks.
#[derive(Debug)]
pub(super) struct FollowCamera {
    pub(super) zoom: f32,
    /// The point in the middle of the stage, in field heights.
    center: Vec2,
    previous_center: Vec2,
}

impl Default for FollowCamera {
    fn default() -> Self {
        Self::new(STAGE.center() / SCALE, 1.0)
    }
}

impl FollowCamera {
    pub(super) fn new(center: Vec2, zoom: f32) -> Self {
        Self { zoom, center, previous_center: center }
    }

    pub(super) fn follow(&mut self, goal: Vec2, dt: f32) {
        self.previous_center = self.center;
        self.center = self.center.lerp(goal, FOLLOW_RATE * dt);
    }

    fn transform(&self, blend: f32) -> Transform {
        let target = self.previous_center.lerp(self.center, blend) * SCALE;
        Camera { target, zoom: self.zoom, rotation: 0.0 }.transform(STAGE)
    }

    /// After this, coordinates on the canvas are field heights times `SCALE`.
    pub(super) fn apply(&self, canvas: &mut Canvas, blend: f32) {
        canvas.transform(self.transform(blend));
    }

    pub(super) fn to_stage(&self, point: Vec2, blend: f32) -> Vec2 {
        self.transform(blend).apply(point * SCALE)
    }

    pub(super) fn to_field(&self, point: Vec2) -> Vec2 {
        (point - self.transform(1.0).origin) / (SCALE * self.zoom)
    }

    /// All that may show, in field heights times `SCALE`.
    pub(super) fn visible_area(&self) -> Rect {
        let wide = STAGE.inset(-VIEW_MARGIN);
        Rect::around(self.center * SCALE, wide.width / self.zoom, wide.height / self.zoom)
    }

    pub(super) fn sees(&self, point: Vec2) -> bool {
        self.visible_area().contains(point * SCALE)
    }
}
