//! Where a clue outside the grid points.

use crate::{Cell, Geometry};

/// A direction across the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Heading {
    /// How many rows down and columns to the right one step goes.
    pub const fn step(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }

    /// Where a clue with this heading stands, as in "above r1c5". For a diagonal it is where the
    /// clue points.
    pub(crate) const fn preposition(self) -> &'static str {
        match self {
            Self::Up => "below",
            Self::Down => "above",
            Self::Left => "right of",
            Self::Right => "left of",
            Self::UpLeft => "up and left from",
            Self::UpRight => "up and right from",
            Self::DownLeft => "down and left from",
            Self::DownRight => "down and right from",
        }
    }

    /// The inverse of [`step`](Self::step).
    pub(super) fn of_step(step: (i8, i8)) -> Self {
        use Heading::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        let all = [Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight];
        all.into_iter().find(|heading| heading.step() == step).expect("a step leads to a neighbour")
    }
}

/// A straight run of cells from one edge of the grid to another. Its clue stands outside the grid,
/// one step before its first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ray {
    /// The cell next to the clue.
    pub first: Cell,
    /// The direction from the clue into the grid.
    pub heading: Heading,
}

impl Ray {
    /// Its cells, from the clue onwards.
    pub fn cells(self, geometry: &Geometry) -> Vec<Cell> {
        let next = |&cell: &Cell| geometry.step(cell, self.heading.step());
        std::iter::successors(geometry.position(self.first).map(|_| self.first), next).collect()
    }

    /// The same cells, from the other end.
    pub(super) fn reversed(self, geometry: &Geometry) -> Self {
        let (down, right) = self.heading.step();
        let first = self.cells(geometry).pop().unwrap_or(self.first);
        Self { first, heading: Heading::of_step((-down, -right)) }
    }
}
