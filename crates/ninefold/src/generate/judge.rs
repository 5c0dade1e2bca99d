//! How far a puzzle with one solution is from an order.

use super::difficulty::{Fault, difficulty};
use super::order::Order;
use crate::budget::Meter;
use crate::logic::layout::Layouts;
use crate::{Count, GaveUp, Puzzle, Solver};

pub(super) struct Judge<'a> {
    order: &'a Order,
    solver: &'a Solver,
}

impl<'a> Judge<'a> {
    pub fn new(order: &'a Order, solver: &'a Solver) -> Self {
        Self { order, solver }
    }

    /// None if the puzzle meets the order.
    pub fn fault(&self, givens: &[u8; 81], meter: &mut Meter<'_>) -> Result<Option<Fault>, GaveUp> {
        let puzzle = Puzzle::classic(*givens);
        if let Some(fault) = self.clue_fault(&puzzle).or_else(|| self.box_fault(givens)) {
            return Ok(Some(fault));
        }
        if let Some(fault) = self.spare_fault(givens)? {
            return Ok(Some(fault));
        }
        difficulty(self.order, &Layouts::Classic, &puzzle, meter)
    }

    fn clue_fault(&self, puzzle: &Puzzle) -> Option<Fault> {
        let (clues, wanted) = (puzzle.clue_count(), &self.order.clues);
        let off = clues.abs_diff(clues.clamp(*wanted.start(), *wanted.end()));
        (off > 0).then_some(Fault::Clues(off))
    }

    fn box_fault(&self, givens: &[u8; 81]) -> Option<Fault> {
        let wanted = Some(self.order.blanks_per_box).filter(|&wanted| wanted > 0)?;
        let mut blanks = [0; 9];
        (0..81).filter(|&cell| givens[cell] == 0).for_each(|cell| blanks[box_of(cell)] += 1);
        let missing = blanks.iter().map(|&blanks| wanted.saturating_sub(blanks)).sum();
        (missing > 0).then_some(Fault::FullBoxes(missing))
    }

    fn spare_fault(&self, givens: &[u8; 81]) -> Result<Option<Fault>, GaveUp> {
        let order = self.order;
        if !order.minimal || (order.pattern.is_none() && order.symmetry == Default::default()) {
            return Ok(None);
        }
        let mut spare = 0;
        for cell in (0..81).filter(|&cell| givens[cell] != 0) {
            let mut fewer = *givens;
            fewer[cell] = 0;
            spare +=
                usize::from(self.solver.count(&Puzzle::classic(fewer), 2)? == Count::Exactly(1));
        }
        Ok((spare > 0).then_some(Fault::SpareClues(spare)))
    }
}

pub(super) const fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}
