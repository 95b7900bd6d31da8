//! Images that are turned or skewed. Each pixel is mapped back into the image, whose edge pixels go on for ever.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, u32x8};

use super::pixel::{self, Ink, Tint, Weights};
use super::{Group, LANES, Mapping, PixelRect, centres_between, greater, lanes, lesser};
use crate::Filter;
use crate::canvas::image::Texels;
use parlor_core::vec2;

/// About this many groups are listed, then aimed, then read. Three short loops keep the CPU busier than one long one.
const BATCH: usize = 48;

/// Which pixels of the window an image covers.
#[derive(Clone, Copy)]
pub(in crate::canvas) enum Border {
    /// All of them.
    Window,
    /// Those whose centres are in it, or at most this many pixels outside.
    Hard(f32),
    Smooth,
}

/// The strip between two opposite sides of the image.
#[derive(Clone, Copy)]
struct Strip {
    /// Half the image's width or height, in texels.
    half: f32,
    pixels_per_texel: f32,
    /// The strip's middle crosses row `y` at `middle + y * slope`, and it reaches this far to each side.
    middle: f32,
    slope: f32,
    reach: f32,
}

impl Strip {
    /// For the texel coordinate `x * across + y * down + origin`, which runs up to `size`.
    #[inline(always)]
    fn new(across: f32, down: f32, origin: f32, size: u32) -> Self {
        let half = size as f32 / 2.0;
        let texels_per_pixel = vec2(across, down).length().max(1e-12);
        let strip =
            Self { half, pixels_per_texel: 1.0 / texels_per_pixel, middle: 0.0, slope: 0.0, reach: f32::MAX };
        if across.abs() < texels_per_pixel * 1e-3 {
            return strip;
        }
        let reach = (half + 0.51 * texels_per_pixel) / across.abs();
        Self { middle: (half - origin) / across, slope: -down / across, reach, ..strip }
    }

    #[inline(always)]
    fn span(self, y: f32) -> (f32, f32) {
        let middle = self.middle + y * self.slope;
        (middle - self.reach, middle + self.reach)
    }

    /// How many pixels inside its nearer side a texel coordinate is.
    #[inline(always)]
    fn depth<S: Simd>(self, at: f32x8<S>) -> f32x8<S> {
        ((at - self.half).abs() - self.half) * -self.pixels_per_texel
    }

    /// A strip that is thinner than a pixel covers none fully.
    #[inline(always)]
    fn coverage<S: Simd>(self, depth: f32x8<S>) -> f32x8<S> {
        (depth + 0.5).max(0.0).min((2.0 * self.half * self.pixels_per_texel).min(1.0))
    }
}

#[inline(always)]
#[allow(clippy::too_many_arguments, reason = "a kernel keeps them in registers")]
pub(super) fn warp<S: Simd>(
    simd: S,
    pixels: &mut [u32],
    stride: usize,
    window: PixelRect,
    texels: &Texels,
    mapping: Mapping,
    border: Border,
    ink: Ink,
    scratch: &mut Scratch,
) {
    let texels = *texels;
    let to_texels = mapping.0;
    let across = Strip::new(to_texels.x_axis.x, to_texels.y_axis.x, to_texels.origin.x, texels.width);
    let down = Strip::new(to_texels.x_axis.y, to_texels.y_axis.y, to_texels.origin.y, texels.height);
    let tint = Tint::new(simd, ink);
    let is_smooth = texels.filter == Filter::Smooth;
    let Scratch { places, taps } = scratch;
    let mut rows = window.top..window.bottom;
    while !rows.is_empty() {
        places.clear();
        while places.len() < BATCH
            && let Some(row) = rows.next()
        {
            let mut span = (window.left, window.right);
            if !matches!(border, Border::Window) {
                let y = row as f32 + 0.5;
                let first = across.span(y);
                let second = down.span(y);
                span =
                    centres_between((greater(first.0, second.0), lesser(first.1, second.1)), span.0, span.1);
            }
            let mut column = span.0;
            while column < span.1 {
                let index = row as usize * stride + column as usize;
                lanes::prefetch(pixels, index + LANES - 1);
                places.push(Place { index, x: column as f32, y: row as f32 + 0.5, end: span.1 as f32 });
                column += LANES as i32;
            }
        }
        if taps.len() < places.len() {
            taps.resize(places.len(), Taps::default());
        }
        for (place, taps) in places.iter().zip(taps.iter_mut()) {
            let first = Group::at(simd, 0, 0);
            let group = Group { x: first.x + place.x, y: place.y, ..first };
            let (u, v) = mapping.apply(group);
            let nothing = group.splat(0.0);
            let full = group.x.simd_lt(place.end).select(group.splat(256.0), nothing);
            let coverage = match border {
                Border::Window => full,
                Border::Hard(margin) => {
                    across.depth(u).min(down.depth(v)).simd_ge(-margin).select(full, nothing)
                }
                Border::Smooth => across.coverage(across.depth(u)) * full * down.coverage(down.depth(v)),
            };
            if is_smooth {
                taps.aim_between(&texels, u, v, coverage);
            } else {
                taps.aim_at_nearest(&texels, u, v, coverage);
            }
        }
        for (place, taps) in places.iter().zip(taps.iter()) {
            let target = &mut pixels[place.index..][..LANES];
            let mut colors =
                if is_smooth { taps.read_between(simd, &texels) } else { taps.read_nearest(simd, &texels) };
            if ink.is_tinted() {
                colors = tint.apply(colors);
            }
            tint.blend(colors, u32x8::from_slice(simd, target)).store_slice(target);
        }
    }
}

#[derive(Default)]
pub(super) struct Scratch {
    places: Vec<Place>,
    taps: Vec<Taps>,
}

/// A group of the framebuffer, whose row is covered up to `end`.
struct Place {
    index: usize,
    x: f32,
    y: f32,
    end: f32,
}

/// Where a group reads the image.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Taps {
    indices: [u32; LANES],
    /// Of the texel at the index, and those to its right, below it and diagonally. They add up to the coverage.
    weights: [[u16; 2 * LANES]; 4],
}

impl Taps {
    /// `coverage` is 0 or 256.
    #[cfg_attr(not(feature = "compare-scalar"), inline(always))]
    fn aim_at_nearest<S: Simd>(&mut self, texels: &Texels, u: f32x8<S>, v: f32x8<S>, coverage: f32x8<S>) {
        let columns: i32x8<S> = u.max(0.0).min((texels.width - 1) as f32).to_int();
        let rows: i32x8<S> = v.max(0.0).min((texels.height - 1) as f32).to_int();
        (rows * texels.stride as i32 + columns).bitcast::<u32x8<S>>().store_array(&mut self.indices);
        pixel::weights(coverage).store_array(&mut self.weights[0]);
    }

    #[cfg_attr(not(feature = "compare-scalar"), inline(always))]
    fn read_nearest<S: Simd>(&self, simd: S, texels: &Texels) -> u32x8<S> {
        let colors = lanes::gather(texels.pixels, u32x8::load_array_ref(simd, &self.indices));
        let weights: u32x8<S> = Weights::load_array_ref(simd, &self.weights[0]).bitcast();
        weights.simd_eq(0).select(weights, colors)
    }

    /// The texel right of the last has no weight, so it may be any pixel. Below the last row there may be none.
    #[cfg_attr(not(feature = "compare-scalar"), inline(always))]
    fn aim_between<S: Simd>(&mut self, texels: &Texels, u: f32x8<S>, v: f32x8<S>, coverage: f32x8<S>) {
        let u = (u - 0.5).max(0.0).min((texels.width - 1) as f32);
        let v = (v - 0.5).max(0.0).min((texels.height - 1) as f32);
        let columns: i32x8<S> = u.to_int();
        let rows: i32x8<S> = v.min(texels.height.saturating_sub(2) as f32).to_int();
        (rows * texels.stride as i32 + columns).bitcast::<u32x8<S>>().store_array(&mut self.indices);
        let across = u - columns.to_float::<f32x8<S>>();
        let lower = coverage * (v - rows.to_float::<f32x8<S>>());
        let upper = coverage - lower;
        // Rounding running totals keeps the sum exact, and no weight below zero.
        let right = pixel::weights(upper * across);
        let top = pixel::weights(upper);
        let but_diagonal = pixel::weights(coverage - lower * across);
        (top - right).store_array(&mut self.weights[0]);
        right.store_array(&mut self.weights[1]);
        (but_diagonal - top).store_array(&mut self.weights[2]);
        (pixel::weights(coverage) - but_diagonal).store_array(&mut self.weights[3]);
    }

    #[cfg_attr(not(feature = "compare-scalar"), inline(always))]
    fn read_between<S: Simd>(&self, simd: S, texels: &Texels) -> u32x8<S> {
        let below = if texels.height > 1 { texels.stride } else { 0 };
        let [upper, lower] = lanes::gather_pairs(simd, texels.pixels, &self.indices, [0, below]);
        pixel::weighted_sum([
            (upper[0], Weights::load_array_ref(simd, &self.weights[0])),
            (upper[1], Weights::load_array_ref(simd, &self.weights[1])),
            (lower[0], Weights::load_array_ref(simd, &self.weights[2])),
            (lower[1], Weights::load_array_ref(simd, &self.weights[3])),
        ])
    }
}
