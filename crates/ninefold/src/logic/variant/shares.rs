//! Clues that share a house, and so compete for its digits.

use std::sync::Arc;

use super::argument::{Argument, Share};
use super::clues::GridClue;
use super::fill::without;
use super::masks::{Digits, combinations, each, span, union};
use crate::DigitSet;
use crate::logic::bitsets::{CandidateSet, CellSet};
use crate::logic::board::Board;
use crate::logic::effect::Effect;
use crate::logic::finding::{CONTINUE, Flow, Sink, report};
use crate::logic::layout::Unit;
use crate::logic::{Step, Technique};
use crate::sort::StableSort;

/// The most cells of a share.
const MOST_CELLS: usize = 6;

/// The most sets that a person compares with those of another share.
const MOST_COMPARED: usize = 10;

/// The most groups of digits of one size that are counted in a house.
const MOST_GROUPS: usize = 130;

/// The even digits.
pub(crate) const EVENS: Digits = 0xAAAA_AAAA;

/// The open cells that a clue has in a house, or a lone cell, and the sets of digits they can hold.
struct Part<'a, const W: usize> {
    clue: Option<&'a GridClue<W>>,
    cells: CellSet<W>,
    sets: Vec<Digits>,
}

impl<const W: usize> Part<'_, W> {
    /// How many of `digits` it holds at least.
    fn takes(&self, digits: Digits) -> u32 {
        self.sets.iter().map(|set| (set & digits).count_ones()).min().unwrap_or(0)
    }

    fn share(&self, board: &Board<'_, W>) -> Share {
        Share {
            clue: self.clue.map(|it| Arc::clone(&it.clue)),
            cells: self.cells.iter().map(|cell| board.layout().cells()[cell]).collect(),
            sets: self.sets.clone(),
        }
    }
}

/// The parts of clues in a house and then, if there is one, its lone cells.
fn parts<'a, const W: usize>(board: &Board<'a, W>, unit: &Unit<W>) -> Vec<Part<'a, W>> {
    let open = unit.cells & board.open();
    let mut parts = Vec::new();
    for clue in &board.layout().whole_clues().all {
        let cells = clue.cells & open;
        if (2..=MOST_CELLS).contains(&cells.len())
            && cells != open
            && clue.clue.is_tried()
            && let Some(sets) = clue.sets(&clue.marks(board), clue.slots_of(cells))
            && !sets.is_empty()
        {
            parts.push(Part { clue: Some(clue), cells, sets });
        }
    }
    if !parts.is_empty() {
        let sets = |cell| each(board.marks(cell).bits()).collect();
        parts.extend(open.iter().map(|it| Part {
            clue: None,
            cells: CellSet::of(it),
            sets: sets(it),
        }));
    }
    parts
}

fn show<const W: usize>(
    board: &Board<'_, W>,
    unit: &Unit<W>,
    parts: &[&Part<'_, W>],
    digits: Digits,
    step: &mut Step,
) {
    let digits = DigitSet::from_bits(digits);
    step.groups = parts.iter().map(|part| board.candidates(part.cells, digits)).collect();
    step.show(step.groups.concat());
    step.houses.push(unit.house);
    step.rule = parts.iter().find_map(|part| part.clue?.clue.rule()).cloned();
}

/// A clue cannot take a set of digits that would leave nothing for another clue or cell.
pub(crate) fn blocked<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    for unit in board.layout().houses() {
        let parts = parts(board, unit);
        let short = || parts.iter().filter(|part| part.sets.len() <= MOST_COMPARED);
        for part in short() {
            let Some(on_grid) = part.clue else { break };
            for other in short().filter(|other| !other.cells.intersects(part.cells)) {
                let leaves_room = |set: &Digits| other.sets.iter().any(|other| other & set == 0);
                if part.sets.iter().all(leaves_room) || !part.sets.iter().any(leaves_room) {
                    continue;
                }
                let (marks, slots) = (on_grid.marks(board), on_grid.slots_of(part.cells));
                let mut left = vec![0; marks.len()];
                let mut held = Digits::MAX;
                for set in part.sets.iter().copied().filter(leaves_room) {
                    held &= set;
                    let narrowed = on_grid.narrow(&without(&marks, slots, !set));
                    for (left, more) in
                        left.iter_mut().zip(narrowed.iter().flat_map(|it| &it.marks))
                    {
                        *left |= more;
                    }
                }
                let mut eliminated = CandidateSet::EMPTY;
                for cell in part.cells {
                    let left = DigitSet::from_bits(left[on_grid.clue.slot(cell)]);
                    eliminated.add(CellSet::of(cell), board.marks(cell) - left);
                }
                for digit in DigitSet::from_bits(held).iter() {
                    eliminated[digit] |= board.places(digit) & (unit.cells - part.cells);
                }
                let effect = (!eliminated.is_empty()).then_some(Effect::Eliminate(eliminated));
                report(sink, Technique::BlockedCombination, effect, &|step| {
                    show(board, unit, &[part, other], Digits::MAX, step);
                    let argument = Argument::Blocked(part.share(board), other.share(board));
                    step.argument = Some(Box::new(argument));
                })?;
            }
        }
    }
    CONTINUE
}

/// Clues and cells that take all the even digits of a house, or all its odd ones.
pub(crate) fn parity<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    count(board, Technique::Parity, |missing| vec![missing & EVENS, missing & !EVENS], sink)
}

/// The same for up to four digits, and for the low or the high ones.
pub(crate) fn subsets<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let size = board.layout().size() as i32;
    let groups = |missing| {
        let small = (2..=4).filter_map(|count| combinations(missing, count, None, MOST_GROUPS));
        let halves = [span(1, size / 2), span(size - size / 2 + 1, size)];
        small.flatten().chain(halves.map(|half| half & missing)).collect()
    };
    count(board, Technique::ClueSubset, groups, sink)
}

/// Reports the groups of a house's missing digits that parts use up between them.
fn count<const W: usize>(
    board: &Board<'_, W>,
    technique: Technique,
    groups: impl Fn(Digits) -> Vec<Digits>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    for unit in board.layout().houses() {
        let parts = parts(board, unit);
        if parts.is_empty() {
            continue;
        }
        let mut reported = CandidateSet::EMPTY;
        let missing = union(unit.cells.iter().map(|cell| board.marks(cell).bits()));
        for digits in groups(missing).into_iter().filter(|digits| digits.count_ones() > 1) {
            let Some(takers) = takers(&parts, digits) else { continue };
            let others = takers.iter().fold(unit.cells, |left, (part, _)| left - part.cells);
            let Some(Effect::Eliminate(eliminated)) =
                board.elimination(others, DigitSet::from_bits(digits))
            else {
                continue;
            };
            if eliminated.iter().all(|(cell, digit)| reported[digit].contains(cell)) {
                continue;
            }
            reported.extend(&eliminated);
            report(sink, technique, Some(Effect::Eliminate(eliminated)), &|step| {
                show(board, unit, &Vec::from_iter(takers.iter().map(|it| it.0)), digits, step);
                let shares = takers.iter().map(|(part, count)| (part.share(board), *count));
                step.argument = Some(Box::new(Argument::Count(digits, shares.collect())));
            })?;
        }
    }
    CONTINUE
}

/// Parts without a cell in common, a clue's among them, that take all of `digits`.
fn takers<'p, 'a, const W: usize>(
    parts: &'p [Part<'a, W>],
    digits: Digits,
) -> Option<Vec<(&'p Part<'a, W>, u32)>> {
    let lone_takers = |cells: CellSet<W>| {
        let lone = parts.iter().filter(|part| part.clue.is_none() && part.cells.intersects(cells));
        lone.map(|part| part.takes(digits)).sum::<u32>()
    };
    // A clue is of use only if it takes more than its cells would by themselves.
    let counted = parts.iter().map(|part| (part, part.takes(digits)));
    let mut useful: Vec<_> = counted
        .filter(|&(part, count)| {
            count > 0 && (part.clue.is_none() || count > lone_takers(part.cells))
        })
        .collect();
    useful.first()?.0.clue?;
    useful
        .stable_sort_by_key(|(part, count)| (part.clue.is_none(), part.cells.len() as u32 - count));
    let mut covered = CellSet::EMPTY;
    useful.retain(|(part, _)| {
        let is_apart = !covered.intersects(part.cells);
        if is_apart {
            covered |= part.cells;
        }
        is_apart
    });
    (useful.iter().map(|it| it.1).sum::<u32>() == digits.count_ones()).then_some(useful)
}
