//! libninefold. `include/ninefold.h` is generated from this crate, so its public comments are
//! written for C programmers.
#![allow(unsafe_code, reason = "C passes raw pointers")]
#![allow(clippy::missing_safety_doc, reason = "the header states what every pointer must be")]

mod course;
mod generating;
#[cfg(test)]
mod header;
mod json;
mod limits;
mod pointers;
mod solving;
mod status;

use std::ffi::c_char;

/// How many grids of a batch are worked on at once, so that the library's own memory stays bounded.
const CHUNK: usize = 1 << 16;

/// Goes up when functions are added. None is ever removed or changed.
pub const NINEFOLD_ABI_VERSION: u32 = 1;

/// The `NINEFOLD_ABI_VERSION` of the library that is loaded. It must be at least the header's.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_abi_version() -> u32 {
    NINEFOLD_ABI_VERSION
}

/// The library's version, such as "0.2.0". Do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
