//! Paints, gradients and blend modes.

use smallvec::{SmallVec, smallvec};

use crate::Color;
use parlor_core::Vec2;

/// What fills a shape: pass a [`Color`] or a reference to a [`Gradient`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Paint<'a> {
    /// One colour.
    Solid(Color),
    /// Colours that change across the shape.
    Gradient(&'a Gradient),
}

impl From<Color> for Paint<'_> {
    #[inline]
    fn from(color: Color) -> Self {
        Self::Solid(color)
    }
}

impl<'a> From<&'a Gradient> for Paint<'a> {
    #[inline]
    fn from(gradient: &'a Gradient) -> Self {
        Self::Gradient(gradient)
    }
}

/// How what is drawn combines with what is there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blend {
    /// Covers it, as far as the paint is opaque.
    #[default]
    Alpha,
    /// Adds to it, as light does.
    Add,
}

/// Colours that blend along a line or outwards from a point, dithered against banding.
///
/// It is placed in the units of the shape that it fills. Past its ends the end colours go on.
#[derive(Clone, Debug, PartialEq)]
pub struct Gradient {
    pub(super) geometry: Geometry,
    /// Positions from 0 to 1 in rising order, and their colours. There are at least two.
    pub(super) stops: SmallVec<[(f32, Color); 6]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Geometry {
    Linear { start: Vec2, end: Vec2 },
    Radial { center: Vec2, radius: f32 },
}

impl Gradient {
    /// `from` at `start`, turning into `to` at `end`.
    pub fn linear(start: Vec2, end: Vec2, from: Color, to: Color) -> Self {
        Self { geometry: Geometry::Linear { start, end }, stops: smallvec![(0.0, from), (1.0, to)] }
    }

    /// `inner` at `center`, turning into `outer` at `radius`.
    pub fn radial(center: Vec2, radius: f32, inner: Color, outer: Color) -> Self {
        Self { geometry: Geometry::Radial { center, radius }, stops: smallvec![(0.0, inner), (1.0, outer)] }
    }

    /// Adds a colour on the way, at a `position` from 0 to 1.
    pub fn stop(mut self, position: f32, color: Color) -> Self {
        if !position.is_nan() {
            let position = position.clamp(0.0, 1.0);
            let index = self.stops.partition_point(|stop| stop.0 <= position);
            self.stops.insert(index.min(self.stops.len() - 1), (position, color));
        }
        self
    }
}
