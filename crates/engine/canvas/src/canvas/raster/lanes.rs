//! Operations that `fearless_simd` lacks. Where AVX2 has a shorter way, it gives the same result.

use fearless_simd::prelude::*;
use fearless_simd::{i32x8, u16x16, u32x8, u64x4};

use super::LANES;

/// Returns what an AVX2 kernel gives, if the CPU has it. The choice is made at compile time.
macro_rules! try_avx2 {
    ($simd:expr, $kernel:ident($($argument:expr),*)) => {
        #[cfg(target_arch = "x86_64")]
        if let Some(token) = $simd.level().as_avx2() {
            let result = avx2::$kernel(token, $(bytemuck::cast($argument)),*);
            return SimdBase::load_array($simd, bytemuck::cast(result));
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use fearless_simd::kernel;

    kernel!(
        #[inline(always)]
        pub(super) fn permute(_token: Avx2, values: __m256i, indices: __m256i) -> __m256i {
            _mm256_permutevar8x32_epi32(values, indices)
        }
    );
    kernel!(
        #[inline(always)]
        pub(super) fn divide_by_255(_token: Avx2, values: __m256i) -> __m256i {
            _mm256_mulhi_epu16(values, _mm256_set1_epi16(257))
        }
    );
    kernel!(
        #[inline(always)]
        pub(super) fn paired(_token: Avx2, values: __m256i) -> __m256i {
            let (low, high) = (0x0504_0504_0100_0100, 0x0d0c_0d0c_0908_0908);
            _mm256_shuffle_epi8(values, _mm256_setr_epi64x(low, high, low, high))
        }
    );
    kernel!(
        #[inline(always)]
        pub(super) fn alphas(_token: Avx2, pixels: __m256i) -> __m256i {
            let (low, high) = (0x8007_8007_8003_8003_u64 as i64, 0x800f_800f_800b_800b_u64 as i64);
            _mm256_shuffle_epi8(pixels, _mm256_setr_epi64x(low, high, low, high))
        }
    );
    kernel!(
        #[inline(always)]
        pub(super) fn spread(_token: Avx2, bytes: i64) -> __m256i {
            const STEP: i64 = 0x0002_0002_0002_0002;
            const FIRST: i64 = 0x8001_8001_8000_8000_u64 as i64;
            let order = _mm256_setr_epi64x(FIRST, FIRST + STEP, FIRST + 2 * STEP, FIRST + 3 * STEP);
            _mm256_shuffle_epi8(_mm256_set1_epi64x(bytes), order)
        }
    );
}

/// `values[indices[lane]]`, for indices below eight.
#[inline(always)]
pub(super) fn permute<S: Simd>(values: &[u32; LANES], indices: u32x8<S>) -> u32x8<S> {
    try_avx2!(indices.simd, permute(*values, indices.to_array()));
    u32x8::from_fn(indices.simd, |lane| values[indices[lane] as usize % LANES])
}

/// Rounds to nearest if 128 was added beforehand.
#[inline(always)]
pub(super) fn divide_by_255<S: Simd>(values: u16x16<S>) -> u16x16<S> {
    try_avx2!(values.simd, divide_by_255(values.to_array()));
    (values + (values >> 8)) >> 8
}

/// Each number, which must fit in 16 bits, in both halves of its lane.
#[inline(always)]
pub(super) fn paired<S: Simd>(values: i32x8<S>) -> u16x16<S> {
    try_avx2!(values.simd, paired(values.to_array()));
    (values | (values << 16)).bitcast()
}

/// Each pixel's alpha, in both halves of its lane.
#[inline(always)]
pub(super) fn alphas<S: Simd>(pixels: u32x8<S>) -> u16x16<S> {
    try_avx2!(pixels.simd, alphas(pixels.to_array()));
    let alphas = pixels >> 24;
    (alphas | (alphas << 16)).bitcast()
}

/// Each byte in both halves of a lane.
#[inline(always)]
pub(super) fn spread<S: Simd>(simd: S, bytes: [u8; LANES]) -> u16x16<S> {
    try_avx2!(simd, spread(bytes));
    let values = u32x8::from_fn(simd, |lane| u32::from(bytes[lane]));
    (values | (values << 16)).bitcast()
}

/// `pixels[indices[lane]]`. An index beyond the end reads the last pixel.
#[inline(always)]
#[allow(unsafe_code, reason = "eight bounds checks cost more than the loads")]
pub(super) fn gather<S: Simd>(pixels: &[u32], indices: u32x8<S>) -> u32x8<S> {
    assert!(!pixels.is_empty());
    let simd = indices.simd;
    let indices = indices.min((pixels.len() - 1) as u32).to_array();
    // SAFETY: each index was limited to the last pixel's.
    u32x8::from_fn(simd, |lane| unsafe { *pixels.get_unchecked(indices[lane] as usize) })
}

/// Like [`gather`], the pixel at each index and the one after it; and those two again for each of `offsets`.
#[inline(always)]
#[allow(unsafe_code, reason = "eight bounds checks cost more than the loads")]
pub(super) fn gather_pairs<S: Simd, const N: usize>(
    simd: S,
    pixels: &[u32],
    indices: &[u32; LANES],
    offsets: [usize; N],
) -> [[u32x8<S>; 2]; N] {
    let last = pixels
        .len()
        .checked_sub(2 + offsets.into_iter().fold(0, usize::max))
        .expect("there are spare pixels");
    let mut pairs = [[u32x8::splat(simd, 0); 2]; N];
    for (pair, offset) in pairs.iter_mut().zip(offsets) {
        // SAFETY: with its offset, the index is at most that of the last pixel but one. The read needs no alignment.
        let read = |lane: usize| unsafe {
            pixels.as_ptr().add(offset).add((indices[lane] as usize).min(last)).cast::<u64>().read_unaligned()
        };
        // In this order no pixel has to move between the halves of a vector.
        let a: u32x8<S> = u64x4::load_array(simd, [read(0), read(1), read(4), read(5)]).bitcast();
        let b: u32x8<S> = u64x4::load_array(simd, [read(2), read(3), read(6), read(7)]).bitcast();
        pair[0] = u32x8::load_array(simd, [a[0], a[2], b[0], b[2], a[4], a[6], b[4], b[6]]);
        pair[1] = u32x8::load_array(simd, [a[1], a[3], b[1], b[3], a[5], a[7], b[5], b[7]]);
    }
    pairs
}

/// `value` rounded down, and limited to `0..=max`.
#[inline(always)]
#[allow(unsafe_code, reason = "`as` would test the limits again")]
pub(super) fn floor_within(value: f32, max: i32) -> usize {
    let max = max.clamp(0, 1 << 24) as f32;
    let value = if value > 0.0 { value } else { 0.0 };
    let value = if value < max { value } else { max };
    // SAFETY: the comparisons let neither NaN nor anything out of range through.
    unsafe { value.to_int_unchecked::<i32>() as usize }
}

/// Starts to load the cache line of `pixels[index]`, which need not exist. A framebuffer outgrows the nearer caches,
/// and the CPU does not foresee a step from row to row.
#[inline(always)]
#[allow(unsafe_code, unused_variables, reason = "only x86 has a stable way to prefetch")]
pub(super) fn prefetch(pixels: &[u32], index: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch of any address is harmless.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(pixels.as_ptr().wrapping_add(index).cast());
    }
}

/// Prefetches `width` pixels from `index` on, if they are so few that the CPU would not catch on by itself.
#[inline(always)]
pub(super) fn prefetch_row(pixels: &[u32], index: usize, width: usize) {
    const CACHE_LINE: usize = 16;
    if width <= 8 * CACHE_LINE {
        prefetch(pixels, index);
        prefetch(pixels, index + width / 2);
        prefetch(pixels, index + width - 1);
        if width > 2 * CACHE_LINE {
            prefetch(pixels, index + width / 4);
            prefetch(pixels, index + width * 3 / 4);
        }
    }
}

/// All ones in the first `count` lanes.
#[inline(always)]
pub(super) fn first_lanes<S: Simd>(simd: S, count: usize) -> u32x8<S> {
    u32x8::from_fn(simd, |lane| if lane < count { u32::MAX } else { 0 })
}
