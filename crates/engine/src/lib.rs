//! The few general constraints that every rule of Sudoku compiles to.

mod constraint;

pub use constraint::Constraint;
