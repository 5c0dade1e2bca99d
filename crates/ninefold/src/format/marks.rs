//! How pencil marks compare with what the givens exclude anyway.

use crate::{DigitSet, Puzzle};

/// Each cell's given, or else the digits that no given in its houses holds.
pub(super) fn by_elimination(puzzle: &Puzzle) -> Vec<DigitSet> {
    let geometry = puzzle.geometry();
    let mut left = vec![geometry.digits(); geometry.cells().len()];
    for (_, cells) in geometry.houses() {
        let taken: DigitSet = cells.iter().filter_map(|&cell| puzzle.given(cell)).collect();
        for at in cells.iter().filter_map(|&cell| geometry.position(cell)) {
            left[at] = left[at] - taken;
        }
    }
    let cells = geometry.cells().iter().zip(left);
    cells.map(|(&cell, left)| puzzle.given(cell).map_or(left, DigitSet::from)).collect()
}

/// Whether the marks rule out a digit that plain elimination leaves.
pub(super) fn add_to_givens(puzzle: &Puzzle) -> bool {
    puzzle.has_marks() && {
        let mut cells = by_elimination(puzzle).into_iter().zip(puzzle.all_marks());
        cells.any(|(left, marks)| !(left - marks).is_empty())
    }
}
