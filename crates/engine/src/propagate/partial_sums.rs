//! Sums of a few cells, propagated exactly by the partial sums that the cells can reach.
//!
//! Bounds see only each cell's lowest and highest candidate. This also sees the gaps between, but
//! not which cells must differ, so the two complement each other.

use super::state::{Propagated, State, require};
use crate::digits::{Digits, bits};
use crate::graph::Graph;

/// The most open cells for which this saves a search more than it costs.
const MOST_CELLS: usize = 3;

/// Whether `count` cells are few enough, and each of their sums has a bit in a `u64`.
#[inline]
pub(super) fn fits(count: usize, size: usize) -> bool {
    count <= MOST_CELLS && count * (size - 1) < 64
}

/// Keeps the candidates of `cells` that take part in some way of making `total`. Cell `i` is
/// subtracted if bit `i` of `subtracted` is set, and added otherwise.
#[inline]
pub(super) fn propagate(
    cells: &[u16],
    subtracted: u32,
    total: i32,
    state: &mut State,
    graph: &Graph,
) -> Propagated {
    // Each term is counted from its least value, so that it lies in `0..size`. For an added cell
    // that is `digit - 1`. For a subtracted one it is `size - digit`, which mirrors its bits.
    let mirror_if_subtracted = |index: usize, set: Digits| {
        if subtracted >> index & 1 == 1 { set.reverse_bits() >> (32 - graph.size) } else { set }
    };
    let subtracted_count = subtracted.count_ones() as i32;
    let least_total = cells.len() as i32 - subtracted_count * (graph.size as i32 + 1);
    let target = total - least_total;
    require((0..64).contains(&target))?;

    // Bit `s` of `reachable[i]` says that the terms before term `i` can add up to `s`.
    let mut values = [0; MOST_CELLS];
    let mut reachable = [0u64; MOST_CELLS + 1];
    reachable[0] = 1;
    for (index, &cell) in cells.iter().enumerate() {
        values[index] = mirror_if_subtracted(index, state.digits[usize::from(cell)]);
        for value in bits(values[index]) {
            reachable[index + 1] |= reachable[index] << value;
        }
    }

    // Backwards, `wanted` has the sums up to this term from which the later terms reach the target.
    let mut wanted = 1u64 << target;
    for (index, &cell) in cells.iter().enumerate().rev() {
        let mut kept = 0;
        let mut wanted_before = 0;
        for value in bits(values[index]) {
            kept |= Digits::from(wanted >> value & reachable[index] != 0) << value;
            wanted_before |= wanted >> value;
        }
        state.keep(graph, cell.into(), mirror_if_subtracted(index, kept))?;
        wanted = wanted_before;
    }
    Ok(())
}
