//! A large zeroed array that costs nothing until it is touched.

#![allow(unsafe_code)]

use std::ops::Deref;
use std::slice;
use std::sync::atomic::AtomicU64;

/// What threads can share in memory that the system has zeroed.
///
/// # Safety
///
/// Zero bytes must be a valid value, and the alignment at most 64.
pub(super) unsafe trait Zeroable: Send + Sync {}

// SAFETY: it is an integer.
unsafe impl Zeroable for AtomicU64 {}

/// An array whose first item is aligned on a huge page, where there are any.
pub(super) struct Zeroed<T> {
    first: *const T,
    len: usize,
    _owner: pages::Owner,
}

// SAFETY: `first` is only a view of the memory that `_owner` holds, as items that can be shared.
unsafe impl<T: Zeroable> Send for Zeroed<T> {}
// SAFETY: as above.
unsafe impl<T: Zeroable> Sync for Zeroed<T> {}

impl<T: Zeroable> Zeroed<T> {
    /// `None` if the system refuses that much memory.
    pub fn new(len: usize) -> Option<Self> {
        let bytes = len.checked_mul(size_of::<T>())?;
        let mut owner = pages::zeroed(bytes.checked_add(pages::ALIGNMENT)?)?;
        let start = owner.as_mut_ptr();
        let padding = start.addr().wrapping_neg() % pages::ALIGNMENT;
        Some(Self {
            first: start.wrapping_add(padding).cast(),
            len,
            _owner: owner,
        })
    }
}

impl<T: Zeroable> Deref for Zeroed<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: `new` left room for `len` aligned items from `first`. Zero is a valid item, the
        // owner keeps the memory in place, and nothing reaches it but through this slice.
        unsafe { slice::from_raw_parts(self.first, self.len) }
    }
}

/// Starts fetching the head of an item into the cache.
#[inline(always)]
pub(super) fn prefetch<T>(_item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction, and it changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_item).cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: every 64-bit Arm processor has this instruction, and it changes nothing.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) std::ptr::from_ref(_item), options(nostack, readonly, preserves_flags));
    }
}

#[cfg(target_os = "linux")]
mod pages {
    pub const ALIGNMENT: usize = 2 << 20;
    pub type Owner = memmap2::MmapMut;

    pub fn zeroed(bytes: usize) -> Option<Owner> {
        let map = Owner::map_anon(bytes).ok()?;
        // Huge pages only make random reads quicker, so a refusal does not matter.
        let _ = map.advise(memmap2::Advice::HugePage);
        Some(map)
    }
}

#[cfg(not(target_os = "linux"))]
mod pages {
    use std::alloc::{Layout, alloc_zeroed};

    pub const ALIGNMENT: usize = 64;
    pub type Owner = Vec<u8>;

    /// Unlike `vec![0; bytes]`, this does not abort when there is no memory.
    pub fn zeroed(bytes: usize) -> Option<Owner> {
        let layout = Layout::array::<u8>(bytes).ok()?;
        // SAFETY: `bytes` includes the alignment, so the layout is not empty.
        let start = unsafe { alloc_zeroed(layout) };
        // SAFETY: the global allocator gave these `bytes` initialised bytes.
        (!start.is_null()).then(|| unsafe { Vec::from_raw_parts(start, bytes, bytes) })
    }
}
