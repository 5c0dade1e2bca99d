//! Making grids. What a seed yields is the same on every platform and in every release.

mod completion;
mod grids;
mod quick;

pub use grids::{Grids, PastTheEnd};
pub use quick::QuickGrids;
