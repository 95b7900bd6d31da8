//! Works out which pixels an image covers, and picks the kernel that draws it.

use super::image::Texels;
use super::raster::pixel::Ink;
use super::raster::stretch::Stretch;
use super::raster::warp::Border;
use super::raster::{Mapping, PixelRect, SNAP_BIAS, greater, lesser, snapped};
use super::{Canvas, State, Surface};
use crate::{Color, Filter, Image};
use parlor_core::{Rect, Transform, Vec2, vec2};

/// An image that leans by less than this many pixels is upright: `rotate(FRAC_PI_2)` is not exact.
const MAX_LEAN: f32 = 1.0 / 256.0;
/// Two images may work out the edge between them differently, by a rounding error. Each reaches this many pixels
/// further, so that they then overlap and leave no gap.
const OVERLAP: f32 = 1.0 / 256.0;
/// A smaller shift from whole pixels gives the neighbouring texel no weight.
const MAX_SHIFT: f32 = 1.0 / 512.0;
/// The product of two numbers below this is finite.
const RANGE: f32 = 1e18;

impl Canvas {
    /// Draws an image stretched over `area`.
    ///
    /// Upright, mirrored or turned by quarters, it covers whole pixels, so tiles meet without a seam at any position
    /// and scale. At other angles its edges are anti-aliased, unless it is read by [`Filter::Nearest`].
    #[inline]
    pub fn image(&mut self, image: &Image, area: Rect) {
        self.surface.image(&image.texels(), area, self.surface.state.transform, Color::WHITE);
    }
}

impl Surface {
    /// Stretches `texels` over `area`, which `transform` takes to pixels.
    pub(super) fn image(&mut self, texels: &Texels, area: Rect, transform: Transform, tint: Color) {
        let State { blend, opacity, clip, hard_edges, .. } = self.state;
        if !area.has_area() || texels.width == 0 || texels.height == 0 {
            return;
        }
        let ink = Ink::new(tint, opacity, blend);
        let filter = if hard_edges { Filter::Nearest } else { texels.filter };
        let is_nearest = filter == Filter::Nearest;
        let size = vec2(texels.width as f32, texels.height as f32);
        let mut start = transform.apply(area.min());
        let end = transform.apply(area.max());
        let mut across = transform.x_axis * area.width;
        let mut down = transform.y_axis * area.height;
        let is_in_range = magnitude(start) + magnitude(end) + magnitude(across) < RANGE;
        if !is_in_range {
            return;
        }
        let is_upright = across.y.abs() + down.x.abs() < MAX_LEAN;
        let is_on_its_side = across.x.abs() + down.y.abs() < MAX_LEAN;
        let overlap = if ink.builds_up(texels.pixels[0]) { 0.0 } else { OVERLAP };
        let corner = vec2(lesser(start.x, end.x), lesser(start.y, end.y));
        let min = snapped(corner - Vec2::splat(overlap));
        let max = snapped(vec2(greater(start.x, end.x), greater(start.y, end.y)) + Vec2::splat(overlap));
        let covered = PixelRect::between(min, max);
        let is_unscaled =
            magnitude(vec2(across.x.abs(), down.y.abs()) - size) < MAX_LEAN && max - min == size;
        if is_upright && is_unscaled && (is_nearest || magnitude(corner - min) < MAX_SHIFT) {
            return self.target().blit(texels, covered, [across.x < 0.0, down.y < 0.0], ink);
        }
        let window = match is_upright || is_on_its_side {
            true => clip.intersect(covered),
            false => clip.within(transform.bounds_of(area).inset(-0.5)),
        };
        if window.is_empty() {
            return;
        }
        if hard_edges && (is_upright || is_on_its_side) && (max - min).x.min((max - min).y) > 1.0 {
            start = snapped(start);
            let extent = snapped(end) - start;
            across = if is_upright { vec2(extent.x, 0.0) } else { vec2(0.0, extent.y) };
            down = extent - across;
        }
        if is_nearest {
            start += Vec2::splat(SNAP_BIAS);
        }
        let texels = &Texels { filter, ..*texels };
        if is_upright {
            let stretch = Stretch { origin: start, step: vec2(size.x / across.x, size.y / down.y) };
            if magnitude(stretch.step) < RANGE {
                self.target().stretch(texels, window, stretch, ink);
            }
            return;
        }
        let border = match (is_on_its_side, is_nearest) {
            (true, _) => Border::Window,
            (false, true) => Border::Hard(overlap),
            (false, false) => Border::Smooth,
        };
        let placement = Transform { x_axis: across / size.x, y_axis: down / size.y, origin: start };
        if let Some(mapping) = placement.inverse().and_then(Mapping::new) {
            self.target().warp(texels, window, mapping, border, ink);
        }
    }

    /// Draws an image unscaled at a whole-pixel position, whatever the transform.
    pub(super) fn blit(&mut self, image: &Image, corner: Vec2) {
        let area = Rect::new(corner.x, corner.y, image.size().x, image.size().y);
        self.image(&image.texels(), area, Transform::IDENTITY, Color::WHITE);
    }
}

fn magnitude(vector: Vec2) -> f32 {
    vector.x.abs() + vector.y.abs()
}
