//! W-Wings. Two cells hold `xy`, and each sees one of the two places of `x` in some house. They
//! cannot both be `x`, so `y` leaves the cells that see both.

use super::board::Board;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::single_digit::Conjugates;
use super::technique::Technique;
use crate::Digit;

pub(crate) fn w_wings<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let mut later = board.cells_with::<2>();
    for first in later {
        later.remove(first);
        let mut digits = board.marks(first).iter();
        let (Some(a), Some(b)) = (digits.next(), digits.next()) else { continue };
        for last in (later & board.places(a) & board.places(b)) - board.layout().peers(first) {
            join(board, [first, last], a, b, sink)?;
            join(board, [first, last], b, a, sink)?;
        }
    }
    CONTINUE
}

/// Reports each strong link on `x` that joins the two cells.
fn join<const W: usize>(
    board: &Board<'_, W>,
    [first, last]: [usize; 2],
    x: Digit,
    y: Digit,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let layout = board.layout();
    let victims = layout.peers(first) & layout.peers(last) & board.places(y);
    if victims.is_empty() {
        return CONTINUE;
    }
    for link in layout.houses().iter().filter_map(|unit| Conjugates::of(board, unit, x)) {
        for [near, far] in link.both_ways() {
            if layout.peers(first).contains(near) && layout.peers(last).contains(far) {
                let effect = board.elimination(victims, y.into());
                report(sink, Technique::WWing, effect, &|step| {
                    let nodes = [(first, y), (first, x), (near, x), (far, x), (last, x), (last, y)];
                    step.alternate(&nodes.map(|(cell, digit)| vec![board.name(cell, digit)]));
                    step.houses.push(link.unit.house);
                })?;
            }
        }
    }
    CONTINUE
}
