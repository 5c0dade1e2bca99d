//! A game in progress.

use super::Correction;
use crate::format::ParseError;
use crate::logic::board::Board;
use crate::logic::layout::Layout;
use crate::logic::{Candidate, Step};
use crate::{Cell, Digit, DigitSet, Puzzle};

/// A puzzle with a player's entries and pencil marks, each kept apart. They may be wrong.
///
/// A cell without marks is one that the player has not marked: it keeps every candidate. A cell
/// with marks keeps only those.
///
/// ```
/// use ninefold::explain::Game;
/// use ninefold::{Cell, Digit, Puzzle};
///
/// let mut givens = [0; 81];
/// givens[0] = 7;
/// let mut game = Game::new(Puzzle::from_givens(&givens)?);
/// game.set_entry(Cell::new(0, 1), Digit::new(3))?;
/// assert_eq!(game.candidates()[2].len(), 7);
/// assert!(game.set_entry(Cell::new(0, 0), Digit::new(3)).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    entries: Vec<Option<Digit>>,
    marks: Vec<DigitSet>,
}

/// Something that cannot be written in a [`Game`], even as a mistake.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The entry or the marks of a given's cell leave the given out.
    #[error("{cell} is a given {given}, but the game has something else there")]
    #[non_exhaustive]
    Given {
        /// The cell.
        cell: Cell,
        /// The puzzle's digit.
        given: Digit,
    },
    /// The cell is outside the grid.
    #[error("the grid has no cell {0}")]
    NoSuchCell(Cell),
    /// The digit is above the grid's size.
    #[error("the grid has no digit {0}")]
    NoSuchDigit(Digit),
    /// A saved game names a puzzle other than the one that it is restored to.
    #[error("the game was saved from another puzzle")]
    OtherPuzzle,
    /// A saved game cannot be read.
    #[error(transparent)]
    Unreadable(#[from] ParseError),
}

impl From<Puzzle> for Game {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(puzzle)
    }
}

impl Game {
    /// The game with no entry and no mark.
    pub fn new(puzzle: Puzzle) -> Self {
        let cells = puzzle.geometry().cells().len();
        Self { puzzle, entries: vec![None; cells], marks: vec![DigitSet::EMPTY; cells] }
    }

    /// The puzzle as it was set.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The digit that the player wrote in `cell`. A given is not an entry.
    pub fn entry(&self, cell: Cell) -> Option<Digit> {
        self.entries[self.puzzle.geometry().position(cell)?]
    }

    /// The player's marks in `cell`; none if it is not marked. An entry hides them, and keeps them.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.puzzle.geometry().position(cell).map_or(DigitSet::EMPTY, |at| self.marks[at])
    }

    /// Writes an entry, or rubs it out. In a given's cell, only a change of digit is an error.
    pub fn set_entry(&mut self, cell: Cell, entry: Option<Digit>) -> Result<(), GameError> {
        if let Some(at) = self.writable(cell, entry.map_or(DigitSet::EMPTY, DigitSet::from))? {
            self.entries[at] = entry;
        }
        Ok(())
    }

    /// Replaces the marks of `cell`. In a given's cell, only marks without the given are an error.
    pub fn set_marks(&mut self, cell: Cell, marks: DigitSet) -> Result<(), GameError> {
        if let Some(at) = self.writable(cell, marks)? {
            self.marks[at] = marks;
        }
        Ok(())
    }

    /// The position of `cell`, or `None` if it holds a given that `digits` agree with.
    fn writable(&self, cell: Cell, digits: DigitSet) -> Result<Option<usize>, GameError> {
        let geometry = self.puzzle.geometry();
        let at = geometry.position(cell).ok_or(GameError::NoSuchCell(cell))?;
        if let Some(digit) = (digits - geometry.digits()).iter().next() {
            return Err(GameError::NoSuchDigit(digit));
        }
        match self.puzzle.given(cell) {
            None => Ok(Some(at)),
            Some(given) if digits.is_empty() || digits.contains(given) => Ok(None),
            Some(given) => Err(GameError::Given { cell, given }),
        }
    }

    /// What logic starts from, for each cell in reading order: its marks, or every digit if it has
    /// none, less the givens and entries that it sees. A filled cell has no candidates.
    pub fn candidates(&self) -> Vec<DigitSet> {
        if self.puzzle.is_classic() {
            let board = self.board(Layout::classic(), false);
            return (0..self.entries.len()).map(|cell| board.marks(cell)).collect();
        }
        let mut left = self.puzzle.all_marks();
        for (at, chosen) in self.choices() {
            left[at] = left[at] & chosen;
        }
        // A filled cell has only its own digit left, and loses that too.
        self.puzzle.geometry().eliminate(&self.digits(), &mut left);
        left
    }

    /// The cells whose given or entry is repeated in a cell that they see, in reading order.
    pub fn clashing_cells(&self) -> Vec<Cell> {
        let geometry = self.puzzle.geometry();
        let digits = self.digits();
        let seen = geometry.cells().iter().zip(&digits).zip(geometry.peers());
        seen.filter(|((_, digit), peers)| {
            **digit != 0 && peers.iter().any(|&peer| digits[peer] == **digit)
        })
        .map(|((&cell, _), _)| cell)
        .collect()
    }

    /// Whether every cell is filled, and no rule is broken.
    pub fn is_solved(&self) -> bool {
        let answer = Puzzle::new(self.puzzle.geometry(), &self.digits());
        answer.is_ok_and(|answer| self.puzzle.verify(&answer).is_ok())
    }

    /// The given or entry of each cell, with 0 for a blank.
    fn digits(&self) -> Vec<u8> {
        let cells = self.puzzle.givens().iter().zip(&self.entries);
        cells.map(|(&given, entry)| entry.map_or(given, Digit::get)).collect()
    }

    /// Carries out a step as a tidy player would: a cell that loses a candidate is marked with
    /// those that it has left.
    pub fn apply(&mut self, step: &Step) {
        let mut left = if step.eliminations().is_empty() { Vec::new() } else { self.candidates() };
        let geometry = self.puzzle.geometry();
        let open = |it: &Candidate| {
            let at = geometry.position(it.cell).filter(|_| self.puzzle.given(it.cell).is_none())?;
            Some((at, it.digit))
        };
        for (at, digit) in step.eliminations().iter().filter_map(open) {
            left[at].remove(digit);
            self.marks[at] = left[at];
        }
        for (at, digit) in step.placements().iter().filter_map(open) {
            self.entries[at] = Some(digit);
        }
    }

    /// Puts a mistake right.
    pub fn correct(&mut self, correction: Correction) {
        let Some(at) = self.puzzle.geometry().position(correction.candidate().cell) else { return };
        match correction {
            Correction::Erase(_) => self.entries[at] = None,
            Correction::Restore(mark) => self.marks[at].insert(mark.digit),
        }
    }

    /// For each cell that the player has narrowed, its position and the digits left. Entries come first.
    pub(super) fn choices(&self) -> impl Iterator<Item = (usize, DigitSet)> {
        let entries =
            self.entries.iter().enumerate().filter_map(|(at, it)| Some((at, (*it)?.into())));
        let marks = self.marks.iter().copied().enumerate();
        entries.chain(marks.filter(|&(at, marks)| !marks.is_empty() && self.entries[at].is_none()))
    }

    /// The board that logic starts from. `unique` says that the puzzle has one solution.
    pub(super) fn board<'l, const W: usize>(
        &self,
        layout: &'l Layout<W>,
        unique: bool,
    ) -> Board<'l, W> {
        let mut board = Board::new(layout, &self.puzzle, unique);
        for (at, digits) in self.choices() {
            match self.entries[at] {
                Some(entry) => board.place(at, entry),
                None => {
                    for digit in (board.marks(at) - digits).iter() {
                        board.eliminate(at, digit);
                    }
                }
            }
        }
        board
    }
}
