//! Finds innies and outies, and other steps that add up whole houses.

use super::one_clue::{justify, point_as, report_clue};
use super::remainders::Remainder;
use crate::DigitSet;
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::effect::Effect;
use crate::logic::finding::{CONTINUE, Flow, Sink, report};
use crate::logic::layout::Layout;

/// The most open cells of innies and outies.
pub(super) const FEW_CELLS: usize = 4;

/// The most houses whose single innie or outie is easy to see.
const FEW_HOUSES: usize = 3;

/// One cell that is left over by the cages of a few houses.
pub(crate) fn lone<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let layout = board.layout();
    let remainders = layout.whole_clues().house_sums.on(board);
    for remainder in remainders.all.iter().take_while(|it| it.terms.len() == 1) {
        if is_lone(layout, remainder)
            && let Some(on_grid) = remainder.clue(layout)
            && let Some(left) = on_grid.clue.glance(&on_grid.marks(board))
            && let Some(digit) = DigitSet::from_bits(left[0]).single()
        {
            let effect = Some(Effect::Place(remainder.terms[0].0, digit));
            report(sink, Technique::InnieOrOutie, effect, &|step| {
                justify(board, &on_grid.clue, step)
            })?;
        }
    }
    CONTINUE
}

fn is_lone<const W: usize>(layout: &Layout<W>, remainder: &Remainder<W>) -> bool {
    remainder.terms.len() == 1
        && remainder.house_count(layout) <= FEW_HOUSES
        && remainder.has_fixed_totals(layout)
}

fn is_few<const W: usize>(layout: &Layout<W>, remainder: &Remainder<W>) -> bool {
    remainder.terms.len() <= FEW_CELLS && remainder.has_fixed_totals(layout)
}

/// A few cells that are left over by cages and other fixed totals.
pub(crate) fn few<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let layout = board.layout();
    let remainders = layout.whole_clues().house_sums.on(board);
    for remainder in
        remainders.in_focus(board).filter(|it| is_few(layout, it) && !is_lone(layout, it))
    {
        if let Some(on_grid) = remainder.clue(layout)
            && let Some(left) = on_grid.narrow(&on_grid.marks(board))
        {
            report_clue(board, sink, Technique::InniesAndOuties, &on_grid.clue, &left.marks)?;
        }
    }
    CONTINUE
}

/// Sums that leave more cells or go through arrows and lines, and the digits that any sum must hold.
pub(crate) fn others<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let layout = board.layout();
    for remainder in layout.whole_clues().house_sums.on(board).in_focus(board) {
        let Some(on_grid) = remainder.clue(layout) else { continue };
        let (clue, marks) = (&on_grid.clue, on_grid.marks(board));
        // Of many cells that may repeat, only the bounds are of use.
        let is_tried = remainder.terms.len() <= FEW_CELLS + 1 || clue.sums.is_empty();
        let left =
            if is_tried { on_grid.narrow(&marks).map(|it| it.marks) } else { clue.glance(&marks) };
        let Some(left) = left else { continue };
        if left != marks && !is_few(layout, remainder) {
            report_clue(board, sink, Technique::HouseSum, clue, &left)?;
        } else if is_tried {
            point_as(board, on_grid, Technique::HouseSum, sink)?;
        }
    }
    CONTINUE
}
