//! How far a puzzle with one solution is from an order.

use super::order::{ANY_SCORE, Order};
use crate::budget::Meter;
use crate::logic::board::Board;
use crate::logic::chains::Stopped;
use crate::logic::layout::Layout;
use crate::logic::needs::highest_rung;
use crate::logic::players;
use crate::rate::{Rater, Unrated};
use crate::{Count, GaveUp, Puzzle, Solver};

/// What is wrong with a puzzle, nearest to the order first. Only the cheapest fault is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fault {
    /// By tenths.
    Rating(u8),
    TooHard,
    TooEasy,
    SpareClues(usize),
    FullBoxes(usize),
    /// By clues too many or too few.
    Clues(usize),
    Solutions(u64),
}

/// A puzzle above the range counts as this far from it, since rating stops at the range's end.
const ABOVE_THE_RANGE: Fault = Fault::Rating(5);

pub(super) struct Judge<'a> {
    order: &'a Order,
    solver: &'a Solver,
    rater: Rater,
}

impl<'a> Judge<'a> {
    pub fn new(order: &'a Order, solver: &'a Solver) -> Self {
        Self { order, solver, rater: Rater::new().up_to(*order.scores.end()) }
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
        if let Some(fault) = self.technique_fault(&puzzle, meter)? {
            return Ok(Some(fault));
        }
        self.rating_fault(&puzzle, meter)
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

    fn technique_fault(
        &self,
        puzzle: &Puzzle,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Fault>, GaveUp> {
        let Some(wanted) = self.order.technique.and_then(players::rung_of) else { return Ok(None) };
        let board = Board::new(Layout::classic(), puzzle, true);
        let poll = &mut || meter.spend(1).map_err(|GaveUp| Stopped);
        Ok(match highest_rung(board, wanted, poll).map_err(|Stopped| GaveUp)? {
            Some(rung) if rung == wanted => None,
            Some(_) => Some(Fault::TooEasy),
            None => Some(Fault::TooHard),
        })
    }

    fn rating_fault(
        &self,
        puzzle: &Puzzle,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Fault>, GaveUp> {
        if self.order.scores == ANY_SCORE {
            return Ok(None);
        }
        match self.rater.rate_proper(puzzle, meter) {
            Ok(rating) => {
                let short = self.order.scores.start().tenths().saturating_sub(rating.er().tenths());
                Ok((short > 0).then_some(Fault::Rating(short)))
            }
            Err(Unrated::AboveBound) => Ok(Some(ABOVE_THE_RANGE)),
            Err(_) => Err(GaveUp),
        }
    }
}

pub(super) const fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}
