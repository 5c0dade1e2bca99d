//! Tells glibc's `malloc` when to return freed memory to the system. Elsewhere this does nothing.

/// Keeps freed blocks of up to 8 MB for reuse. Each chunk of records frees buffers that the next
/// allocates again, and faulting their pages in anew would take longer than solving easy puzzles.
pub fn keep_freed_blocks() {
    keep_blocks_below(8 << 20);
}

/// Returns freed blocks of 128 kB or more. Each page of a PDF gets a compressor of 300 kB, whose
/// aligned block glibc fails to reuse. If those were kept, 10,000 pages would take 3 GB.
pub fn release_large_blocks() {
    keep_blocks_below(128 << 10);
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
fn keep_blocks_below(bytes: i32) {
    // SAFETY: these calls only set the allocator's parameters, under its own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, bytes);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * bytes);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn keep_blocks_below(_bytes: i32) {}
