use serde::{Deserialize, Serialize};

use super::{Rect, Vec2, vec2};

/// A move, turn, scaling or any mix of them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transform {
    /// Where a step of one unit to the right goes.
    pub x_axis: Vec2,
    /// Where a step of one unit down goes.
    pub y_axis: Vec2,
    /// Where the origin goes.
    pub origin: Vec2,
}

impl Transform {
    /// Changes nothing.
    pub const IDENTITY: Self = Self::scaling(1.0, 1.0);

    /// Moves by `offset`.
    #[inline]
    pub const fn translation(offset: Vec2) -> Self {
        Self { origin: offset, ..Self::IDENTITY }
    }

    /// Stretches about the origin. A negative factor mirrors.
    #[inline]
    pub const fn scaling(across: f32, down: f32) -> Self {
        Self { x_axis: vec2(across, 0.0), y_axis: vec2(0.0, down), origin: Vec2::ZERO }
    }

    /// Turns clockwise about the origin.
    #[inline]
    pub fn rotation(radians: f32) -> Self {
        let x_axis = Vec2::from_angle(radians);
        Self { x_axis, y_axis: x_axis.perpendicular(), origin: Vec2::ZERO }
    }

    /// Puts `content` in the middle of `frame`, as large as fits without distortion.
    #[inline]
    pub fn fitting(content: Rect, frame: Rect) -> Self {
        let scale = (frame.width / content.width).min(frame.height / content.height);
        Self { origin: frame.center() - content.center() * scale, ..Self::scaling(scale, scale) }
    }

    /// This transform, and `next` after it.
    #[inline]
    pub fn then(self, next: Self) -> Self {
        Self {
            x_axis: next.apply_to_offset(self.x_axis),
            y_axis: next.apply_to_offset(self.y_axis),
            origin: next.apply(self.origin),
        }
    }

    /// Where `point` goes.
    #[inline]
    pub fn apply(self, point: Vec2) -> Vec2 {
        self.apply_to_offset(point) + self.origin
    }

    /// The transform that undoes this one, unless this one flattens the plane.
    #[inline]
    pub fn inverse(self) -> Option<Self> {
        let determinant = self.determinant();
        let mut inverse = Self {
            x_axis: vec2(self.y_axis.y, -self.x_axis.y) / determinant,
            y_axis: vec2(-self.y_axis.x, self.x_axis.x) / determinant,
            origin: Vec2::ZERO,
        };
        inverse.origin = -inverse.apply_to_offset(self.origin);
        (determinant.is_normal() && inverse.is_finite()).then_some(inverse)
    }

    /// Where a direction or a distance goes: turned and scaled, but not moved.
    #[inline]
    fn apply_to_offset(self, offset: Vec2) -> Vec2 {
        self.x_axis * offset.x + self.y_axis * offset.y
    }

    /// The upright box around where `rect` goes.
    #[inline]
    pub fn bounds_of(self, rect: Rect) -> Rect {
        let [a, b, c, d] = rect.corners().map(|corner| self.apply(corner));
        Rect::spanning(a.min(b).min(c).min(d), a.max(b).max(c).max(d))
    }

    /// How much lengths grow, if that is the same in every direction.
    #[inline]
    pub fn uniform_scale(self) -> Option<f32> {
        let scale = self.x_axis.length();
        let turned = self.x_axis.perpendicular();
        let skew = self.y_axis.distance(turned).min(self.y_axis.distance(-turned));
        (skew <= scale * 1e-4).then_some(scale)
    }

    /// How much lengths grow on average.
    #[inline]
    pub fn mean_scale(self) -> f32 {
        self.determinant().abs().sqrt()
    }

    /// Whether upright rectangles stay upright, with their width across.
    #[inline]
    pub fn is_upright(self) -> bool {
        self.x_axis.y == 0.0 && self.y_axis.x == 0.0
    }

    /// Whether it has no NaN or infinity.
    #[inline]
    pub fn is_finite(self) -> bool {
        self.x_axis.is_finite() && self.y_axis.is_finite() && self.origin.is_finite()
    }

    #[inline]
    fn determinant(self) -> f32 {
        self.x_axis.x * self.y_axis.y - self.x_axis.y * self.y_axis.x
    }
}

/// A view onto a world that is larger than the stage, or in other units.
///
/// ```
/// use parlor_engine::{Camera, STAGE, vec2};
///
/// let camera = Camera { target: vec2(5.0, 5.0), zoom: 40.0, ..Camera::default() };
/// assert_eq!(camera.transform(STAGE).apply(vec2(6.0, 5.0)), vec2(680.0, 360.0));
/// assert_eq!(camera.world_point(STAGE, vec2(680.0, 360.0)).map(|at| at.x.round()), Some(6.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// The world point in the middle of the view.
    pub target: Vec2,
    /// Stage units per world unit.
    pub zoom: f32,
    /// How far the camera is turned clockwise, in radians.
    pub rotation: f32,
}

impl Default for Camera {
    #[inline]
    fn default() -> Self {
        Self { target: Vec2::ZERO, zoom: 1.0, rotation: 0.0 }
    }
}

impl Camera {
    /// From the world to the stage, for `Canvas::transform`.
    #[inline]
    pub fn transform(&self, viewport: Rect) -> Transform {
        Transform::translation(-self.target)
            .then(Transform::rotation(-self.rotation))
            .then(Transform::scaling(self.zoom, self.zoom))
            .then(Transform::translation(viewport.center()))
    }

    /// The world point under a stage point such as the pointer. `None` at a zoom of zero.
    #[inline]
    pub fn world_point(&self, viewport: Rect, stage_point: Vec2) -> Option<Vec2> {
        Some(self.transform(viewport).inverse()?.apply(stage_point))
    }
}
