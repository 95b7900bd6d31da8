//! The memory of a framebuffer or an image.

use std::ops::{Deref, DerefMut};

use super::raster::LANES;

/// In pixels.
const CACHE_LINE: usize = 64 / size_of::<u32>();
const HUGE_PAGE: usize = (2 << 20) / size_of::<u32>();

/// Pixels that start on a cache line, with `LANES` to spare after the last.
///
/// On Linux, if there are many, they lie in huge pages. In small pages nearly every row has a page of its own: a sprite
/// waits for as many address translations as it has rows, and a new buffer for as many page faults.
pub(super) struct PixelBuffer {
    storage: Vec<u32>,
    start: usize,
}

impl PixelBuffer {
    /// Takes no more memory than it needs, so its two ends may lie in small pages.
    pub(super) fn zeroed(width: u32, height: u32) -> Self {
        Self::aligned(width as usize * height as usize + LANES, CACHE_LINE)
    }

    /// For what is drawn on in every frame, which is worth rounding up to huge pages.
    pub(super) fn for_screen(width: u32, height: u32) -> Self {
        let length = width as usize * height as usize + LANES;
        let is_huge = cfg!(target_os = "linux") && length >= HUGE_PAGE;
        Self::aligned(length, if is_huge { HUGE_PAGE } else { CACHE_LINE })
    }

    fn aligned(length: usize, alignment: usize) -> Self {
        let padded = length.next_multiple_of(alignment);
        let mut storage = vec![0_u32; padded + alignment];
        let start = distance_to_boundary(&storage, alignment);
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(&mut storage[start..][..padded], alignment == HUGE_PAGE);
        storage.truncate(start + length);
        Self { storage, start }
    }

    /// Without the spare ones.
    pub(super) fn visible(&self) -> &[u32] {
        &self[..self.len() - LANES]
    }
}

/// How many of `pixels` come before the first whose address is a multiple of `alignment` pixels.
fn distance_to_boundary(pixels: &[u32], alignment: usize) -> usize {
    (pixels.as_ptr().addr() / size_of::<u32>()).wrapping_neg() % alignment
}

/// For the huge pages that lie wholly in `memory`. With `move_now`, what is already in small pages is copied over.
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "a system call that the standard library lacks")]
fn ask_for_huge_pages(memory: &mut [u32], move_now: bool) {
    use std::ffi::{c_int, c_void};
    /// For pages that are touched later.
    const MADV_HUGEPAGE: c_int = 14;
    /// For those that the allocator has used before.
    const MADV_COLLAPSE: c_int = 25;
    unsafe extern "C" {
        fn madvise(address: *mut c_void, length: usize, advice: c_int) -> c_int;
    }
    let start = distance_to_boundary(memory, HUGE_PAGE).min(memory.len());
    let pages = memory[start..].as_chunks_mut::<HUGE_PAGE>().0;
    if !pages.is_empty() {
        for advice in [MADV_HUGEPAGE].into_iter().chain(move_now.then_some(MADV_COLLAPSE)) {
            // SAFETY: the range is ours, and neither changes what it holds. If one is refused, drawing is only slower.
            unsafe { madvise(pages.as_mut_ptr().cast(), size_of_val(pages), advice) };
        }
    }
}

impl Clone for PixelBuffer {
    fn clone(&self) -> Self {
        let mut copy = Self::aligned(self.len(), CACHE_LINE);
        copy.copy_from_slice(self);
        copy
    }
}

impl Deref for PixelBuffer {
    type Target = [u32];

    #[inline(always)]
    fn deref(&self) -> &[u32] {
        &self.storage[self.start..]
    }
}

impl DerefMut for PixelBuffer {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.storage[self.start..]
    }
}
