use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// A point, offset or size. `x` grows to the right and `y` downwards.
///
/// Every method gives the same bits on every platform, so rules may use them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f32; 2]", into = "[f32; 2]")]
pub struct Vec2 {
    /// Across.
    pub x: f32,
    /// Down.
    pub y: f32,
}

/// Makes a [`Vec2`].
#[inline]
pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = vec2(0.0, 0.0);
    /// One unit to the right.
    pub const X: Self = vec2(1.0, 0.0);
    /// One unit down.
    pub const Y: Self = vec2(0.0, 1.0);

    /// `value` on both axes.
    #[inline]
    pub const fn splat(value: f32) -> Self {
        vec2(value, value)
    }

    /// The unit vector `radians` clockwise from [`Vec2::X`].
    #[inline]
    pub fn from_angle(radians: f32) -> Self {
        let (y, x) = libm::sincosf(radians);
        vec2(x, y)
    }

    /// Radians clockwise from [`Vec2::X`], from −π to π.
    #[inline]
    pub fn angle(self) -> f32 {
        libm::atan2f(self.y, self.x)
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The distance from the origin.
    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The distance to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    /// The unit vector that points the same way, if this one points anywhere.
    #[inline]
    pub fn direction(self) -> Option<Self> {
        // The square of a shorter vector has too few bits to give a length of one.
        let squared = self.dot(self);
        squared.is_normal().then(|| self / squared.sqrt())
    }

    /// Turned a quarter turn clockwise.
    #[inline]
    pub fn perpendicular(self) -> Self {
        vec2(-self.y, self.x)
    }

    /// The point a fraction `t` of the way to `other`.
    #[inline]
    pub fn lerp(self, other: Self, t: f32) -> Self {
        self + (other - self) * t
    }

    /// A step of at most `step` toward `target`, which lands exactly on it when in reach.
    #[inline]
    pub fn move_toward(self, target: Self, step: f32) -> Self {
        let distance = self.distance(target);
        if distance <= step { target } else { self.lerp(target, step / distance) }
    }

    /// The smaller value on each axis.
    #[inline]
    pub fn min(self, other: Self) -> Self {
        vec2(self.x.min(other.x), self.y.min(other.y))
    }

    /// The larger value on each axis.
    #[inline]
    pub fn max(self, other: Self) -> Self {
        vec2(self.x.max(other.x), self.y.max(other.y))
    }

    /// Whether neither axis is NaN or infinite.
    #[inline]
    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }
}

impl From<[f32; 2]> for Vec2 {
    #[inline]
    fn from([x, y]: [f32; 2]) -> Self {
        vec2(x, y)
    }
}

impl From<Vec2> for [f32; 2] {
    #[inline]
    fn from(point: Vec2) -> Self {
        [point.x, point.y]
    }
}

impl Add for Vec2 {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        vec2(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        vec2(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f32) -> Self {
        vec2(self.x * factor, self.y * factor)
    }
}

impl Div<f32> for Vec2 {
    type Output = Self;
    #[inline]
    fn div(self, divisor: f32) -> Self {
        vec2(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        vec2(-self.x, -self.y)
    }
}

impl AddAssign for Vec2 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl MulAssign<f32> for Vec2 {
    #[inline]
    fn mul_assign(&mut self, factor: f32) {
        *self = *self * factor;
    }
}
