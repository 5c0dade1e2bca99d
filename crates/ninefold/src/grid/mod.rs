//! The nouns of Sudoku: cells, digits, houses, puzzles and full grids.

mod cell;
mod digit;
mod full;
mod geometry;
mod mistake;
mod puzzle;

pub use cell::Cell;
pub use digit::{Digit, DigitSet};
pub use full::Grid;
pub use geometry::{Geometry, House, HouseKind};
pub use mistake::Mistake;
pub use puzzle::{Clash, Puzzle, ShapeError};
