use std::fmt;

use super::{Cell, Clash, Digit, Puzzle};

/// Why a filled-in grid does not answer a puzzle. It displays as a phrase that names the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

impl Puzzle {
    /// Checks that the givens of `answer` are a solution of this puzzle. It needs no search, and
    /// accepts any solution of a puzzle that has several.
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
        for &cell in self.geometry().cells() {
            let digit = answer.given(cell).ok_or(Mistake::Blank(cell))?;
            if !self.marks(cell).contains(digit) {
                return Err(Mistake::Disallowed { cell, digit, given: self.given(cell) });
            }
        }
        answer.clashes().first().map_or(Ok(()), |&clash| Err(Mistake::Clash(clash)))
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
        }
    }
}

impl std::error::Error for Mistake {}
