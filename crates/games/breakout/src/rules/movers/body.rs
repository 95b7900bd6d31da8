//! The solid shapes that move.

use parlor_engine::Vec2;

/// What a body is. Those that can be knocked out one by one have a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Firefly(u8),
    Bumper,
    Spinner,
    /// The centre of a boss, from which it shoots.
    Core,
    Shell,
    Claw,
    /// Counted from the head.
    Segment(u8),
    Wing,
    Moon(u8),
    Brazier(u8),
}

/// All that lies within `radius` of a line. With both ends in one place it is a circle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub(crate) part: Part,
    pub(crate) ends: [Vec2; 2],
    pub(crate) radius: f32,
}

impl Body {
    pub(super) fn circle(part: Part, center: Vec2, radius: f32) -> Self {
        Self { part, ends: [center; 2], radius }
    }

    pub(super) fn spinner(center: Vec2, angle: f32, size: f32) -> Self {
        let arm = Vec2::from_angle(angle) * 28.0 * size;
        Self { part: Part::Spinner, ends: [center - arm, center + arm], radius: 5.0 * size }
    }

    pub(crate) fn center(&self) -> Vec2 {
        self.ends[0].lerp(self.ends[1], 0.5)
    }

    /// The point of its line that is nearest to `at`.
    pub(crate) fn nearest(&self, at: Vec2) -> Vec2 {
        let [from, to] = self.ends;
        let line = to - from;
        if from == to { from } else { from + line * ((at - from).dot(line) / line.dot(line)).clamp(0.0, 1.0) }
    }
}

/// A sine that is the same on every platform.
pub(crate) fn wave(radians: f32) -> f32 {
    Vec2::from_angle(radians).y
}
