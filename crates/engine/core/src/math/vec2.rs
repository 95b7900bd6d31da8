use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// A point, offset or size. `x` grows to the right and `y` downwards.
///
/// Every method gives the same bits on every platform, so rules may use them all. Operators work on each axis.
///
/// It converts to and from tuples and arrays and, with the `mint` feature, mint's `Vector2` and `Point2`.
///
/// ```
/// use parlor_engine::{Vec2, vec2};
///
/// let tile: Vec2 = (16.0, 8.0).into();
/// assert_eq!(2.0 * tile * vec2(1.0, -1.0), vec2(32.0, -16.0));
/// assert_eq!(<[f32; 2]>::from((vec2(40.0, 20.0) / tile).floor()), [2.0, 2.0]);
/// ```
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
    /// One on both axes.
    pub const ONE: Self = vec2(1.0, 1.0);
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

    /// Each axis without its sign.
    #[inline]
    pub fn abs(self) -> Self {
        vec2(self.x.abs(), self.y.abs())
    }

    /// Each axis rounded down.
    #[inline]
    pub fn floor(self) -> Self {
        vec2(self.x.floor(), self.y.floor())
    }

    /// Each axis rounded to the nearest whole number, and halves away from zero.
    #[inline]
    pub fn round(self) -> Self {
        vec2(self.x.round(), self.y.round())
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

impl From<(f32, f32)> for Vec2 {
    #[inline]
    fn from((x, y): (f32, f32)) -> Self {
        vec2(x, y)
    }
}

impl From<Vec2> for (f32, f32) {
    #[inline]
    fn from(point: Vec2) -> Self {
        (point.x, point.y)
    }
}

#[cfg(feature = "mint")]
macro_rules! mint_conversions {
    ($($type:ident),*) => {$(
        impl From<mint::$type<f32>> for Vec2 {
            #[inline]
            fn from(other: mint::$type<f32>) -> Self {
                vec2(other.x, other.y)
            }
        }

        impl From<Vec2> for mint::$type<f32> {
            #[inline]
            fn from(Vec2 { x, y }: Vec2) -> Self {
                Self { x, y }
            }
        }
    )*};
}

#[cfg(feature = "mint")]
mint_conversions!(Vector2, Point2);

#[cfg(feature = "mint")]
impl mint::IntoMint for Vec2 {
    type MintType = mint::Vector2<f32>;
}

/// An operator between vectors. With `scalar`, either side may also be a number.
macro_rules! operator {
    ($trait:ident::$method:ident, $assign_trait:ident::$assign:ident) => {
        impl $trait for Vec2 {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                vec2(self.x.$method(other.x), self.y.$method(other.y))
            }
        }

        impl $assign_trait for Vec2 {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
    ($trait:ident::$method:ident, $assign_trait:ident::$assign:ident, scalar) => {
        operator!($trait::$method, $assign_trait::$assign);

        impl $trait<f32> for Vec2 {
            type Output = Self;
            #[inline]
            fn $method(self, number: f32) -> Self {
                self.$method(Self::splat(number))
            }
        }

        impl $trait<Vec2> for f32 {
            type Output = Vec2;
            #[inline]
            fn $method(self, vector: Vec2) -> Vec2 {
                Vec2::splat(self).$method(vector)
            }
        }

        impl $assign_trait<f32> for Vec2 {
            #[inline]
            fn $assign(&mut self, number: f32) {
                *self = self.$method(number);
            }
        }
    };
}

operator!(Add::add, AddAssign::add_assign);
operator!(Sub::sub, SubAssign::sub_assign);
operator!(Mul::mul, MulAssign::mul_assign, scalar);
operator!(Div::div, DivAssign::div_assign, scalar);

impl Neg for Vec2 {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        vec2(-self.x, -self.y)
    }
}

impl Sum for Vec2 {
    fn sum<I: Iterator<Item = Self>>(vectors: I) -> Self {
        vectors.fold(Self::ZERO, Add::add)
    }
}

impl<'a> Sum<&'a Self> for Vec2 {
    fn sum<I: Iterator<Item = &'a Self>>(vectors: I) -> Self {
        vectors.copied().sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operators_work_on_each_axis_and_with_a_number_on_either_side() {
        let mut v = vec2(6.0, -8.0);
        assert_eq!([2.0 * v, v * 2.0, v + v, v / 0.5], [vec2(12.0, -16.0); 4]);
        assert_eq!(
            [v * v, v / vec2(2.0, 4.0), 24.0 / v],
            [vec2(36.0, 64.0), vec2(3.0, -2.0), vec2(4.0, -3.0)]
        );
        v *= vec2(2.0, 1.0);
        v /= 4.0;
        v /= vec2(1.0, -2.0);
        v -= Vec2::ONE;
        assert_eq!(<(f32, f32)>::from(v), (2.0, 0.0));
        assert_eq!([v, Vec2::Y, (1.0, 2.0).into()].iter().sum::<Vec2>(), vec2(3.0, 3.0));
    }

    #[cfg(feature = "mint")]
    #[test]
    fn it_converts_to_and_from_mint() {
        let vector: mint::Vector2<f32> = vec2(1.0, 2.0).into();
        assert_eq!((vector.x, vector.y), (1.0, 2.0));
        assert_eq!(Vec2::from(mint::Point2::from(vector)), vec2(1.0, 2.0));
    }
}
