//! A Sudoku engine.

pub mod format;
mod grid;
pub mod logic;
pub mod rate;

pub use grid::{
    Cell, Clash, Digit, DigitSet, Geometry, Grid, House, HouseKind, Puzzle, ShapeError,
};
