//! Equivalent puzzles: making them, and recognising them.
//!
//! Two puzzles are equivalent if a [`Transformation`] turns one into the other. They then have the
//! same [`Canonical`] form, and [`Seen`] remembers such forms by the million. Other sizes and
//! variants have no such form, but they have a [`fingerprint`](crate::Puzzle::fingerprint).
//!
//! ```
//! use ninefold::Puzzle;
//! use ninefold::equivalence::Transformation;
//!
//! let puzzle: Puzzle =
//!     ".64..9....5....24......7..1.......8...3..1.6..96.4.3...8.75.......2.4...23.......".parse()?;
//! let disguised = Transformation::random(7, 0).apply(&puzzle)?;
//! assert_ne!(disguised, puzzle);
//! assert_eq!(disguised.canonical()?.form(), puzzle.canonical()?.form());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_kind;
mod canonical;
mod full;
mod partial;
mod refinement;
mod search;
mod second_row;
mod seen;
mod transformation;
mod turns;

pub use canonical::{Canonical, NoForm};
pub use seen::{Fingerprint, Seen};
pub use transformation::{NotClassic, Transformation};
