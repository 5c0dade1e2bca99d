//! Arithmetic on cells that are given by their index in reading order.

/// The box of a cell in a classic grid, from 0 to 8 in reading order.
pub(super) const fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

/// The cells that share an edge with `cell` in a square of this `side`, in reading order.
pub(super) fn neighbours(cell: usize, side: usize) -> impl Iterator<Item = usize> + Clone {
    let (row, column) = (cell / side, cell % side);
    let above = (row > 0).then(|| cell - side);
    let left = (column > 0).then(|| cell - 1);
    let right = (column + 1 < side).then_some(cell + 1);
    let below = (row + 1 < side).then_some(cell + side);
    [above, left, right, below].into_iter().flatten()
}

/// The first of the free `cells` with the fewest free neighbours. A cage or region that grows from
/// there leaves few cells shut in on their own.
pub(super) fn most_enclosed(
    cells: &[usize],
    side: usize,
    is_free: impl Fn(usize) -> bool,
) -> Option<usize> {
    let free = cells.iter().copied().filter(|&cell| is_free(cell));
    free.min_by_key(|&cell| neighbours(cell, side).filter(|&other| is_free(other)).count())
}
