//! Shapes with hard edges, as pixel art draws them. All numbers here are in pixels.

use kurbo::{Affine, BezPath};
use smallvec::SmallVec;

use super::outline::flatten;
use super::path::affine;
use super::raster::shape::AlignedRect;
use super::raster::{snap, snapped};
use super::{Canvas, Surface};
use crate::Paint;
use parlor_core::{Rect, Vec2, vec2};

/// How far a thin curve may stray. Its points are rounded to pixels, so more of them would only make it wobble.
const TOLERANCE: f64 = 0.3;

/// A stroke that is thinner than this is one pixel wide.
pub(super) const HAIRLINE: f32 = 1.5;

/// An upright box of whole pixels with round corners. A disc is one that is all corners.
#[derive(Clone, Copy)]
struct PixelBox {
    area: Rect,
    radius: f32,
}

impl PixelBox {
    /// The size is rounded apart from the position, so that a moving shape keeps its outline.
    fn new(center: Vec2, size: Vec2, radius: f32) -> Self {
        let size = snapped(size).max(Vec2::splat(1.0));
        let corner = center - size / 2.0;
        let area = Rect::new(snap(corner.x), snap(corner.y), size.x, size.y);
        Self { area, radius: (snap(2.0 * radius).min(size.x).min(size.y) / 2.0) }
    }

    /// How many pixels of row `y` are missing at each end. Infinite for a row outside.
    fn indent(self, y: f32) -> f32 {
        let depth = (y + 0.5 - self.area.y).min(self.area.bottom() - y - 0.5);
        if depth < 0.0 {
            return f32::INFINITY;
        } else if depth >= self.radius {
            return 0.0;
        }
        // A little less than the true circle makes a disc of three pixels a cross, not a square.
        let half_chord = (depth * (2.0 * self.radius - depth) - 0.3).max(0.0).sqrt();
        (self.radius - half_chord - 0.5).ceil().max(0.0)
    }
}

impl Surface {
    /// Fills an upright rounded rectangle, or draws a `stroke` of that width centred on its edge.
    pub(super) fn hard_box(
        &mut self,
        center: Vec2,
        size: Vec2,
        radius: f32,
        stroke: Option<f32>,
        paint: Paint,
    ) {
        let width = stroke.map_or(0.0, |width| snap(width).max(1.0));
        let radius = if radius > 0.0 { radius + width / 2.0 } else { 0.0 };
        let outer = PixelBox::new(center, size + Vec2::splat(width), radius);
        let inner = PixelBox {
            area: Rect {
                x: outer.area.x + width,
                y: outer.area.y + width,
                width: outer.area.width - 2.0 * width,
                height: outer.area.height - 2.0 * width,
            },
            radius: (outer.radius - width).max(0.0),
        };
        let rows = self.state.clip.within(outer.area);
        let left = outer.area.x;
        let right = outer.area.right();
        for y in (rows.top..rows.bottom).map(|y| y as f32) {
            let indent = outer.indent(y);
            // The thinnest outline with no gaps is the pixels that have a side in the open.
            let thinnest = (indent + 1.0).max(outer.indent(y - 1.0)).max(outer.indent(y + 1.0));
            let hole = match stroke {
                None => f32::INFINITY,
                Some(_) if width == 1.0 => thinnest,
                Some(_) => thinnest.max(width + inner.indent(y)),
            };
            if left + hole < right - hole {
                self.hard_run(y, left + indent, left + hole, paint);
                self.hard_run(y, right - hole, right - indent, paint);
            } else {
                self.hard_run(y, left + indent, right - indent, paint);
            }
        }
    }

    /// Joins the pixels that hold `points`. Each is drawn once, which matters if the paint is translucent.
    pub(super) fn hairlines(&mut self, points: &[Vec2], is_closed: bool, paint: Paint) {
        let pixel = |at: &Vec2| snapped(*at - Vec2::splat(0.5));
        let (Some(first), Some(last)) = (points.first().map(pixel), points.last().map(pixel)) else { return };
        for pair in points.windows(2) {
            self.hairline(pixel(&pair[0]), pixel(&pair[1]), paint);
        }
        if is_closed && last != first {
            self.hairline(last, first, paint);
        } else if last != first || points.iter().all(|at| pixel(at) == first) {
            self.hard_run(last.y, last.x, last.x + 1.0, paint);
        }
    }

    /// Draws one pixel for each step along the longer axis, from `from` up to but without `to`.
    fn hairline(&mut self, from: Vec2, to: Vec2, paint: Paint) {
        if from == to || !(from.is_finite() && to.is_finite()) {
            return;
        }
        let [from, to] = [from, to].map(|at| [f64::from(at.x), f64::from(at.y)]);
        let major = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
        let slope = (to[1 - major] - from[1 - major]) / (to[major] - from[major]);
        // Measuring from the same end gives the same pixels in both directions.
        let (base, steps) = match from[major] < to[major] {
            true => (from, from[major]..to[major]),
            false => (to, to[major] + 1.0..from[major] + 1.0),
        };
        let clip = self.state.clip;
        let (first, end) = [(clip.left, clip.right), (clip.top, clip.bottom)][major];
        for step in (steps.start as i32).max(first)..(steps.end as i32).min(end) {
            let side = snap((base[1 - major] + (f64::from(step) - base[major]) * slope) as f32);
            let at = if major == 0 { vec2(step as f32, side) } else { vec2(side, step as f32) };
            self.hard_run(at.y, at.x, at.x + 1.0, paint);
        }
    }

    fn hard_run(&mut self, y: f32, left: f32, right: f32, paint: Paint) {
        if left < right {
            self.fill(AlignedRect(Rect::new(left, y, right - left, 1.0)), paint);
        }
    }
}

impl Canvas {
    /// Strokes a path one pixel wide.
    pub(super) fn hairline_path(&mut self, path: &BezPath, paint: Paint) {
        let transform = affine(self.surface.state.transform);
        let (edges, points) = self.rasterizer.begin(Affine::IDENTITY, self.surface.state.clip);
        let elements = path.iter().map(|element| transform * element);
        flatten(elements, edges.clip.inflate(2.0, 2.0), TOLERANCE, points, &mut |points, is_closed| {
            let points: SmallVec<[Vec2; 64]> =
                points.iter().map(|at| vec2(at.x as f32, at.y as f32)).collect();
            self.surface.hairlines(&points, is_closed, paint);
        });
    }
}
