//! Which part of the field the stage shows.

use parlor_engine::{Canvas, Rect, STAGE, Transform, Vec2};

use super::SCALE;

/// How quickly the camera closes on its goal, per second.
const FOLLOW_RATE: f32 = 5.0;
/// What is this far outside the stage may still throw light or sparks into it, in stage units.
const VIEW_MARGIN: f32 = 80.0;

/// How the field lies on a stage.
#[derive(Clone, Copy, Debug)]
pub(super) struct Framing {
    pub(super) stage: Rect,
    /// Where on the stage the point that the camera looks at is.
    pub(super) anchor: Vec2,
    pub(super) zoom: f32,
    /// By a quarter, clockwise, so that a wide field fills an upright phone.
    pub(super) is_turned: bool,
}

/// A camera that eases toward a goal, and can be drawn between ticks.
#[derive(Clone, Copy, Debug)]
pub(super) struct FollowCamera {
    pub(super) framing: Framing,
    /// The point that it looks at, in field heights.
    center: Vec2,
    previous_center: Vec2,
}

impl Default for FollowCamera {
    fn default() -> Self {
        Self::new(Vec2::ZERO, Framing { stage: STAGE, anchor: STAGE.center(), zoom: 1.0, is_turned: false })
    }
}

impl FollowCamera {
    pub(super) fn new(center: Vec2, framing: Framing) -> Self {
        Self { framing, center, previous_center: center }
    }

    /// For a frame, whose stage is not the last tick's if the phone was turned during a pause.
    pub(super) fn reframed(self, framing: Framing) -> Self {
        Self { framing, ..self }
    }

    pub(super) fn follow(&mut self, goal: Vec2, dt: f32) {
        self.previous_center = self.center;
        self.center = self.center.lerp(goal, FOLLOW_RATE * dt);
    }

    fn transform(&self, blend: f32) -> Transform {
        let [x_axis, y_axis] =
            [Vec2::X, Vec2::Y].map(|axis| self.direction_on_stage(axis) * self.framing.zoom);
        Transform::translation(-self.previous_center.lerp(self.center, blend) * SCALE).then(Transform {
            x_axis,
            y_axis,
            origin: self.framing.anchor,
        })
    }

    /// After this, coordinates on the canvas are field heights times `SCALE`.
    pub(super) fn apply(&self, canvas: &mut Canvas, blend: f32) {
        canvas.transform(self.transform(blend));
    }

    pub(super) fn to_stage(self, point: Vec2, blend: f32) -> Vec2 {
        self.transform(blend).apply(point * SCALE)
    }

    pub(super) fn to_field(self, point: Vec2) -> Vec2 {
        self.direction_on_field(point - self.transform(1.0).origin) / (SCALE * self.framing.zoom)
    }

    pub(super) fn direction_on_stage(&self, on_field: Vec2) -> Vec2 {
        if self.framing.is_turned { on_field.perpendicular() } else { on_field }
    }

    pub(super) fn direction_on_field(&self, on_stage: Vec2) -> Vec2 {
        if self.framing.is_turned { -on_stage.perpendicular() } else { on_stage }
    }

    /// All that may show, in field heights times `SCALE`.
    pub(super) fn visible_area(&self) -> Rect {
        let Framing { stage, anchor, zoom, .. } = self.framing;
        let wide = stage.inset(-VIEW_MARGIN);
        let on_field = |corner: Vec2| self.center * SCALE + self.direction_on_field(corner - anchor) / zoom;
        Rect::spanning(on_field(wide.min()), on_field(wide.max()))
    }

    pub(super) fn sees(&self, point: Vec2) -> bool {
        self.visible_area().contains(point * SCALE)
    }
}
