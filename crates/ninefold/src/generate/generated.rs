//! What generating returns.

use super::impossible::Impossible;
use crate::{Grid, Puzzle};

/// A puzzle that was made, with its only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    puzzle: Puzzle,
    solution: Grid,
}

impl Generated {
    pub(super) fn new(puzzle: Puzzle, solution: Grid) -> Self {
        Self { puzzle, solution }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }
}

impl From<Generated> for Puzzle {
    fn from(generated: Generated) -> Self {
        generated.puzzle
    }
}

/// Why [`Generator::get`](crate::Generator::get) made no puzzle, or [`Grids::range`](crate::Grids::range) no grids.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotGenerated {
    /// Nothing meets the request.
    #[error(transparent)]
    Impossible(#[from] Impossible),
    /// The budget ran out.
    #[error("gave up")]
    GaveUp,
}
