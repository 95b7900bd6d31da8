//! Thin lines. Every row takes the same number of groups, so no branch is mispredicted.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::pixel::{self, saturate};
use super::shader::Shader;
use super::{Group, LANES, PixelRect, centres_between, lanes};
use parlor_core::{Rect, Vec2, vec2};

const ROWS_AHEAD: usize = 12;

/// A line with round ends, covered by distance.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct ThinLine {
    center: Vec2,
    axis: Vec2,
    half_length: f32,
    /// Where coverage reaches zero.
    reach: f32,
    strength: f32,
}

impl ThinLine {
    /// A wider line has an inside that is worth filling apart from its edges.
    pub(in crate::canvas) const MAX_RADIUS: f32 = 6.0;

    pub(in crate::canvas) fn new(start: Vec2, end: Vec2, radius: f32) -> Self {
        // A line that is thinner than a pixel is drawn as a fainter one.
        let drawn = radius.max(0.5);
        let half = start.distance(end) / 2.0 + radius;
        Self {
            center: start.lerp(end, 0.5),
            axis: (end - start).direction().unwrap_or(Vec2::X),
            half_length: (half - drawn).max(0.0),
            reach: drawn + 0.5,
            strength: radius / drawn * (half / drawn).min(1.0),
        }
    }

    pub(super) fn bounds(&self) -> Rect {
        let size = vec2(self.axis.x.abs(), self.axis.y.abs()) * (2.0 * self.half_length);
        Rect::around(self.center, size.x, size.y).inset(-self.reach)
    }
}

#[inline(always)]
pub(super) fn fill<S: Simd>(
    simd: S,
    pixels: &mut [u32],
    stride: usize,
    window: PixelRect,
    line: ThinLine,
    shader: impl Shader,
) {
    let ThinLine { center, axis, half_length, reach, strength } = line;
    let is_level = axis.y.abs() < 1e-4;
    let slope = if is_level { 0.0 } else { axis.x / axis.y };
    let half_span = if is_level { 1e9 } else { reach / axis.y.abs() };
    let length = ((2.0 * half_span + 1.0) as usize).min(window.width()).next_multiple_of(LANES);
    let strength = strength * shader.strength();
    let ahead = (ROWS_AHEAD * stride).wrapping_add_signed((slope * ROWS_AHEAD as f32) as isize);
    for row in window.top..window.bottom {
        let dy = row as f32 + 0.5 - center.y;
        let middle = center.x + dy * slope;
        let (left, _) = centres_between((middle - half_span, middle), window.left, window.right);
        let length = length.min(((window.right - left) as usize).next_multiple_of(LANES));
        let start = row as usize * stride + left as usize;
        lanes::prefetch(pixels, start.wrapping_add(ahead));
        lanes::prefetch(pixels, start.wrapping_add(ahead).wrapping_add(length));
        let mut group = Group::at(simd, left, row);
        for target in pixels[start..][..length].as_chunks_mut::<LANES>().0 {
            let dx = group.x - center.x;
            let along = ((dx * axis.x + dy * axis.y).abs() - half_length).max(0.0);
            let across = dx * axis.y - dy * axis.x;
            let coverage = saturate(group.splat(reach) - (along * along + across * across).sqrt());
            let coverage = group.x.simd_lt(window.right as f32).select(coverage, group.splat(0.0));
            let below = u32x8::load_array_ref(simd, target);
            shader.blend(below, group, pixel::weights(coverage * strength)).store_array(target);
            group = group.next();
        }
    }
}
