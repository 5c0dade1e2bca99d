//! Ratings on Sudoku Explainer 1.2.1's scale, and the levels built on it.

#![allow(dead_code, reason = "the rater that climbs the ladder is not in place yet")]

mod climb;
pub(crate) mod ladder;
mod rating;
mod score;
#[cfg(test)]
mod tests;

pub use rating::{Rating, Unrated};
pub use score::{Level, ParseLevelError, ParseScoreError, Score};
