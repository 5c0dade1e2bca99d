//! What follows when some cells must hold a digit between them.

use ninefold_vector::{Vector, vectors};

use super::grid::{Cell, DIGITS, Grid, Tally, any_of, keep};
use crate::graph::Graph;

/// Cells outside a group that see the same part of it.
struct CommonPeers {
    cells: Vec<usize>,
    /// The group's cells that they do not see.
    unseen: Vec<usize>,
}

/// A group of cells, and those around it that lose the digits which it must hold.
pub(super) struct Group {
    pub cells: Vec<usize>,
    common_peers: Vec<CommonPeers>,
}

impl Group {
    /// There are at most 32 `cells`.
    pub fn new(cells: &[usize], graph: &Graph) -> Self {
        // For each cell of the grid, a bit for each of the group's that it sees.
        let mut seen = vec![0u32; graph.peers.len()];
        for (at, &cell) in cells.iter().enumerate() {
            graph.peers[cell].iter().for_each(|&peer| seen[usize::from(peer)] |= 1 << at);
        }
        cells.iter().for_each(|&cell| seen[cell] = 0);
        // Where a cell sees just one, a hidden single does the same.
        let mut around =
            Vec::from_iter((0..seen.len()).filter(|&cell| seen[cell].count_ones() > 1));
        around.sort_unstable_by_key(|&cell| seen[cell]);
        let common_peers = around.chunk_by(|&a, &b| seen[a] == seen[b]).map(|alike| {
            let unseen = (0..cells.len()).filter(|at| seen[alike[0]] >> at & 1 == 0);
            CommonPeers { cells: alike.to_vec(), unseen: unseen.map(|at| cells[at]).collect() }
        });
        Self { cells: cells.to_vec(), common_peers: common_peers.collect() }
    }

    /// For each digit, `required` has the lanes in which the group must hold it. Places it if it
    /// has one cell left, and removes it from the cells that see all that it has left.
    #[inline(always)]
    pub fn require<V: Vector>(&self, required: &Cell<V>, grid: &mut Grid<V>) {
        if !any_of(required).any() {
            return;
        }
        for CommonPeers { cells, unseen } in &self.common_peers {
            let mut spared: Cell<V> = vectors!(|digit| !required[digit]);
            for &cell in unseen {
                spared = vectors!(|digit| spared[digit] | grid.cells[cell][digit]);
            }
            for &cell in cells {
                keep(&mut grid.cells[cell], &spared);
            }
        }
        let mut places = [Tally::new(); DIGITS];
        for &cell in &self.cells {
            for (places, &lanes) in places.iter_mut().zip(&grid.cells[cell]) {
                places.add(lanes);
            }
        }
        let lone = vectors!(|digit| required[digit] & !places[digit].twice);
        for &cell in &self.cells {
            if !grid.is_fixed(cell) {
                place_hidden(&mut grid.cells[cell], &lone);
            }
        }
    }
}

#[inline(always)]
fn place_hidden<V: Vector>(cell: &mut Cell<V>, lone: &Cell<V>) {
    let mut has_hidden = V::zero();
    for (&lanes, &lone) in cell.iter().zip(lone) {
        has_hidden = has_hidden.or_both(lanes, lone);
    }
    for (lanes, &lone) in cell.iter_mut().zip(lone) {
        *lanes = *lanes & (lone | !has_hidden);
    }
}
