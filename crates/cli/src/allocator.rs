//! The global allocator, which reports a lack of memory as an ordinary error.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

use crate::io::interrupt;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

/// The system's allocator, except that a failure exits with a message instead of aborting.
struct Allocator;

fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        interrupt::exit_with_error("sudoku: out of memory\n");
    }
    block
}

// SAFETY: each method is `System`'s, and `checked` returns its block or exits without unwinding.
unsafe impl GlobalAlloc for Allocator {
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
