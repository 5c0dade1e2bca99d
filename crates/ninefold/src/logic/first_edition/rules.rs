//! Finders for what one clue rules out by itself, and for trials.

use super::constraint::RuleConstraint;
use crate::DigitSet;
use crate::logic::bitsets::{CandidateSet, CellSet};
use crate::logic::board::Board;
use crate::logic::effect::Effect;
use crate::logic::finding::{CONTINUE, Flow, Sink, report};
use crate::logic::technique::Technique;
use crate::logic::variant::clues::digits;
use crate::logic::variant::{forcing, one_clue};
use crate::rules::Rule;
use crate::sort::StableSort;

/// Candidates that one clue rules out by itself.
pub(crate) fn direct<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    for RuleConstraint { rule, cells, model } in board.layout().constraints(board.edition()) {
        let mut left: Vec<u32> = cells.iter().map(|&cell| digits(board, cell)).collect();
        if !model.narrow(&mut left) {
            continue;
        }
        let mut eliminated = CandidateSet::EMPTY;
        for (&cell, left) in cells.iter().zip(left) {
            eliminated.add(CellSet::of(cell), board.marks(cell) - DigitSet::from_bits(left));
        }
        report(
            sink,
            Technique::DirectRule,
            (!eliminated.is_empty()).then_some(Effect::Eliminate(eliminated)),
            &|step| {
                let cells = cells.iter().copied().collect();
                match board.layout().whole_clues().of_rule(rule, cells) {
                    Some(clue) => one_clue::justify(board, &clue, step),
                    None => step.show(board.candidates(cells, board.layout().digits())),
                }
                step.rule = Some(Rule::clone(rule));
            },
        )?;
    }
    CONTINUE
}

/// Candidates that lead to a contradiction once all the rules are followed. Cells with fewer
/// candidates come first.
pub(crate) fn trials<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let Some(model) = board.layout().model(board.edition()) else { return CONTINUE };
    let all: Vec<u32> = (0..board.layout().cells().len()).map(|cell| digits(board, cell)).collect();
    let mut cells: Vec<usize> = board.open().iter().collect();
    cells.stable_sort_by_key(|&cell| board.marks(cell).len());
    for cell in cells {
        let fails = |&digit: &_| {
            let mut trial = all.clone();
            trial[cell] = DigitSet::from(digit).bits();
            !model.narrow(&mut trial)
        };
        let failing: DigitSet = board.marks(cell).iter().filter(fails).collect();
        let effect = board.elimination(CellSet::of(cell), failing);
        report(sink, Technique::Trial, effect, &|step| {
            step.show(board.candidates(CellSet::of(cell), failing));
            forcing::justify(board, cell, failing.bits(), step);
        })?;
    }
    CONTINUE
}
