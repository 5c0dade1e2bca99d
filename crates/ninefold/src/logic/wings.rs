//! Wings: a pivot and the pincers that it sees, one of which must hold `z`. So `z` leaves the cells
//! that see every `z` of the wing.
//!
//! In an XY- or XYZ-Wing the pincers are `xz` and `yz`. If the pivot is `x` or `y`, one of them is
//! `z`. A WXYZ-Wing has four cells with four candidates between them. The places of `w` in the wing
//! all see each other, as do those of `x` and of `y`, so these digits fill at most three cells.

use super::bitsets::CellSet;
use super::board::Board;
use super::candidate::Link;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::step::Step;
use super::technique::Technique;
use crate::{Digit, DigitSet};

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

/// Wings of four cells. The pivot may have any two or more of the four digits.
pub(crate) fn wxyz_wings<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let small = board.cells_with::<2>() | board.cells_with::<3>() | board.cells_with::<4>();
    for pivot in small {
        let pincers = small & board.layout().peers(pivot);
        add_pincers(board, pivot, CellSet::of(pivot), board.marks(pivot), pincers, sink)?;
    }
    CONTINUE
}

/// Tries every way to extend `wing`, whose candidates are `digits`, to four cells from `pool`.
fn add_pincers<const W: usize>(
    board: &Board<'_, W>,
    pivot: usize,
    wing: CellSet<W>,
    digits: DigitSet,
    mut pool: CellSet<W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    if wing.len() == 4 {
        return report_wxyz_wing(board, pivot, wing, digits, sink);
    }
    for pincer in pool {
        pool.remove(pincer);
        let digits = digits | board.marks(pincer);
        if digits.len() <= 4 {
            add_pincers(board, pivot, wing | CellSet::of(pincer), digits, pool, sink)?;
        }
    }
    CONTINUE
}

/// Reports four cells with at most four candidates, if they form a wing that eliminates something.
fn report_wxyz_wing<const W: usize>(
    board: &Board<'_, W>,
    pivot: usize,
    wing: CellSet<W>,
    digits: DigitSet,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let layout = board.layout();
    let sees_all = |cell, cells: CellSet<W>| cells - layout.peers(cell) == CellSet::of(cell);
    let can_repeat = |&digit: &Digit| {
        let places = board.places(digit) & wing;
        !places.iter().all(|cell| sees_all(cell, places))
    };
    let repeatable: DigitSet = digits.iter().filter(can_repeat).collect();
    let Some(z) = repeatable.single() else { return CONTINUE };
    // Three cells with only three candidates make a simpler pattern.
    if wing.iter().any(|cell| board.marks_in(wing - CellSet::of(cell)).len() < 4) {
        return CONTINUE;
    }
    // If several cells could be the pivot, the wing is reported for the first.
    if wing.iter().find(|&cell| sees_all(cell, wing)) != Some(pivot) {
        return CONTINUE;
    }
    let effect = board.elimination(layout.common_peers(board.places(z) & wing), z.into());
    report(sink, Technique::WxyzWing, effect, &|step| {
        let mut pattern = board.candidates(CellSet::of(pivot), digits);
        pattern.extend(board.candidates(wing - CellSet::of(pivot), digits));
        step.show(pattern);
    })
}
