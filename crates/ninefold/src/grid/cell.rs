use std::fmt;

/// A position in a grid. Cells sort in reading order.
///
/// Rows and columns count from 0 in code, and from 1 in text:
///
/// ```
/// assert_eq!(ninefold::Cell::new(0, 4).to_string(), "r1c5");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in `row` and `column`, both counted from 0.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", u16::from(self.row) + 1, u16::from(self.column) + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
