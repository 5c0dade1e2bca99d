use super::Cell;

/// Why some cells are not a grid or a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// There are too many cells or too few.
    #[error("expected {expected} cells, found {found}")]
    #[non_exhaustive]
    CellCount {
        /// How many the grid has.
        expected: usize,
        /// How many there were.
        found: usize,
    },
    /// A cell holds a number above the grid's size.
    #[error("{cell} holds {value}; expected a digit from 1 to {order}, or a blank")]
    #[non_exhaustive]
    OutOfRange {
        /// The first such cell.
        cell: Cell,
        /// What it holds.
        value: u8,
        /// The highest digit.
        order: u8,
    },
    /// No supported grid has this many digits.
    #[error("expected a size from 3 to 25, found {0}")]
    Order(usize),
    /// This many cells do not make a square.
    #[error("expected a square number of cells, found {0}")]
    NotSquare(usize),
    /// A jigsaw region does not have one cell for each digit.
    #[error("expected {order} cells in the region of {cell}, found {found}")]
    #[non_exhaustive]
    RegionSize {
        /// The region's first cell.
        cell: Cell,
        /// How many cells it has.
        found: usize,
        /// How many it needs.
        order: u8,
    },
}
