//! Any relation between two cells.

use super::{Narrowed, State};
use crate::{Digits, Model, bits};

pub(crate) struct Pair {
    pub cells: [usize; 2],
    /// For each digit of the first cell, those that the second may hold.
    pub table: Vec<Digits>,
}

impl Pair {
    #[inline]
    pub(super) fn narrow(&self, state: &mut State, model: &Model) -> Narrowed {
        let [first, second] = self.cells;
        let (mut firsts, mut seconds) = (0, 0);
        for digit in bits(state.digits[first]) {
            let partners = self.table[digit] & state.digits[second];
            firsts |= Digits::from(partners != 0) << digit;
            seconds |= partners;
        }
        state.keep(model, first, firsts)?;
        state.keep(model, second, seconds)?;
        state.rest();
        Ok(())
    }
}
