//! Shapes with hard edges, as pixel art draws them. All numbers here are in pixels.

use super::Surface;
use super::raster::shape::AlignedRect;
use super::raster::snap;
use crate::Paint;
use parlor_core::{Rect, Vec2, vec2};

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
        let size = vec2(snap(size.x), snap(size.y)).max(Vec2::splat(1.0));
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
        let (left, right) = (outer.area.x, outer.area.right());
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

    /// Draws one pixel for each step along the longer axis, from the pixel that holds `from` to that which holds `to`.
    pub(super) fn hairline(&mut self, from: Vec2, to: Vec2, paint: Paint) {
        let pixel = |at: Vec2| [snap(at.x - 0.5), snap(at.y - 0.5)].map(f64::from);
        let (mut from, mut to) = (pixel(from), pixel(to));
        let major = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
        if from[major] > to[major] {
            std::mem::swap(&mut from, &mut to);
        }
        let slope = (to[1 - major] - from[1 - major]) / (to[major] - from[major]).max(1.0);
        let clip = self.state.clip;
        let (first, end) = [(clip.left, clip.right), (clip.top, clip.bottom)][major];
        for step in (from[major] as i32).max(first)..=(to[major] as i32).min(end - 1) {
            let side = (from[1 - major] + (f64::from(step) - from[major]) * slope + 0.5).floor() as f32;
            let (x, y) = if major == 0 { (step as f32, side) } else { (side, step as f32) };
            self.hard_run(y, x, x + 1.0, paint);
        }
    }

    fn hard_run(&mut self, y: f32, left: f32, right: f32, paint: Paint) {
        if left < right {
            self.fill(AlignedRect(Rect::new(left, y, right - left, 1.0)), paint);
        }
    }
}
