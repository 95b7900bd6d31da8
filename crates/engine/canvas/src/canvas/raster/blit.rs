//! Images whose pixels lie exactly on the framebuffer's, and so need no coverage.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::{LANES, pixel};

/// In rows this long, such as a cached layer's, clear and opaque stretches are worth looking for.
const LONG_ROW: usize = 96;

/// The part that both buffers have in common, from the start of each.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    pub(super) width: usize,
    pub(super) count: usize,
    pub(super) pixel_stride: usize,
    pub(super) texel_stride: usize,
}

pub(super) fn copy(pixels: &mut [u32], texels: &[u32], rows: Rows) {
    if [rows.pixel_stride, rows.texel_stride] == [rows.width; 2] {
        return pixels[..rows.width * rows.count].copy_from_slice(&texels[..rows.width * rows.count]);
    }
    for row in 0..rows.count {
        pixels[row * rows.pixel_stride..][..rows.width]
            .copy_from_slice(&texels[row * rows.texel_stride..][..rows.width]);
    }
}

#[inline(always)]
pub(super) fn blend<S: Simd>(simd: S, pixels: &mut [u32], texels: &[u32], rows: Rows) {
    let whole = rows.width / LANES * LANES;
    let rest = rows.width % LANES;
    let in_rest = u32x8::from_fn(simd, |lane| if lane < rest { u32::MAX } else { 0 });
    for row in 0..rows.count {
        let pixels = &mut pixels[row * rows.pixel_stride..];
        let texels = &texels[row * rows.texel_stride..];
        let groups = pixels[..whole].as_chunks_mut::<LANES>().0.iter_mut().zip(texels[..whole].as_chunks().0);
        for (below, above) in groups {
            let above = u32x8::load_array_ref(simd, above);
            if rows.width >= LONG_ROW {
                if above.simd_eq(0).all_true() {
                    continue;
                } else if (above >> 24).simd_eq(255).all_true() {
                    above.store_array(below);
                    continue;
                }
            }
            pixel::over(above, u32x8::load_array_ref(simd, below)).store_array(below);
        }
        if rest > 0 {
            let below = &mut pixels[whole..][..LANES];
            let above = u32x8::from_slice(simd, &texels[whole..][..LANES]) & in_rest;
            pixel::over(above, u32x8::from_slice(simd, below)).store_slice(below);
        }
    }
}
