//! The nouns of Sudoku: cells, digits, houses, puzzles and full grids.

mod cell;
mod digit;
mod error;
mod full;
mod geometry;
mod house;
mod mistake;
mod peers;
mod puzzle;
mod shape;

pub use cell::Cell;
pub use digit::{Digit, DigitSet};
pub use error::ShapeError;
pub use full::Grid;
pub use geometry::Geometry;
pub use house::{House, HouseKind};
pub(crate) use mistake::has_classic_clash;
pub use mistake::{Clash, Mistake};
pub(crate) use puzzle::Classic;
pub use puzzle::Puzzle;
pub use shape::Shape;
