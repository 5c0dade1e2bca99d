//! Ratings on Sudoku Explainer 1.2.1's scale, the levels built on it, and solving times.
//!
//! ```
//! use ninefold::Puzzle;
//! use ninefold::logic::Technique;
//! use ninefold::rate::Level;
//!
//! let puzzle: Puzzle =
//!     "2.9........7.1..94......6..7..34....9.1..........95..8.185.7.4....2....3....6....".parse()?;
//! let rating = puzzle.rate()?;
//! assert_eq!(rating.to_string(), "7.2/1.2/1.2");
//! assert_eq!(rating.level(), Level::Extreme);
//! assert_eq!(rating.hardest(), Some(Technique::ForcingChain));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod climb;
pub(crate) mod ladder;
mod lookahead;
mod minutes;
mod rater;
mod rating;
mod score;
#[cfg(test)]
mod tests;

pub use minutes::{Minutes, ParseMinutesError};
pub use rater::Rater;
pub use rating::{Rating, Unrated};
pub use score::{Level, ParseScoreError, Score};
