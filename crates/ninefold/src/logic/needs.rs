//! How far up the players' ladder a board has to go.

use super::board::{Board, Changes};
use super::chains::{Poll, Stopped};
use super::finding::Finding;
use super::players::{FOR_VARIANTS, Players, RUNGS, Search, rung_of, search_for};
use super::sweep::sweep;

/// How many of the first rungs may be swept: those up to Swordfish.
const SWEPT_RUNGS: usize = 12;

/// The highest rung on the ladder's path, if that is at most `limit`. So the rungs up to it solve
/// the board, and those below it do not. A full board counts as needing the first.
///
/// The board must have a solution. No step is written out, and a 9x9 board that needs no forcing
/// chain is climbed on the stack.
pub(crate) fn highest_rung<const W: usize>(
    mut board: Board<'_, W>,
    limit: usize,
    poll: &mut Poll<'_>,
) -> Result<Option<usize>, Stopped> {
    let highest = climb_rungs(&mut board, limit, poll)?;
    Ok(board.is_solved().then_some(highest))
}

/// Takes `board` as far as the rungs up to `limit` go, and returns the highest that was used.
pub(crate) fn climb_rungs<const W: usize>(
    board: &mut Board<'_, W>,
    limit: usize,
    poll: &mut Poll<'_>,
) -> Result<usize, Stopped> {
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
            if let Search::Pattern(finder) = search_for(technique)
                && sweep(board, finder).is_some()
            {
                highest = highest.max(rung);
                continue 'climb;
            }
        }
        board.set_focus(None);
        // A variant's own techniques are always allowed, and count as no rung.
        let mut own = FOR_VARIANTS
            .iter()
            .filter(|_| !board.layout().is_plain())
            .map(|it| search_for(it.0))
            .collect::<Vec<_>>()
            .into_iter();
        if own.any(
            |search| matches!(search, Search::Pattern(finder) if sweep(board, finder).is_some()),
        ) {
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
