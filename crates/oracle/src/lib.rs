//! Slow, obvious Sudoku code that shares nothing with the product.
//!
//! Tests take their expected answers from it, and the benchmark its two textbook baselines.

mod backtrack;
mod cases;
mod corpus;
mod minlex;
mod sample;

pub use backtrack::{every_digit, legal_digits, legal_marks};
pub use cases::{CASES, Case, classic_cases};
pub use corpus::corpus;
pub use minlex::brute_minlex;
pub use sample::Sampler;

/// A 9x9 grid in reading order, with 0 for a blank.
pub type Cells = [u8; 81];

/// Each cell's candidates in reading order: bit `d - 1` stands for digit `d`.
pub type Marks = [u16; 81];

/// Reads the first 81 characters of `line`. Anything but `1` to `9` is a blank.
pub fn cells(line: &str) -> Cells {
    std::array::from_fn(|cell| match line.as_bytes()[cell] {
        digit @ b'1'..=b'9' => digit - b'0',
        _ => 0,
    })
}

/// Writes 81 characters, with `.` for a blank.
pub fn line(cells: &Cells) -> String {
    cells.iter().map(|&digit| b".123456789"[usize::from(digit)] as char).collect()
}

/// Whether `grid` is full, breaks no rule and keeps the givens of `puzzle`.
pub fn solves(puzzle: &Cells, grid: &Cells) -> bool {
    (0..81).all(|cell| {
        (1..=9).contains(&grid[cell])
            && backtrack::fits(grid, cell, grid[cell])
            && (puzzle[cell] == 0 || puzzle[cell] == grid[cell])
    })
}
