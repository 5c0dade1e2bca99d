//! The definition of every rule: its data, and the name and cells that identify it.

use std::{fmt, slice};

use super::Ray;
use crate::{Cell, Digit};

/// One rule or clue beyond rows, columns and boxes. It displays as a phrase that names it, such as
/// "the cage at r1c1". `{:#}` adds its value and all its cells: "the cage of 3 at r1c1 r1c2".
///
/// Cells are *adjacent* if they share a side. A *line* lists its cells in the order in which it is
/// drawn. Digits may repeat on a line, and a closed one lists its first cell again at the end.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// The diagonal from the top left to the bottom right is a house.
    FallingDiagonal,
    /// The diagonal from the bottom left to the top right is a house.
    RisingDiagonal,
    /// Extra boxes, a cell apart and a cell from the edge, are houses. It needs square boxes.
    Windoku,
    /// Cells that have the same place in their boxes or regions make a house. Places count in
    /// reading order.
    DisjointGroups,
    /// No digit repeats in these cells. With a cell for each digit, they are a house.
    ExtraRegion(Vec<Cell>),
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// Adjacent cells with no dot between them do not differ by 1.
    NonConsecutive,
    /// Adjacent cells with no dot between them are not in the ratio of any [`Ratio`](Self::Ratio)
    /// dot, or of 2 if there is none.
    NegativeRatio,
    /// Adjacent cells with no X or V between them do not add up to 10 or 5.
    NegativeXv,
    /// A killer cage. No digit repeats in it.
    Cage {
        /// Its cells.
        cells: Vec<Cell>,
        /// What its digits add up to, if that is given.
        sum: Option<u16>,
    },
    /// The digits on a diagonal, which may repeat, add up to the number.
    LittleKiller(Ray, u16),
    /// The digits between the lowest and the highest of a row or column add up to the number.
    Sandwich(Ray, u16),
    /// If the first digit of a row or column is X, its first X digits add up to the number.
    XSum(Ray, u16),
    /// This many digits of a row or column are higher than all before them.
    Skyscraper(Ray, u16),
    /// A line whose digits rise from the bulb, which is its first cell.
    Thermometer(Vec<Cell>),
    /// A line whose digits never fall from the bulb, which is its first cell.
    SlowThermometer(Vec<Cell>),
    /// The digits on a line add up to the number in its bulb.
    Arrow {
        /// One cell, or a pill of two or three that is read as a number in reading order.
        bulb: Vec<Cell>,
        /// The line. Its first cell is in the bulb, and is not added.
        line: Vec<Cell>,
    },
    /// A line that reads the same from both ends.
    Palindrome(Vec<Cell>),
    /// A line whose other digits are strictly between those at its ends.
    Between(Vec<Cell>),
    /// Neighbours on a line differ by at least the gap.
    Whisper {
        /// The line.
        line: Vec<Cell>,
        /// German whispers have 5, and Dutch ones 4.
        gap: u8,
    },
    /// A line whose digits are consecutive, in any order, and do not repeat.
    Renban(Vec<Cell>),
    /// A line that has the same sum on each of its visits to a box or region.
    RegionSum(Vec<Cell>),
    /// A line on which any three cells in a row hold a low, a middle and a high digit.
    Entropic(Vec<Cell>),
    /// A line on which each two cells equally far from the middle have the same sum. A middle
    /// cell holds that sum.
    Zipper(Vec<Cell>),
    /// A white dot: the two cells differ by the number.
    Difference([Cell; 2], u8),
    /// A black dot: one of the two cells is the number times the other.
    Ratio([Cell; 2], u8),
    /// The two cells add up to 10.
    X([Cell; 2]),
    /// The two cells add up to 5.
    V([Cell; 2]),
    /// The cell's digit is odd.
    Odd(Cell),
    /// The cell's digit is even.
    Even(Cell),
    /// The cell is lower than each adjacent cell that is not a minimum too.
    Minimum(Cell),
    /// The cell is higher than each adjacent cell that is not a maximum too.
    Maximum(Cell),
    /// Each cell equals the copy that has the same place in its list.
    Clone {
        /// The cells.
        cells: Vec<Cell>,
        /// Their copies.
        copies: Vec<Cell>,
    },
    /// The cells around a corner hold these digits.
    Quadruple {
        /// Up to four cells.
        cells: Vec<Cell>,
        /// The digits. One that is listed twice appears at least twice.
        digits: Vec<Digit>,
    },
    /// The cell's digit is the row in which its column holds the number of the cell's own row.
    RowIndex(Cell),
    /// The cell's digit is the column in which its row holds the number of the cell's own column.
    ColumnIndex(Cell),
    /// The cell's digit is the place at which its box or region holds the number of the cell's own
    /// place. Places count in reading order.
    BoxIndex(Cell),
    /// A line on which any three cells in a row leave different remainders when divided by 3.
    Modular(Vec<Cell>),
    /// A line on which no two digits are equal or consecutive, however far apart they are.
    Nabner(Vec<Cell>),
    /// A line whose two ends have the same sum as its other cells, of which it needs at least one.
    DoubleArrow(Vec<Cell>),
    /// A line whose ends differ by at least the gap, and whose other digits are each higher than
    /// both ends or lower than both.
    Lockout {
        /// The line.
        line: Vec<Cell>,
        /// It is usually half the grid's size, rounded down.
        gap: u8,
    },
    /// A sign between two adjacent cells: the first is higher than the second.
    GreaterThan([Cell; 2]),
    /// A cage in which digits may repeat, where no other rule forbids it.
    SumCage {
        /// Its cells.
        cells: Vec<Cell>,
        /// What its digits add up to.
        sum: u16,
    },
    /// A line on which odd and even digits alternate.
    ParityLine(Vec<Cell>),
}

/// How many digits count as low on an entropic line. As many count as high, even where `size` is no
/// multiple of 3.
pub(crate) fn entropic_lows(size: u8) -> u8 {
    (size + 1) / 3
}

/// The two lists of cells that a rule has at most, from a shared or a mutable reference to it.
macro_rules! lists_of_cells {
    ($rule:expr, $slice_of:path) => {
        match $rule {
            Rule::FallingDiagonal
            | Rule::RisingDiagonal
            | Rule::Windoku
            | Rule::DisjointGroups
            | Rule::AntiKnight
            | Rule::AntiKing
            | Rule::NonConsecutive
            | Rule::NegativeRatio
            | Rule::NegativeXv => Default::default(),
            Rule::ExtraRegion(cells)
            | Rule::Cage { cells, .. }
            | Rule::SumCage { cells, .. }
            | Rule::Quadruple { cells, .. }
            | Rule::Thermometer(cells)
            | Rule::SlowThermometer(cells)
            | Rule::Palindrome(cells)
            | Rule::Between(cells)
            | Rule::Whisper { line: cells, .. }
            | Rule::Renban(cells)
            | Rule::RegionSum(cells)
            | Rule::Entropic(cells)
            | Rule::Zipper(cells)
            | Rule::Modular(cells)
            | Rule::ParityLine(cells)
            | Rule::Nabner(cells)
            | Rule::DoubleArrow(cells)
            | Rule::Lockout { line: cells, .. } => (cells, Default::default()),
            Rule::LittleKiller(Ray { first: cell, .. }, _)
            | Rule::Sandwich(Ray { first: cell, .. }, _)
            | Rule::XSum(Ray { first: cell, .. }, _)
            | Rule::Skyscraper(Ray { first: cell, .. }, _) => ($slice_of(cell), Default::default()),
            Rule::Difference(pair, _)
            | Rule::Ratio(pair, _)
            | Rule::X(pair)
            | Rule::V(pair)
            | Rule::GreaterThan(pair) => (pair, Default::default()),
            Rule::Odd(cell)
            | Rule::Even(cell)
            | Rule::Minimum(cell)
            | Rule::Maximum(cell)
            | Rule::RowIndex(cell)
            | Rule::ColumnIndex(cell)
            | Rule::BoxIndex(cell) => ($slice_of(cell), Default::default()),
            Rule::Arrow { bulb, line } => (bulb, line),
            Rule::Clone { cells, copies } => (cells, copies),
        }
    };
}

impl Rule {
    /// What this kind of rule is called, such as "cage" or "anti-knight rule".
    pub fn name(&self) -> &'static str {
        match self {
            Self::FallingDiagonal => "falling diagonal",
            Self::RisingDiagonal => "rising diagonal",
            Self::Windoku => "windoku rule",
            Self::DisjointGroups => "disjoint groups rule",
            Self::ExtraRegion(_) => "extra region",
            Self::AntiKnight => "anti-knight rule",
            Self::AntiKing => "anti-king rule",
            Self::NonConsecutive => "non-consecutive rule",
            Self::NegativeRatio => "negative ratio rule",
            Self::NegativeXv => "negative XV rule",
            Self::Cage { .. } => "cage",
            Self::LittleKiller(..) => "little killer sum",
            Self::Sandwich(..) => "sandwich sum",
            Self::XSum(..) => "X-sum",
            Self::Skyscraper(..) => "skyscraper clue",
            Self::Thermometer(_) => "thermometer",
            Self::SlowThermometer(_) => "slow thermometer",
            Self::Arrow { .. } => "arrow",
            Self::Palindrome(_) => "palindrome",
            Self::Between(_) => "between line",
            Self::Whisper { .. } => "whisper line",
            Self::Renban(_) => "renban line",
            Self::RegionSum(_) => "region sum line",
            Self::Entropic(_) => "entropic line",
            Self::Zipper(_) => "zipper line",
            Self::Difference(..) => "white dot",
            Self::Ratio(..) => "black dot",
            Self::X(_) => "X",
            Self::V(_) => "V",
            Self::Odd(_) => "odd cell",
            Self::Even(_) => "even cell",
            Self::Minimum(_) => "minimum",
            Self::Maximum(_) => "maximum",
            Self::Clone { .. } => "clone",
            Self::Quadruple { .. } => "quadruple",
            Self::RowIndex(_) => "row index",
            Self::ColumnIndex(_) => "column index",
            Self::BoxIndex(_) => "box index",
            Self::Modular(_) => "modular line",
            Self::Nabner(_) => "nabner line",
            Self::DoubleArrow(_) => "double arrow",
            Self::Lockout { .. } => "lockout line",
            Self::GreaterThan(_) => "greater-than sign",
            Self::SumCage { .. } => "sum cage",
            Self::ParityLine(_) => "parity line",
        }
    }

    /// The cells in the order in which they are drawn, if the rule is a line.
    pub(crate) fn line(&self) -> Option<&[Cell]> {
        match self {
            Self::Thermometer(line)
            | Self::SlowThermometer(line)
            | Self::Arrow { line, .. }
            | Self::Palindrome(line)
            | Self::Between(line)
            | Self::Whisper { line, .. }
            | Self::Renban(line)
            | Self::RegionSum(line)
            | Self::Entropic(line)
            | Self::Zipper(line)
            | Self::Modular(line)
            | Self::Nabner(line)
            | Self::DoubleArrow(line)
            | Self::ParityLine(line)
            | Self::Lockout { line, .. } => Some(line),
            _ => None,
        }
    }

    /// The cells that the rule's data lists. A rule for the whole grid lists none.
    pub(super) fn listed_cells(&self) -> impl Iterator<Item = Cell> {
        let (first, second): (&[Cell], &[Cell]) = lists_of_cells!(self, slice::from_ref);
        first.iter().chain(second).copied()
    }

    pub(super) fn listed_cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        let (first, second): (&mut [Cell], &mut [Cell]) = lists_of_cells!(self, slice::from_mut);
        first.iter_mut().chain(second)
    }

    /// Whether it has a place in the grid, as a cage or a line does.
    pub(crate) fn is_clue(&self) -> bool {
        self.listed_cells().next().is_some()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return self.write_in_full(f);
        }
        write!(f, "the {}", self.name())?;
        match self {
            Self::Difference([a, b], _)
            | Self::Ratio([a, b], _)
            | Self::X([a, b])
            | Self::V([a, b])
            | Self::GreaterThan([a, b]) => {
                write!(f, " between {a} and {b}")
            }
            _ => match self.listed_cells().next() {
                Some(cell) => write!(f, " at {cell}"),
                None => Ok(()),
            },
        }
    }
}
