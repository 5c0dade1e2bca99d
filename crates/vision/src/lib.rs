//! Reads a Sudoku from a photograph or a screenshot, offline.
//!
//! ```no_run
//! use ninefold_vision::Picture;
//!
//! let scan = Picture::decode(&std::fs::read("photo.jpg")?)?.scan()?;
//! for warning in scan.warnings() {
//!     eprintln!("{warning}");
//! }
//! println!("{}", scan.puzzle());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! It reads grids of 9x9, 6x6 and 4x4 cells, with a player's entries and pencil marks.
//! `docs/pictures.md` in Ninefold's repository has the method, the limits and how often it is right.

mod cells;
mod decode;
mod error;
mod givens;
mod glyph;
mod grid;
mod locate;
mod network;
mod page;
mod patch;
mod picture;
mod plane;
mod point;
mod scan;
mod settle;
mod statistics;
mod style;

pub use error::ScanError;
pub use picture::Picture;
pub use scan::{Corners, Scan, ScannedCell, Warning};
