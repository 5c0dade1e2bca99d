//! Avoidable rectangles: unique rectangles of which the player has already filled some corners.
//!
//! Four cells on two rows, two columns and two boxes cannot end up holding just two digits, unless
//! one of them is a given. Otherwise the two digits could be swapped for a second solution.

use super::bitsets::CellSet;
use super::board::Board;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::rectangles::is_deadly;
use super::step::Step;
use super::technique::Technique;
use crate::sort::StableSort;
use crate::{Digit, DigitSet};

/// A cell, and the digit that it would hold in the deadly pattern.
type Corner = (usize, Digit);

/// Visits each rectangle that has two filled corners side by side, and no given. Those come first,
/// and the corner opposite each is two places later.
fn rectangles<const W: usize>(
    board: &Board<'_, W>,
    mut visit: impl FnMut([Corner; 4]) -> Flow,
) -> Flow {
    // A setter's pencil marks may forbid the swap, and a filled cell no longer shows its marks.
    if !board.is_unique() || board.is_from_marks() {
        return CONTINUE;
    }
    let layout = board.layout();
    let square = &layout.squares()[0];
    for lines in [&square.rows, &square.columns] {
        let lines = lines.iter().map(|&line| &layout.houses()[line]);
        for line in lines.clone() {
            let entries = line.members.iter().enumerate().filter_map(|(spot, &cell)| {
                Some((spot, cell, board.value(cell).filter(|_| !board.givens().contains(cell))?))
            });
            for (spot, first, a) in entries.clone() {
                for (later_spot, second, b) in entries.clone().filter(|it| it.0 > spot) {
                    for other in lines.clone() {
                        let [third, fourth] = [later_spot, spot].map(|it| other.members[it]);
                        if !may_hold(board, third, a) || !may_hold(board, fourth, b) {
                            continue;
                        }
                        let cells = [first, second, fourth, third];
                        if is_deadly(board, cells, cells.into_iter().collect()) {
                            visit([(first, a), (second, b), (third, a), (fourth, b)])?;
                        }
                    }
                }
            }
        }
    }
    CONTINUE
}

/// Whether `digit` is a candidate of `cell`, or has been entered there.
fn may_hold<const W: usize>(board: &Board<'_, W>, cell: usize, digit: Digit) -> bool {
    board.places(digit).contains(cell)
        || board.value(cell) == Some(digit) && !board.givens().contains(cell)
}

/// Type 1: three corners are filled, so the fourth cannot complete the pattern.
pub(crate) fn with_one_open<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    rectangles(board, |corners| {
        let (cell, digit) = match [2, 3].map(|at| board.open().contains(corners[at].0)) {
            [true, false] => corners[2],
            [false, true] => corners[3],
            _ => return CONTINUE,
        };
        // It has two filled sides, and is reported for the one in a row.
        let [first, second] = [0, 1].map(|at| board.layout().cells()[corners[at].0]);
        if first.row() != second.row() {
            return CONTINUE;
        }
        let effect = board.elimination(CellSet::of(cell), digit.into());
        report(sink, Technique::AvoidableRectangle1, effect, &|step| justify(board, corners, step))
    })
}

/// Type 2: the two open corners have the same single extra candidate, which one of them must hold.
pub(crate) fn with_two_open<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    rectangles(board, |corners| {
        let extras_of = |(cell, digit): Corner| -> DigitSet { board.marks(cell) - digit.into() };
        let extra = extras_of(corners[2]);
        if extra.len() != 1 || extras_of(corners[3]) != extra {
            return CONTINUE;
        }
        let open = CellSet::of(corners[2].0) | CellSet::of(corners[3].0);
        let effect = board.elimination(board.layout().common_peers(open), extra);
        report(sink, Technique::AvoidableRectangle2, effect, &|step| {
            justify(board, corners, step);
            step.extras = board.candidates(open, extra);
        })
    })
}

/// The pattern is the deadly one, so it includes the digits of the filled corners.
fn justify<const W: usize>(board: &Board<'_, W>, corners: [Corner; 4], step: &mut Step) {
    let mut pattern = corners.map(|(cell, digit)| board.name(cell, digit)).to_vec();
    pattern.stable_sort();
    step.show(pattern);
}
