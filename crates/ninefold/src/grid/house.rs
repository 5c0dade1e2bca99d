use std::fmt;

use super::shape::SAMURAI_SQUARES;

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
    /// A jigsaw region, in the place of a box.
    Region,
    /// A long diagonal. Index 0 falls to the right, and 1 rises.
    Diagonal,
    /// One of windoku's extra boxes.
    Window,
    /// The cells that have the same place in their boxes.
    DisjointGroup,
    /// Any other extra region.
    Extra,
}

impl HouseKind {
    /// The stable name, such as `row`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::DisjointGroup => "disjoint group",
            Self::Extra => "extra region",
        }
    }

    pub(crate) const fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}

/// A group of cells that holds every digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    kind: HouseKind,
    index: u8,
    in_samurai: bool,
}

impl House {
    pub(crate) const fn new(kind: HouseKind, index: usize) -> Self {
        Self { kind, index: index as u8, in_samurai: false }
    }

    pub(super) const fn in_samurai(self, in_samurai: bool) -> Self {
        Self { in_samurai, ..self }
    }

    /// Whether it is a row, a column, a box or something else.
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Its place among the houses of its kind, from 0 in reading order. A samurai's rows and
    /// columns come nine at a time, one square after another.
    pub const fn index(self) -> u8 {
        self.index
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            HouseKind::Diagonal if self.index == 0 => return f.write_str("the falling diagonal"),
            HouseKind::Diagonal => return f.write_str("the rising diagonal"),
            kind => kind.name(),
        };
        if !self.in_samurai || self.kind == HouseKind::Box {
            return write!(f, "{kind} {}", u16::from(self.index) + 1);
        }
        // Numbered across the whole picture, as its cells are.
        let (corner, square) = SAMURAI_SQUARES[usize::from(self.index / 9)];
        let first = if self.kind == HouseKind::Row { corner.row() } else { corner.column() };
        write!(f, "{kind} {} of the {square} grid", first + self.index % 9 + 1)
    }
}
