//! How far a puzzle with one solution is from an order.

use super::order::{ANY_SCORE, Order};
use crate::budget::Meter;
use crate::logic::board::Board;
use crate::logic::chains::{Poll, Stopped};
use crate::logic::layout::Layout;
use crate::logic::needs::climb_rungs;
use crate::logic::players;
use crate::rate::Score;
use crate::rate::climb::climb_up_to;
use crate::{Count, GaveUp, Puzzle, Solver};

/// What is wrong with a puzzle, nearest to the order first. Only the cheapest fault is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fault {
    /// It takes a step in the range, and then needs harder ones with this many cells open.
    NearlyRated(usize),
    /// By tenths.
    Rating(u8),
    /// It needs the technique, and then harder ones with this percentage of the cells still open.
    Unfinished(usize),
    /// It needs the technique, which then leads to no digit.
    Idle,
    TooHard,
    TooEasy,
    SpareClues(usize),
    FullBoxes(usize),
    /// By clues too many or too few.
    Clues(usize),
    Solutions(u64),
}

impl Fault {
    /// Whether one more clue may be all that the puzzle lacks.
    pub fn wants_a_clue(self) -> bool {
        matches!(self, Self::NearlyRated(_) | Self::Unfinished(_))
    }
}

/// A puzzle above the range counts as this far from it, since rating stops at the range's end.
const ABOVE_THE_RANGE: Fault = Fault::Rating(5);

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
        let poll = &mut || meter.spend(1).map_err(|GaveUp| Stopped);
        match self.technique_fault(&puzzle, poll) {
            Ok(None) => self.rating_fault(&puzzle, poll),
            fault => fault,
        }
        .map_err(|Stopped| GaveUp)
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
        poll: &mut Poll<'_>,
    ) -> Result<Option<Fault>, Stopped> {
        let Some(wanted) = self.order.technique.and_then(players::rung_of) else { return Ok(None) };
        let mut board = Board::new(Layout::classic(), puzzle, true);
        if wanted > 0 {
            climb_rungs(&mut board, wanted - 1, poll)?;
        }
        let stuck = board.open().len();
        let is_used = climb_rungs(&mut board, wanted, poll)? == wanted;
        Ok(match (is_used, board.open().len()) {
            (true, 0) => None,
            (true, open) if open < stuck => Some(Fault::Unfinished(open * 100 / stuck)),
            (true, _) => Some(Fault::Idle),
            (false, 0) => Some(Fault::TooEasy),
            (false, _) => Some(Fault::TooHard),
        })
    }

    fn rating_fault(&self, puzzle: &Puzzle, poll: &mut Poll<'_>) -> Result<Option<Fault>, Stopped> {
        let scores = &self.order.scores;
        if *scores == ANY_SCORE {
            return Ok(None);
        }
        // With no top to the range, it is enough to find that the rungs below it fail.
        let (low, has_top) = (scores.start().tenths(), *scores.end() < Score::MAX);
        let bound = if has_top { *scores.end() } else { Score::from_tenths(low - 1) };
        let board = Board::new(Layout::classic(), puzzle, true);
        let (rating, open) = climb_up_to(board, bound, poll)?;
        let is_solved = open == 0 && rating.er() <= bound;
        Ok(match (is_solved, scores.contains(&rating.er())) {
            (true, true) => None,
            (true, false) => Some(Fault::Rating(low - rating.er().tenths())),
            (false, _) if !has_top => None,
            (false, true) => Some(Fault::NearlyRated(open)),
            (false, false) => Some(ABOVE_THE_RANGE),
        })
    }
}

pub(super) const fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}
