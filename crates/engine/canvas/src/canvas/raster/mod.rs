//! The vector kernels: a [`Shape`] says how much of each pixel is covered, a [`Shader`] what goes there.
//! Polygons, thin lines and the three ways to place an image have kernels of their own.
//!
//! Kernels work on eight pixels at a time on every CPU. They use only exactly rounded operations,
//! and no fused multiply-add, so all instruction sets give the same pixels. A group of eight may
//! run past its span: the lanes beyond have no coverage, which leaves their pixels as they were.

mod blit;
mod fill;
mod lanes;
pub(super) mod line;
pub(super) mod pixel;
pub(super) mod ramp;
pub(super) mod scan;
pub(super) mod shader;
pub(super) mod shape;
pub(super) mod stretch;
pub(super) mod warp;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};
use line::ThinLine;
use pixel::Ink;
use scan::{Job, Scanner};
use shader::Shader;
use shape::Shape;
use stretch::Stretch;
use warp::Border;

use super::image::Texels;
use parlor_core::{Rect, Transform, Vec2, vec2};

#[cfg(target_endian = "big")]
compile_error!("pixels are packed as little-endian RGBA");

/// Pixels in a group. Every buffer that a kernel reads has this many spare at its end.
pub(super) const LANES: usize = 8;

/// Edges are rounded as if they lay this much further on. Halves and other round fractions are common, and
/// without it a rounding error would decide which way they go.
pub(super) const SNAP_BIAS: f32 = 0.0137;

/// Adding this rounds, where `floor` would be a call. It is inexact only millions of pixels away.
const ROUNDER: f32 = 12_582_912.0;

/// The boundary between pixels that is nearest to `edge`. Halves go up.
#[inline(always)]
pub(super) fn snap(edge: f32) -> f32 {
    edge + SNAP_BIAS + ROUNDER - ROUNDER
}

/// The corner between pixels that is nearest to `point`.
#[inline(always)]
pub(super) fn snapped(point: Vec2) -> Vec2 {
    vec2(snap(point.x), snap(point.y))
}

/// Whole pixels from `left` and `top` up to, but without, `right` and `bottom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PixelRect {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

impl PixelRect {
    pub(super) fn of_size(width: u32, height: u32) -> Self {
        Self { left: 0, top: 0, right: width as i32, bottom: height as i32 }
    }

    /// Between two [`snapped`] corners. What is millions of pixels away is cut off.
    #[inline(always)]
    pub(super) fn between(min: Vec2, max: Vec2) -> Self {
        const LIMIT: f32 = (1 << 21) as f32;
        // The sum has the number in its low bits, for less than a saturating cast costs.
        let whole = |edge: f32| {
            (lesser(greater(edge, -LIMIT), LIMIT) + ROUNDER).to_bits() as i32 - ROUNDER.to_bits() as i32
        };
        Self { left: whole(min.x), top: whole(min.y), right: whole(max.x), bottom: whole(max.y) }
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    #[inline(always)]
    pub(super) fn width(self) -> usize {
        (self.right - self.left) as usize
    }

    #[inline(always)]
    pub(super) fn height(self) -> usize {
        (self.bottom - self.top) as usize
    }

    #[inline(always)]
    pub(super) fn intersect(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Those of these pixels whose centres lie in `area`.
    #[inline(always)]
    pub(super) fn within(self, area: Rect) -> Self {
        let (left, right) = centres_between((area.x, area.right()), self.left, self.right);
        let (top, bottom) = centres_between((area.y, area.bottom()), self.top, self.bottom);
        Self { left, top, right, bottom }
    }

    pub(super) fn to_rect(self) -> Rect {
        let width = self.right - self.left;
        let height = self.bottom - self.top;
        Rect::new(self.left as f32, self.top as f32, width as f32, height as f32)
    }
}

/// `f32::min` also handles NaN, which takes longer.
#[inline(always)]
pub(super) fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
pub(super) fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// The pixels from `min` up to `max` whose centres lie in `span`. NaN gives none.
#[inline(always)]
fn centres_between(span: (f32, f32), min: i32, max: i32) -> (i32, i32) {
    // Adding 2²³ leaves the rounded value in the low bits, for less than a saturating cast costs.
    let nearest = |edge: f32, min: i32| {
        let edge = lesser(greater(edge, min as f32), max as f32);
        ((edge + 8_388_608.0).to_bits() & 0x7f_ffff) as i32
    };
    let start = nearest(span.0, min);
    (start, nearest(span.1, min).max(start))
}

/// The part of a framebuffer that may be drawn on.
pub(super) struct Target<'a> {
    pub(super) level: Level,
    pub(super) pixels: &'a mut [u32],
    pub(super) stride: usize,
    pub(super) clip: PixelRect,
    pub(super) scratch: &'a mut Scratch,
}

/// The kernels' working memory, kept so that drawing allocates nothing.
#[derive(Default)]
pub(super) struct Scratch {
    stretch: stretch::Scratch,
    warp: warp::Scratch,
}

/// Like `dispatch!`. Each instruction set adds to the build time, so an x86 debug build has only one.
macro_rules! on_best_level {
    ($level:expr, $simd:ident => $kernel:expr) => {
        cfg_select! {
            all(target_arch = "x86_64", debug_assertions, not(test)) => {
                if let Some($simd) = $level.as_sse2() {
                    $kernel;
                }
            }
            _ => {
                dispatch!($level, $simd => $kernel);
            }
        }
    };
}

/// Something that a paint can fill.
pub(super) trait Figure {
    fn fill(self, target: Target, shader: impl Shader);
}

impl<T: Shape> Figure for T {
    #[inline]
    fn fill(self, Target { level, pixels, stride, clip, .. }: Target, shader: impl Shader) {
        let window = clip.within(self.bounds());
        if !window.is_empty() {
            on_best_level!(level, simd => fill::fill(simd, pixels, stride, window, self, shader));
        }
    }
}

impl Figure for ThinLine {
    fn fill(self, Target { level, pixels, stride, clip, .. }: Target, shader: impl Shader) {
        let window = clip.within(self.bounds());
        if !window.is_empty() {
            on_best_level!(level, simd => line::fill(simd, pixels, stride, window, self, shader));
        }
    }
}

/// The edges in a scanner, which are inside the clip.
pub(super) struct Polygon<'a> {
    pub(super) scanner: &'a mut Scanner,
    pub(super) is_hard: bool,
}

impl Figure for Polygon<'_> {
    fn fill(self, mut target: Target, shader: impl Shader) {
        let Self { scanner, is_hard } = self;
        let Some(window) = scanner.window() else { return };
        let Target { level, stride, .. } = target;
        let pixels = target.pixels_from(window);
        let scale = shader.strength() * (255.0 / 256.0);
        scanner.prepare(window);
        for slab in 0..scanner.slab_count() {
            scan_slab(level, scanner, slab, &Job { window, is_hard, scale, pixels, stride });
            on_best_level!(level, simd => scan::paint(simd, pixels, stride, window, &scanner.coverage, shader));
        }
    }
}

/// Writes how much the scanner's polygon covers each pixel of its `window` into a zeroed `mask`.
pub(super) fn cover(mask: &mut [u8], window: PixelRect, scanner: &mut Scanner) {
    scanner.prepare(window);
    for slab in 0..scanner.slab_count() {
        scan_slab(
            Level::new(),
            scanner,
            slab,
            &Job { window, is_hard: false, scale: 255.0, pixels: &[], stride: 0 },
        );
        scanner.coverage.write(mask, window.width());
    }
}

/// One copy serves every shader.
#[inline(never)]
fn scan_slab(level: Level, scanner: &mut Scanner, slab: usize, job: &Job) {
    on_best_level!(level, simd => scan::scan(simd, scanner, slab, job));
}

impl Target<'_> {
    /// Draws an image that has the size of `area`, mirrored across and down as `flips` says.
    #[inline]
    pub(super) fn blit(&mut self, image: &Texels, area: PixelRect, flips: [bool; 2], ink: Ink) {
        let window = self.clip.intersect(area);
        if !window.is_empty() {
            let [flip_x, flip_y] = flips;
            let left = if flip_x { area.right - window.right } else { window.left - area.left };
            let top = if flip_y { area.bottom - window.bottom } else { window.top - area.top };
            let texels = &image.pixels[top as usize * image.stride + left as usize..];
            let rows = blit::Rows {
                width: window.width(),
                count: window.height(),
                pixel_stride: self.stride,
                texel_stride: image.stride,
                flip_x,
                flip_y,
            };
            let level = self.level;
            let pixels = self.pixels_from(window);
            if image.opaque && ink.is_plain() && !flip_x {
                blit::copy(pixels, texels, rows);
            } else {
                on_best_level!(level, simd => blit::blend(simd, pixels, texels, rows, ink));
            }
        }
    }

    /// Fills `window`, which is inside the clip, with an upright image.
    pub(super) fn stretch(&mut self, image: &Texels, window: PixelRect, stretch: Stretch, ink: Ink) {
        let scratch = &mut self.scratch.stretch;
        let pixels = &mut *self.pixels;
        let stride = self.stride;
        on_best_level!(self.level, simd => stretch::stretch(simd, pixels, stride, window, image, stretch, ink, scratch));
    }

    /// Draws an image at any angle in `window`, which is inside the clip.
    pub(super) fn warp(
        &mut self,
        image: &Texels,
        window: PixelRect,
        mapping: Mapping,
        border: Border,
        ink: Ink,
    ) {
        let pixels = &mut *self.pixels;
        let stride = self.stride;
        let scratch = &mut self.scratch.warp;
        on_best_level!(self.level, simd => warp::warp(simd, pixels, stride, window, image, mapping, border, ink, scratch));
    }

    #[inline(always)]
    fn pixels_from(&mut self, window: PixelRect) -> &mut [u32] {
        &mut self.pixels[window.top as usize * self.stride + window.left as usize..]
    }

    pub(super) fn clear(&mut self, pixel: u32) {
        let rows = self.rows();
        let pixels = &mut *self.pixels;
        dispatch!(self.level, _simd => for row in rows {
            pixels[row].fill(pixel);
        });
    }

    /// Moves every pixel `weight` 256ths of the way to `goal`, rounding toward it so that it arrives.
    pub(super) fn fade(&mut self, goal: u32, weight: u16) {
        let rows = self.rows();
        let pixels = &mut *self.pixels;
        let is_extreme = goal.to_le_bytes().iter().all(|channel| matches!(channel, 0 | 255));
        dispatch!(self.level, simd => for row in rows {
            match is_extreme {
                true => fade::<_, true>(simd, &mut pixels[row], goal, weight),
                false => fade::<_, false>(simd, &mut pixels[row], goal, weight),
            }
        });
    }

    /// Whole rows are joined into one.
    fn rows(&self) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let PixelRect { left, top, right, bottom } = self.clip;
        let stride = self.stride;
        let start = top as usize * stride + left as usize;
        let width = (right - left) as usize;
        let height = (bottom - top) as usize;
        let (length, count) = if width == stride { (width * height, 1) } else { (width, height) };
        (0..count).map(move |row| start + row * stride..start + row * stride + length)
    }
}

/// Nothing here depends on the grouping, so it uses the CPU's full width.
#[inline(always)]
fn fade<S: Simd, const EXTREME: bool>(simd: S, row: &mut [u32], goal: u32, weight: u16) {
    let goal = S::u32s::splat(simd, goal);
    let mut groups = row.chunks_exact_mut(S::u32s::LEN);
    for group in &mut groups {
        pixel::approach::<S, EXTREME>(S::u32s::from_slice(simd, group), goal, weight).store_slice(group);
    }
    for one in groups.into_remainder() {
        *one = pixel::approach::<S, EXTREME>(S::u32s::splat(simd, *one), goal, weight)[0];
    }
}

/// Eight pixels of a row.
#[derive(Clone, Copy)]
pub(super) struct Group<S: Simd> {
    simd: S,
    column: i32,
    row: i32,
    /// The pixels' centres.
    x: f32x8<S>,
    y: f32,
}

impl<S: Simd> Group<S> {
    #[inline(always)]
    fn at(simd: S, column: i32, row: i32) -> Self {
        let centres = f32x8::load_array(simd, [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5]);
        Self { simd, column, row, x: centres + column as f32, y: row as f32 + 0.5 }
    }

    /// The eight pixels to the right.
    #[inline(always)]
    fn next(self) -> Self {
        Self { column: self.column + LANES as i32, x: self.x + LANES as f32, ..self }
    }

    #[inline(always)]
    fn splat(self, value: f32) -> f32x8<S> {
        f32x8::splat(self.simd, value)
    }
}

/// A transform from the framebuffer that cannot overflow on any pixel.
#[derive(Clone, Copy)]
pub(super) struct Mapping(Transform);

impl Mapping {
    pub(super) fn new(transform: Transform) -> Option<Self> {
        let Transform { x_axis, y_axis, origin } = transform;
        [x_axis, y_axis, origin].iter().all(|part| part.length() < 1e12).then_some(Self(transform))
    }

    #[inline(always)]
    fn apply<S: Simd>(self, group: Group<S>) -> (f32x8<S>, f32x8<S>) {
        let row = self.0.y_axis * group.y + self.0.origin;
        (group.x * self.0.x_axis.x + row.x, group.x * self.0.x_axis.y + row.y)
    }
}
