//! Writes out a failed trial as a proof, with only the moves that its fault depends on.
//!
//! It walks back from the fault, and keeps for each cell the digits whose loss is still to be
//! accounted for.

use std::sync::Arc;

use super::argument::{Claim, Ground, Line};
use super::fill::without;
use super::masks::{Digits, Marks, each, slots};
use super::trial::{Cause, Trial, digit_of};
use crate::Cell;
use crate::logic::bitsets::CellSet;

struct Writer<'t, 'r, const W: usize> {
    trial: &'t mut Trial<'r, W>,
    needed: &'t mut [Digits],
}

/// The lines from the trial's assumption to its `fault`. The trial is left at its start.
pub(super) fn proof<const W: usize>(trial: &mut Trial<'_, W>, fault: Cause) -> Vec<Line> {
    let mut needed = vec![0; trial.marks.len()];
    Writer { trial, needed: &mut needed }.back_to(0, fault)
}

impl<const W: usize> Writer<'_, '_, W> {
    /// The lines for the losses after the first `count`, which are taken back.
    fn back_to(&mut self, count: usize, fault: Cause) -> Vec<Line> {
        let mut lines = vec![self.line(fault, &[])];
        while let Some(start) = self.trial.losses[count..].iter().rposition(|it| it.starts_move) {
            let losses = &self.trial.losses[count + start..];
            let cause = losses[0].cause;
            let wanted =
                losses.iter().map(|loss| (loss.cell, loss.digits & self.needed[loss.cell]));
            let wanted: Vec<_> = wanted.filter(|loss| loss.1 != 0).collect();
            self.trial.rewind(count + start);
            if !wanted.is_empty() || matches!(cause, Cause::Assumed(..)) {
                wanted.iter().for_each(|&(cell, digits)| self.needed[cell] &= !digits);
                lines.push(self.line(cause, &wanted));
            }
        }
        lines.reverse();
        without_repeats(lines)
    }

    fn name(&self, cell: usize) -> Cell {
        self.trial.rules.layout.cells()[cell]
    }

    fn names(&self, cells: CellSet<W>) -> Vec<Cell> {
        cells.iter().map(|cell| self.name(cell)).collect()
    }

    /// Notes that the line relies on `cell` having lost those of `digits` that it has lost.
    fn rely_on(&mut self, cell: usize, digits: Digits) {
        self.needed[cell] |= digits & self.trial.rules.start[cell] & !self.trial.marks[cell];
    }

    fn claim(&self, cell: usize, before: Digits, lost: Digits) -> Claim {
        Claim::Cell { cell: self.name(cell), left: before & !lost, lost }
    }

    /// The line for a move with these losses, on the marks before it. A fault has no losses.
    fn line(&mut self, cause: Cause, losses: &[(usize, Digits)]) -> Line {
        let rules = self.trial.rules;
        let plainly = |writer: &Self| -> Vec<Claim> {
            losses.iter().map(|&(cell, lost)| writer.claim(cell, rules.start[cell], lost)).collect()
        };
        match cause {
            Cause::Assumed(cell, digit) => {
                let claim = self.claim(cell, rules.start[cell], rules.start[cell] & !digit);
                Line::new(vec![claim], Ground::Assumed)
            }
            Cause::Cell(cell) => {
                self.rely_on(cell, Digits::MAX);
                let lost = rules.start[cell] & !self.trial.marks[cell];
                let claim = losses.first().map(|_| self.claim(cell, rules.start[cell], lost));
                Line::new(Vec::from_iter(claim), Ground::Cell(self.name(cell)))
            }
            Cause::House(house, digit) | Cause::HousePoints(house, digit) => {
                let unit = &rules.layout.houses()[house];
                unit.members.iter().for_each(|&cell| self.rely_on(cell, digit));
                let mut claims = Vec::new();
                if !losses.is_empty() {
                    claims.push(self.somewhere(digit, self.trial.places(house, digit)));
                }
                if matches!(cause, Cause::HousePoints(..)) {
                    claims.extend(plainly(self));
                }
                Line::new(claims, Ground::House(unit.house, digit_of(digit)))
            }
            Cause::Pair(cells) => {
                cells.iter().for_each(|&cell| self.rely_on(cell, Digits::MAX));
                let digits = self.trial.marks[cells[0]];
                Line::new(plainly(self), Ground::Pair(cells.map(|cell| self.name(cell)), digits))
            }
            Cause::Clue(index) => {
                let on_grid = rules.clues[index];
                let slot = |cell| on_grid.clue.slot(cell);
                let follows = |marks: &Marks| match on_grid.narrow(marks) {
                    Some(left) => {
                        let is_lost =
                            |&(cell, lost): &(usize, Digits)| left.marks[slot(cell)] & lost == 0;
                        !losses.is_empty() && losses.iter().all(is_lost)
                    }
                    None => true,
                };
                let (marks, premises) = self.premises(index, follows);
                let claim =
                    |&(cell, lost): &(usize, Digits)| self.claim(cell, marks[slot(cell)], lost);
                let ground = Ground::Clue(Arc::clone(&on_grid.clue));
                Line { claims: losses.iter().map(claim).collect(), ground, premises }
            }
            Cause::CluePoints(index, digit) => {
                let on_grid = rules.clues[index];
                let seen =
                    losses.iter().fold(on_grid.cells, |all, it| all & rules.layout.peers(it.0));
                let seen = on_grid.slots_of(seen);
                let (marks, premises) = self
                    .premises(index, |marks| !on_grid.clue.can_fill(&without(marks, seen, digit)));
                let left = on_grid.narrow(&marks).map_or(marks, |narrowed| narrowed.marks);
                let places = slots(seen).filter(|&at| left[at] & digit != 0);
                let places = places.map(|at| on_grid.clue.cells[at]).collect();
                let claims = [vec![self.somewhere(digit, places)], plainly(self)].concat();
                Line { claims, ground: Ground::Clue(Arc::clone(&on_grid.clue)), premises }
            }
            Cause::Refuted(cell, digit) => {
                let count = self.trial.losses.len();
                let fault = self.trial.assume(cell, digit, usize::MAX);
                let lines =
                    self.back_to(count, fault.expect_err("the same trial meets the same fault"));
                Line::new(plainly(self), Ground::Refuted(lines))
            }
        }
    }

    fn somewhere(&self, digit: Digits, places: CellSet<W>) -> Claim {
        Claim::Somewhere { digit: digit_of(digit), cells: self.names(places), not_in: Vec::new() }
    }

    /// Gives a clue's cells back as many digits as they can have while the line still `follows`,
    /// and relies on the other losses. Returns those marks, and what they say.
    fn premises(&mut self, clue: usize, follows: impl Fn(&Marks) -> bool) -> (Marks, Vec<Claim>) {
        let rules = self.trial.rules;
        let cells = &rules.clues[clue].clue.cells;
        let mut marks = self.trial.marks_of(clue);
        // The latest losses have the longest histories, so they are given back first.
        let latest_first = self.trial.losses.iter().rev();
        let lost: Vec<(usize, Digits)> = latest_first
            .filter_map(|loss| Some((cells.iter().position(|&it| it == loss.cell)?, loss.digits)))
            .collect();
        let whole_cells = lost.iter().map(|&(at, _)| (at, rules.start[cells[at]]));
        let digits = lost.iter().flat_map(|&(at, digits)| each(digits).map(move |it| (at, it)));
        let is_assumed = |at: usize| {
            self.trial
                .losses
                .iter()
                .any(|it| it.cell == cells[at] && matches!(it.cause, Cause::Assumed(..)))
        };
        for (at, digits) in whole_cells.chain(digits.filter(|&(at, _)| !is_assumed(at))) {
            let kept = marks[at];
            marks[at] |= digits;
            if marks[at] != kept && !follows(&marks) {
                marks[at] = kept;
            }
        }
        let mut premises = Vec::new();
        for (&cell, &left) in cells.iter().zip(&marks).filter(|it| rules.start[*it.0] != *it.1) {
            self.rely_on(cell, !left);
            premises.push(self.claim(cell, rules.start[cell], rules.start[cell] & !left));
        }
        (marks, premises)
    }
}

/// Drops the lines that say that a cell has one digit left, where an earlier line has settled it.
fn without_repeats(mut lines: Vec<Line>) -> Vec<Line> {
    let mut settled: Vec<Cell> = Vec::new();
    lines.retain(|line| {
        let is_repeat = matches!(line.ground, Ground::Cell(cell) if settled.contains(&cell));
        settled.extend(line.claims.iter().filter_map(|claim| Some(claim.settled()?.cell)));
        !is_repeat || line.claims.is_empty()
    });
    lines
}
