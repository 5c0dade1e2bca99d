//! Naked and hidden subsets: `N` cells of a house and `N` digits that are confined to each other.

use super::bitsets::{CellSet, MAX_SIZE, at_most, bits, select, two_to};
use super::board::Board;
use super::effect::Effect;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::layout::Unit;
use super::step::Step;
use super::technique::Technique;
use crate::{Digit, DigitSet};

/// Visits each choice of `N` masks, none with fewer than two bits, whose union has `N` bits.
///
/// `visit` gets the choice, as a mask of indices, and the union. Choices come smallest first.
#[inline]
pub(super) fn locked_sets<const N: usize>(
    masks: &[u32],
    mut visit: impl FnMut(u32, u32) -> Flow,
) -> Flow {
    let pool = select(masks, |mask| two_to(mask, N));
    if at_most(pool, N - 1) {
        return CONTINUE;
    }
    // Most choices fail at their second mask, so those two are chosen here, where `N` is known.
    let below = |index: usize| pool & ((1 << index) - 1);
    for highest in bits(pool).skip(N - 1) {
        for next in bits(below(highest)).skip(N - 2) {
            let union = masks[highest] | masks[next];
            if at_most(union, N) {
                choose(
                    masks,
                    below(next),
                    N - 2,
                    N,
                    (1 << highest | 1 << next, union),
                    &mut visit,
                )?;
            }
        }
    }
    CONTINUE
}

/// Extends a choice by `more` masks from `pool`, while the union keeps within `size` bits, and
/// visits those whose union has exactly `size`.
pub(super) fn choose(
    masks: &[u32],
    pool: u32,
    more: usize,
    size: usize,
    (chosen, union): (u32, u32),
    visit: &mut impl FnMut(u32, u32) -> Flow,
) -> Flow {
    if more == 0 {
        return if union.count_ones() as usize == size { visit(chosen, union) } else { CONTINUE };
    }
    for highest in bits(pool).skip(more - 1) {
        let union = union | masks[highest];
        if at_most(union, size) {
            let below = pool & ((1 << highest) - 1);
            choose(masks, below, more - 1, size, (chosen | 1 << highest, union), visit)?;
        }
    }
    CONTINUE
}

/// The candidates of each cell of `unit`, as masks by spot.
pub(super) fn marks_by_spot<const W: usize>(
    board: &Board<'_, W>,
    unit: &Unit<W>,
) -> [u32; MAX_SIZE] {
    let mut masks = [0; MAX_SIZE];
    for (mask, &cell) in masks.iter_mut().zip(&unit.members) {
        *mask = board.marks(cell).bits();
    }
    masks
}

/// Some cells of a house, and as many digits that they must hold.
pub(super) struct Subset<'a, const W: usize> {
    pub unit: &'a Unit<W>,
    pub cells: CellSet<W>,
    pub digits: DigitSet,
}

impl<const W: usize> Subset<'_, W> {
    /// The digits leave the rest of the house.
    pub fn naked_effect(&self, board: &Board<'_, W>) -> Option<Effect<W>> {
        board.elimination(self.unit.cells - self.cells, self.digits)
    }

    /// Other digits leave the cells.
    pub fn hidden_effect(&self, board: &Board<'_, W>) -> Option<Effect<W>> {
        board.elimination(self.cells, board.marks_in(self.cells) - self.digits)
    }

    pub fn justify(&self, board: &Board<'_, W>, step: &mut Step) {
        step.show(board.candidates(self.cells, self.digits));
        step.houses.push(self.unit.house);
    }

    /// Adds the subset to a step that already has a pattern, and keeps that step's digits.
    pub fn append_to(&self, board: &Board<'_, W>, step: &mut Step) {
        step.groups.push(board.candidates(self.cells, self.digits));
        step.pattern.extend(board.candidates(self.cells, self.digits));
        step.cells.extend(self.cells.iter().map(|cell| board.layout().cells()[cell]));
        step.houses.push(self.unit.house);
    }
}

/// Visits the naked subsets of `size` in which the cells of `group` count as one cell that holds
/// `digits`. A subset's cells leave the group out.
pub(super) fn completing<'a, const W: usize>(
    board: &Board<'_, W>,
    unit: &'a Unit<W>,
    group: CellSet<W>,
    digits: DigitSet,
    size: usize,
    mut visit: impl FnMut(Subset<'a, W>) -> Flow,
) -> Flow {
    let pool = unit.spots_of(board.open() - group);
    choose(&marks_by_spot(board, unit), pool, size - 1, size, (0, digits.bits()), &mut |at, set| {
        visit(Subset { unit, cells: unit.cells_at(at), digits: DigitSet::from_bits(set) })
    })
}

/// Visits the naked subsets of `N` cells in `unit`.
pub(super) fn naked_in<'a, const W: usize, const N: usize>(
    board: &Board<'_, W>,
    unit: &'a Unit<W>,
    mut visit: impl FnMut(Subset<'a, W>) -> Flow,
) -> Flow {
    locked_sets::<N>(&marks_by_spot(board, unit)[..unit.members.len()], |spots, digits| {
        visit(Subset { unit, cells: unit.cells_at(spots), digits: DigitSet::from_bits(digits) })
    })
}

/// Visits the hidden subsets of `N` digits in `unit`.
pub(super) fn hidden_in<'a, const W: usize, const N: usize>(
    board: &Board<'_, W>,
    unit: &'a Unit<W>,
    mut visit: impl FnMut(Subset<'a, W>) -> Flow,
) -> Flow {
    locked_sets::<N>(board.spots(unit), |digits, spots| {
        visit(Subset { unit, cells: unit.cells_at(spots), digits: DigitSet::from_bits(digits) })
    })
}

/// The houses with more than `size` empty cells.
pub(super) fn houses_more_open_than<'a, const W: usize>(
    board: &Board<'a, W>,
    size: usize,
) -> impl Iterator<Item = &'a Unit<W>> {
    board.in_focus(board.layout().houses()).filter(move |unit| board.open_count(unit) > size)
}

/// Naked pairs, triples or quads, for `N` of 2, 3 or 4.
pub(crate) fn naked<const W: usize, const N: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][N - 2];
    // In a house with fewer than `2 * N` open cells, the other cells form a smaller hidden subset.
    // With a focus, those have all been taken.
    houses_more_open_than(board, if board.has_focus() { 2 * N - 1 } else { N }).try_for_each(
        |unit| {
            naked_in::<W, N>(board, unit, |set| {
                report(sink, technique, set.naked_effect(board), &|step| set.justify(board, step))
            })
        },
    )
}

/// Hidden pairs, triples or quads, for `N` of 2, 3 or 4.
pub(crate) fn hidden<const W: usize, const N: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][N - 2];
    // In a house with at most `2 * N` open cells, the other cells form a naked subset that is no
    // larger. With a focus, those have all been taken.
    houses_more_open_than(board, if board.has_focus() { 2 * N } else { N }).try_for_each(|unit| {
        hidden_in::<W, N>(board, unit, |set| {
            report(sink, technique, set.hidden_effect(board), &|step| set.justify(board, step))
        })
    })
}

/// Hidden pairs or triples, for `N` of 2 or 3, that leave another digit one place in the house.
pub(crate) fn direct_hidden<const W: usize, const N: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][N - 2];
    houses_more_open_than(board, N).try_for_each(|unit| {
        hidden_in::<W, N>(board, unit, |set| {
            (board.marks_in(set.cells) - set.digits).iter().try_for_each(|digit: Digit| {
                let cell = (board.places(digit) & (unit.cells - set.cells)).single();
                report(sink, technique, cell.map(|cell| Effect::Place(cell, digit)), &|step| {
                    set.justify(board, step);
                    step.extras = board.candidates(set.cells, digit.into());
                })
            })
        })
    })
}
