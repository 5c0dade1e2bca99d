//! The cells and houses of a grid before any extra rule.

use std::ops::RangeInclusive;

use super::{Cell, House, HouseKind, ShapeError};

pub(super) const SIZES: RangeInclusive<usize> = 3..=25;

/// The top left cell and the name of each 9x9 square.
pub(super) const SAMURAI_SQUARES: [(Cell, &str); 5] = [
    (Cell::new(0, 0), "top left"),
    (Cell::new(0, 12), "top right"),
    (Cell::new(6, 6), "centre"),
    (Cell::new(12, 0), "bottom left"),
    (Cell::new(12, 12), "bottom right"),
];

/// How a grid is divided, beyond its rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Not at all: a Latin square.
    Latin,
    /// Into equal boxes.
    Boxes {
        /// The rows in a box.
        height: u8,
        /// The columns in a box.
        width: u8,
    },
    /// Into irregular regions; see [`Geometry::region`](super::Geometry::region).
    Jigsaw,
    /// Five classic grids in a 21x21 square. The middle one shares a box with each of the others.
    Samurai,
}

/// Which cells there are, and which box or region each is in.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Outline {
    pub shape: Shape,
    pub size: u8,
    pub cells: Vec<Cell>,
    /// For each cell, numbered in the order in which they first appear. Empty for a Latin square.
    pub regions: Vec<u8>,
}

pub(super) fn checked_size(size: usize) -> Result<u8, ShapeError> {
    if SIZES.contains(&size) { Ok(size as u8) } else { Err(ShapeError::Order(size)) }
}

fn square(side: u8) -> impl Iterator<Item = Cell> {
    (0..side).flat_map(move |row| (0..side).map(move |column| Cell::new(row, column)))
}

/// Replaces labels by the numbers from 0, in order of first appearance.
fn renumbered(labels: impl Iterator<Item = u8>) -> Vec<u8> {
    let mut seen = Vec::new();
    let mut numbers = Vec::new();
    for label in labels {
        let number = seen.iter().position(|&known| known == label).unwrap_or(seen.len());
        if number == seen.len() {
            seen.push(label);
        }
        numbers.push(number as u8);
    }
    numbers
}

impl Outline {
    /// Boxes one cell high or wide would only repeat the rows or columns, and so are none.
    pub fn boxed(height: u8, width: u8) -> Self {
        let size = height * width;
        let cells: Vec<Cell> = square(size).collect();
        if height == 1 || width == 1 {
            return Self { shape: Shape::Latin, size, cells, regions: Vec::new() };
        }
        let regions = cells.iter().map(|at| at.row() / height * height + at.column() / width);
        Self { shape: Shape::Boxes { height, width }, size, regions: regions.collect(), cells }
    }

    pub fn jigsaw(labels: &[u8]) -> Result<Self, ShapeError> {
        if labels.len().isqrt().pow(2) != labels.len() {
            return Err(ShapeError::NotSquare(labels.len()));
        }
        let size = checked_size(labels.len().isqrt())?;
        let cells: Vec<Cell> = square(size).collect();
        let regions = renumbered(labels.iter().copied());
        let mut sizes = [0; 256];
        for &region in &regions {
            sizes[usize::from(region)] += 1;
        }
        for (&cell, &region) in cells.iter().zip(&regions) {
            let found = sizes[usize::from(region)];
            if found != usize::from(size) {
                return Err(ShapeError::RegionSize { cell, found, order: size });
            }
        }
        // If the regions are boxes, the first one shows how wide they are.
        let width = regions[..size.into()].iter().take_while(|&&region| region == 0).count() as u8;
        let height = size / width;
        let in_box = |at: &Cell| at.row() / height * height + at.column() / width;
        Ok(if height * width == size && cells.iter().map(in_box).eq(regions.iter().copied()) {
            Self::boxed(height, width)
        } else {
            Self { shape: Shape::Jigsaw, size, cells, regions }
        })
    }

    pub fn samurai() -> Self {
        let is_in = |cell: Cell, corner: Cell| {
            cell.row().wrapping_sub(corner.row()) < 9
                && cell.column().wrapping_sub(corner.column()) < 9
        };
        let cells: Vec<Cell> = square(21)
            .filter(|&cell| SAMURAI_SQUARES.iter().any(|&(corner, _)| is_in(cell, corner)))
            .collect();
        let regions = renumbered(cells.iter().map(|at| at.row() / 3 * 7 + at.column() / 3));
        Self { shape: Shape::Samurai, size: 9, cells, regions }
    }

    /// Rows, then columns, then boxes or regions.
    pub fn houses(&self) -> Vec<(House, Vec<Cell>)> {
        let is_samurai = self.shape == Shape::Samurai;
        let squares = &SAMURAI_SQUARES[..if is_samurai { 5 } else { 1 }];
        let lines = |cell: fn(Cell, u8, u8) -> Cell| -> Vec<Vec<Cell>> {
            let starts = squares.iter().flat_map(|it| (0..self.size).map(|line| (it.0, line)));
            starts.map(|(at, line)| (0..self.size).map(|i| cell(at, line, i)).collect()).collect()
        };
        let rows = lines(|at, line, i| Cell::new(at.row() + line, at.column() + i));
        let columns = lines(|at, line, i| Cell::new(at.row() + i, at.column() + line));
        let mut regions = vec![Vec::new(); self.regions.len() / usize::from(self.size)];
        for (&cell, &region) in self.cells.iter().zip(&self.regions) {
            regions[usize::from(region)].push(cell);
        }
        let region = if self.shape == Shape::Jigsaw { HouseKind::Region } else { HouseKind::Box };
        let named = |(kind, groups): (HouseKind, Vec<Vec<Cell>>)| {
            let house = move |index| House::new(kind, index).in_samurai(is_samurai);
            groups.into_iter().enumerate().map(move |(index, cells)| (house(index), cells))
        };
        [(HouseKind::Row, rows), (HouseKind::Column, columns), (region, regions)]
            .into_iter()
            .flat_map(named)
            .collect()
    }
}
