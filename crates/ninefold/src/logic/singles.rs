//! Cells and digits with one choice left.

use super::bitsets::{at_most, bits, select};
use super::board::Board;
use super::effect::Effect;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::layout::Unit;
use super::technique::Technique;
use crate::Digit;

/// The last empty cell of a house.
pub(crate) fn full_houses<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    for unit in board.layout().houses() {
        if board.open_count(unit) == 1
            && let Some(cell) = (unit.cells & board.open()).first()
            && let Some(digit) = board.marks(cell).single()
        {
            report_single(board, sink, Technique::FullHouse, Some(unit), cell, digit)?;
        }
    }
    CONTINUE
}

/// A digit with one place left in a house. Boxes come first, being easier to scan.
pub(crate) fn hidden_singles<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    hidden_in_boxes(board, sink)?;
    hidden_in_lines(board, sink)
}

pub(crate) fn hidden_in_boxes<const W: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    hidden_in(board, board.layout().regions(), sink)
}

pub(crate) fn hidden_in_lines<const W: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    hidden_in(board, board.layout().lines(), sink)
}

fn hidden_in<const W: usize>(
    board: &Board<'_, W>,
    houses: &[Unit<W>],
    sink: &mut Sink<'_, W>,
) -> Flow {
    for unit in board.in_focus(houses) {
        let spots = board.spots(unit);
        for index in bits(select(spots, is_single)) {
            let cell = unit.members[spots[index].trailing_zeros() as usize];
            let digit = Digit::from_index(index);
            report_single(board, sink, Technique::HiddenSingle, Some(unit), cell, digit)?;
        }
    }
    CONTINUE
}

/// A cell with one candidate left.
pub(crate) fn naked_singles<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    for cell in board.cells_with::<1>() {
        if let Some(digit) = board.marks(cell).single() {
            report_single(board, sink, Technique::NakedSingle, None, cell, digit)?;
        }
    }
    CONTINUE
}

/// Places naked and hidden singles until none is left, and says whether there was one. The board
/// must have a solution, and had no hidden single before its [changes](Board::changes).
pub(crate) fn place_all<const W: usize>(board: &mut Board<'_, W>) -> bool {
    let open_at_first = board.open();
    loop {
        let open = board.open();
        for cell in board.cells_with::<1>() {
            if let Some(digit) = board.marks(cell).single() {
                board.place(cell, digit);
            }
        }
        // Hidden singles take longer to find, so they wait until no naked one is left.
        if board.open() == open && !open.is_empty() {
            place_hidden(board);
        }
        if board.open() == open {
            return open != open_at_first;
        }
    }
}

fn place_hidden<const W: usize>(board: &mut Board<'_, W>) {
    let changed = board.changes().cells;
    for unit in board.layout().houses().iter().filter(|unit| unit.cells.intersects(changed)) {
        for index in bits(select(board.spots(unit), is_single)) {
            let digit = Digit::from_index(index);
            if let Some(spot) = bits(board.spots_of(unit.id, digit)).next() {
                board.place(unit.members[spot], digit);
            }
        }
    }
}

fn is_single(spots: u32) -> bool {
    (spots != 0) & at_most(spots, 1)
}

fn report_single<const W: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
    technique: Technique,
    unit: Option<&Unit<W>>,
    cell: usize,
    digit: Digit,
) -> Flow {
    report(sink, technique, Some(Effect::Place(cell, digit)), &|step| {
        step.show(vec![board.name(cell, digit)]);
        step.houses.extend(unit.map(|unit| unit.house));
    })
}
