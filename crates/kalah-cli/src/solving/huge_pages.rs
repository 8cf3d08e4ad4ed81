//! Asks Linux to back the solver's tables with huge pages, which spares most address translations.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

const HUGE_PAGE: usize = 2 << 20;

struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

// SAFETY: every call goes to the system's allocator unchanged, and so does every result.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe { System.alloc(layout) }
    }

    /// The tables all start as zeroes.
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        let start = unsafe { System.alloc_zeroed(layout) };
        let skip = start.align_offset(HUGE_PAGE);
        if !start.is_null() && skip < layout.size() {
            let length = (layout.size() - skip) / HUGE_PAGE * HUGE_PAGE;
            // SAFETY: the range lies within the allocation, and the advice leaves its bytes alone.
            unsafe { libc::madvise(start.add(skip).cast(), length, libc::MADV_HUGEPAGE) };
        }
        start
    }

    unsafe fn realloc(&self, start: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe { System.realloc(start, layout, size) }
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        unsafe { System.dealloc(start, layout) }
    }
}
