use std::fmt;

use super::{Cell, Digit, DigitSet, Geometry, House};

const EVERY_DIGIT: u16 = 0x1FF;

/// A Sudoku as it was set: givens and, for a pencil-mark puzzle (Sukaku), each cell's candidates.
///
/// A puzzle may be broken. It can have clashing givens, no solution or many.
/// `Display` writes one line: 81 cells with `.` for a blank, or 729 for pencil marks.
///
/// ```
/// use ninefold::{Cell, Digit, Puzzle};
///
/// let mut givens = [0; 81];
/// givens[1] = 7;
/// let puzzle = Puzzle::from_givens(&givens)?;
/// assert_eq!(puzzle.given(Cell::new(0, 1)), Digit::new(7));
/// assert!(puzzle.to_string().starts_with(".7..."));
/// # Ok::<(), ninefold::ShapeError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    givens: [u8; 81],
    /// Present only if it says more than the givens do, so that equal puzzles compare equal.
    marks: Option<Box<[u16; 81]>>,
}

/// Why a list of cells is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// No supported grid has this many cells.
    #[error("expected 81 cells, found {0}")]
    CellCount(usize),
    /// A cell holds a number above the grid's order.
    #[error("{cell} holds {value}; expected a digit from 1 to 9, or a blank")]
    #[non_exhaustive]
    OutOfRange {
        /// The first such cell.
        cell: Cell,
        /// What it holds.
        value: u8,
    },
}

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

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} and {} are both {}", self.cells[0], self.cells[1], self.digit)
    }
}

/// Checks that `cells` fill a grid, and that the `highest` digit of each fits it.
fn classic_cells<T: Copy>(cells: &[T], highest: fn(T) -> u8) -> Result<[T; 81], ShapeError> {
    let cells: [T; 81] = cells.try_into().map_err(|_| ShapeError::CellCount(cells.len()))?;
    match cells.iter().position(|&cell| highest(cell) > 9) {
        None => Ok(cells),
        Some(at) => Err(ShapeError::OutOfRange {
            cell: Geometry::classic().cells()[at],
            value: highest(cells[at]),
        }),
    }
}

impl Puzzle {
    /// The puzzle with these givens, in reading order, with 0 for a blank.
    pub fn from_givens(givens: &[u8]) -> Result<Self, ShapeError> {
        classic_cells(givens, |digit| digit).map(Self::classic)
    }

    /// The pencil-mark puzzle with these candidates, in reading order.
    /// A cell with one candidate counts as a given.
    pub fn from_marks(marks: &[DigitSet]) -> Result<Self, ShapeError> {
        classic_cells(marks, |set| set.iter().last().map_or(0, Digit::get))
            .map(Self::classic_marked)
    }

    pub(crate) fn classic_marked(sets: [DigitSet; 81]) -> Self {
        let marks = sets.map(|set| set.bits() as u16);
        let plain = marks.iter().all(|&bits| bits == EVERY_DIGIT || bits.is_power_of_two());
        Self {
            givens: sets.map(|set| set.single().map_or(0, Digit::get)),
            marks: (!plain).then(|| Box::new(marks)),
        }
    }

    /// The caller vouches that no given is above 9.
    pub(crate) const fn classic(givens: [u8; 81]) -> Self {
        Self { givens, marks: None }
    }

    pub(crate) const fn classic_givens(&self) -> &[u8; 81] {
        &self.givens
    }

    pub(crate) fn classic_marks(&self) -> Option<&[u16; 81]> {
        self.marks.as_deref()
    }

    /// This puzzle with other marks in `cell`, which must be some of its digits.
    pub(crate) fn with_marks(&self, cell: Cell, marks: DigitSet) -> Self {
        let cells = self.geometry().cells();
        Self::classic_marked(std::array::from_fn(|at| {
            if cells[at] == cell { marks } else { self.marks(cells[at]) }
        }))
    }

    /// The puzzle's cells and houses.
    pub fn geometry(&self) -> &Geometry {
        Geometry::classic()
    }

    /// Every cell's given, in reading order, with 0 for a blank.
    pub fn givens(&self) -> &[u8] {
        &self.givens
    }

    /// The given in `cell`, if it has one.
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.givens[self.geometry().position(cell)?])
    }

    /// How many cells are given.
    pub fn clue_count(&self) -> usize {
        self.givens.iter().filter(|&&digit| digit != 0).count()
    }

    /// Whether pencil marks narrow some cell that is not given.
    pub fn has_marks(&self) -> bool {
        self.marks.is_some()
    }

    /// The digits that the setter allows in `cell`, before any deduction: its given, its pencil
    /// marks, or every digit. A cell outside the grid allows none.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        let Some(at) = self.geometry().position(cell) else { return DigitSet::EMPTY };
        match (&self.marks, Digit::new(self.givens[at])) {
            (Some(marks), _) => DigitSet::from_bits(marks[at].into()),
            (None, Some(given)) => given.into(),
            (None, None) => self.geometry().digits(),
        }
    }

    /// Every pair of equal givens that share a house, in reading order.
    pub fn clashes(&self) -> Vec<Clash> {
        let mut clashes = Vec::new();
        for (house, cells) in self.geometry().houses() {
            let digits = cells.iter().filter_map(|&cell| self.given(cell));
            if digits.clone().collect::<DigitSet>().len() == digits.count() {
                continue;
            }
            for (i, &first) in cells.iter().enumerate() {
                let Some(digit) = self.given(first) else { continue };
                let equals = cells[i + 1..].iter().filter(|&&cell| self.given(cell) == Some(digit));
                clashes.extend(equals.map(|&cell| Clash { cells: [first, cell], digit, house }));
            }
        }
        clashes.sort_by_key(|clash| clash.cells);
        clashes.dedup_by_key(|clash| clash.cells);
        clashes
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |digit: u8| if digit == 0 { '.' } else { char::from(b'0' + digit) };
        let line: String = match &self.marks {
            None => self.givens.iter().copied().map(symbol).collect(),
            Some(marks) => marks
                .iter()
                .flat_map(|&bits| (0..9).map(move |i| symbol((bits >> i & 1) as u8 * (i + 1))))
                .collect(),
        };
        f.pad(&line)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({self})")
    }
}
