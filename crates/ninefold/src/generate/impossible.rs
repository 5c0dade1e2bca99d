//! The refusal of a request.

use std::ops::Range;

/// Why the puzzles or grids that were asked for do not exist. `Display` gives the reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Impossible(String);

impl Impossible {
    pub(super) fn new(reason: impl ToString) -> Self {
        Self(reason.to_string())
    }
}

/// Returns an [`Impossible`] with the formatted reason, unless the condition holds.
macro_rules! require {
    ($holds:expr, $($reason:tt)*) => {
        if !$holds {
            return Err(Impossible::new(format!($($reason)*)));
        }
    };
}
pub(super) use require;

/// Refuses `numbers` past the end of a sequence of `length` `things`.
pub(super) fn within(numbers: &Range<u64>, length: u64, things: &str) -> Result<(), Impossible> {
    require!(numbers.end <= length, "the sequence has only {length} {things}, numbered from 0");
    Ok(())
}
