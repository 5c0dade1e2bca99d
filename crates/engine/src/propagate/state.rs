//! The candidates of every cell, and the propagation that their changes still call for.

use crate::digits::{Digits, bits, is_fixed};
use crate::graph::Graph;

/// Some constraint cannot hold.
pub(crate) struct Conflict;

pub(crate) type Propagated = Result<(), Conflict>;

#[inline]
pub(super) fn require(holds: bool) -> Propagated {
    if holds { Ok(()) } else { Err(Conflict) }
}

pub(crate) struct State {
    pub digits: Vec<Digits>,
    /// Cells whose one digit has not been removed from their peers yet.
    newly_fixed: Vec<usize>,
    /// A bit for each propagator whose cells have changed since it ran.
    pub(super) pending: Vec<u64>,
    /// The propagator that ran last. After a conflict, the search weights its cells.
    pub running: usize,
    /// Scratch space for sequences.
    pub(super) reached: Vec<bool>,
}

impl State {
    /// A state in which nothing has been propagated yet.
    pub fn new(digits: Vec<Digits>, propagators: usize) -> Self {
        let mut newly_fixed = Vec::with_capacity(digits.len());
        newly_fixed.extend((0..digits.len()).filter(|&cell| is_fixed(digits[cell])));
        let mut pending = vec![0; propagators.div_ceil(64)];
        for index in 0..propagators {
            pending[index / 64] |= 1 << (index % 64);
        }
        Self { digits, newly_fixed, pending, running: 0, reached: Vec::new() }
    }

    pub fn check_no_cell_is_empty(&self) -> Propagated {
        require(!self.digits.contains(&0))
    }

    /// Goes back to candidates that had been fully propagated.
    pub fn restore(&mut self, digits: &[Digits]) {
        self.digits.copy_from_slice(digits);
        self.newly_fixed.clear();
        self.pending.fill(0);
    }

    /// Leaves `cell` only those of its candidates that are in `kept`.
    #[inline]
    pub fn keep(&mut self, graph: &Graph, cell: usize, kept: Digits) -> Propagated {
        if self.digits[cell] & !kept == 0 { Ok(()) } else { self.change(graph, cell, kept) }
    }

    #[inline]
    fn change(&mut self, graph: &Graph, cell: usize, kept: Digits) -> Propagated {
        let digits = self.digits[cell] & kept;
        self.digits[cell] = digits;
        if is_fixed(digits) {
            require(digits != 0)?;
            self.newly_fixed.push(cell);
        }
        for (pending, watchers) in self.pending.iter_mut().zip(graph.watchers.row(cell)) {
            *pending |= watchers;
        }
        Ok(())
    }

    #[inline]
    pub fn has_pending(&self) -> bool {
        self.pending.iter().any(|&word| word != 0)
    }

    /// Keeps the running propagator from running again for the changes made so far.
    #[inline]
    pub(super) fn unschedule_running(&mut self) {
        self.pending[self.running / 64] &= !(1 << (self.running % 64));
    }

    /// Removes the digit of each newly fixed cell from its peers, which may fix more cells.
    #[inline]
    pub(super) fn propagate_naked_singles(&mut self, graph: &Graph) -> Propagated {
        while let Some(cell) = self.newly_fixed.pop() {
            let digit = self.digits[cell];
            for peers in graph.peers[cell].chunks(64) {
                // Which peers have the digit is unpredictable, so they are found without a branch.
                let has = |&peer: &u16| u64::from(self.digits[usize::from(peer)] & digit != 0);
                let holders = peers.iter().rfold(0, |holders, peer| holders << 1 | has(peer));
                for holder in bits(holders) {
                    self.change(graph, peers[holder].into(), !digit)?;
                }
            }
        }
        Ok(())
    }
}
