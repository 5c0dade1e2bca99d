use std::fmt;

use super::{Cell, Digit, Geometry, Puzzle};

/// A full grid that breaks no rule: a solution.
///
/// Grids sort as their one-line forms do, and `Display` writes that form.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u8; 81]);

impl Grid {
    /// The caller vouches that `digits` is a valid grid.
    pub(crate) const fn classic(digits: [u8; 81]) -> Self {
        Self(digits)
    }

    pub(crate) const fn classic_digits(&self) -> &[u8; 81] {
        &self.0
    }

    /// The grid's cells and houses.
    pub fn geometry(&self) -> &Geometry {
        Geometry::classic()
    }

    /// Every cell's digit, in reading order.
    pub fn digits(&self) -> &[u8] {
        &self.0
    }

    /// The digit in `cell`, if that cell is in the grid.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[self.geometry().position(cell)?])
    }
}

impl From<Grid> for Puzzle {
    /// The puzzle in which every cell is given.
    fn from(grid: Grid) -> Self {
        Self::classic(grid.0)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Puzzle::classic(self.0).fmt(f)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
