//! The law of leftovers, for jigsaws.
//!
//! Some rows hold each digit as often as the same number of regions do. So the cells of the rows
//! that are outside those regions hold the same digits as the cells of the regions that are outside
//! the rows.

use super::argument::Argument;
use super::clues::digits;
use super::masks::{Digits, union};
use super::one_clue::report_narrowing;
use crate::logic::bitsets::CellSet;
use crate::logic::board::Board;
use crate::logic::finding::{CONTINUE, Flow, Sink};
use crate::logic::{Step, Technique};
use crate::{HouseKind, Shape};

/// The most cells on each side.
const MOST_CELLS: usize = 6;

pub(crate) fn leftovers<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let layout = board.layout();
    if layout.geometry().shape() != Shape::Jigsaw {
        return CONTINUE;
    }
    let all_of =
        |ids: &[usize]| ids.iter().fold(CellSet::EMPTY, |all, &id| all | layout.houses()[id].cells);
    let houses = |ids: &[usize]| ids.iter().map(|&id| layout.houses()[id].house).collect();
    let square = &layout.squares()[0];
    for length in 1..layout.size() {
        for lines in square.rows.windows(length).chain(square.columns.windows(length)) {
            let within = all_of(lines);
            let regions = layout.regions().iter().filter(|unit| {
                unit.house.kind() == HouseKind::Region
                    && 2 * (unit.cells & within).len() > layout.size()
            });
            let regions: Vec<usize> = regions.map(|unit| unit.id).collect();
            let sides = [within - all_of(&regions), all_of(&regions) - within];
            if regions.len() != length || sides[0].len() > MOST_CELLS {
                continue;
            }
            let cells: Vec<usize> = sides.iter().flat_map(|side| side.iter()).collect();
            let left =
                [matched(board, sides[0], sides[1]), matched(board, sides[1], sides[0])].concat();
            let justify = |step: &mut Step| {
                step.groups = sides.map(|side| board.candidates(side, layout.digits())).into();
                step.groups.retain(|group| !group.is_empty());
                step.show(step.groups.concat());
                (step.houses, step.covers) = (houses(lines), houses(&regions));
                let named = |cell| (layout.cells()[cell], digits(board, cell));
                let sides = sides.map(|side| side.iter().map(named).collect());
                step.argument = Some(Box::new(Argument::Leftovers(sides)));
            };
            if !left.contains(&0) {
                report_narrowing(board, sink, Technique::LawOfLeftovers, &cells, &left, &justify)?;
            }
        }
    }
    CONTINUE
}

/// What each cell of `side` can hold, if it is to have the same digits as `other`.
fn matched<const W: usize>(
    board: &Board<'_, W>,
    side: CellSet<W>,
    other: CellSet<W>,
) -> Vec<Digits> {
    let filled = |cells: CellSet<W>| (cells - board.open()).iter().map(|cell| digits(board, cell));
    let mut owed: Vec<Digits> = filled(other).collect();
    for digit in filled(side) {
        if let Some(at) = owed.iter().position(|&owed| owed == digit) {
            owed.swap_remove(at);
        }
    }
    let owed = union(owed);
    let offered = owed | board.marks_in(other).bits();
    let left = |cell| match board.value(cell) {
        Some(_) => digits(board, cell),
        None => {
            let only_here = owed & !board.marks_in(side - CellSet::of(cell)).bits();
            board.marks(cell).bits() & if only_here == 0 { offered } else { only_here }
        }
    };
    side.iter().map(left).collect()
}
