//! How far a puzzle is from the technique and the rating that were ordered.

use std::ops::RangeInclusive;

use super::order::{ANY_SCORE, Order};
use crate::budget::{Meter, Poll};
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::ladder::PlayersLadder;
use crate::logic::layout::{Layout, Layouts, with_layout};
use crate::logic::needs::climb_rungs;
use crate::rate::Score;
use crate::rate::climb::climb_up_to;
use crate::{Edition, GaveUp, Puzzle};

/// What is wrong with a puzzle, nearest to the order first. Only the cheapest fault is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fault {
    /// It takes a step in the range, and then needs harder ones with this many cells open.
    NearlyRated(usize),
    /// By tenths. One that is above the range counts as 5 away, since rating stops at its end.
    Rating(u8, Side),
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
    pub fn is_too_easy(self) -> bool {
        matches!(self, Self::TooEasy | Self::Rating(_, Side::Below))
    }

    /// Whether one more clue may be all that the puzzle lacks.
    pub fn wants_a_clue(self) -> bool {
        matches!(self, Self::NearlyRated(_) | Self::Unfinished(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Side {
    Below,
    Above,
}

/// The difficulty that was asked for, and the edition whose ladders measure it.
#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    pub edition: Edition,
    pub technique: Option<Technique>,
    pub scores: &'a RangeInclusive<Score>,
}

impl<'a> From<&'a Order> for Target<'a> {
    fn from(order: &'a Order) -> Self {
        Self { edition: Edition::First, technique: order.technique, scores: &order.scores }
    }
}

/// None if a puzzle with one solution has the target's technique and rating.
pub(super) fn difficulty<'a>(
    target: impl Into<Target<'a>>,
    layouts: &Layouts,
    puzzle: &Puzzle,
    meter: &mut Meter<'_>,
) -> Result<Option<Fault>, GaveUp> {
    let target = target.into();
    let poll = &mut meter.poll(1);
    with_layout!(layouts, |layout| match technique_fault(target, layout, puzzle, poll) {
        Ok(None) => rating_fault(target, layout, puzzle, poll),
        fault => fault,
    })
}

fn technique_fault<const W: usize>(
    target: Target<'_>,
    layout: &Layout<W>,
    puzzle: &Puzzle,
    poll: &mut Poll<'_>,
) -> Result<Option<Fault>, GaveUp> {
    let ladder = PlayersLadder::of(target.edition);
    let Some(wanted) = target.technique.and_then(|it| ladder.position(it)) else { return Ok(None) };
    let mut board = Board::new(layout, puzzle, true);
    board.set_edition(target.edition);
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

fn rating_fault<const W: usize>(
    target: Target<'_>,
    layout: &Layout<W>,
    puzzle: &Puzzle,
    poll: &mut Poll<'_>,
) -> Result<Option<Fault>, GaveUp> {
    let scores = target.scores;
    if *scores == ANY_SCORE {
        return Ok(None);
    }
    // With no top to the range, it is enough to find that the rungs below it fail.
    let (low, has_top) = (scores.start().tenths(), *scores.end() < Score::MAX);
    let bound = if has_top { *scores.end() } else { Score::from_tenths(low - 1) };
    let mut board = Board::new(layout, puzzle, true);
    board.set_edition(target.edition);
    let (rating, open) = climb_up_to(board, bound, poll)?;
    let is_solved = open == 0 && rating.er() <= bound;
    Ok(match (is_solved, scores.contains(&rating.er())) {
        (true, true) => None,
        (true, false) => Some(Fault::Rating(low - rating.er().tenths(), Side::Below)),
        (false, _) if !has_top => None,
        (false, true) => Some(Fault::NearlyRated(open)),
        (false, false) => Some(Fault::Rating(5, Side::Above)),
    })
}
