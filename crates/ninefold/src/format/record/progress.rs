//! What a player has written into a puzzle.

use crate::{Cell, Digit, DigitSet};

/// A player's entries and pencil marks, in the input's order. They are not checked against the puzzle.
pub type Progress = Vec<Move>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Entry(Cell, Digit),
    Marks(Cell, DigitSet),
}
