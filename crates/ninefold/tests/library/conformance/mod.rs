//! Tests on the public puzzle files. They are ignored unless asked for, and need `SUDOKU_CORPUS`.

mod explain;
mod formats;
mod rating;
mod solve;
mod variants;

/// Whether to take every puzzle of the sets that are otherwise sampled, for time.
fn takes_all() -> bool {
    std::env::var_os("SUDOKU_ALL").is_some()
}

/// The distance between the puzzles whose paths are followed.
fn stride() -> usize {
    if takes_all() { 1 } else { 5 }
}
