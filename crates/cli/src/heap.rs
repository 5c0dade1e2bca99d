//! The command's memory: a clear end when it runs out, and fewer page faults from glibc.
//!
//! Outside the kernel's vector layer this is the only `unsafe`. It passes calls on to the system's
//! allocator, and gives glibc advice that cannot change what any memory holds.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

use crate::io::interrupt;

#[global_allocator]
static HEAP: Heap = Heap;

/// The system's allocator, except that a failure ends the run as other errors do, and not by aborting.
struct Heap;

fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        interrupt::fail("sudoku: out of memory\n");
    }
    block
}

// SAFETY: each method is `System`'s, and `checked` returns its block or exits without unwinding.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        checked(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        checked(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as in `alloc`; the block came from `System`.
        checked(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

/// What the run is about to ask of the heap.
pub enum Use {
    /// Buffers that are freed and made again for each chunk. Were they given back to the system,
    /// faulting them in anew would take longer than solving easy puzzles does.
    Chunks,
    /// Hundreds of pages at once. One huge page costs as much as 60 small ones, and holds 512.
    LargeChunks,
    /// A compressor for each page of a PDF. glibc cannot reuse its aligned 300 kB, so unless that
    /// is given back, 10,000 pages take 3 GB.
    Pdf,
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn prepare(_: Use) {}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn prepare(coming: Use) {
    const HUGE_PAGE: usize = 2 << 20;
    let keep_blocks_below = |bytes: usize| {
        // SAFETY: these only tune the allocator, which takes its own lock to do so.
        unsafe {
            libc::mallopt(libc::M_MMAP_THRESHOLD, bytes as i32);
            libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * bytes as i32);
        }
    };
    match coming {
        Use::Chunks => keep_blocks_below(4 * HUGE_PAGE),
        Use::Pdf => keep_blocks_below(128 << 10),
        Use::LargeChunks => {
            let mut block = Vec::<u8>::with_capacity(2 * HUGE_PAGE);
            let before = block.as_ptr().align_offset(HUGE_PAGE);
            let page = block.as_mut_ptr().wrapping_add(before);
            // SAFETY: the page lies within the block, and the advice leaves its contents alone.
            unsafe { libc::madvise(page.cast(), HUGE_PAGE, libc::MADV_HUGEPAGE) };
            // What comes before stays taken, and untouched, so that later blocks start in the page.
            block.shrink_to(before);
            std::hint::black_box(block.leak());
        }
    }
}
