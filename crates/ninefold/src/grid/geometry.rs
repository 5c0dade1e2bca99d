use std::fmt;
use std::sync::LazyLock;

use super::{Cell, DigitSet};

/// What sort of group a [`House`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A box.
    Box,
}

/// A group of cells that holds every digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    kind: HouseKind,
    index: u8,
}

impl House {
    /// Whether it is a row, a column or a box.
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Its place among the houses of its kind, from 0 in reading order.
    pub const fn index(self) -> u8 {
        self.index
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
        };
        write!(f, "{kind} {}", self.index + 1)
    }
}

/// The cells of a grid and the houses that tie them together.
///
/// ```
/// let classic = ninefold::Geometry::classic();
/// assert_eq!((classic.order(), classic.cells().len(), classic.houses().count()), (9, 81, 27));
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Geometry {
    order: u8,
    cells: Vec<Cell>,
    houses: Vec<(House, Vec<Cell>)>,
}

impl Geometry {
    /// Nine rows, nine columns and nine 3x3 boxes.
    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Geometry> = LazyLock::new(|| Geometry::boxed(3, 3));
        &CLASSIC
    }

    /// A square grid whose boxes are `height` rows by `width` columns.
    pub(crate) fn boxed(height: u8, width: u8) -> Self {
        let order = height * width;
        let cells: Vec<Cell> = (0..order)
            .flat_map(|row| (0..order).map(move |column| Cell::new(row, column)))
            .collect();
        let index_in = |kind: HouseKind, cell: Cell| match kind {
            HouseKind::Row => cell.row(),
            HouseKind::Column => cell.column(),
            HouseKind::Box => cell.row() / height * height + cell.column() / width,
        };
        let mut houses = Vec::new();
        for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Box] {
            for index in 0..order {
                let members = cells.iter().copied().filter(|&cell| index_in(kind, cell) == index);
                houses.push((House { kind, index }, members.collect()));
            }
        }
        Self { order, cells, houses }
    }

    /// How many digits there are, which is also how many cells a house has.
    pub fn order(&self) -> u8 {
        self.order
    }

    /// Every digit that a cell may hold.
    pub fn digits(&self) -> DigitSet {
        DigitSet::from_bits((1 << self.order) - 1)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Every house with its cells: rows, then columns, then boxes.
    pub fn houses(&self) -> impl Iterator<Item = (House, &[Cell])> {
        self.houses.iter().map(|(house, cells)| (*house, cells.as_slice()))
    }

    /// Where `cell` stands in [`cells`](Self::cells), if it is in the grid.
    pub fn position(&self, cell: Cell) -> Option<usize> {
        (cell.row() < self.order && cell.column() < self.order)
            .then(|| usize::from(cell.row()) * usize::from(self.order) + usize::from(cell.column()))
    }
}
