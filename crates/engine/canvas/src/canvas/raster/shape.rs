//! Coverage of the shapes that need no path, in framebuffer pixels.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};

use super::pixel::saturate;
use super::{Group, LANES, lanes};
use parlor_core::{Rect, Vec2, vec2};

const EVERYWHERE: (f32, f32) = (f32::NEG_INFINITY, f32::INFINITY);
const NOWHERE: (f32, f32) = (0.0, 0.0);

/// Where a row of pixel centres meets a shape.
pub(in crate::canvas) struct Spans {
    /// Nothing outside this is covered.
    pub(super) outer: (f32, f32),
    /// Everything inside this is covered by `level`.
    pub(super) even: (f32, f32),
    pub(super) level: f32,
}

pub(in crate::canvas) trait Shape: Copy {
    /// Holds the centre of every pixel that is covered at all.
    fn bounds(&self) -> Rect;

    #[inline(always)]
    fn spans(&self, _y: f32) -> Spans {
        Spans { outer: EVERYWHERE, even: NOWHERE, level: 0.0 }
    }

    /// How many rows, from this one down, are known to be covered alike.
    #[inline(always)]
    fn rows_alike(&self, _y: f32) -> usize {
        1
    }

    /// From 0 to 1.
    fn coverage<S: Simd>(&self, group: Group<S>) -> f32x8<S>;
}

/// How many rows from `y` down have their centres between `top` and `bottom`, if `y` is there. At least 1.
#[inline(always)]
fn rows_between(y: f32, top: f32, bottom: f32) -> usize {
    // Edges are drawn down a column, and what is between them row by row, so more would leave the nearest cache.
    const MAX_ROWS: i32 = 16;
    if y >= top { lanes::floor_within(bottom - y, MAX_ROWS - 1) + 1 } else { 1 }
}

/// Where the row at `dy` from a circle's centre is inside it.
#[inline(always)]
fn chord(center_x: f32, dy: f32, radius: f32) -> (f32, f32) {
    let half = (radius * radius - dy * dy).max(0.0).sqrt();
    (center_x - half, center_x + half)
}

/// A filled circle, covered by distance from its edge.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct Disc {
    center: Vec2,
    /// Where coverage reaches zero.
    reach: f32,
    strength: f32,
}

impl Disc {
    #[inline(always)]
    pub(in crate::canvas) fn new(center: Vec2, radius: f32) -> Self {
        // A disc smaller than a pixel is drawn as a fainter one, so that it does not flicker.
        const SMALLEST: f32 = 0.6;
        let (drawn, share) =
            if radius > SMALLEST { (radius, 1.0) } else { (SMALLEST, radius * (1.0 / SMALLEST)) };
        // An edge ramp one pixel wide adds π/12 to the area, which a smaller radius cancels.
        Self { center, reach: (drawn * drawn - 1.0 / 12.0).sqrt() + 0.5, strength: share * share }
    }
}

impl Shape for Disc {
    #[inline(always)]
    fn bounds(&self) -> Rect {
        Rect::around(self.center, 2.0 * self.reach, 2.0 * self.reach)
    }

    #[inline(always)]
    fn spans(&self, y: f32) -> Spans {
        let x = self.center.x;
        let dy = y - self.center.y;
        Spans { outer: chord(x, dy, self.reach), even: chord(x, dy, self.reach - 1.0), level: 1.0 }
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, group: Group<S>) -> f32x8<S> {
        let dx = group.x - self.center.x;
        let dy = group.y - self.center.y;
        saturate(group.splat(self.reach) - (dx * dx + dy * dy).sqrt()) * self.strength
    }
}

/// Light that falls off smoothly from a point to nothing at `radius`.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct Glow {
    pub(in crate::canvas) center: Vec2,
    pub(in crate::canvas) radius: f32,
}

impl Shape for Glow {
    #[inline(always)]
    fn bounds(&self) -> Rect {
        Rect::around(self.center, 2.0 * self.radius, 2.0 * self.radius)
    }

    #[inline(always)]
    fn spans(&self, y: f32) -> Spans {
        Spans { outer: chord(self.center.x, y - self.center.y, self.radius), even: NOWHERE, level: 0.0 }
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, group: Group<S>) -> f32x8<S> {
        let dx = group.x - self.center.x;
        let dy = group.y - self.center.y;
        let left = saturate(group.splat(1.0) - (dx * dx + dy * dy) * (1.0 / (self.radius * self.radius)));
        let squared = left * left;
        squared * squared
    }
}

/// An upright rectangle, covered by exact area.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct AlignedRect(pub(in crate::canvas) Rect);

impl AlignedRect {
    #[inline(always)]
    fn row_coverage(&self, y: f32) -> f32 {
        ((y + 0.5).min(self.0.bottom()) - (y - 0.5).max(self.0.y)).max(0.0)
    }
}

impl Shape for AlignedRect {
    #[inline(always)]
    fn bounds(&self) -> Rect {
        self.0.inset(-0.499)
    }

    #[inline(always)]
    fn spans(&self, y: f32) -> Spans {
        let even = (self.0.x + 0.499, self.0.right() - 0.499);
        Spans { outer: EVERYWHERE, even, level: self.row_coverage(y) }
    }

    #[inline(always)]
    fn rows_alike(&self, y: f32) -> usize {
        rows_between(y, self.0.y + 0.5, self.0.bottom() - 0.5)
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, group: Group<S>) -> f32x8<S> {
        let across = (group.x + 0.5).min(self.0.right()) - (group.x - 0.5).max(self.0.x);
        across.max(0.0) * self.row_coverage(group.y)
    }
}

/// What is drawn about an outline.
#[derive(Clone, Copy)]
pub(in crate::canvas) enum Edge {
    /// Its inside.
    Filled,
    /// A band of this width, centred on it.
    Stroked(f32),
    /// Its inside, fading out over this distance, centred on it.
    Blurred(f32),
}

/// A rounded rectangle at any angle, covered by signed distance. Rings and lines are special cases.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct RoundedRect {
    center: Vec2,
    /// The unit vector along its width.
    axis: Vec2,
    half: Vec2,
    radius: f32,
    edge: Edge,
    strength: f32,
}

impl RoundedRect {
    pub(in crate::canvas) fn new(center: Vec2, axis: Vec2, half: Vec2, radius: f32, edge: Edge) -> Self {
        // Distance from one side says nothing of the other, so a sliver is drawn wider and fainter.
        let drawn = if let Edge::Filled = edge { half.max(Vec2::splat(0.5)) } else { half };
        let strength = (half.x / drawn.x) * (half.y / drawn.y);
        Self { center, axis, half: drawn, radius: radius.min(drawn.x).min(drawn.y), edge, strength }
    }

    /// How far from the outline coverage still changes.
    #[inline(always)]
    fn fringe(&self) -> f32 {
        match self.edge {
            Edge::Filled => 0.5,
            Edge::Stroked(width) => width / 2.0 + 0.5,
            Edge::Blurred(blur) => blur / 2.0,
        }
    }

    /// What [`Shape::coverage`] gives at this depth inside the outline.
    #[inline(always)]
    fn level_at(&self, depth: f32) -> f32 {
        let saturate = |value: f32| value.clamp(0.0, 1.0);
        match self.edge {
            Edge::Filled => saturate(depth + 0.5) * self.strength,
            Edge::Stroked(width) => {
                saturate(depth + (0.5 + width / 2.0)) - saturate(depth + (0.5 - width / 2.0))
            }
            Edge::Blurred(blur) => {
                let t = saturate(depth * (1.0 / blur) + 0.5);
                t * t * (3.0 - t * 2.0)
            }
        }
    }

    /// Where a row crosses the shape grown by `growth`: exactly if upright, else to the safe side.
    #[inline(always)]
    fn crossing(&self, dy: f32, growth: f32) -> (f32, f32) {
        let half = self.half + Vec2::splat(growth);
        let radius = (self.radius + growth).max(0.0);
        if self.axis.y == 0.0 {
            if dy.abs() >= half.y || half.x <= 0.0 {
                return NOWHERE;
            }
            let (_, bulge) = chord(half.x - radius, (dy.abs() - (half.y - radius)).max(0.0), radius);
            return (self.center.x - bulge, self.center.x + bulge);
        }
        // A box that is smaller by this much clears the rounded corners.
        let half = half - Vec2::splat(if growth < 0.0 { radius * 0.3 } else { 0.0 });
        let mut span = EVERYWHERE;
        for (axis, half) in [(self.axis, half.x), (self.axis.perpendicular(), half.y)] {
            let offset = dy * axis.y;
            if half <= 0.0 || (axis.x.abs() < 1e-9 && offset.abs() >= half) {
                return NOWHERE;
            } else if axis.x.abs() >= 1e-9 {
                let a = (-half - offset) / axis.x;
                let b = (half - offset) / axis.x;
                span = (span.0.max(a.min(b)), span.1.min(a.max(b)));
            }
        }
        (self.center.x + span.0, self.center.x + span.1)
    }
}

impl Shape for RoundedRect {
    #[inline(always)]
    fn bounds(&self) -> Rect {
        let core = self.half - Vec2::splat(self.radius);
        let cos = self.axis.x.abs();
        let sin = self.axis.y.abs();
        let reach = vec2(cos * core.x + sin * core.y, sin * core.x + cos * core.y);
        Rect::around(self.center, 2.0 * reach.x, 2.0 * reach.y).inset(-self.radius - self.fringe())
    }

    #[inline(always)]
    fn spans(&self, y: f32) -> Spans {
        let dy = y - self.center.y;
        let fringe = self.fringe();
        if self.axis.y == 0.0 && dy.abs() >= self.half.y - fringe {
            // Along the straight part of the top or the bottom, coverage depends on the row alone.
            let across = dy.abs() - (self.half.y - self.radius);
            let reach = self.half.x - self.radius + across.min(0.0);
            let even = (self.center.x - reach, self.center.x + reach);
            return Spans {
                outer: self.crossing(dy, fringe),
                even,
                level: self.level_at(self.radius - across),
            };
        }
        let level = if let Edge::Stroked(_) = self.edge { 0.0 } else { self.strength };
        if self.axis.y == 0.0 && dy.abs() <= self.half.y - self.radius {
            // Between the corners, the sides are straight.
            let around = |reach: f32| (self.center.x - reach, self.center.x + reach);
            return Spans { outer: around(self.half.x + fringe), even: around(self.half.x - fringe), level };
        }
        Spans { outer: self.crossing(dy, fringe), even: self.crossing(dy, -fringe), level }
    }

    #[inline(always)]
    fn rows_alike(&self, y: f32) -> usize {
        let reach = self.half.y - self.radius.max(self.fringe()) - 0.01;
        if self.axis.y == 0.0 { rows_between(y, self.center.y - reach, self.center.y + reach) } else { 1 }
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, group: Group<S>) -> f32x8<S> {
        let dx = group.x - self.center.x;
        let dy = group.y - self.center.y;
        let along = (dx * self.axis.x + dy * self.axis.y).abs() - (self.half.x - self.radius);
        let across = (dx * self.axis.y - dy * self.axis.x).abs() - (self.half.y - self.radius);
        let out_along = along.max(0.0);
        let out_across = across.max(0.0);
        let from_core = (out_along * out_along + out_across * out_across).sqrt() + along.max(across).min(0.0);
        let depth = group.splat(self.radius) - from_core;
        match self.edge {
            Edge::Filled => saturate(depth + 0.5) * self.strength,
            Edge::Stroked(width) => {
                saturate(depth + (0.5 + width / 2.0)) - saturate(depth + (0.5 - width / 2.0))
            }
            Edge::Blurred(blur) => {
                let t = saturate(depth * (1.0 / blur) + 0.5);
                t * t * (group.splat(3.0) - t * 2.0)
            }
        }
    }
}

/// Coverage worked out beforehand, one byte per pixel: a glyph.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct CoverageMask<'a> {
    pub(in crate::canvas) bytes: &'a [u8],
    pub(in crate::canvas) left: i32,
    pub(in crate::canvas) top: i32,
    pub(in crate::canvas) width: usize,
    pub(in crate::canvas) height: usize,
}

impl Shape for CoverageMask<'_> {
    #[inline(always)]
    fn bounds(&self) -> Rect {
        Rect::new(self.left as f32, self.top as f32, self.width as f32, self.height as f32)
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, group: Group<S>) -> f32x8<S> {
        let start = (group.row - self.top) as usize * self.width + (group.column - self.left) as usize;
        let bytes = &self.bytes[start..][..LANES];
        let values = i32x8::from_fn(group.simd, |lane| i32::from(bytes[lane]));
        values.to_float::<f32x8<S>>() * (1.0 / 255.0)
    }
}
