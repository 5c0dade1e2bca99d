//! Ratings on Sudoku Explainer 1.2.1's scale, and the levels built on it.

#![allow(dead_code, reason = "the rater that climbs the ladder is not in place yet")]

pub(crate) mod ladder;
mod score;

pub use score::{Level, ParseLevelError, ParseScoreError, Score};
