//! Locked candidates: all places of a digit in one house lie in a second house, so the rest of
//! the second cannot hold it. That is *pointing* from a box and *claiming* from a line.

use super::bitsets::{CellSet, at_most, bits, select};
use super::board::Board;
use super::effect::Effect;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::layout::Unit;
use super::step::Step;
use super::technique::Technique;
use crate::Digit;

/// A digit of `base` that is confined to `cover`, and has other places in `cover`.
pub(super) struct Lock<'a, const W: usize> {
    pub base: &'a Unit<W>,
    pub cover: &'a Unit<W>,
    pub digit: Digit,
}

impl<const W: usize> Lock<'_, W> {
    pub fn technique(&self) -> Technique {
        if self.base.is_line() { Technique::Claiming } else { Technique::Pointing }
    }

    pub fn victims(&self, board: &Board<'_, W>) -> CellSet<W> {
        board.places(self.digit) & (self.cover.cells - self.base.cells)
    }

    pub fn justify(&self, board: &Board<'_, W>, step: &mut Step) {
        step.show(board.candidates(self.base.cells, self.digit.into()));
        step.houses.push(self.base.house);
        step.covers.push(self.cover.house);
    }
}

/// Visits the locks whose base is a line, or those whose base is not.
pub(super) fn locks<'a, const W: usize>(
    board: &Board<'a, W>,
    from_lines: bool,
    mut visit: impl FnMut(Lock<'a, W>) -> Flow,
) -> Flow {
    let houses = board.layout().houses();
    let bases = if from_lines { board.layout().lines() } else { board.layout().regions() };
    let digits = board.digits_in_focus().bits();
    for base in bases {
        let spots = board.spots(base);
        let digits = digits & select(spots, |spots| !at_most(spots, 1));
        if digits == 0 {
            continue;
        }
        for crossing in &base.crossings {
            let confined = digits & select(spots, |spots| spots & !crossing.here == 0);
            if confined != 0 {
                let cover = &houses[crossing.other];
                let elsewhere_in_cover =
                    select(board.spots(cover), |spots| spots & !crossing.there != 0);
                for index in bits(confined & elsewhere_in_cover) {
                    visit(Lock { base, cover, digit: Digit::from_index(index) })?;
                }
            }
        }
    }
    CONTINUE
}

/// Pointing or claiming that only eliminates.
fn eliminating<const W: usize>(
    board: &Board<'_, W>,
    from_lines: bool,
    sink: &mut Sink<'_, W>,
) -> Flow {
    locks(board, from_lines, |lock| {
        let effect = board.elimination(lock.victims(board), lock.digit.into());
        report(sink, lock.technique(), effect, &|step| lock.justify(board, step))
    })
}

/// Pointing or claiming that leaves the digit one place in another house of the base's kind, and
/// places it there. That house is the step's second cover.
fn direct<const W: usize>(board: &Board<'_, W>, from_lines: bool, sink: &mut Sink<'_, W>) -> Flow {
    let technique = if from_lines { Technique::DirectClaiming } else { Technique::DirectPointing };
    locks(board, from_lines, |lock| {
        let victims = lock.victims(board);
        for crossing in &lock.cover.crossings {
            let unit = &board.layout().houses()[crossing.other];
            let places = board.places(lock.digit) & unit.cells;
            if unit.house.kind() == lock.base.house.kind()
                && places.intersects(victims)
                && let Some(cell) = (places - victims).single()
            {
                report(sink, technique, Some(Effect::Place(cell, lock.digit)), &|step| {
                    lock.justify(board, step);
                    step.covers.push(unit.house);
                    step.extras = board.candidates(places & victims, lock.digit.into());
                })?;
            }
        }
        CONTINUE
    })
}

pub(crate) fn pointing<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    eliminating(board, false, sink)
}

pub(crate) fn claiming<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    eliminating(board, true, sink)
}

pub(crate) fn direct_pointing<const W: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    direct(board, false, sink)
}

pub(crate) fn direct_claiming<const W: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    direct(board, true, sink)
}
