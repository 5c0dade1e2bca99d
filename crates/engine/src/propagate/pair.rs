//! Any relation between two cells.

use super::state::{Propagated, State};
use crate::digits::{Digits, bits};
use crate::graph::Graph;

pub(crate) struct Pair {
    pub cells: [usize; 2],
    /// For each digit of the first cell, those that the second may hold.
    pub table: Vec<Digits>,
}

impl Pair {
    /// Keeps the candidates that have a partner in the other cell.
    #[inline]
    pub(super) fn propagate(&self, state: &mut State, graph: &Graph) -> Propagated {
        let [first, second] = self.cells;
        let (mut firsts, mut seconds) = (0, 0);
        for digit in bits(state.digits[first]) {
            let partners = self.table[digit] & state.digits[second];
            firsts |= Digits::from(partners != 0) << digit;
            seconds |= partners;
        }
        state.keep(graph, first, firsts)?;
        state.keep(graph, second, seconds)?;
        state.unschedule_running();
        Ok(())
    }
}
