//! Sue de Coq. A *core* of cells where a box meets a line has two or more digits to spare. More
//! cells of the line and of the box, which share none of the core's digits, use them up. Then there
//! are as many cells as digits, and each digit is locked in the line, the box or both.
//!
//! A digit that is not the core's may be on both sides, and counts on each.

use smallvec::SmallVec;

use super::als::each_subset;
use super::bitsets::{CandidateSet, CellSet};
use super::board::Board;
use super::effect::Effect;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::layout::Unit;
use super::technique::Technique;
use crate::DigitSet;

/// The core, or the further cells on one *side*: in the line or in the box.
#[derive(Clone, Copy)]
struct Part<const W: usize> {
    cells: CellSet<W>,
    digits: DigitSet,
    /// For the core, the digits that it has to spare; for a side, how many of those it uses up.
    spare: usize,
}

type Parts<const W: usize> = SmallVec<[Part<W>; 128]>;

pub(crate) fn sue_de_coqs<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let mut cores = Parts::new();
    let mut in_line = Parts::new();
    let mut in_box = Parts::new();
    for region in board.layout().regions() {
        for crossing in &region.crossings {
            let line = &board.layout().houses()[crossing.other];
            gather(board, line.cells & region.cells, &mut cores, |size, digits| {
                digits.len().checked_sub(size).filter(|&spare| size >= 2 && spare >= 2)
            });
            for core in &cores {
                let uses = |size: usize, digits: DigitSet| {
                    let used = size.checked_sub((digits - core.digits).len())?;
                    // A side with no more digits than cells is a naked subset, which is simpler.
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
    CONTINUE
}

/// Fills `parts` with the subsets of `pool` for which `spare`, given their number of cells and
/// their candidates, returns a value.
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
        return CONTINUE;
    }
    let mut eliminated = CandidateSet::EMPTY;
    for (unit, side, other) in [(line, along, within), (region, within, along)] {
        for digit in (side.digits | (core.digits - other.digits)).iter() {
            eliminated[digit] |= board.places(digit) & (unit.cells - core.cells - side.cells);
        }
    }
    let effect = (!eliminated.is_empty()).then_some(Effect::Eliminate(eliminated));
    report(sink, Technique::SueDeCoq, effect, &|step| {
        step.groups.extend([core, along, within].map(|it| board.candidates(it.cells, it.digits)));
        step.show(step.groups.concat());
        step.houses.extend([line.house, region.house]);
    })
}
