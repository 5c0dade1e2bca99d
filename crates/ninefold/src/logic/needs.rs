//! How far up the players' ladder a board has to go.

use super::board::{Board, Changes};
use super::finding::Finding;
use super::layout::{Layouts, with_layout};
use super::players::{FOR_VARIANTS, Players, RUNGS, Search, rung_of, search_for};
use super::sweep::sweep;
use super::technique::Technique;
use crate::Puzzle;
use crate::budget::{GaveUp, Poll};

/// How many of the first rungs may be swept: those up to Swordfish.
const SWEPT_RUNGS: usize = 12;

/// The highest technique on the ladder's path, if that is at most `limit`. So the rungs up to it
/// solve the puzzle, and those below it do not. A full grid counts as needing the first.
///
/// The puzzle must have exactly one solution. No step is written out, and a 9x9 board that needs no
/// forcing chain is climbed on the stack.
pub(crate) fn needed_technique(
    puzzle: &Puzzle,
    limit: Technique,
    poll: &mut Poll<'_>,
) -> Result<Option<Technique>, GaveUp> {
    let Some(limit) = rung_of(limit) else { return Ok(None) };
    with_layout!(Layouts::of(puzzle.geometry()), |layout| {
        let mut board = Board::new(layout, puzzle, true);
        let highest = climb_rungs(&mut board, limit, poll)?;
        Ok(board.is_solved().then_some(RUNGS[highest]))
    })
}

/// Takes `board` as far as the rungs up to `limit` go, and returns the highest that was used.
pub(crate) fn climb_rungs<const W: usize>(
    board: &mut Board<'_, W>,
    limit: usize,
    poll: &mut Poll<'_>,
) -> Result<usize, GaveUp> {
    let (swept, others) = RUNGS[..=limit].split_at(SWEPT_RUNGS.min(limit + 1));
    let everything = Changes { cells: board.open(), digits: board.layout().digits() };
    // For each swept rung, what has changed since it last had nothing left.
    let mut unseen = [everything; SWEPT_RUNGS];
    let (mut players, mut highest) = (Players::default(), 0);
    'climb: while !board.is_solved() {
        poll()?;
        let changes = board.take_changes();
        unseen.iter_mut().for_each(|unseen| unseen.add(changes));
        // Once another rung has been needed, full houses are just hidden singles.
        for (rung, &technique) in swept.iter().enumerate().skip(highest.min(1)) {
            board.set_focus(Some(std::mem::replace(&mut unseen[rung], Changes::NONE)));
            if sweeps(board, technique) {
                highest = highest.max(rung);
                continue 'climb;
            }
        }
        board.set_focus(None);
        // A variant's own techniques are always allowed, and count as no rung.
        if !board.layout().is_plain() && FOR_VARIANTS.iter().any(|it| sweeps(board, it.0)) {
            continue;
        }
        let keep = |found: &Finding<'_, W>| (found.technique, found.effect.clone());
        let Some((technique, effect)) = players.next(board, others, poll, keep)? else { break };
        let Some(rung) = rung_of(technique).filter(|&rung| rung <= limit) else { break };
        highest = highest.max(rung);
        board.apply(&effect);
    }
    Ok(highest)
}

/// Takes every step of `technique`, and says whether there was one.
fn sweeps<const W: usize>(board: &mut Board<'_, W>, technique: Technique) -> bool {
    matches!(search_for(technique), Search::Pattern(finder) if sweep(board, finder).is_some())
}
