//! The memory of a framebuffer.

use std::ops::{Deref, DerefMut};

/// In pixels.
const CACHE_LINE: usize = 64 / size_of::<u32>();
const HUGE_PAGE: usize = (2 << 20) / size_of::<u32>();

/// Pixels that start on a cache line, and on Linux, if there are many, lie in huge pages.
///
/// In small pages nearly every row has a page of its own, and a sprite waits for as many address translations as it has rows.
pub(super) struct PixelBuffer {
    storage: Vec<u32>,
    start: usize,
}

impl PixelBuffer {
    pub(super) fn zeroed(length: usize) -> Self {
        let is_huge = cfg!(target_os = "linux") && length >= HUGE_PAGE;
        let alignment = if is_huge { HUGE_PAGE } else { CACHE_LINE };
        let padded = length.next_multiple_of(alignment);
        let mut storage = vec![0_u32; padded + alignment];
        let start = (storage.as_ptr().addr() / size_of::<u32>()).wrapping_neg() % alignment;
        #[cfg(target_os = "linux")]
        if is_huge {
            ask_for_huge_pages(&mut storage[start..][..padded]);
        }
        storage.truncate(start + length);
        Self { storage, start }
    }
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "a system call that the standard library lacks")]
fn ask_for_huge_pages(memory: &mut [u32]) {
    use std::ffi::{c_int, c_void};
    /// For pages that are touched later.
    const MADV_HUGEPAGE: c_int = 14;
    /// For those that the allocator has used before.
    const MADV_COLLAPSE: c_int = 25;
    unsafe extern "C" {
        fn madvise(address: *mut c_void, length: usize, advice: c_int) -> c_int;
    }
    for advice in [MADV_HUGEPAGE, MADV_COLLAPSE] {
        // SAFETY: the range is ours, and neither changes what it holds. If one is refused, drawing is only slower.
        unsafe { madvise(memory.as_mut_ptr().cast(), size_of_val(memory), advice) };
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
