//! Solves a board by the ladder, and keeps the highest steps.
//!
//! Up to 4.4 the order of steps cannot change a rating, so we [`sweep`] those rungs. Above that the
//! order matters, and we follow the ladder step by step.

use super::ladder::{FIXED_RUNGS, Rung, SeLadder, Search};
use super::{Rating, Score, Unrated};
use crate::budget::{GaveUp, Poll};
use crate::logic::board::{Board, Changes};
use crate::logic::finding::{Effect, Finder, Finding};
use crate::logic::sweep::sweep;

/// The highest rung whose steps may be taken in any order.
const LAST_IN_ANY_ORDER: u8 = 44;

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

/// Climbs until the board is full or `bound` is in the way. Returns the rating of the steps taken,
/// and how many cells they leave open.
pub(crate) fn climb_up_to<const W: usize>(
    board: Board<'_, W>,
    bound: Score,
    poll: &mut Poll<'_>,
) -> Result<(Rating, usize), GaveUp> {
    let everything = Changes { cells: board.open(), digits: board.layout().digits() };
    let (rating, unseen) = (Rating::OF_FULL_GRID, [everything; FIXED_RUNGS]);
    let mut climb = Climb { board, ladder: SeLadder::default(), rating, bound, unseen };
    while !climb.board.is_solved() && climb.rating.er() <= bound {
        poll()?;
        if !climb.advance(poll)? {
            break;
        }
    }
    Ok((climb.rating, climb.board.open().len()))
}

/// The rating from which other rungs do all that the rung at `floor` does, at no extra cost.
fn redundant_from(floor: u8) -> Score {
    Score::from_tenths(match floor {
        10 => 15,
        17 => 26,
        19 => 28,
        20 => 34,
        25 => 40,
        _ => u8::MAX,
    })
}

struct Climb<'a, const W: usize> {
    board: Board<'a, W>,
    ladder: SeLadder<W>,
    rating: Rating,
    bound: Score,
    /// For each rung, what has changed since it last had nothing left.
    unseen: [Changes<W>; FIXED_RUNGS],
}

impl<const W: usize> Climb<'_, W> {
    /// Takes steps from the first rung within the bound that has any, and says whether one did.
    fn advance(&mut self, poll: &mut Poll<'_>) -> Result<bool, GaveUp> {
        let changes = self.board.take_changes();
        self.unseen.iter_mut().for_each(|unseen| unseen.add(changes));
        let bound = self.bound;
        let layout = self.board.layout();
        let rung_at = |at| SeLadder::rung(at, layout).filter(|rung| rung.floor <= bound.tenths());
        for (at, rung) in (0..).map_while(rung_at).enumerate() {
            if self.rating.er() >= redundant_from(rung.floor) {
                continue;
            }
            self.board.set_focus(self.unseen.get(at).copied());
            let (found, exhausted) = match rung.search {
                Search::First(finder) if rung.floor <= LAST_IN_ANY_ORDER => {
                    (self.take_all(finder, Score::from_tenths(rung.floor)), true)
                }
                _ => {
                    // A chain above the bound must still keep any later rung from being tried.
                    let ceiling = if rung_at(at + 1).is_some() { Score::MAX } else { bound };
                    let found = self.take_one(rung, ceiling, poll)?;
                    (found, !found)
                }
            };
            if exhausted && let Some(unseen) = self.unseen.get_mut(at) {
                *unseen = Changes::NONE;
            }
            if found {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn take_all(&mut self, finder: Finder<W>, score: Score) -> bool {
        let swept = sweep(&mut self.board, finder);
        swept.map(|swept| self.rating.count(swept.technique, score, swept.has_placed)).is_some()
    }

    fn take_one(
        &mut self,
        rung: Rung<W>,
        ceiling: Score,
        poll: &mut Poll<'_>,
    ) -> Result<bool, GaveUp> {
        let keep = |found: &Finding<'_, W>| (found.technique, found.effect.clone());
        let chosen = self.ladder.choose(&self.board, rung, ceiling, poll, keep)?;
        let Some(((technique, effect), score)) = &chosen else { return Ok(false) };
        self.rating.count(*technique, *score, matches!(effect, Effect::Place(..)));
        self.board.apply(effect);
        Ok(true)
    }
}
