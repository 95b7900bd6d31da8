//! Where cards lie: alone, and in rows.

use parlor_engine::{Lerp, Rect, Transform, Vec2, lerp};

use super::CARD;

/// Where a card lies, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::view) struct Pose {
    pub(in crate::view) at: Vec2,
    pub(in crate::view) angle: f32,
    pub(in crate::view) scale: f32,
    /// From −1, face down, through 0, on edge, to 1, face up.
    pub(in crate::view) facing: f32,
    /// How far it is in shade, from 0 to 1.
    pub(in crate::view) shade: f32,
}

impl Pose {
    pub(in crate::view) const fn face_up(at: Vec2, scale: f32) -> Self {
        Self { at, angle: 0.0, scale, facing: 1.0, shade: 0.0 }
    }

    pub(in crate::view) const fn face_down(at: Vec2, scale: f32) -> Self {
        Self { facing: -1.0, ..Self::face_up(at, scale) }
    }

    /// Whether the two differ at most in position and shade.
    pub(in crate::view) fn has_shape_of(self, other: Self) -> bool {
        self.angle == other.angle && self.scale == other.scale && self.facing == other.facing
    }

    pub(super) fn shape(self) -> Transform {
        Transform::scaling(self.scale * self.facing.abs().max(0.02), self.scale)
            .then(Transform::rotation(self.angle))
    }

    pub(super) fn placement(self) -> Transform {
        self.shape().then(Transform::translation(self.at))
    }
}

impl Lerp for Pose {
    fn lerp(self, to: Self, t: f32) -> Self {
        Self {
            at: self.at.lerp(to.at, t),
            angle: lerp(self.angle, to.angle, t),
            scale: lerp(self.scale, to.scale, t),
            facing: lerp(self.facing, to.facing, t),
            shade: lerp(self.shade, to.shade, t),
        }
    }
}

/// A centred row of overlapping cards.
#[derive(Clone, Copy, Debug)]
pub(in crate::view) struct Row {
    pub(in crate::view) center: Vec2,
    pub(in crate::view) scale: f32,
    /// The distance from one card to the next, unless the row would then be wider than `width`.
    pub(in crate::view) step: f32,
    pub(in crate::view) width: f32,
}

impl Row {
    pub(in crate::view) const fn card_height(scale: f32) -> f32 {
        CARD.height * scale
    }

    pub(in crate::view) fn slot(self, index: usize, count: usize) -> Vec2 {
        let gaps = count.saturating_sub(1) as f32;
        let step = self.step.min((self.width - CARD.width * self.scale) / gaps.max(1.0));
        self.center + Vec2::X * step * (index as f32 - gaps / 2.0)
    }

    pub(in crate::view) fn face_up(self, index: usize, count: usize) -> Pose {
        Pose::face_up(self.slot(index, count), self.scale)
    }

    pub(in crate::view) fn area(self, index: usize, count: usize) -> Rect {
        Rect::around(self.slot(index, count), CARD.width * self.scale, CARD.height * self.scale)
    }

    /// What `count` cards cover.
    pub(in crate::view) fn bounds(self, count: usize) -> Rect {
        Rect::spanning(self.area(0, count).min(), self.area(count.saturating_sub(1), count).max())
    }
}
