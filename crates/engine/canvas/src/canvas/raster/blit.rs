//! Images whose pixels lie exactly on the framebuffer's, and so need no resampling.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::pixel::{self, Ink, Tint};
use super::{LANES, lanes};

/// In rows this long, such as a cached layer's, clear and opaque stretches are worth looking for.
const LONG_ROW: usize = 96;
const ROWS_AHEAD: usize = 8;
/// In place of the number of groups in a long row.
const ANY_GROUPS: usize = usize::MAX;
const STRIP: usize = 4 * LANES;

/// The part that both buffers have in common, from the start of each.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    pub(super) width: usize,
    pub(super) count: usize,
    pub(super) pixel_stride: usize,
    pub(super) texel_stride: usize,
    pub(super) flip_x: bool,
    pub(super) flip_y: bool,
}

impl Rows {
    #[inline(always)]
    fn texel_start(self, row: usize) -> usize {
        self.texel_stride * if self.flip_y { self.count - 1 - row } else { row }
    }
}

/// For opaque images that are not mirrored left to right.
pub(super) fn copy(pixels: &mut [u32], texels: &[u32], rows: Rows) {
    if [rows.pixel_stride, rows.texel_stride] == [rows.width; 2] && !rows.flip_y {
        return pixels[..rows.width * rows.count].copy_from_slice(&texels[..rows.width * rows.count]);
    }
    for row in 0..rows.count {
        pixels[row * rows.pixel_stride..][..rows.width]
            .copy_from_slice(&texels[rows.texel_start(row)..][..rows.width]);
    }
}

#[inline(always)]
pub(super) fn blend<S: Simd>(simd: S, pixels: &mut [u32], texels: &[u32], rows: Rows, ink: Ink) {
    match (rows.flip_x, ink.is_plain()) {
        (false, true) => blend_any_rows::<S, false, false>(simd, pixels, texels, rows, ink),
        (true, true) => blend_any_rows::<S, true, false>(simd, pixels, texels, rows, ink),
        (false, false) => blend_any_rows::<S, false, true>(simd, pixels, texels, rows, ink),
        (true, false) => blend_any_rows::<S, true, true>(simd, pixels, texels, rows, ink),
    }
}

#[inline(always)]
fn blend_any_rows<S: Simd, const FLIP: bool, const INK: bool>(
    simd: S,
    pixels: &mut [u32],
    texels: &[u32],
    rows: Rows,
    ink: Ink,
) {
    let tint = Tint::new(simd, ink);
    if rows.width >= LONG_ROW {
        return blend_rows::<S, FLIP, INK, ANY_GROUPS, true>(pixels, texels, rows, tint);
    }
    // A loop along so short a row would be a quarter of the work, so it goes down in strips of a fixed width.
    let mut left = 0;
    while left < rows.width {
        let strip = Rows { width: (rows.width - left).min(STRIP), ..rows };
        let pixels = &mut pixels[left..];
        let texels = &texels[if FLIP { rows.width - left - strip.width } else { left }..];
        match strip.width {
            0..=8 => blend_rows::<S, FLIP, INK, 0, true>(pixels, texels, strip, tint),
            9..=16 => blend_rows::<S, FLIP, INK, 1, true>(pixels, texels, strip, tint),
            17..=24 => blend_rows::<S, FLIP, INK, 2, true>(pixels, texels, strip, tint),
            25..STRIP => blend_rows::<S, FLIP, INK, 3, true>(pixels, texels, strip, tint),
            _ => blend_rows::<S, FLIP, INK, 4, false>(pixels, texels, strip, tint),
        }
        left += strip.width;
    }
}

/// A row is `GROUPS` whole groups, and with `REST` one more that may reach beyond it.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
#[allow(unsafe_code, reason = "checking each row would be a fifth of a small sprite's work")]
fn blend_rows<S: Simd, const FLIP: bool, const INK: bool, const GROUPS: usize, const REST: bool>(
    pixels: &mut [u32],
    texels: &[u32],
    rows: Rows,
    tint: Tint<S>,
) {
    let simd = tint.simd();
    let is_long = GROUPS == ANY_GROUPS;
    let whole = if is_long { (rows.width - 1) / LANES } else { GROUPS };
    let length = (whole + usize::from(REST)) * LANES;
    let rest = if REST { (rows.width - whole * LANES).min(LANES) } else { 0 };
    let in_rest = lanes::first_lanes(simd, rest);
    let backward = u32x8::load_array(simd, [7, 6, 5, 4, 3, 2, 1, 0]);
    let rest_backward = (backward + rest as u32) & 7;
    assert!((rows.count - 1) * rows.pixel_stride + length <= pixels.len());
    assert!((rows.count - 1) * rows.texel_stride + length <= texels.len());
    for row in 0..rows.count.min(ROWS_AHEAD) {
        lanes::prefetch_row(pixels, row * rows.pixel_stride, length);
    }
    let mut texel_start = rows.texel_start(0);
    let texel_step = if rows.flip_y { rows.texel_stride.wrapping_neg() } else { rows.texel_stride };
    for row in 0..rows.count {
        let start = row * rows.pixel_stride;
        if row + ROWS_AHEAD < rows.count {
            lanes::prefetch_row(pixels, start + ROWS_AHEAD * rows.pixel_stride, length);
        }
        // SAFETY: both start at one of `rows.count` rows, and the furthest of those was checked above.
        let (pixels, texels) = unsafe {
            (
                pixels.get_unchecked_mut(start..start + length),
                texels.get_unchecked(texel_start..texel_start + length),
            )
        };
        texel_start = texel_start.wrapping_add(texel_step);
        let targets = pixels.as_chunks_mut::<LANES>().0;
        let sources = texels[if FLIP { rest } else { 0 }..][..whole * LANES].as_chunks::<LANES>().0;
        for index in 0..whole {
            let below = &mut targets[index];
            if FLIP && INK && !is_long {
                // Splitting the channels can mirror them too.
                let source = &sources[whole - 1 - index];
                let above = (lanes::reversed_bytes(simd, source, 0), lanes::reversed_bytes(simd, source, 1));
                tint.apply_and_blend(above, u32x8::load_array_ref(simd, below)).store_array(below);
                continue;
            }
            let above = match FLIP {
                true => lanes::permute(&sources[whole - 1 - index], backward),
                false => u32x8::load_array_ref(simd, &sources[index]),
            };
            if is_long && above.simd_eq(0).all_true() {
                continue;
            } else if is_long && !INK && pixel::is_opaque(above) {
                above.store_array(below);
                continue;
            }
            blend_group::<S, INK>(above, below, tint);
        }
        if REST {
            let ends = texels.as_chunks::<LANES>().0;
            let above = match FLIP {
                true => lanes::permute(&ends[0], rest_backward),
                false => u32x8::load_array_ref(simd, &ends[whole]),
            };
            blend_group::<S, INK>(above & in_rest, &mut targets[whole], tint);
        }
    }
}

#[inline(always)]
fn blend_group<S: Simd, const INK: bool>(above: u32x8<S>, pixels: &mut [u32; LANES], tint: Tint<S>) {
    let below = u32x8::load_array_ref(above.simd, pixels);
    let blended =
        if INK { tint.apply_and_blend(pixel::split(above), below) } else { pixel::over(above, below) };
    blended.store_array(pixels);
}
