//! Works out which pixels an image covers, and picks the kernel that draws it.

use super::image::Texels;
use super::raster::shader::{Mapping, Sampled, SourceShader};
use super::raster::shape::{AlignedRect, Parallelogram};
use super::raster::{SNAP_BIAS, snap};
use super::{Canvas, State, Surface};
use crate::{Blend, Color, Filter, Image};
use parlor_core::{Rect, Transform, Vec2, vec2};

/// An image that leans by less than this many pixels is upright: `rotate(FRAC_PI_2)` is not exact.
const MAX_LEAN: f32 = 1.0 / 256.0;
/// Two images may work out the edge between them differently, by a rounding error. Each reaches this many pixels
/// further, so that they then overlap and leave no gap.
const OVERLAP: f32 = 1.0 / 256.0;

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
        let filter = if hard_edges { Filter::Nearest } else { texels.filter };
        let is_nearest = filter == Filter::Nearest;
        let texels = &Texels { filter, ..*texels };
        let size = vec2(texels.width as f32, texels.height as f32);
        let mut start = transform.apply(area.min());
        let mut across = transform.x_axis * area.width;
        let mut down = transform.y_axis * area.height;
        let end = transform.apply(area.max());
        let is_upright = across.y.abs() + down.x.abs() < MAX_LEAN;
        let is_on_its_side = across.x.abs() + down.y.abs() < MAX_LEAN;
        let is_veil = !matches!(texels.pixels[0] >> 24, 0 | 255) || opacity < 1.0 || tint.a < 255;
        let overlap = if is_veil || blend != Blend::Alpha { 0.0 } else { OVERLAP };
        let min = start.min(end) - Vec2::splat(overlap);
        let max = start.max(end) + Vec2::splat(overlap);
        let min = vec2(snap(min.x), snap(min.y));
        let max = vec2(snap(max.x), snap(max.y));
        if is_upright
            && (across.x, down.y) == (size.x, size.y)
            && max - min == size
            && (is_nearest || min == start)
            && (tint, blend, opacity) == (Color::WHITE, Blend::Alpha, 1.0)
            && min.x.abs() + min.y.abs() < 65_536.0
        {
            return self.target().blit(texels, min.x as i32, min.y as i32);
        }
        if hard_edges && (is_upright || is_on_its_side) {
            start = vec2(snap(start.x), snap(start.y));
            let extent = vec2(snap(end.x), snap(end.y)) - start;
            across = if is_upright { vec2(extent.x, 0.0) } else { vec2(0.0, extent.y) };
            down = extent - across;
        }
        if is_nearest {
            start += Vec2::splat(SNAP_BIAS);
        }
        let placement = Transform { x_axis: across / size.x, y_axis: down / size.y, origin: start };
        let Some(mapping) = placement.inverse().and_then(Mapping::new) else { return };
        let source = Sampled { texels, mapping, tint: tint.to_pixel() };
        let shader = SourceShader { source, blend, opacity };
        if is_upright || is_on_its_side {
            let limits = clip.to_rect();
            self.target().fill(AlignedRect(Rect::spanning(limits.clamp(min), limits.clamp(max))), shader);
        } else {
            let bounds = transform.bounds_of(area).inset(-1.0);
            self.target().fill(Parallelogram::new(mapping, size, bounds, is_nearest), shader);
        }
    }

    /// Draws an image unscaled at a whole-pixel position, whatever the transform.
    pub(super) fn blit(&mut self, image: &Image, corner: Vec2) {
        let area = Rect::new(corner.x, corner.y, image.size().x, image.size().y);
        self.image(&image.texels(), area, Transform::IDENTITY, Color::WHITE);
    }
}
