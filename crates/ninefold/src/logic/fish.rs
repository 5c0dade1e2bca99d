//! Basic fish: the places of a digit in `N` base lines all lie in `N` crossing cover lines, so
//! the rest of the cover lines cannot hold it.

use smallvec::SmallVec;

use super::bitsets::{CellSet, MAX_SIZE, at_most, bits, select};
use super::board::Board;
use super::effect::Effect;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::layout::Unit;
use super::step::Step;
use super::subsets::locked_sets;
use super::technique::Technique;
use crate::Digit;
use crate::sort::StableSort;

/// A fish that eliminates something.
pub(super) struct Fish<'a> {
    pub digit: Digit,
    /// The houses to choose from, and a mask of those chosen.
    pub bases: (&'a [usize], u32),
    pub covers: (&'a [usize], u32),
}

/// The houses that a mask chooses.
pub(super) fn lines<'a, const W: usize>(
    board: &Board<'a, W>,
    (ids, chosen): (&'a [usize], u32),
) -> impl Iterator<Item = &'a Unit<W>> {
    let houses = board.layout().houses();
    bits(chosen).map(move |line| &houses[ids[line]])
}

impl Fish<'_> {
    /// The cells of the base lines, and those of the cover lines.
    pub fn cells<const W: usize>(&self, board: &Board<'_, W>) -> [CellSet<W>; 2] {
        [self.bases, self.covers]
            .map(|side| lines(board, side).fold(CellSet::EMPTY, |cells, unit| cells | unit.cells))
    }

    pub fn effect<const W: usize>(&self, board: &Board<'_, W>) -> Option<Effect<W>> {
        let [bases, covers] = self.cells(board);
        board.elimination(covers - bases, self.digit.into())
    }

    pub fn justify<const W: usize>(&self, board: &Board<'_, W>, step: &mut Step) {
        step.show(board.candidates(self.cells(board)[0], self.digit.into()));
        step.houses.extend(lines(board, self.bases).map(|unit| unit.house));
        step.covers.extend(lines(board, self.covers).map(|unit| unit.house));
    }
}

/// Visits the fish of `N` lines: those based on columns first, then by lines, then by digit.
pub(super) fn each_fish<'a, const W: usize, const N: usize>(
    board: &Board<'a, W>,
    mut visit: impl FnMut(&Fish<'a>) -> Flow,
) -> Flow {
    let squares = board.layout().squares().iter();
    for (bases, covers) in squares.flat_map(|it| [(&it.columns, &it.rows), (&it.rows, &it.columns)])
    {
        let mut found = SmallVec::<[Fish<'a>; 8]>::new();
        for digit in board.digits_in_focus().iter() {
            let mut masks = [0; MAX_SIZE];
            for (mask, &line) in masks.iter_mut().zip(bases) {
                *mask = board.spots_of(line, digit);
            }
            let masks = &masks[..bases.len()];
            // If the digit is open in fewer than `2 * N` lines, the other lines form a smaller fish.
            // With a focus, those have all been taken.
            if board.has_focus() && at_most(select(masks, |mask| mask != 0), 2 * N - 1) {
                continue;
            }
            locked_sets::<N>(masks, |chosen, crossed| {
                if bits(crossed).any(|line| board.spots_of(covers[line], digit) & !chosen != 0) {
                    found.push(Fish { digit, bases: (bases, chosen), covers: (covers, crossed) });
                }
                CONTINUE
            })?;
        }
        found.stable_sort_by_key(|fish| (fish.bases.1, fish.digit));
        found.iter().try_for_each(&mut visit)?;
    }
    CONTINUE
}

/// X-Wings, Swordfish or Jellyfish, for `N` of 2, 3 or 4.
pub(crate) fn basic<const W: usize, const N: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][N - 2];
    each_fish::<W, N>(board, |fish| {
        report(sink, technique, fish.effect(board), &|step| fish.justify(board, step))
    })
}
