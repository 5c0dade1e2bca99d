//! What is wrong with some digits, as far as shows without a search.

use std::fmt;

use super::{Cell, Digit, DigitSet, Geometry, House, Puzzle};
use crate::rules::Rule;
use crate::sort::StableSort;

/// Two equal givens in one house. It displays as "r1c1 and r1c2 are both 1".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// The digit in both.
    pub digit: Digit,
    /// A house that holds both.
    pub house: House,
}

/// Why a filled-in grid does not answer a puzzle. It displays as a phrase that names the cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// The cell is still blank.
    Blank(Cell),
    /// The cell holds a digit that the puzzle's given or pencil marks rule out.
    #[non_exhaustive]
    Disallowed {
        /// Where.
        cell: Cell,
        /// What the answer has there.
        digit: Digit,
        /// What the puzzle gives there, if anything.
        given: Option<Digit>,
    },
    /// A digit repeats in a house.
    Clash(Clash),
    /// The digits break this rule.
    Breaks(Rule),
    /// The answer is a grid of another size.
    #[non_exhaustive]
    Size {
        /// How many cells the puzzle has.
        expected: usize,
        /// How many the answer has.
        found: usize,
    },
}

impl Puzzle {
    /// Every pair of equal givens that share a house, in reading order.
    pub fn clashes(&self) -> Vec<Clash> {
        clashes(self.geometry(), self)
    }

    /// Checks that the givens of `answer` are a solution of this puzzle, under this puzzle's
    /// rules. It needs no search, and accepts any solution of a puzzle that has several.
    ///
    /// ```
    /// use ninefold::Puzzle;
    ///
    /// let puzzle: Puzzle =
    ///     "349618572782359...651742389273895...195476238864231957527164893918523764436987125".parse()?;
    /// assert_eq!(puzzle.verify(&puzzle).unwrap_err().to_string(), "r2c7 is blank");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verify(&self, answer: &Self) -> Result<(), Mistake> {
        let geometry = self.geometry();
        let digits = answer.givens();
        if digits.len() != geometry.cells().len() {
            return Err(Mistake::Size { expected: geometry.cells().len(), found: digits.len() });
        }
        for &cell in geometry.cells() {
            let digit = answer.given(cell).ok_or(Mistake::Blank(cell))?;
            if !self.marks(cell).contains(digit) {
                return Err(Mistake::Disallowed { cell, digit, given: self.given(cell) });
            }
        }
        if let Some(&clash) = clashes(geometry, answer).first() {
            return Err(Mistake::Clash(clash));
        }
        match geometry.rules().iter().find(|rule| !rule.holds(geometry, digits)) {
            Some(broken) => Err(Mistake::Breaks(broken.clone())),
            None => Ok(()),
        }
    }
}

fn clashes(geometry: &Geometry, puzzle: &Puzzle) -> Vec<Clash> {
    let mut clashes = Vec::new();
    for (house, cells) in geometry.houses() {
        let digits = cells.iter().filter_map(|&cell| puzzle.given(cell));
        if digits.clone().collect::<DigitSet>().len() == digits.count() {
            continue;
        }
        for (i, &first) in cells.iter().enumerate() {
            let Some(digit) = puzzle.given(first) else { continue };
            let equals = cells[i + 1..].iter().filter(|&&cell| puzzle.given(cell) == Some(digit));
            clashes.extend(equals.map(|&cell| Clash { cells: [first, cell], digit, house }));
        }
    }
    clashes.stable_sort_by_key(|clash| clash.cells);
    clashes.dedup_by_key(|clash| clash.cells);
    clashes
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} and {} are both {}", self.cells[0], self.cells[1], self.digit)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank(cell) => write!(f, "{cell} is blank"),
            Self::Disallowed { cell, digit, given: Some(given) } => {
                write!(f, "{cell} is {digit}, but the puzzle gives {given}")
            }
            Self::Disallowed { cell, digit, given: None } => {
                write!(f, "{cell} is {digit}, which the pencil marks rule out")
            }
            Self::Clash(clash) => clash.fmt(f),
            Self::Breaks(rule) => write!(f, "the digits break {rule}"),
            Self::Size { expected, found } => {
                write!(f, "the answer has {found} cells, but the puzzle has {expected}")
            }
        }
    }
}

impl std::error::Error for Mistake {}

/// Whether two equal givens of a classic grid share a row, column or box. It is quicker than
/// listing the clashes.
pub(crate) fn has_classic_clash(givens: &[u8]) -> bool {
    // A house's bits add up to their union only if no two are equal. Each cell is in three houses.
    let (mut sum, mut unions) = (0, 0);
    let mut columns = [0u32; 9];
    for band in givens.as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for cells in band.as_chunks::<9>().0 {
            let mut row = 0;
            for (column, &digit) in cells.iter().enumerate() {
                let bit = 1 << (digit & 15) >> 1;
                sum += bit;
                row |= bit;
                columns[column] |= bit;
                boxes[column / 3] |= bit;
            }
            unions += row;
        }
        unions += boxes.iter().sum::<u32>();
    }
    unions + columns.iter().sum::<u32>() != 3 * sum
}
