//! XY- and XYZ-Wings. A pivot sees two pincers, `xz` and `yz`. If it is `x` or `y`, one of them is
//! `z`; so `z` leaves the cells that see every `z` of the three.

use super::board::Board;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::sets::CellSet;
use super::step::{Link, Step};
use super::technique::Technique;
use crate::Digit;

/// Wings whose pivot is `xy`.
pub(crate) fn xy_wings<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    wings(board, Technique::XyWing, board.cells_with::<2>(), sink)
}

/// Wings whose pivot is `xyz`.
pub(crate) fn xyz_wings<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    wings(board, Technique::XyzWing, board.cells_with::<3>(), sink)
}

fn wings<const W: usize>(
    board: &Board<'_, W>,
    technique: Technique,
    pivots: CellSet<W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let layout = board.layout();
    let bivalue = board.cells_with::<2>();
    let changed = board.cells_in_focus();
    for pivot in pivots & (changed | layout.any_peers(changed & bivalue)) {
        let marks = board.marks(pivot);
        let mut pincers = bivalue & layout.peers(pivot);
        for first in pincers {
            pincers.remove(first);
            let xz = board.marks(first);
            let Some(y) = (marks - xz).single() else { continue };
            for second in pincers & board.places(y) {
                let Some(z) = (board.marks(second) & xz).single() else { continue };
                if marks - z.into() != (xz | y.into()) - z.into() {
                    continue;
                }
                let wing = [pivot, first, second];
                let holders = wing.into_iter().collect::<CellSet<W>>() & board.places(z);
                let effect = board.elimination(layout.common_peers(holders), z.into());
                report(sink, technique, effect, &|step| justify(board, wing, z, step))?;
            }
        }
    }
    CONTINUE
}

fn justify<const W: usize>(board: &Board<'_, W>, wing: [usize; 3], z: Digit, step: &mut Step) {
    let in_cell = |cell| board.candidates(CellSet::of(cell), board.marks(cell));
    step.show(wing.into_iter().flat_map(in_cell).collect());
    for &pincer in &wing[1..] {
        for shared in (board.marks(pincer) - z.into()).iter() {
            let entry = board.name(pincer, shared);
            step.links.push(Link::between(board.name(wing[0], shared), entry, false));
            step.links.push(Link::between(entry, board.name(pincer, z), true));
        }
    }
}
