//! Operations that `fearless_simd` lacks. Where AVX2 has a shorter way, it gives the same result.

use fearless_simd::prelude::*;
use fearless_simd::{i32x8, u16x16, u32x8, u64x4};

use super::LANES;
use super::pixel::split;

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
        pub(super) fn dim(_token: Avx2, pixels: __m256i, by: __m256i) -> __m256i {
            // A byte in both halves of a word is that byte times 257.
            let low = 0x0707_0707_0303_0303;
            let high = 0x0f0f_0f0f_0b0b_0b0b;
            let factors = _mm256_shuffle_epi8(by, _mm256_setr_epi64x(low, high, low, high));
            let high_bytes = _mm256_set1_epi16(0xff00_u16 as i16);
            let half = _mm256_set1_epi16(128);
            let red_blue = _mm256_mulhi_epu16(_mm256_slli_epi16::<8>(pixels), factors);
            let green_alpha = _mm256_mulhi_epu16(_mm256_and_si256(pixels, high_bytes), factors);
            let red_blue = _mm256_srli_epi16::<8>(_mm256_add_epi16(red_blue, half));
            _mm256_blendv_epi8(red_blue, _mm256_add_epi16(green_alpha, half), high_bytes)
        }
    );
    kernel!(
        #[inline(always)]
        pub(super) fn join(_token: Avx2, red_blue: __m256i, green_alpha: __m256i) -> __m256i {
            _mm256_blendv_epi8(
                _mm256_srli_epi16::<8>(red_blue),
                green_alpha,
                _mm256_set1_epi16(0xff00_u16 as i16),
            )
        }
    );
    kernel!(
        #[inline(always)]
        pub(super) fn reversed_bytes(_token: Avx2, pixels: __m256i, byte: i64) -> __m256i {
            let step = byte * 0x0001_0001_0001_0001;
            let low = 0x800a_8008_800e_800c_u64 as i64 + step;
            let high = 0x8002_8000_8006_8004_u64 as i64 + step;
            let swapped = _mm256_permute2x128_si256::<1>(pixels, pixels);
            _mm256_shuffle_epi8(swapped, _mm256_setr_epi64x(low, high, low, high))
        }
    );
    kernel!(
        #[inline(always)]
        pub(super) fn alphas_unless(_token: Avx2, pixels: __m256i, hidden: __m256i) -> __m256i {
            let low = 0x8007_8007_8003_8003_u64 as i64;
            let high = 0x800f_800f_800b_800b_u64 as i64;
            _mm256_shuffle_epi8(pixels, _mm256_or_si256(_mm256_setr_epi64x(low, high, low, high), hidden))
        }
    );
    kernel!(
        #[inline(always)]
        pub(super) fn paired(_token: Avx2, values: __m256i) -> __m256i {
            let low = 0x0504_0504_0100_0100;
            let high = 0x0d0c_0d0c_0908_0908;
            _mm256_shuffle_epi8(values, _mm256_setr_epi64x(low, high, low, high))
        }
    );
    kernel!(
        #[inline(always)]
        pub(super) fn alphas(_token: Avx2, pixels: __m256i) -> __m256i {
            let low = 0x8007_8007_8003_8003_u64 as i64;
            let high = 0x800f_800f_800b_800b_u64 as i64;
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

/// Multiplies each pixel by the alpha in `by`, and divides by 255.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn dim<S: Simd>(pixels: u32x8<S>, by: u32x8<S>) -> u32x8<S> {
    try_avx2!(pixels.simd, dim(pixels.to_array(), by.to_array()));
    let factors = alphas(by);
    let (red_blue, green_alpha) = split(pixels);
    let red_blue = red_blue * factors;
    let green_alpha = green_alpha * factors;
    join(red_blue + (red_blue >> 8) + 128, green_alpha + (green_alpha >> 8) + 128)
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

/// [`alphas`], or zeros if `hidden` is all ones.
#[inline(always)]
pub(super) fn alphas_unless<S: Simd>(pixels: u32x8<S>, hidden: u32x8<S>) -> u16x16<S> {
    try_avx2!(pixels.simd, alphas_unless(pixels.to_array(), hidden.to_array()));
    alphas(pixels & !hidden)
}

/// The reverse of [`split`], for channels that are 256 times too large.
#[cfg_attr(not(feature = "compare-scalar"), inline(always))]
pub(super) fn join<S: Simd>(red_blue: u16x16<S>, green_alpha: u16x16<S>) -> u32x8<S> {
    try_avx2!(red_blue.simd, join(red_blue.to_array(), green_alpha.to_array()));
    ((red_blue >> 8) | (green_alpha & 0xff00)).bitcast()
}

/// One half of what [`split`] gives for `pixels` from last to first: red and blue for a `byte` of 0, and green and alpha for 1.
#[inline(always)]
pub(super) fn reversed_bytes<S: Simd>(simd: S, pixels: &[u32; LANES], byte: u32) -> u16x16<S> {
    try_avx2!(simd, reversed_bytes(*pixels, i64::from(byte)));
    (u32x8::from_fn(simd, |lane| pixels[LANES - 1 - lane]) >> (8 * byte)).bitcast::<u16x16<S>>() & 0xff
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

/// For each of `offsets`, the pixels that far after `indices`, and the pixels after those.
#[inline(always)]
#[allow(unsafe_code, reason = "eight bounds checks cost more than the loads")]
pub(super) fn gather_pairs<S: Simd, const N: usize>(
    simd: S,
    pixels: &[u32],
    indices: &[u32; LANES],
    offsets: [usize; N],
) -> [[u32x8<S>; 2]; N] {
    let last = pixels.len().saturating_sub(offsets.into_iter().fold(0, usize::max) + 1);
    assert!(u32x8::load_array_ref(simd, indices).simd_lt(last as u32).all_true());
    let mut starts = [0; LANES];
    for (start, index) in starts.iter_mut().zip(indices) {
        // SAFETY: it is a reference. Left to itself, the compiler takes the vector apart, which is slower.
        *start = unsafe { std::ptr::read_volatile(index) } as usize;
    }
    let mut pairs = [[u32x8::splat(simd, 0); 2]; N];
    for (pair, offset) in pairs.iter_mut().zip(offsets) {
        // SAFETY: with its offset, each index is before the last pixel's, as asserted. The read needs no alignment.
        let read = |lane: usize| unsafe {
            pixels.as_ptr().add(offset).add(starts[lane]).cast::<u64>().read_unaligned()
        };
        let first: u32x8<S> = u64x4::load_array(simd, [read(0), read(1), read(2), read(3)]).bitcast();
        let second: u32x8<S> = u64x4::load_array(simd, [read(4), read(5), read(6), read(7)]).bitcast();
        *pair = first.deinterleave(second).into();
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
    ((i32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]) - count as i32) >> 31).bitcast()
}
