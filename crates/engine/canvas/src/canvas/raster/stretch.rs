//! Upright images at any scale and position.
//!
//! Every row reads the same columns, so those are worked out once. A source row is then resampled across once,
//! however many rows show it, and each row of the framebuffer is one such line or a mix of two. An opaque row
//! of enlarged pixel art needs no line, and goes straight to the rows that show it.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, u32x8};

use super::pixel::{self, Ink, Tint};
use super::{Group, LANES, PixelRect, lanes};
use crate::Filter;
use crate::canvas::image::Texels;
use parlor_core::Vec2;

const ROWS_AHEAD: usize = 6;
/// At most this many rows that show one source row are written together.
const MAX_REPEATS: usize = 6;

/// The point `(pixel - origin) * step` of the image is shown at `pixel`.
#[derive(Clone, Copy)]
pub(in crate::canvas) struct Stretch {
    pub(in crate::canvas) origin: Vec2,
    pub(in crate::canvas) step: Vec2,
}

#[derive(Default)]
pub(super) struct Scratch {
    taps: Vec<Taps>,
    /// For each group, the weights of the texels after those that it taps.
    weights: Vec<Aligned>,
    lines: Vec<Aligned>,
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Aligned([u32; LANES]);

/// Where a group reads a source row.
#[derive(Clone, Copy, Default)]
struct Taps {
    first: u32,
    /// From `first` on.
    offsets: [u32; LANES],
}

impl Taps {
    /// For offsets below eight.
    #[inline(always)]
    fn nearest<S: Simd>(&self, simd: S, row: &[u32]) -> u32x8<S> {
        let first = self.first as usize;
        let texels = row[first..first + LANES].try_into().expect("it has that length");
        lanes::permute(texels, u32x8::load_array_ref(simd, &self.offsets))
    }
}

/// A source row, resampled across.
struct Line<'a> {
    groups: &'a mut [Aligned],
    source_row: usize,
    is_opaque: bool,
    is_clear: bool,
}

#[inline(always)]
#[allow(clippy::too_many_arguments, reason = "a kernel keeps them in registers")]
pub(super) fn stretch<S: Simd>(
    simd: S,
    pixels: &mut [u32],
    stride: usize,
    window: PixelRect,
    texels: &Texels,
    Stretch { origin, step }: Stretch,
    ink: Ink,
    scratch: &mut Scratch,
) {
    let is_smooth = texels.filter == Filter::Smooth;
    let half = if is_smooth { 0.5 } else { 0.0 };
    let groups = window.width().div_ceil(LANES);
    if scratch.taps.len() < groups {
        scratch.taps.resize(groups, Taps::default());
        scratch.weights.resize(groups, Aligned::default());
        scratch.lines.resize(2 * groups, Aligned::default());
    }
    let taps = &mut scratch.taps[..groups];
    let weights = &mut scratch.weights[..groups];
    let mut is_dense = true;
    let mut leftmost = usize::MAX;
    let mut rightmost = 0;
    let mut group = Group::at(simd, window.left, 0);
    for (taps, weights) in taps.iter_mut().zip(weights.iter_mut()) {
        let u = ((group.x - origin.x) * step.x - half).max(0.0).min((texels.width - 1) as f32);
        let columns: i32x8<S> = u.to_int();
        let first = columns[0].min(columns[LANES - 1]);
        is_dense &= columns[0].abs_diff(columns[LANES - 1]) < LANES as u32;
        leftmost = leftmost.min(first as usize);
        rightmost = rightmost.max(columns[0].max(columns[LANES - 1]) as usize);
        taps.first = first as u32;
        taps.offsets = (columns - first).bitcast::<u32x8<S>>().to_array();
        weights.0 =
            pixel::weights((u - columns.to_float::<f32x8<S>>()) * 256.0).bitcast::<u32x8<S>>().to_array();
        group = group.next();
    }
    let tint = Tint::new(simd, ink);
    let last_width = window.width() - (groups - 1) * LANES;
    let reader = Reader {
        taps,
        weights,
        is_smooth,
        is_dense,
        ink,
        tint,
        in_last: lanes::first_lanes(simd, last_width),
    };
    let whole = window.width() / LANES;
    let corner = window.top as usize * stride + window.left as usize;
    for row in 0..window.height().min(ROWS_AHEAD) {
        lanes::prefetch_row(pixels, corner + row * stride, window.width());
    }
    let (even, odd) = scratch.lines[..2 * groups].split_at_mut(groups);
    let mut upper = Line { groups: even, source_row: usize::MAX, is_opaque: false, is_clear: false };
    let mut lower = Line { groups: odd, ..upper };

    let position = |index: usize| {
        let v = (((window.top + index as i32) as f32 + 0.5 - origin.y) * step.y - half) * 256.0 + half;
        lanes::floor_within(v, (texels.height - 1) as i32 * 256)
    };
    let can_repeat = !is_smooth && is_dense && ink.is_plain() && step.y.abs() <= 0.5;
    let mut indices = 0..window.height();
    while let Some(index) = indices.next() {
        let fixed = position(index);
        let source_row = fixed >> 8;
        let start = corner + index * stride;
        if can_repeat && upper.source_row != source_row {
            let source = &texels.pixels[source_row * texels.stride..];
            if texels.opaque || all_opaque(simd, &source[leftmost..rightmost + 1]) {
                let is_alike = |index: &usize| position(*index) >> 8 == source_row;
                let more = indices.clone().take(MAX_REPEATS - 1).take_while(is_alike).count();
                let pixels = &mut pixels[start..];
                match more {
                    0 => reader.repeat::<1>(source, pixels, stride),
                    1 => reader.repeat::<2>(source, pixels, stride),
                    2 => reader.repeat::<3>(source, pixels, stride),
                    3 => reader.repeat::<4>(source, pixels, stride),
                    4 => reader.repeat::<5>(source, pixels, stride),
                    _ => reader.repeat::<MAX_REPEATS>(source, pixels, stride),
                }
                indices.start += more;
                continue;
            }
        }
        let weight = if is_smooth { fixed as u16 & 0xff } else { 0 };
        if upper.source_row != source_row {
            std::mem::swap(&mut upper, &mut lower);
        }
        // One call for both lines, because it is inlined.
        while upper.source_row != source_row || (weight > 0 && lower.source_row != source_row + 1) {
            let is_upper = upper.source_row != source_row;
            let groups = if is_upper { &mut *upper.groups } else { &mut *lower.groups };
            let wanted = source_row + usize::from(!is_upper);
            let (is_opaque, is_clear) = reader.read(&texels.pixels[wanted * texels.stride..], groups);
            if is_upper {
                upper = Line { source_row: wanted, is_opaque, is_clear, ..upper };
            } else {
                lower = Line { source_row: wanted, is_opaque, is_clear, ..lower };
            }
        }
        if index + ROWS_AHEAD < window.height() {
            lanes::prefetch_row(pixels, start + ROWS_AHEAD * stride, window.width());
        }
        let targets = pixels[start..][..groups * LANES].as_chunks_mut::<LANES>().0;
        // The last group may reach beyond the window, so it is blended even if the line is opaque.
        if weight > 0 {
            let copied = if upper.is_opaque && lower.is_opaque { whole } else { 0 };
            put::<S, true>(targets, upper.groups, lower.groups, weight, copied, tint);
        } else if upper.is_opaque {
            let (copied, rest) = targets.split_at_mut(whole);
            for (target, source) in copied.iter_mut().zip(&*upper.groups) {
                *target = source.0;
            }
            put::<S, false>(rest, &upper.groups[whole..], lower.groups, 0, 0, tint);
        } else if !upper.is_clear {
            put::<S, false>(targets, upper.groups, lower.groups, 0, 0, tint);
        }
    }
}

#[inline(always)]
fn all_opaque<S: Simd>(simd: S, texels: &[u32]) -> bool {
    // Most rows of a sprite start clear.
    if texels.first().is_some_and(|texel| texel >> 24 < 255) {
        return false;
    }
    let (groups, rest) = texels.as_chunks::<LANES>();
    let mut all = u32x8::splat(simd, u32::MAX);
    for group in groups {
        all &= u32x8::load_array_ref(simd, group);
    }
    pixel::is_opaque(all) && rest.iter().all(|texel| texel >> 24 == 255)
}

/// Copies the first `copied` groups and blends the others.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
fn put<S: Simd, const MIX: bool>(
    targets: &mut [[u32; LANES]],
    upper: &[Aligned],
    lower: &[Aligned],
    weight: u16,
    copied: usize,
    tint: Tint<S>,
) {
    let simd = tint.simd();
    let weights = pixel::Weights::splat(simd, weight);
    for (index, (target, (upper, lower))) in targets.iter_mut().zip(upper.iter().zip(lower)).enumerate() {
        let mut colors = u32x8::load_array_ref(simd, &upper.0);
        if MIX {
            colors = pixel::lerp(colors, u32x8::load_array_ref(simd, &lower.0), weights);
        }
        if index >= copied {
            colors = tint.blend(colors, u32x8::load_array_ref(simd, target));
        }
        colors.store_array(target);
    }
}

/// Resamples source rows across.
struct Reader<'a, S: Simd> {
    taps: &'a [Taps],
    weights: &'a [Aligned],
    is_smooth: bool,
    /// Whether each group's texels lie within eight of each other, so that one load gets them all.
    is_dense: bool,
    ink: Ink,
    tint: Tint<S>,
    in_last: u32x8<S>,
}

impl<S: Simd> Reader<'_, S> {
    /// Writes an opaque row, read densely and unsmoothed, to the first `ROWS` rows of `pixels`.
    #[cfg_attr(not(feature = "compare-scalar"), inline(always))]
    #[allow(unsafe_code, reason = "the rows are checked once, not at each store")]
    fn repeat<const ROWS: usize>(&self, source: &[u32], pixels: &mut [u32], stride: usize) {
        let simd = self.tint.simd();
        let Some((last_taps, taps)) = self.taps.split_last() else { return };
        let pixels = &mut pixels[..(ROWS - 1) * stride + self.taps.len() * LANES];
        for (index, taps) in taps.iter().enumerate() {
            let colors = taps.nearest(simd, source);
            for row in 0..ROWS {
                let start = row * stride + index * LANES;
                // SAFETY: `pixels` was just cut to end with the last row's last group.
                colors.store_slice(unsafe { pixels.get_unchecked_mut(start..start + LANES) });
            }
        }
        let colors = last_taps.nearest(simd, source) & self.in_last;
        for row in 0..ROWS {
            let target = &mut pixels[row * stride + taps.len() * LANES..][..LANES];
            (colors | (u32x8::from_slice(simd, target) & !self.in_last)).store_slice(target);
        }
    }

    /// Returns whether the line is opaque, and whether it is clear.
    #[cfg_attr(not(feature = "compare-scalar"), inline(always))]
    fn read(&self, row: &[u32], line: &mut [Aligned]) -> (bool, bool) {
        let simd = self.tint.simd();
        let (mut all, any) = match (self.is_smooth, self.is_dense) {
            (false, false) => self.resample::<false, false>(row, line),
            (false, true) => self.resample::<false, true>(row, line),
            (true, false) => self.resample::<true, false>(row, line),
            (true, true) => self.resample::<true, true>(row, line),
        };
        if self.ink.is_tinted() {
            for Aligned(group) in line.iter_mut() {
                let colors = self.tint.apply(u32x8::load_array_ref(simd, group));
                all &= colors;
                colors.store_array(group);
            }
        }
        if let Some(Aligned(last)) = line.last_mut() {
            (u32x8::load_array_ref(simd, last) & self.in_last).store_array(last);
        }
        (pixel::is_opaque(all) && !self.ink.adds, any.simd_eq(0).all_true())
    }

    /// Returns the bits that all of the line's pixels have, and those that any has.
    #[cfg_attr(not(feature = "compare-scalar"), inline(always))]
    fn resample<const SMOOTH: bool, const DENSE: bool>(
        &self,
        row: &[u32],
        line: &mut [Aligned],
    ) -> (u32x8<S>, u32x8<S>) {
        let simd = self.tint.simd();
        let mut all = u32x8::splat(simd, u32::MAX);
        let mut any = u32x8::splat(simd, 0);
        for ((taps, weights), target) in self.taps.iter().zip(self.weights).zip(line) {
            let first = taps.first as usize;
            let offsets = u32x8::load_array_ref(simd, &taps.offsets);
            let [near, next] = if DENSE {
                let both: &[u32; LANES + 1] =
                    row[first..first + LANES + 1].try_into().expect("it has that length");
                let [near @ .., _] = both;
                let [_, next @ ..] = both;
                [lanes::permute(near, offsets), lanes::permute(next, offsets)]
            } else if SMOOTH {
                lanes::gather_pairs(simd, &row[first..], &taps.offsets, [0])[0]
            } else {
                [lanes::gather(&row[first..], offsets); 2]
            };
            // The texel after the last has no weight, so a sheet's frames never bleed.
            let weights = u32x8::load_array_ref(simd, &weights.0).bitcast();
            let colors = if SMOOTH { pixel::lerp(near, next, weights) } else { near };
            all &= colors;
            any |= colors;
            colors.store_array(&mut target.0);
        }
        (all, any)
    }
}
