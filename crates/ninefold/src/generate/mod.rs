//! Making grids and puzzles. What a seed yields is the same on every platform and in every release.

mod attempts;
mod completion;
mod difficulty;
mod dig;
mod feasible;
mod generator;
mod grids;
mod hunt;
mod impossible;
mod judge;
mod minimize;
mod order;
mod pattern;
mod quick;
mod run;
mod symmetry;
mod variant;

pub use generator::{Generated, Generator, NotGenerated};
pub use grids::Grids;
pub use impossible::Impossible;
pub use minimize::NotMinimized;
pub use quick::QuickGrids;
pub use symmetry::Symmetry;
