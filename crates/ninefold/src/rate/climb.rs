//! Solves a board by the ladder, and keeps the highest steps.
//!
//! Up to 4.4 the order of steps cannot change a rating, so we [`sweep`] those rungs. Above that the
//! order matters, and we follow the ladder step by step, until a [`Lookahead`] proves that no later step
//! can raise the rating.

use super::ladder::{ANY_SINGLE, FIXED_RUNGS, Rung, Rungs, SeLadder, Search};
use super::lookahead::Lookahead;
use super::{Rating, Score, Unrated};
use crate::budget::{GaveUp, Poll};
use crate::logic::board::{Board, Changes};
use crate::logic::chains::Family;
use crate::logic::effect::Effect;
use crate::logic::finding::{CONTINUE, Finder, Finding, SlowFinder};
use crate::logic::sweep::sweep;
use crate::logic::{Technique, singles};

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
    let mut climb = Climb {
        board,
        ladder: SeLadder::default(),
        rating: Rating::OF_FULL_GRID,
        bound,
        unseen,
        waiting: [Changes::NONE; FIXED_RUNGS],
        lookahead: None,
        should_look_ahead: false,
    };
    while !climb.board.is_solved() && climb.rating.er() <= bound {
        poll()?;
        match climb.advance(poll)? {
            Progress::Stepped => {}
            Progress::Stuck => break,
            Progress::RatingIsFinal => return Ok((climb.rating, 0)),
        }
    }
    Ok((climb.rating, climb.board.open().len()))
}

/// What came of one pass up the ladder.
enum Progress {
    Stepped,
    Stuck,
    /// The rest of the board can be solved without raising the rating.
    RatingIsFinal,
}

/// A board that is being rated.
struct Climb<'a, const W: usize> {
    board: Board<'a, W>,
    ladder: SeLadder<W>,
    rating: Rating,
    bound: Score,
    /// For each rung, what has changed since it last had no step left to take.
    unseen: [Changes<W>; FIXED_RUNGS],
    /// For each rung, changes still to be added to `unseen` for it and all above it. Most passes
    /// end low on the ladder, and leave theirs here for the next pass that gets further.
    waiting: [Changes<W>; FIXED_RUNGS],
    lookahead: Option<Box<Lookahead<'a, W>>>,
    /// Whether a linear chain has been taken since the lookahead last ran.
    should_look_ahead: bool,
}

impl<const W: usize> Climb<'_, W> {
    /// Takes steps from the first rung within the bound that has any.
    fn advance(&mut self, poll: &mut Poll<'_>) -> Result<Progress, GaveUp> {
        if self.rating.er() >= ANY_SINGLE && singles::place_all(&mut self.board) {
            self.rating.record_step(Technique::NakedSingle, ANY_SINGLE, true);
            if self.board.is_solved() {
                return Ok(Progress::Stepped);
            }
        }
        let mut changes = self.board.take_changes();
        let bound = self.bound;
        let rungs = Rungs::of(&self.board);
        let rung_at = |index| rungs.at(index).filter(|rung| rung.floor <= bound.tenths());
        for (index, rung) in (0..).map_while(rung_at).enumerate() {
            if index < rungs.fixed.len() {
                changes.add(std::mem::replace(&mut self.waiting[index], Changes::NONE));
                self.unseen[index].add(changes);
            }
            if self.rating.er().tenths() >= rung.redundant_from {
                continue;
            }
            if !rung.can_sweep && self.is_rating_final(poll)? {
                return Ok(Progress::RatingIsFinal);
            }
            self.board.set_focus(self.unseen[..rungs.fixed.len()].get(index).copied());
            let found = match rung.search {
                Search::First(finder) if rung.can_sweep => {
                    self.take_all(finder, Score::from_tenths(rung.floor))
                }
                Search::Slow(finder) => {
                    self.take_all_slowly(finder, Score::from_tenths(rung.floor), poll)?
                }
                _ => {
                    // A chain above the bound must still keep any later rung from being tried.
                    let is_last = rung_at(index + 1).is_none();
                    self.take_one(rung, if is_last { bound } else { Score::MAX }, poll)?
                }
            };
            let has_seen_everything = rung.can_sweep || !found;
            if has_seen_everything && let Some(unseen) = self.unseen.get_mut(index) {
                *unseen = Changes::NONE;
            }
            if found {
                if let Some(waiting) = self.waiting.get_mut(index + 1) {
                    waiting.add(changes);
                }
                self.should_look_ahead |=
                    matches!(rung.search, Search::EasiestChain(Family::Linear));
                return Ok(Progress::Stepped);
            }
        }
        Ok(Progress::Stuck)
    }

    /// Runs the lookahead, if it has a chance. EP and ED are settled once a digit is placed.
    fn is_rating_final(&mut self, poll: &mut Poll<'_>) -> Result<bool, GaveUp> {
        if !std::mem::take(&mut self.should_look_ahead) || self.rating.ep() == Score::ZERO {
            return Ok(false);
        }
        let lookahead = self.lookahead.get_or_insert_with(|| Box::new(Lookahead::new(&self.board)));
        lookahead.can_finish(&self.board, self.rating.er(), self.ladder.chain_finder(), poll)
    }

    /// Takes every step that `finder` reports, and says whether there was one.
    fn take_all(&mut self, finder: Finder<W>, score: Score) -> bool {
        let Some(swept) = sweep(&mut self.board, finder) else { return false };
        self.rating.record_step(swept.technique, score, swept.has_placed);
        true
    }

    /// As [`take_all`](Self::take_all), for a finder that polls.
    fn take_all_slowly(
        &mut self,
        finder: SlowFinder<W>,
        score: Score,
        poll: &mut Poll<'_>,
    ) -> Result<bool, GaveUp> {
        let mut found = Vec::new();
        finder(&self.board, poll, &mut |finding| {
            found.push((finding.technique, finding.effect.clone()));
            CONTINUE
        })?;
        for (technique, effect) in &found {
            self.rating.record_step(*technique, score, matches!(effect, Effect::Place(..)));
            self.board.apply(effect);
        }
        Ok(!found.is_empty())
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
