//! Difficulty ratings.
