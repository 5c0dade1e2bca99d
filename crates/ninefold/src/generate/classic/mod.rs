//! Generates classic puzzles in large batches.
//!
//! Each puzzle has a `search`, which says what attempts to make next. The `builder` makes the
//! attempts of many searches at once, and `batch` runs the two against each other.

mod attempt;
mod batch;
mod builder;
mod pattern;
mod search;

pub(super) use batch::ClassicGenerator;
