//! Unique rectangles as players know them: types 1 to 6, and hidden.
//!
//! Four empty cells on two rows, two columns and two boxes cannot end up holding just two digits,
//! for those could be swapped. That stays so after a corner has lost one of the two to a deduction,
//! which the standard scale does not use. A setter's pencil marks can forbid the swap, so in a
//! pencil-mark puzzle every corner must still have both.

use super::bitsets::CellSet;
use super::board::Board;
use super::candidate::Link;
use super::effect::Effect;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::layout::Unit;
use super::loops::deduce;
use super::step::Step;
use super::subsets::completing;
use super::technique::Technique;
use crate::{Digit, DigitSet};

struct Rectangle<const W: usize> {
    pair: DigitSet,
    /// A corner with no other candidate, its neighbours in its row and column, and its opposite.
    corners: [usize; 4],
    cells: CellSet<W>,
    /// The corners with other candidates. The rest are the *floor*.
    roof: CellSet<W>,
}

/// Visits each rectangle once for every corner of its floor.
fn rectangles<const W: usize>(
    board: &Board<'_, W>,
    mut visit: impl FnMut(&Rectangle<W>) -> Flow,
) -> Flow {
    if !board.is_unique() {
        return CONTINUE;
    }
    let layout = board.layout();
    let bivalue = board.cells_with::<2>();
    for start in bivalue {
        let pair = board.marks(start);
        let [a, b] = [pair.bits().trailing_zeros(), pair.bits().ilog2()]
            .map(|index| board.places(Digit::from_index(index as usize)));
        let floor = bivalue & a & b;
        let usable =
            if board.is_from_marks() { a & b } else { floor | ((a | b) - board.cells_with::<1>()) };
        let mut lines = layout.houses_of(start).filter(|unit| unit.is_line());
        let (Some(row), Some(column)) = (lines.next(), lines.next()) else { continue };
        let others = |line: &Unit<W>| (line.cells & usable) - CellSet::of(start);
        for beside in others(row) {
            for below in others(column) {
                let opposite = (layout.peers(beside) & layout.peers(below) & usable)
                    - row.cells
                    - column.cells;
                for far in opposite {
                    let corners = [start, beside, below, far];
                    let cells: CellSet<W> = corners.into_iter().collect();
                    let fits = |x: CellSet<W>, y: CellSet<W>| {
                        x.contains(far) && y.contains(beside) && y.contains(below)
                    };
                    if (fits(a, b) || fits(b, a)) && is_deadly(board, corners, cells) {
                        visit(&Rectangle { pair, corners, cells, roof: cells - floor })?;
                    }
                }
            }
        }
    }
    CONTINUE
}

/// Whether every house that holds a corner holds two, which are neighbours.
pub(super) fn is_deadly<const W: usize>(
    board: &Board<'_, W>,
    corners: [usize; 4],
    cells: CellSet<W>,
) -> bool {
    let layout = board.layout();
    let [start, beside, below, far] = corners;
    !layout.peers(start).contains(far)
        && !layout.peers(beside).contains(below)
        && cells
            .iter()
            .all(|it| layout.houses_of(it).all(|unit| (unit.cells & cells).has_several()))
}

/// Types 1, 2, 4 and 5, whose deductions are those of any unique loop.
pub(crate) fn with_extras<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    rectangles(board, |found| {
        let floor = found.cells - found.roof;
        let one_extra = (board.marks_in(found.roof) - found.pair).len() == 1;
        if floor.first() == Some(found.corners[0]) && (floor.has_several() || one_extra) {
            deduce(board, found.pair, found.cells, &mut |finding| match finding.technique {
                Technique::UniqueRectangle3 => CONTINUE,
                _ => sink(finding),
            })?;
        }
        CONTINUE
    })
}

/// Type 3: the two roof cells act as one cell of extras, which completes a naked subset. Unlike the
/// standard scale's, the subset has any size, and acts in every house that holds it.
pub(crate) fn with_subset<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let layout = board.layout();
    rectangles(board, |found| {
        let Rectangle { pair, cells, roof, .. } = *found;
        if roof.len() != 2 || (cells - roof).first() != Some(found.corners[0]) {
            return CONTINUE;
        }
        let extras = board.marks_in(roof) - pair;
        for unit in layout.houses_with(roof) {
            for size in extras.len().max(2)..(unit.cells & board.open()).len() {
                completing(board, unit, roof, extras, size, |set| {
                    let victims = layout.common_peers(set.cells | roof);
                    let effect = board.elimination(victims, set.digits);
                    report(sink, Technique::UniqueRectangle3, effect, &|step| {
                        found.justify(board, step);
                        set.append_to(board, step);
                        step.houses =
                            layout.houses_with(set.cells | roof).map(|it| it.house).collect();
                    })
                })?;
            }
        }
        CONTINUE
    })
}

/// Type 6: the roof is a diagonal, and in two parallel sides a digit fits only in the corners. If it
/// were in one roof cell it would be in both, and the floor would hold the other digit.
pub(crate) fn crossed<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    rectangles(board, |found| {
        let [start, beside, below, far] = found.corners;
        if start > far || found.roof != [beside, below].into_iter().collect() {
            return CONTINUE;
        }
        for sides in [[[start, beside], [below, far]], [[start, below], [beside, far]]] {
            for digit in found.pair.iter() {
                let effect = || board.elimination(found.roof, digit.into());
                found.report(board, Technique::UniqueRectangle6, digit, sides, effect, sink)?;
            }
        }
        CONTINUE
    })
}

/// Hidden rectangles: take the corner opposite a two-candidate one. If in both its lines a digit
/// fits only in the rectangle, the other digit in that corner would force the deadly pattern.
pub(crate) fn hidden<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    rectangles(board, |found| {
        let [_, beside, below, far] = found.corners;
        found.pair.iter().try_for_each(|digit| {
            let effect = || board.elimination(CellSet::of(far), found.pair - digit.into());
            let sides = [[far, below], [far, beside]];
            found.report(board, Technique::HiddenRectangle, digit, sides, effect, sink)
        })
    })
}

impl<const W: usize> Rectangle<W> {
    fn justify(&self, board: &Board<'_, W>, step: &mut Step) {
        step.show(board.candidates(self.cells, self.pair));
        step.extras = board.candidates(self.roof, board.layout().digits() - self.pair);
    }

    /// Reports `effect` if both `sides` are strong links on `digit` in their lines.
    fn report(
        &self,
        board: &Board<'_, W>,
        technique: Technique,
        digit: Digit,
        sides: [[usize; 2]; 2],
        effect: impl Fn() -> Option<Effect<W>>,
        sink: &mut Sink<'_, W>,
    ) -> Flow {
        let strong_line = |side: [usize; 2]| {
            let ends: CellSet<W> = side.into_iter().collect();
            let mut lines = board.layout().houses_with(ends).filter(|unit| unit.is_line());
            lines.find(|unit| unit.cells & board.places(digit) == ends)
        };
        let [Some(first), Some(second)] = sides.map(strong_line) else { return CONTINUE };
        report(sink, technique, effect(), &|step| {
            self.justify(board, step);
            step.houses.extend([first.house, second.house]);
            step.links.extend(sides.map(|[from, to]| {
                Link::between(board.name(from, digit), board.name(to, digit), true)
            }));
        })
    }
}
