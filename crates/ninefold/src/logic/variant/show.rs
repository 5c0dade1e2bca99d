//! Fills in a step from its argument: the state of its clue, and the candidates and links to draw.

use std::sync::Arc;

use super::argument::{Claim, Line, Reading, links_by_line};
use super::clue::{Clue, Source};
use super::clues::digits;
use super::masks::slot_set;
use crate::logic::board::Board;
use crate::logic::{Candidate, Step};

impl Reading {
    pub(crate) fn new<const W: usize>(board: &Board<'_, W>, clue: &Arc<Clue>) -> Self {
        let cells = &clue.cells;
        Self {
            clue: Arc::clone(clue),
            marks: cells.iter().map(|&cell| digits(board, cell)).collect(),
            open: slot_set((0..cells.len()).filter(|&at| board.open().contains(cells[at]))),
        }
    }

    /// Shows the clue's candidates as the pattern. Cells that an equation subtracts are extras.
    pub(super) fn show<const W: usize>(&self, board: &Board<'_, W>, step: &mut Step) {
        let clue = &self.clue;
        let of_cell = |&cell: &usize| board.marks(cell).iter().map(move |it| board.name(cell, it));
        let mut pattern: Vec<Candidate> = clue.cells.iter().flat_map(of_cell).collect();
        step.rule = clue.rule().cloned();
        if let Source::Houses(tally) = &clue.source {
            step.houses.clone_from(&tally.houses);
            let terms = clue.sums.iter().flat_map(|sum| &sum.terms);
            let outside = terms.filter(|term| term.1 < 0).map(|term| &clue.cells[term.0]);
            step.extras = outside.flat_map(of_cell).collect();
            pattern.retain(|candidate| !step.extras.contains(candidate));
        }
        step.show(pattern);
    }
}

/// Adds the links of a chain to `step`, and shows their ends as its pattern.
pub(super) fn show_chain(lines: &[Line], step: &mut Step) {
    step.links.extend(links_by_line(lines).into_iter().flatten());
    let ends = step.links.iter().flat_map(|link| link.from.iter().chain(&link.to));
    step.show_once(ends.copied().collect());
}

/// Shows what proofs assume and go on to find as the pattern of `step`.
pub(super) fn show_proofs(proofs: &[Vec<Line>], step: &mut Step) {
    let claims = proofs.iter().flatten().flat_map(|line| &line.claims);
    let shorter = |[holds, fails]: [Vec<Candidate>; 2]| {
        if holds.len() <= fails.len().max(1) || fails.is_empty() { holds } else { fails }
    };
    step.show_once(claims.map(Claim::sides).flat_map(shorter).collect());
}
