//! Images whose pixels lie exactly on the framebuffer's, and so need no resampling.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::pixel::{self, Ink, Tint};
use super::{LANES, lanes};

/// In rows this long, such as a cached layer's, clear and opaque stretches are worth looking for.
const LONG_ROW: usize = 96;
const ROWS_AHEAD: usize = 8;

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
    if rows.width >= LONG_ROW {
        blend_rows::<S, FLIP, INK, true>(simd, pixels, texels, rows, ink);
    } else {
        blend_rows::<S, FLIP, INK, false>(simd, pixels, texels, rows, ink);
    }
}

#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
#[allow(unsafe_code, reason = "checking each row would be a fifth of a small sprite's work")]
fn blend_rows<S: Simd, const FLIP: bool, const INK: bool, const LONG: bool>(
    simd: S,
    pixels: &mut [u32],
    texels: &[u32],
    rows: Rows,
    ink: Ink,
) {
    let groups = rows.width / LANES;
    let rest = rows.width % LANES;
    let in_rest = lanes::first_lanes(simd, rest);
    let backward = u32x8::load_array(simd, [7, 6, 5, 4, 3, 2, 1, 0]);
    let rest_backward = (backward + rest as u32) & 7;
    let tint = Tint::new(simd, ink);
    let length = rows.width.next_multiple_of(LANES);
    assert!((rows.count - 1) * rows.pixel_stride + length <= pixels.len());
    assert!((rows.count - 1) * rows.texel_stride + length <= texels.len());
    for row in 0..rows.count.min(ROWS_AHEAD) {
        lanes::prefetch_row(pixels, row * rows.pixel_stride, rows.width);
    }
    let mut texel_start = rows.texel_start(0);
    let texel_step = if rows.flip_y { rows.texel_stride.wrapping_neg() } else { rows.texel_stride };
    for row in 0..rows.count {
        let start = row * rows.pixel_stride;
        if row + ROWS_AHEAD < rows.count {
            lanes::prefetch_row(pixels, start + ROWS_AHEAD * rows.pixel_stride, rows.width);
        }
        // SAFETY: both start at one of `rows.count` rows, and the furthest of those was checked above.
        let (pixels, texels) = unsafe {
            (
                pixels.get_unchecked_mut(start..start + length),
                texels.get_unchecked(texel_start..texel_start + length),
            )
        };
        texel_start = texel_start.wrapping_add(texel_step);
        let targets = pixels[..groups * LANES].as_chunks_mut::<LANES>().0;
        let sources = texels[if FLIP { rest } else { 0 }..][..groups * LANES].as_chunks::<LANES>().0;
        for index in 0..groups {
            let below = &mut targets[index];
            let above = match FLIP {
                true => lanes::permute(&sources[groups - 1 - index], backward),
                false => u32x8::load_array_ref(simd, &sources[index]),
            };
            if LONG && above.simd_eq(0).all_true() {
                continue;
            } else if LONG && !INK && pixel::is_opaque(above) {
                above.store_array(below);
                continue;
            }
            blend_group::<S, INK>(above, below, tint);
        }
        if rest > 0
            && let Some(below) = pixels.last_chunk_mut()
            && let Some(above) = if FLIP { texels.first_chunk() } else { texels.last_chunk() }
        {
            let above =
                if FLIP { lanes::permute(above, rest_backward) } else { u32x8::load_array_ref(simd, above) };
            blend_group::<S, INK>(above & in_rest, below, tint);
        }
    }
}

#[inline(always)]
fn blend_group<S: Simd, const INK: bool>(above: u32x8<S>, pixels: &mut [u32; LANES], tint: Tint<S>) {
    let below = u32x8::load_array_ref(above.simd, pixels);
    let blended = if INK { tint.apply_and_blend(above, below) } else { pixel::over(above, below) };
    blended.store_array(pixels);
}
