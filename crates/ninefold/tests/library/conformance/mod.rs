//! Tests on the public puzzle files. They are ignored unless asked for, and need `SUDOKU_CORPUS`.

mod explain;
mod formats;
mod rating;
mod solve;
mod variants;
