//! A Sudoku engine.

mod budget;
pub mod explain;
pub mod format;
mod generate;
mod grid;
pub mod logic;
mod parallel;
mod random;
pub mod rate;
mod solve;

pub use budget::{Budget, GaveUp};
pub use generate::{Grids, PastTheEnd, QuickGrids};
pub use grid::{
    Cell, Clash, Digit, DigitSet, Geometry, Grid, House, HouseKind, Mistake, Puzzle, ShapeError,
};
pub use parallel::run_in_order;
pub use solve::{Ambiguity, Backend, BackendError, Contradiction, Count, Outcome, Solver, Verdict};
