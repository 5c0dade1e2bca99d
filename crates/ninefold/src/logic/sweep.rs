//! Takes all the steps of a finder at once.
//!
//! Whatever a single, a lock, a subset, a plain fish or a wing could do is still done, by it or by
//! easier steps, after any other step. So the order of such steps cannot change where they lead.

use smallvec::SmallVec;

use super::board::Board;
use super::effect::Effect;
use super::finding::{Finder, MORE};
use super::sets::CandidateSet;
use super::technique::Technique;

/// What a sweep did.
pub(crate) struct Swept {
    pub technique: Technique,
    pub has_placed: bool,
}

/// Carries out everything that `finder` reports on a board that has a solution.
pub(crate) fn sweep<const W: usize>(board: &mut Board<'_, W>, finder: Finder<W>) -> Option<Swept> {
    let (mut placements, mut gone) = (SmallVec::<[_; 64]>::new(), None);
    let mut technique = None;
    let _ = finder(board, &mut |finding| {
        technique = Some(finding.technique);
        match &finding.effect {
            Effect::Place(cell, digit) => placements.push((*cell as u16, *digit)),
            Effect::Eliminate(more) => gone.get_or_insert(CandidateSet::EMPTY).extend(more),
        }
        MORE
    });
    let swept = Swept { technique: technique?, has_placed: !placements.is_empty() };
    for &(cell, digit) in &placements {
        if board.open().contains(cell.into()) {
            board.place(cell.into(), digit);
        }
    }
    if let Some(gone) = gone {
        board.apply(&Effect::Eliminate(gone));
    }
    Some(swept)
}
