//! Proves that the rest of a solve cannot raise its rating, without following the ladder.
//!
//! The lookahead solves a copy of the board with singles, and with all the linear forcing chains that
//! are rated no higher than the puzzle is so far. Such a step cannot be lost: if other steps remove
//! one of a chain's candidates, singles run along the chain and reach its conclusion.
//!
//! Suppose that the lookahead fills the grid, and take any board that the ladder comes to later. The
//! first of the lookahead's steps whose result that board lacks is still on it, unless a single is. So
//! the ladder takes that step or one that it prefers, and no rung below the chains is rated as high
//! as they are. The rating is therefore final.
//!
//! Cycles and the techniques that rely on uniqueness can be lost, so the lookahead does not use them.

use super::Score;
use crate::budget::{GaveUp, Poll};
use crate::logic::board::Board;
use crate::logic::chains::ChainFinder;
use crate::logic::singles;

/// A board that runs ahead of the one being rated.
pub(super) struct Lookahead<'a, const W: usize> {
    board: Board<'a, W>,
    /// The rating under which it last got stuck.
    stuck_under: Score,
}

impl<'a, const W: usize> Lookahead<'a, W> {
    /// A lookahead that starts from a board without singles.
    pub fn new(board: &Board<'a, W>) -> Self {
        Self { board: board.clone(), stuck_under: Score::ZERO }
    }

    /// Whether `rated` is sure to be solved with no step above `rating`, which must not fall from
    /// one call to the next. The lookahead goes on from where it got stuck.
    pub fn can_finish(
        &mut self,
        rated: &Board<'a, W>,
        rating: Score,
        chain_finder: &mut ChainFinder<W>,
        poll: &mut Poll<'_>,
    ) -> Result<bool, GaveUp> {
        self.board.learn_from(rated);
        if rating == self.stuck_under && self.board.changes().cells.is_empty() {
            return Ok(false);
        }
        loop {
            poll()?;
            singles::place_all(&mut self.board);
            self.board.take_changes();
            if self.board.is_solved() {
                return Ok(true);
            }
            if !chain_finder.sweep(&mut self.board, rating.tenths()) {
                self.stuck_under = rating;
                return Ok(false);
            }
        }
    }
}
