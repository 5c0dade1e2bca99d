//! A fast Sudoku engine: solve, count, check, rate, explain and generate.
//!
//! ```
//! use ninefold::{Outcome, Puzzle};
//!
//! let puzzle: Puzzle =
//!     "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9".parse()?;
//! match puzzle.solve() {
//!     Outcome::Unique(solution) => println!("{solution}"),
//!     Outcome::Multiple(smallest) => println!("several solutions, such as {smallest}"),
//!     Outcome::NoSolution => println!("no solution"),
//!     Outcome::GaveUp => println!("the budget ran out"),
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Solve, count or check, one puzzle or a batch | [`Solver`] |
//! | See what a draft allows, what would mend it, and what it can spare | [`Solver::candidates`], [`Solver::diagnose`], [`Solver::spare`] |
//! | Read and write files as people have them | [`format::Reader`], [`format::Writer`] |
//! | Add fields to a file, and keep the rest of it | [`format::Rewriter`] |
//! | Make full grids that never repeat | [`Grids`], [`QuickGrids`] |
//! | Generate puzzles | [`Generator`], with [`Criteria`] |
//! | Recognise equivalent puzzles | [`equivalence`] |
//! | Rate on Sudoku Explainer's scale | [`rate::Rater`] |
//! | Give hints and explanations | [`explain::Tutor`] |
//! | Name other sizes and rules | [`rules::Kind`], [`Geometry`] |
//! | Time out or cancel | [`Budget`] |
//!
//! Batches are many times quicker for each puzzle than single calls, and use every core unless the
//! `parallel` feature is off. The best vector instructions are chosen at run time. The library
//! touches no file, clock or system randomness, and the same input and seed give the same result
//! everywhere.
//!
//! The Cargo features `gzip` and `workbook`, which are off by default, let the reader open `.gz`
//! files and `.xlsx` or `.ods` files.
//!
//! All that this reference shows keeps working in later releases, though the wording of messages
//! and steps may improve. Items that it hides serve Ninefold's own front ends, and may change.

mod budget;
mod criteria;
mod edition;
pub mod equivalence;
pub mod explain;
pub mod format;
mod generate;
mod grid;
mod json;
mod list;
pub mod logic;
mod name;
mod parallel;
mod random;
pub mod rate;
pub mod rules;
mod solve;
mod sort;

pub use budget::{Budget, GaveUp};
pub use criteria::{Criteria, Undecided};
pub use edition::Edition;
pub use generate::{Generated, Generator, Grids, Impossible, NotGenerated, QuickGrids, Symmetry};
pub use grid::{
    Cell, Clash, Digit, DigitSet, Geometry, Grid, House, HouseKind, Mistake, Puzzle, Shape,
    ShapeError,
};
pub use name::UnknownName;
#[doc(hidden)]
pub use parallel::run_in_order;
pub use solve::{
    Ambiguity, Backend, BackendError, Candidates, Cause, Contradiction, Count, Diagnosis, Mend,
    NotMinimized, Outcome, Solver, Spare, Verdict,
};

/// Runs the Rust examples of the README and the manual as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/rating.md")]
#[doc = include_str!("../../../docs/explaining.md")]
#[doc = include_str!("../../../docs/editions.md")]
struct Manual;
