//! Finds the outline of a set of cells.

use std::collections::BTreeSet;

use ninefold::Cell;

use crate::primitives::Point;

/// A column and a row, or a step across them.
type Square = [i16; 2];

fn plus(a: Square, b: Square) -> Square {
    [a[0] + b[0], a[1] + b[1]]
}

fn left_of([x, y]: Square) -> Square {
    [y, -x]
}

fn squares(cells: &[Cell]) -> BTreeSet<Square> {
    cells.iter().map(|cell| [cell.column().into(), cell.row().into()]).collect()
}

const HEADINGS: [Square; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/// The corners of each loop around `cells`, `inset` inside their edges.
///
/// It walks every outer edge with the cells on its right, so holes run the other way round.
pub fn loops(cells: &[Cell], inset: f32) -> Vec<Vec<Point>> {
    let inside = squares(cells);
    let is_edge = |&(square, heading): &_| !inside.contains(&plus(square, left_of(heading)));
    let sides = inside.iter().flat_map(|&square| HEADINGS.map(|heading| (square, heading)));
    let mut unwalked: BTreeSet<(Square, Square)> = sides.filter(is_edge).collect();
    let mut loops = Vec::new();
    while let Some(&(mut square, mut heading)) = unwalked.first() {
        let mut corners = Vec::new();
        while unwalked.remove(&(square, heading)) {
            let ahead = plus(square, heading);
            let left = left_of(heading);
            let corner = |reach: f32| {
                [0, 1].map(|axis| {
                    let [at, ahead, left] = [square, heading, left].map(|it| f32::from(it[axis]));
                    at + 0.5 + reach * ahead + (0.5 - inset) * left
                })
            };
            if !inside.contains(&ahead) {
                corners.push(corner(0.5 - inset));
                heading = left.map(|step| -step);
            } else if inside.contains(&plus(ahead, left)) {
                corners.push(corner(0.5 + inset));
                square = plus(ahead, left);
                heading = left;
            } else {
                square = ahead;
            }
        }
        loops.push(corners);
    }
    loops
}

/// Whether the cells form one piece, joined by their sides.
pub fn is_connected(cells: &[Cell]) -> bool {
    let mut unreached = squares(cells);
    let mut front = Vec::from_iter(unreached.pop_first());
    while let Some(square) = front.pop() {
        front.extend(HEADINGS.iter().filter_map(|&step| unreached.take(&plus(square, step))));
    }
    unreached.is_empty()
}

pub fn overlap(one: &[Cell], other: &[Cell]) -> bool {
    one.iter().any(|cell| other.contains(cell))
}
