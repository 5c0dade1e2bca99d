//! Grids and puzzles of other sizes and variants, made one at a time.
//!
//! Changing how any of this draws random numbers changes what seeds yield.

mod cages;
mod fill;
mod puzzles;
mod regions;
mod sequence;

pub(super) use puzzles::Maker;
pub(super) use sequence::Sequence;

/// The cells that share a side with `cell`, in a square of this `side`.
fn neighbours(cell: usize, side: usize) -> impl Iterator<Item = usize> + Clone {
    let (row, column) = (cell / side, cell % side);
    let around = [
        (row > 0, cell.wrapping_sub(side)),
        (column > 0, cell.wrapping_sub(1)),
        (column + 1 < side, cell + 1),
        (row + 1 < side, cell + side),
    ];
    around.into_iter().filter_map(|(is_inside, other)| is_inside.then_some(other))
}
