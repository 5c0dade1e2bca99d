//! A game in progress that is saved cell by cell.

use crate::format::record::{Extras, Move};
use crate::format::{Content, ParseError, Record};
use crate::{Cell, Digit, DigitSet, Puzzle};

/// What a saved game has in one cell. The digit may be a given.
#[derive(Clone, Copy, Default)]
pub struct CellState {
    pub digit: Option<Digit>,
    pub marks: DigitSet,
}

pub struct SavedGame {
    /// The puzzle, if the text tells its givens from the player's entries.
    pub puzzle: Option<Puzzle>,
    pub cells: Vec<CellState>,
}

impl SavedGame {
    /// Takes what was read as a puzzle for a player's digits and marks. A cell that allows every
    /// digit, or none, is unmarked.
    pub fn from_digits(read: &Puzzle) -> Self {
        let geometry = read.geometry();
        let state = |&cell| CellState {
            digit: read.given(cell),
            marks: Some(read.marks(cell)).filter(|&it| it != geometry.digits()).unwrap_or_default(),
        };
        Self { puzzle: None, cells: geometry.cells().iter().map(state).collect() }
    }

    /// Whether the game has a cell for each of the puzzle's, and contradicts none of its givens.
    pub fn fits(&self, puzzle: &Puzzle) -> bool {
        let cells = puzzle.geometry().cells();
        let agrees = |(&cell, state): (&Cell, &CellState)| {
            let written = state.digit.map_or(state.marks, DigitSet::from);
            written.is_empty() || puzzle.given(cell).is_none_or(|given| written.contains(given))
        };
        cells.len() == self.cells.len() && cells.iter().zip(&self.cells).all(agrees)
    }

    /// The record of `puzzle` with these entries and marks.
    pub fn record(&self, line: u64, puzzle: Puzzle) -> Result<Record, ParseError> {
        let cells = puzzle.geometry().cells();
        if cells.len() != self.cells.len() {
            let message = format!("expected {} cells, found {}", cells.len(), self.cells.len());
            return Err(ParseError::new(1, 1, message));
        }
        let written = |(&cell, state): (&Cell, &CellState)| match state.digit {
            Some(digit) => Move::Entry(cell, digit),
            None => Move::Marks(cell, state.marks),
        };
        let progress = cells.iter().zip(&self.cells).map(written).collect();
        let extras = Extras { progress: Some(Ok(progress)), ..Extras::default() };
        Ok(Record::new(line, Content::Puzzle(puzzle)).with(extras))
    }
}

/// The digits of a word such as `139`.
pub fn digits(word: &str) -> Option<DigitSet> {
    word.chars().map(|c| Digit::new(c.to_digit(10)? as u8)).collect()
}
