//! Solves a board by the ladder, and keeps the highest steps.
//!
//! Up to 4.4 the order of steps cannot change a rating, so we [`sweep`] those rungs. Above that the
//! order matters, and we follow the ladder step by step.

use super::ladder::{FIXED_RUNGS, Rung, SeLadder, Search};
use super::{Rating, Score, Unrated};
use crate::budget::{GaveUp, Poll};
use crate::logic::board::{Board, Changes};
use crate::logic::effect::Effect;
use crate::logic::finding::{Finder, Finding};
use crate::logic::sweep::sweep;

/// Rates a board that has a solution.
pub(super) fn climb<const W: usize>(
    board: Board<'_, W>,
    bound: Score,
    poll: &mut Poll<'_>,
) -> Result<Rating, Unrated> {
    match climb_up_to(board, bound, poll) {
        Ok((rating, 0)) if rating.er() <= bound => Ok(rating),
        Ok(_) if bound < Score::MAX => Err(Unrated::AboveBound),
        _ => Err(Unrated::GaveUp),
    }
}

/// Solves until the board is full or needs a step above `bound`. Returns the rating of the steps
/// taken, and how many cells they leave open.
pub(crate) fn climb_up_to<const W: usize>(
    board: Board<'_, W>,
    bound: Score,
    poll: &mut Poll<'_>,
) -> Result<(Rating, usize), GaveUp> {
    let unseen = [board.everything_open(); FIXED_RUNGS];
    let mut climb =
        Climb { board, ladder: SeLadder::default(), rating: Rating::OF_FULL_GRID, bound, unseen };
    while !climb.board.is_solved() && climb.rating.er() <= bound {
        poll()?;
        if !climb.advance(poll)? {
            break;
        }
    }
    Ok((climb.rating, climb.board.open().len()))
}

/// A board that is being rated.
struct Climb<'a, const W: usize> {
    board: Board<'a, W>,
    ladder: SeLadder<W>,
    rating: Rating,
    bound: Score,
    /// For each rung, what has changed since it last had no step left to take.
    unseen: [Changes<W>; FIXED_RUNGS],
}

impl<const W: usize> Climb<'_, W> {
    /// Takes steps from the first rung within the bound that has any, and says whether one did.
    fn advance(&mut self, poll: &mut Poll<'_>) -> Result<bool, GaveUp> {
        let changes = self.board.take_changes();
        for unseen in &mut self.unseen {
            unseen.add(changes);
        }
        let bound = self.bound;
        let layout = self.board.layout();
        let rung_at = |index| Rung::at(index, layout).filter(|rung| rung.floor <= bound.tenths());
        for (index, rung) in (0..).map_while(rung_at).enumerate() {
            if self.rating.er().tenths() >= rung.redundant_from || !rung.applies_to(&self.board) {
                continue;
            }
            self.board.set_focus(self.unseen.get(index).copied());
            let found = match rung.search {
                Search::First(finder) if rung.can_sweep => {
                    self.take_all(finder, Score::from_tenths(rung.floor))
                }
                _ => {
                    // A chain above the bound must still keep any later rung from being tried.
                    let mut later = (index + 1..).map_while(rung_at);
                    let is_last = !later.any(|rung| rung.applies_to(&self.board));
                    self.take_one(rung, if is_last { bound } else { Score::MAX }, poll)?
                }
            };
            let has_seen_everything = rung.can_sweep || !found;
            if has_seen_everything && let Some(unseen) = self.unseen.get_mut(index) {
                *unseen = Changes::NONE;
            }
            if found {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes every step that `finder` reports, and says whether there was one.
    fn take_all(&mut self, finder: Finder<W>, score: Score) -> bool {
        let Some(swept) = sweep(&mut self.board, finder) else { return false };
        self.rating.record_step(swept.technique, score, swept.has_placed);
        true
    }

    /// Takes the step that `rung` chooses, and says whether there was one.
    fn take_one(
        &mut self,
        rung: Rung<W>,
        ceiling: Score,
        poll: &mut Poll<'_>,
    ) -> Result<bool, GaveUp> {
        let extract = |found: &Finding<'_, W>| (found.technique, found.effect.clone());
        let chosen = self.ladder.choose(&self.board, rung, ceiling, poll, extract)?;
        let Some(((technique, effect), score)) = &chosen else { return Ok(false) };
        self.rating.record_step(*technique, *score, matches!(effect, Effect::Place(..)));
        self.board.apply(effect);
        Ok(true)
    }
}
