//! Finders that read one whole clue: the candidates that it rules out in its own cells, and the
//! digits that it must hold.

use std::sync::Arc;

use super::argument::{Argument, Reading};
use super::clue::{Clue, Need, Way};
use super::clues::{GridClue, in_focus};
use super::fill::without;
use super::masks::{Digits, Marks, each, is_single, slots, span};
use crate::logic::bitsets::{CandidateSet, CellSet};
use crate::logic::board::Board;
use crate::logic::effect::Effect;
use crate::logic::finding::{CONTINUE, Finding, Flow, Sink, report};
use crate::logic::{Step, Technique};
use crate::rules::Rule;
use crate::{Digit, DigitSet};

/// The most cases of a sandwich or an X-sum that a person takes in at a glance, and with a little
/// more thought.
const GLANCED_CASES: usize = 4;
const FEW_CASES: usize = 12;

/// Reports the cells that `left` settles, or else the candidates that it lacks.
pub(super) fn report_narrowing<const W: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
    technique: Technique,
    cells: &[usize],
    left: &[Digits],
    justify: &dyn Fn(&mut Step),
) -> Flow {
    let changed = || {
        let cells = cells.iter().zip(left).map(|(&cell, &left)| (cell, DigitSet::from_bits(left)));
        cells.filter(|&(cell, left)| !(board.marks(cell) - left).is_empty())
    };
    let mut settled = changed().filter_map(|(cell, left)| Some((cell, left.single()?))).peekable();
    if settled.peek().is_some() {
        return settled.try_for_each(|(cell, digit)| {
            sink(&Finding::new(technique, Effect::Place(cell, digit), justify))
        });
    }
    if changed().next().is_none() {
        return CONTINUE;
    }
    let mut eliminated = CandidateSet::EMPTY;
    for (cell, left) in changed() {
        eliminated.add(CellSet::of(cell), board.marks(cell) - left);
    }
    sink(&Finding::new(technique, Effect::Eliminate(eliminated), justify))
}

/// Gives `step` the argument that `clue` rules out what the step does.
pub(crate) fn justify<const W: usize>(board: &Board<'_, W>, clue: &Arc<Clue>, step: &mut Step) {
    let reading = Reading::new(board, clue);
    reading.show(board, step);
    step.argument = Some(Box::new(Argument::Clue(reading)));
}

pub(super) fn report_clue<const W: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
    technique: Technique,
    clue: &Arc<Clue>,
    left: &[Digits],
) -> Flow {
    report_narrowing(board, sink, technique, &clue.cells, left, &|step| justify(board, clue, step))
}

fn is_cage(clue: &Clue) -> bool {
    matches!(clue.rule(), Some(Rule::Cage { .. } | Rule::SumCage { .. }))
}

fn lists_places(clue: &Clue) -> bool {
    clue.cases.first().is_some_and(|case| matches!(case.way, Way::Stretch { .. }))
}

/// Whether at most `most` of the clue's cases survive a glance.
fn has_at_most(clue: &Clue, marks: &[Digits], most: usize) -> bool {
    clue.cases.iter().filter_map(|case| clue.glance_at(case, marks)).nth(most).is_none()
}

/// Whether a person can soon list the ways to fill the clue.
fn has_few_ways(clue: &Clue, marks: &[Digits]) -> bool {
    let open = marks.iter().filter(|&&digits| !is_single(digits)).count();
    match clue.cases.len() {
        _ if open <= 3 || !clue.needs.is_empty() => true,
        _ if lists_places(clue) => has_at_most(clue, marks, GLANCED_CASES),
        1 => !clue.pairs.is_empty() && (open <= 5 || clue.rule().is_some()),
        _ => open <= 5 && has_at_most(clue, marks, 3),
    }
}

/// The lows and the highs of a whisper line, if its digits must alternate between them.
pub(crate) fn lows_and_highs(clue: &Clue) -> Option<[Digits; 2]> {
    let Some(Rule::Whisper { gap, .. }) = clue.rule() else { return None };
    let gap = i32::from(*gap);
    (2 * gap >= clue.size).then(|| [span(1, clue.size - gap), span(gap + 1, clue.size)])
}

/// Whether a cell of a whisper line loses all its lows or all its highs, though it had both.
fn settles_highs_and_lows(clue: &Clue, marks: &[Digits], left: &[Digits]) -> bool {
    let Some(sides) = lows_and_highs(clue) else { return false };
    let has_both = |digits: &Digits| sides.iter().all(|side| side & digits != 0);
    !marks.iter().all(has_both)
        && marks.iter().zip(left).any(|(marks, left)| has_both(marks) && !has_both(left))
}

/// The last open cell of a cage.
pub(crate) fn cage_remainders<const W: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    for cage in in_focus(board).filter(|it| is_cage(&it.clue)) {
        if let Some(cell) = (cage.cells & board.open()).single()
            && let Some(left) = cage.clue.glance(&cage.marks(board))
            && let Some(digit) = DigitSet::from_bits(left[cage.clue.slot(cell)]).single()
        {
            let effect = Some(Effect::Place(cell, digit));
            report(sink, Technique::CageRemainder, effect, &|step| {
                justify(board, &cage.clue, step)
            })?;
        }
    }
    CONTINUE
}

/// The digits that are in none of a cage's combinations.
pub(crate) fn cage_combinations<const W: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    for cage in in_focus(board).filter(|it| is_cage(&it.clue)) {
        if (cage.cells & board.open()).has_several()
            && let Some(left) = cage.glance(&cage.marks(board))
        {
            report_clue(board, sink, Technique::CageCombination, &cage.clue, &left)?;
        }
    }
    CONTINUE
}

/// What any other clue rules out at a glance.
pub(crate) fn direct<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    for on_grid in in_focus(board).filter(|it| !is_cage(&it.clue) && !it.is_joint()) {
        let (clue, marks) = (&on_grid.clue, on_grid.marks(board));
        if lists_places(clue) && !has_at_most(clue, &marks, GLANCED_CASES) {
            continue;
        }
        let Some(left) = on_grid.glance(&marks) else { continue };
        let technique = if settles_highs_and_lows(clue, &marks, &left) {
            Technique::HighsAndLows
        } else {
            Technique::DirectRule
        };
        report_clue(board, sink, technique, clue, &left)?;
    }
    CONTINUE
}

/// A cell of a clue with one candidate left. The clue draws the eye to it.
pub(crate) fn singles<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    for cell in board.cells_with::<1>() & board.layout().whole_clues().covered {
        let Some(digit) = board.marks(cell).single() else { continue };
        report(sink, Technique::NakedSingle, Some(Effect::Place(cell, digit)), &|step| {
            step.show(vec![board.name(cell, digit)]);
        })?;
    }
    CONTINUE
}

/// The candidates that are in none of the few ways to fill a clue.
pub(crate) fn combinations<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    for on_grid in in_focus(board) {
        let (clue, marks) = (&on_grid.clue, on_grid.marks(board));
        let left = if has_few_ways(clue, &marks) {
            on_grid.narrow(&marks).map(|narrowed| narrowed.marks)
        } else if lists_places(clue) {
            glance_at_places(clue, &marks)
        } else {
            None
        };
        if let Some(left) = left {
            report_clue(board, sink, Technique::ClueCombination, clue, &left)?;
        }
    }
    CONTINUE
}

/// A glance at a sandwich or an X-sum. If it has many cases, only the cells that say where the sum
/// lies lose candidates: the crusts of a sandwich, and the first cell of an X-sum.
fn glance_at_places(clue: &Clue, marks: &[Digits]) -> Option<Marks> {
    let mut left = clue.glance(marks)?;
    if !has_at_most(clue, marks, FEW_CASES) {
        for (at, left) in left.iter_mut().enumerate() {
            match clue.rule() {
                Some(Rule::Sandwich(..)) => *left |= marks[at] & span(2, clue.size - 1),
                _ if at > 0 => *left = marks[at],
                _ => {}
            }
        }
    }
    Some(left)
}

/// The candidates that are in none of the many ways to fill a clue, and the digits that are in all.
pub(crate) fn cases<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    for on_grid in in_focus(board) {
        let marks = on_grid.marks(board);
        if !has_few_ways(&on_grid.clue, &marks)
            && let Some(left) = on_grid.narrow(&marks)
        {
            report_clue(board, sink, Technique::ClueCases, &on_grid.clue, &left.marks)?;
        }
        if !shows_held_digits(board, on_grid) {
            point_as(board, on_grid, Technique::ClueCases, sink)?;
        }
    }
    CONTINUE
}

pub(crate) fn cage_pointing<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let mut cages = in_focus(board).filter(|it| is_cage(&it.clue));
    cages.try_for_each(|cage| point(board, cage, sink))
}

pub(crate) fn clue_pointing<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let mut clues = in_focus(board).filter(|it| !is_cage(&it.clue) && shows_held_digits(board, it));
    clues.try_for_each(|clue| point(board, clue, sink))
}

/// Whether the digits that a clue must hold can be read from a list of its combinations, or of the
/// ways to fill a few cells.
fn shows_held_digits<const W: usize>(board: &Board<'_, W>, on_grid: &GridClue<W>) -> bool {
    let lists_digits = on_grid.clue.cases.iter().all(|case| matches!(case.way, Way::Digits(_)));
    lists_digits || is_cage(&on_grid.clue) || (on_grid.cells & board.open()).len() <= 4
}

/// Pointing from the cages and other clues that have few ways to be filled.
pub(crate) fn easy_pointing<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let mut clues = in_focus(board)
        .filter(|it| shows_held_digits(board, it) && has_few_ways(&it.clue, &it.marks(board)));
    clues.try_for_each(|clue| point(board, clue, sink))
}

/// A digit that a clue must hold leaves each cell that would take it from the clue.
fn point<const W: usize>(
    board: &Board<'_, W>,
    on_grid: &GridClue<W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let technique =
        if is_cage(&on_grid.clue) { Technique::CagePointing } else { Technique::CluePointing };
    point_as(board, on_grid, technique, sink)
}

pub(super) fn point_as<const W: usize>(
    board: &Board<'_, W>,
    on_grid: &GridClue<W>,
    technique: Technique,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let clue = &on_grid.clue;
    if clue.is_house() || !clue.is_tried() {
        return CONTINUE;
    }
    let marks = on_grid.marks(board);
    let Some(narrowed) = on_grid.narrow(&marks) else { return CONTINUE };
    let mut eliminated = CandidateSet::EMPTY;
    let mut holdings: Vec<(u64, Digits)> = Vec::new();
    for held in each(narrowed.held) {
        let digit = Digit::from_index(held.trailing_zeros() as usize);
        let places = narrowed.places(held);
        let around = board.layout().any_peers(on_grid.cells_at(places)) - on_grid.cells;
        // Where a digit may repeat in the clue, some of its places may have to hold it by themselves.
        let may_repeat = !clue.all_differ(places);
        let mut verdicts = vec![(places, true)];
        for cell in around & board.places(digit) {
            let seen = places & on_grid.slots_of(board.layout().peers(cell));
            if may_repeat && seen.count_ones() > 1 && verdicts.iter().all(|it| it.0 != seen) {
                verdicts.push((seen, !clue.can_fill(&without(&narrowed.marks, seen, held))));
            }
            if verdicts.contains(&(seen, true)) {
                eliminated[digit].insert(cell);
                match holdings.iter_mut().find(|holding| holding.0 == seen) {
                    Some(holding) => holding.1 |= held,
                    None => holdings.push((seen, held)),
                }
            }
        }
    }

    let effect = (!holdings.is_empty()).then_some(Effect::Eliminate(eliminated));
    report(sink, technique, effect, &|step| justify_holdings(board, clue, &holdings, step))
}

/// Gives `step` the argument that these sets of the clue's cells hold these digits.
pub(crate) fn justify_holdings<const W: usize>(
    board: &Board<'_, W>,
    clue: &Arc<Clue>,
    holdings: &[(u64, Digits)],
    step: &mut Step,
) {
    let reading = Reading::new(board, clue);
    reading.show(board, step);
    let of_holding = |&(places, digits): &(u64, Digits)| {
        let cells = slots(places).map(|at| clue.cells[at]).collect();
        board.candidates(cells, DigitSet::from_bits(digits))
    };
    step.extras.clear();
    step.show_once(holdings.iter().flat_map(of_holding).collect());
    step.argument = Some(Box::new(Argument::Holds(reading, holdings.to_vec())));
}

/// A house whose places for a digit all lie in one clue leaves only the ways that have the digit.
pub(crate) fn required_digits<const W: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    for on_grid in &board.layout().whole_clues().all {
        let open = on_grid.cells & board.open();
        let mut needs: Vec<Need> = Vec::new();
        for unit in board.layout().houses() {
            if !(unit.cells & open).has_several() || (unit.cells - on_grid.cells).is_empty() {
                continue;
            }
            for digit in board.marks_in(unit.cells & open).iter() {
                let places = board.places(digit) & unit.cells;
                if places.has_several() && (places - open).is_empty() {
                    let (digit, among) = (DigitSet::from(digit).bits(), on_grid.slots_of(places));
                    if !needs.iter().any(|need| (need.digit, need.among) == (digit, among)) {
                        needs.push(Need { digit, among, times: 1, house: Some(unit.house) });
                    }
                }
            }
        }
        if needs.is_empty() {
            continue;
        }
        let marks = on_grid.marks(board);
        let with_needs = |needs: &[Need]| {
            let mut clue = Clue::clone(&on_grid.clue);
            clue.needs.extend_from_slice(needs);
            clue
        };
        let narrow = |needs: &[Need]| with_needs(needs).narrow(&marks).map(|it| it.marks);
        let Some(left) = narrow(&needs) else { continue };
        if on_grid.narrow(&marks).is_none_or(|alone| alone.marks == left) {
            continue;
        }
        let cells = &on_grid.clue.cells;
        report_narrowing(board, sink, Technique::RequiredDigit, cells, &left, &|step| {
            let mut needs = needs.clone();
            for at in (0..needs.len()).rev() {
                let need = needs.remove(at);
                if narrow(&needs).as_ref() != Some(&left) {
                    needs.insert(at, need);
                }
            }
            justify(board, &Arc::new(with_needs(&needs)), step);
            step.covers = needs.iter().filter_map(|need| need.house).collect();
            step.covers.dedup();
        })?;
    }
    CONTINUE
}
