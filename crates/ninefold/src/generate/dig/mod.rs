//! Digging: taking clues out of a puzzle in a given order, while it keeps one solution.
//!
//! `single` digs any puzzle, and can ask more of each step than uniqueness. `batched` only takes
//! givens out of classic puzzles, but digs thousands at once and is many times quicker.

pub(super) mod batched;
pub(super) mod single;
