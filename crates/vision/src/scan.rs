//! A grid as it was read.

use std::fmt;

use ninefold::explain::Game;
use ninefold::{Cell, Digit, DigitSet, Geometry, Puzzle};

/// A cell with less confidence than this is doubtful.
const SURE: f32 = 0.9;

/// The corners of a grid or a cell as `[x, y]`, in pixels of the picture as it is stored.
///
/// They are in the order top left, top right, bottom right, bottom left, as the digits stand.
pub type Corners = [[f32; 2]; 4];

/// One grid of a picture, turned so that its digits stand upright.
#[derive(Clone, Debug, PartialEq)]
pub struct Scan {
    pub(crate) geometry: Geometry,
    pub(crate) corners: Corners,
    pub(crate) cells: Vec<ScannedCell>,
    /// How many solutions the givens have: 0, 1, or 2 for more.
    pub(crate) solutions: u64,
}

/// What one cell of a [`Scan`] holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ScannedCell {
    /// Which cell it is.
    pub cell: Cell,
    /// Its large digit, printed or written.
    pub digit: Option<Digit>,
    /// Whether that digit belongs to the puzzle, and is no player's entry.
    pub is_given: bool,
    /// Whether [`is_given`](Self::is_given) is a guess, as where an app's highlight hides the ink.
    pub may_be_either: bool,
    /// Its pencil marks. Those beside a large digit are not read.
    pub marks: DigitSet,
    /// The estimated probability, from 0 to 1, that the digit and the marks are right.
    pub confidence: f32,
    /// What the large digit looked most like. It differs from `digit` if the rules corrected it.
    pub seen: Option<Digit>,
    /// Where it is in the picture.
    pub corners: Corners,
}

impl ScannedCell {
    /// Whether a person should compare it with the picture.
    pub fn is_doubtful(&self) -> bool {
        self.confidence < SURE
    }

    /// Whether the rules chose another digit than the one that it looked most like.
    pub fn is_corrected(&self) -> bool {
        self.seen != self.digit
    }
}

/// A reason to compare a [`Scan`] with its picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// These cells are [doubtful](ScannedCell::is_doubtful).
    Doubtful(Vec<Cell>),
    /// These cells were [corrected](ScannedCell::is_corrected).
    Corrected(Vec<Cell>),
    /// The digits in these cells [may be givens or entries](ScannedCell::may_be_either).
    GivenOrEntry(Vec<Cell>),
    /// The givens have no solution under the classic rules.
    NoSolution,
    /// The givens have several solutions under the classic rules.
    NotUnique,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list =
            |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", ");
        match self {
            Self::Doubtful(cells) => write!(f, "unsure of {}", list(cells)),
            Self::Corrected(cells) => {
                write!(f, "could not see {} clearly, and chose what fits the rules", list(cells))
            }
            Self::GivenOrEntry(cells) => {
                write!(f, "could not tell a given from an entry in {}", list(cells))
            }
            Self::NoSolution => {
                f.write_str("the givens as read have no solution; compare them with the picture")
            }
            Self::NotUnique => f.write_str(
                "the givens as read have several solutions; a digit may be missing, or the \
                 picture may show rules that were not read",
            ),
        }
    }
}

impl Scan {
    /// Every cell, in reading order.
    pub fn cells(&self) -> &[ScannedCell] {
        &self.cells
    }

    /// Where the grid is in the picture.
    pub fn corners(&self) -> Corners {
        self.corners
    }

    /// The puzzle as it was set: the givens alone.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle_of(|cell| cell.is_given)
    }

    /// Every large digit, whether it is a given or an entry.
    pub fn digits(&self) -> Puzzle {
        self.puzzle_of(|_| true)
    }

    fn puzzle_of(&self, keeps: impl Fn(&ScannedCell) -> bool) -> Puzzle {
        let value = |cell: &ScannedCell| cell.digit.filter(|_| keeps(cell)).map_or(0, Digit::get);
        let values: Vec<u8> = self.cells.iter().map(value).collect();
        Puzzle::new(&self.geometry, &values).expect("a scan's digits fit its grid")
    }

    /// The puzzle with the player's entries and pencil marks.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.puzzle());
        for cell in self.cells.iter().filter(|cell| !cell.is_given) {
            game.set_entry(cell.cell, cell.digit)
                .and_then(|()| game.set_marks(cell.cell, cell.marks))
                .expect("a scan's digits fit its grid");
        }
        game
    }

    /// All that a person should know before trusting the scan. Usually there is nothing.
    pub fn warnings(&self) -> Vec<Warning> {
        let those = |is: fn(&ScannedCell) -> bool| {
            let cells: Vec<Cell> =
                self.cells.iter().filter(|it| is(it)).map(|it| it.cell).collect();
            (!cells.is_empty()).then_some(cells)
        };
        let warnings = [
            those(ScannedCell::is_doubtful).map(Warning::Doubtful),
            those(|it| it.is_corrected() && !it.is_doubtful()).map(Warning::Corrected),
            those(|it| it.may_be_either && !it.is_doubtful()).map(Warning::GivenOrEntry),
            (self.solutions == 0).then_some(Warning::NoSolution),
            (self.solutions > 1).then_some(Warning::NotUnique),
        ];
        warnings.into_iter().flatten().collect()
    }
}
