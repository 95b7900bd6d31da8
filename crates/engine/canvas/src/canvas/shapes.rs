//! The canvas's shapes: each is checked, moved into pixels and handed to a kernel.

use kurbo::{Affine, BezPath};

use super::hard::HAIRLINE;
use super::path::affine;
use super::raster::line::ThinLine;
use super::raster::shape::{AlignedRect, Disc, Edge, Glow, RoundedRect};
use super::raster::{Polygon, SNAP_BIAS, snapped};
use super::{Canvas, State};
use crate::{Color, Paint, Path};
use parlor_core::{Rect, Transform, Vec2, vec2};

/// Beyond this many pixels `f32` distances are too coarse for a smooth edge, and paths take over.
const KERNEL_RANGE: f32 = 65_536.0;

/// False for NaN too.
#[inline(always)]
fn in_range(center: Vec2, reach: f32) -> bool {
    center.x.abs() + center.y.abs() + reach < KERNEL_RANGE
}

fn is_length(value: f32) -> bool {
    value > 0.0 && value.is_finite()
}

impl Canvas {
    /// Fills a circle.
    #[inline]
    pub fn circle<'a>(&mut self, center: Vec2, radius: f32, paint: impl Into<Paint<'a>>) {
        self.fill_circle(center, radius, paint.into());
    }

    /// Draws a circle's outline, `width` wide and centred on `radius`.
    pub fn ring<'a>(&mut self, center: Vec2, radius: f32, width: f32, paint: impl Into<Paint<'a>>) {
        self.outline(Rect::around(center, 2.0 * radius, 2.0 * radius), radius, width, paint);
    }

    /// Draws a light that is `color` at `center` and dies away smoothly toward `radius`.
    pub fn glow(&mut self, center: Vec2, radius: f32, color: Color) {
        let transform = self.surface.state.transform;
        let glow = Glow { center: transform.apply(center), radius: radius * transform.mean_scale() };
        if (1e-3..1e12).contains(&glow.radius) && glow.center.length() < 1e12 {
            self.surface.fill(glow, color.into());
        }
    }

    /// Draws a line with round ends.
    pub fn line<'a>(&mut self, from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint<'a>>) {
        self.fill_line(from, to, width, paint.into());
    }

    /// Fills a rectangle.
    #[inline]
    pub fn rect<'a>(&mut self, rect: Rect, paint: impl Into<Paint<'a>>) {
        self.fill_rect(rect, paint.into());
    }

    /// Fills a rectangle whose corners have this `radius`.
    pub fn rounded_rect<'a>(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint<'a>>) {
        self.fill_rounded(rect, radius, Edge::Filled, paint.into());
    }

    /// Draws a rounded rectangle's outline, `width` wide and centred on its edge.
    pub fn outline<'a>(&mut self, rect: Rect, radius: f32, width: f32, paint: impl Into<Paint<'a>>) {
        if is_length(width) {
            self.fill_rounded(rect, radius, Edge::Stroked(width), paint.into());
        }
    }

    /// Fills a rounded rectangle whose edge fades out over a distance of `blur`.
    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, color: Color) {
        if blur >= 0.0 && blur.is_finite() {
            self.fill_rounded(rect, radius, Edge::Blurred(blur), color.into());
        }
    }

    /// Fills the polygon with these corners.
    pub fn polygon<'a>(&mut self, corners: &[Vec2], paint: impl Into<Paint<'a>>) {
        self.fill_polygon(corners, paint.into());
    }

    /// Fills a path by the non-zero rule: a part that runs the other way round makes a hole.
    pub fn fill_path<'a>(&mut self, path: &Path, paint: impl Into<Paint<'a>>) {
        self.fill_outline(&path.0, self.surface.state.transform, paint.into());
    }

    /// Draws along a path, with round ends and corners.
    pub fn stroke_path<'a>(&mut self, path: &Path, width: f32, paint: impl Into<Paint<'a>>) {
        self.stroke_outline(&path.0, width, paint.into());
    }

    fn fill_circle(&mut self, center: Vec2, radius: f32, paint: Paint) {
        let state = &self.surface.state;
        let middle = state.transform.apply(center);
        let reach = radius * state.scale;
        if !in_range(middle, reach) || state.hard_edges {
            self.fill_rounded(Rect::around(center, 2.0 * radius, 2.0 * radius), radius, Edge::Filled, paint);
        } else if reach > 0.0 {
            self.surface.fill(Disc::new(middle, reach), paint);
        }
    }

    fn fill_rect(&mut self, rect: Rect, paint: Paint) {
        let State { transform, clip, hard_edges, .. } = self.surface.state;
        let mut min = transform.apply(rect.min());
        let mut max = transform.apply(rect.max());
        if hard_edges {
            min = snapped(min);
            max = snapped(max);
        }
        if !(transform.is_upright() && min.is_finite() && max.is_finite()) {
            self.fill_rounded(rect, 0.0, Edge::Filled, paint);
        } else if rect.has_area() {
            let limits = clip.to_rect();
            self.surface.fill(AlignedRect(Rect::spanning(limits.clamp(min), limits.clamp(max))), paint);
        }
    }

    fn fill_line(&mut self, from: Vec2, to: Vec2, width: f32, paint: Paint) {
        let State { transform, scale, hard_edges, .. } = self.surface.state;
        let start = transform.apply(from);
        let end = transform.apply(to);
        let radius = width * scale / 2.0;
        let fits = in_range(start, radius) && in_range(end, radius);
        if fits && hard_edges && radius > 0.0 && 2.0 * radius < HAIRLINE {
            self.surface.hairlines(&[start, end], false, paint);
        } else if !fits || hard_edges {
            self.stroke_outline(&Path::through([from, to]).0, width, paint);
        } else if radius > 0.0 && radius <= ThinLine::MAX_RADIUS {
            self.surface.fill(ThinLine::new(start, end, radius), paint);
        } else if radius > 0.0 {
            let axis = (end - start).direction().unwrap_or(Vec2::X);
            let half = vec2(start.distance(end) / 2.0 + radius, radius);
            self.surface
                .fill(RoundedRect::new(start.lerp(end, 0.5), axis, half, radius, Edge::Filled), paint);
        }
    }

    fn fill_rounded(&mut self, rect: Rect, radius: f32, edge: Edge, paint: Paint) {
        if !(rect.has_area() && rect.is_finite() && radius >= 0.0 && radius.is_finite()) {
            return;
        }
        let State { transform, scale, hard_edges, .. } = self.surface.state;
        let is_hard = hard_edges && !matches!(edge, Edge::Blurred(_));
        let shape = self.rounded(rect, radius, edge);
        let is_disc = rect.width == rect.height && 2.0 * radius >= rect.width;
        if is_hard && shape.is_some() && (transform.is_upright() || is_disc) {
            let size = vec2(rect.width, rect.height) * scale;
            let stroke = if let Edge::Stroked(width) = edge { Some(width * scale) } else { None };
            return self.surface.hard_box(
                transform.apply(rect.center()),
                size,
                radius * scale,
                stroke,
                paint,
            );
        }
        match (shape.filter(|_| !is_hard), edge) {
            (Some(shape), _) => self.surface.fill(shape, paint),
            (None, Edge::Stroked(width)) => {
                self.stroke_outline(&Path::rounded_rect(rect, radius).0, width, paint)
            }
            (None, _) => self.fill_path(&Path::rounded_rect(rect, radius), paint),
        }
    }

    /// The kernel's form of a rounded rectangle, unless it is too large or distorted for one.
    fn rounded(&self, rect: Rect, radius: f32, edge: Edge) -> Option<RoundedRect> {
        let State { transform, scale, .. } = self.surface.state;
        // A stretched shadow keeps its soft edge; its corners need not be exact.
        let scale = if let Edge::Blurred(_) = edge { transform.mean_scale() } else { scale };
        let (edge, fringe) = match edge {
            Edge::Filled => (edge, scale),
            Edge::Stroked(width) => (Edge::Stroked(width * scale), width * scale),
            Edge::Blurred(blur) => (Edge::Blurred((blur * scale).max(1.0)), blur * scale),
        };
        let center = transform.apply(rect.center());
        let half =
            vec2(rect.width * transform.x_axis.length(), rect.height * transform.y_axis.length()) / 2.0;
        let axis = transform.x_axis.direction()?;
        let fits = in_range(center, half.x + half.y + fringe) && half.x > 0.0 && half.y > 0.0;
        fits.then(|| RoundedRect::new(center, axis, half, radius * scale, edge))
    }

    fn stroke_outline(&mut self, path: &BezPath, width: f32, paint: Paint) {
        let State { transform, clip, hard_edges, .. } = self.surface.state;
        let scale = transform.x_axis.length().max(transform.y_axis.length());
        if !(is_length(width) && is_length(scale) && transform.is_finite() && path.is_finite()) {
            return;
        }
        if hard_edges && width * scale < HAIRLINE {
            return self.hairline_path(path, paint);
        }
        let placement = (self.to_pixels(transform), scale.into());
        self.stroker.trace(&mut self.rasterizer, path, width.into(), placement, clip);
        self.fill_traced(paint);
    }

    fn fill_polygon(&mut self, corners: &[Vec2], paint: Paint) {
        let State { transform, clip, .. } = self.surface.state;
        self.rasterizer.trace_polygon(corners, self.to_pixels(transform), clip);
        self.fill_traced(paint);
    }

    pub(super) fn fill_outline(&mut self, path: &BezPath, transform: Transform, paint: Paint) {
        self.rasterizer.trace_path(path, self.to_pixels(transform), self.surface.state.clip);
        self.fill_traced(paint);
    }

    /// With hard edges, outlines are rounded the same way as rectangles.
    fn to_pixels(&self, transform: Transform) -> Affine {
        let bias = if self.surface.state.hard_edges { SNAP_BIAS } else { 0.0 };
        affine(Transform { origin: transform.origin + Vec2::splat(bias), ..transform })
    }

    fn fill_traced(&mut self, paint: Paint) {
        let is_hard = self.surface.state.hard_edges;
        self.surface.fill(Polygon { scanner: &mut self.rasterizer.scanner, is_hard }, paint);
    }
}
