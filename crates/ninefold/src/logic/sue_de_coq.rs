//! Sue de Coq. A *core* of cells where a box meets a line has two or more digits to spare. More
//! cells of the line and of the box, which share none of the core's digits, use them up. Then there
//! are as many cells as digits, and each digit is locked in the line, the box or both.
//!
//! A digit that is not the core's may be on both sides, and counts on each.

use smallvec::SmallVec;

use super::als::each_subset;
use super::board::Board;
use super::effect::Effect;
use super::finding::{Flow, MORE, Sink, report};
use super::layout::Unit;
use super::sets::{CandidateSet, CellSet};
use super::technique::Technique;
use crate::DigitSet;

#[derive(Clone, Copy)]
struct Part<const W: usize> {
    cells: CellSet<W>,
    digits: DigitSet,
    /// For the core, the digits that it has to spare; for a side, how many of those it uses up.
    spare: usize,
}

type Parts<const W: usize> = SmallVec<[Part<W>; 128]>;

pub(crate) fn sue_de_coqs<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let (mut cores, mut in_line, mut in_box) = (Parts::new(), Parts::new(), Parts::new());
    for region in board.layout().regions() {
        for crossing in &region.crossings {
            let line = &board.layout().houses()[crossing.other];
            gather(board, line.cells & region.cells, &mut cores, |size, digits| {
                digits.len().checked_sub(size).filter(|&spare| size >= 2 && spare >= 2)
            });
            for core in &cores {
                let uses = |size: usize, digits: DigitSet| {
                    let used = size.checked_sub((digits - core.digits).len())?;
                    // One that uses up every digit that it shares is a subset by itself.
                    (used > 0 && used < core.spare && digits.len() > size).then_some(used)
                };
                gather(board, line.cells - core.cells, &mut in_line, uses);
                if in_line.is_empty() {
                    continue;
                }
                gather(board, region.cells - core.cells, &mut in_box, uses);
                for along in &in_line {
                    for within in in_box.iter().filter(|it| it.spare + along.spare == core.spare) {
                        deduce(board, *core, [(line, *along), (region, *within)], sink)?;
                    }
                }
            }
        }
    }
    MORE
}

/// Fills `parts` with the subsets of `pool` to which `spare` gives a number.
fn gather<const W: usize>(
    board: &Board<'_, W>,
    pool: CellSet<W>,
    parts: &mut Parts<W>,
    spare: impl Fn(usize, DigitSet) -> Option<usize>,
) {
    parts.clear();
    let start = (CellSet::EMPTY, 0, DigitSet::EMPTY);
    each_subset(board, pool & board.open(), start, &mut |cells, size, digits| {
        parts.extend(spare(size, digits).map(|spare| Part { cells, digits, spare }));
    });
}

fn deduce<const W: usize>(
    board: &Board<'_, W>,
    core: Part<W>,
    sides: [(&Unit<W>, Part<W>); 2],
    sink: &mut Sink<'_, W>,
) -> Flow {
    let [(line, along), (region, within)] = sides;
    if !(along.digits & within.digits & core.digits).is_empty() {
        return MORE;
    }
    let mut gone = CandidateSet::EMPTY;
    for (unit, side, other) in [(line, along, within), (region, within, along)] {
        for digit in (side.digits | (core.digits - other.digits)).iter() {
            gone[digit] |= board.places(digit) & (unit.cells - core.cells - side.cells);
        }
    }
    let effect = (!gone.is_empty()).then_some(Effect::Eliminate(gone));
    report(sink, Technique::SueDeCoq, effect, &|step| {
        step.groups.extend([core, along, within].map(|it| board.candidates(it.cells, it.digits)));
        step.show(step.groups.concat());
        step.houses.extend([line.house, region.house]);
    })
}
