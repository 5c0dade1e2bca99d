//! Takes all the steps of a finder at once.
//!
//! This is safe for singles, locked candidates, subsets, basic fish and wings. If another step
//! destroys such a pattern, easier steps still make its deductions. So these steps lead to the same
//! board in whichever order they are taken.

use smallvec::SmallVec;

use super::bitsets::CandidateSet;
use super::board::Board;
use super::effect::Effect;
use super::finding::{CONTINUE, Finder};
use super::technique::Technique;

/// What a sweep did.
pub(crate) struct Swept {
    pub technique: Technique,
    pub has_placed: bool,
}

/// Carries out everything that `finder` reports on a board that has a solution.
pub(crate) fn sweep<const W: usize>(board: &mut Board<'_, W>, finder: Finder<W>) -> Option<Swept> {
    let mut placements = SmallVec::<[_; 64]>::new();
    let mut eliminated = None;
    let mut technique = None;
    let _ = finder(board, &mut |finding| {
        technique = Some(finding.technique);
        match &finding.effect {
            Effect::Place(cell, digit) => placements.push((*cell as u16, *digit)),
            Effect::Eliminate(more) => eliminated.get_or_insert(CandidateSet::EMPTY).extend(more),
        }
        CONTINUE
    });
    let swept = Swept { technique: technique?, has_placed: !placements.is_empty() };
    for &(cell, digit) in &placements {
        if board.open().contains(cell.into()) {
            board.place(cell.into(), digit);
        }
    }
    if let Some(eliminated) = eliminated {
        board.apply(&Effect::Eliminate(eliminated));
    }
    Some(swept)
}
