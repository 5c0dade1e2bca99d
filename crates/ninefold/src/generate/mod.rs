//! Generating grids and puzzles. Within an edition, what a seed yields is the same on every
//! platform and in every release, so no change here may add, drop or reorder a random draw.
//!
//! A [`Generator`] collects `options`, and resolves them into a `request`. `feasibility` refuses
//! the requests that are known to be impossible. Then `classic` or `variant` makes attempts until
//! one passes `acceptance`. An attempt takes a full grid, and removes what givens it can: it `dig`s.
//! Where the kind has `families` of clues, such as lines or dots, `setting` makes the attempts.
//! An edition's `tuning` has the choices in which editions differ.

mod acceptance;
mod bitboard;
mod bounds;
mod cells;
mod classic;
mod clue_counts;
mod completion;
mod difficulty;
mod dig;
mod families;
mod fault;
mod feasibility;
mod generated;
mod generator;
mod grids;
mod impossible;
mod minimize;
mod options;
mod position;
mod quick;
mod request;
mod setting;
mod symmetry;
mod tuning;
mod uniform;
mod variant;

pub use generated::{Generated, NotGenerated};
pub use generator::Generator;
pub use grids::Grids;
pub use impossible::Impossible;

pub use quick::QuickGrids;
pub use symmetry::Symmetry;
