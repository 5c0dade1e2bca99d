//! Finders for killer cages, and for the innies and outies that they leave.

use std::sync::Arc;

use smallvec::SmallVec;

use super::total::{Source, Total};
use crate::logic::bitsets::{CandidateSet, CellSet};
use crate::logic::board::Board;
use crate::logic::effect::Effect;
use crate::logic::finding::{CONTINUE, Finding, Flow, Sink, report};
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::logic::variant::clue::{Clue, Tally};
use crate::logic::variant::masks::slot_set;
use crate::logic::variant::one_clue::{justify, justify_holdings};
use crate::logic::variant::remainders::{clue_of_tally, house_total};
use crate::{Digit, DigitSet, House};

/// Innies and outies with more open cells than this are hard to work out.
const MOST_OPEN_LEFTOVERS: usize = 4;

/// The open cells of a [`Total`], and what they must add up to.
struct OpenTotal<'b, const W: usize> {
    board: &'b Board<'b, W>,
    whole: &'b Total<W>,
    terms: SmallVec<[(usize, i32); 9]>,
    remainder: i32,
}

/// Those of `totals` that have a cell in focus, and whose number of open cells is in `counts`.
fn open_totals<'b, const W: usize>(
    board: &'b Board<'b, W>,
    totals: &'b [Total<W>],
    counts: std::ops::RangeInclusive<usize>,
) -> impl Iterator<Item = OpenTotal<'b, W>> {
    let is_wanted = move |it: &&Total<W>| {
        it.cells.intersects(board.cells_in_focus())
            && counts.contains(&(it.cells & board.open()).len())
    };
    totals.iter().filter(is_wanted).map(move |whole| {
        let placed = whole
            .terms
            .iter()
            .filter_map(|&(cell, sign)| Some(sign * i32::from(board.value(cell)?.get())));
        let terms = whole.terms.iter().copied().filter(|&(cell, _)| board.open().contains(cell));
        OpenTotal {
            board,
            whole,
            terms: terms.collect(),
            remainder: whole.total - placed.sum::<i32>(),
        }
    })
}

/// A digit for each open cell of a total.
type Filling = SmallVec<[Digit; 9]>;

impl<const W: usize> OpenTotal<'_, W> {
    fn marks(&self) -> SmallVec<[DigitSet; 9]> {
        self.terms.iter().map(|&(cell, _)| self.board.marks(cell)).collect()
    }

    /// Extends `filling` with digits from `marks` so that the cells add up, if that can be done.
    fn fill(&self, marks: &[DigitSet], filling: &mut Filling, remainder: i32) -> bool {
        let at = filling.len();
        let Some(&(cell, sign)) = self.terms.get(at) else { return remainder == 0 };
        // Bounds on what the later cells can add up to.
        let (mut least, mut most) = (0, 0);
        for (marks, &(_, sign)) in marks.iter().zip(&self.terms).skip(at + 1) {
            let ends = [marks.bits().trailing_zeros() + 1, 32 - marks.bits().leading_zeros()];
            let [low, high] = ends.map(|digit| sign * digit as i32);
            least += low.min(high);
            most += low.max(high);
        }
        let peers = self.board.layout().peers(cell);
        let seen = self.terms.iter().zip(&*filling).filter(|(term, _)| peers.contains(term.0));
        (marks[at] - seen.map(|(_, &digit)| digit).collect()).iter().any(|digit| {
            let left = remainder - sign * i32::from(digit.get());
            filling.truncate(at);
            filling.push(digit);
            (least..=most).contains(&left) && self.fill(marks, filling, left)
        })
    }

    fn filling(&self, marks: &[DigitSet]) -> Option<Filling> {
        let mut filling = Filling::new();
        self.fill(marks, &mut filling, self.remainder).then_some(filling)
    }

    /// For each cell, the digits that it has in some filling.
    fn possible(&self) -> SmallVec<[DigitSet; 9]> {
        let mut left = self.marks();
        let mut used: SmallVec<[DigitSet; 9]> = SmallVec::from_elem(DigitSet::EMPTY, left.len());
        for at in 0..left.len() {
            while let Some(digit) = (left[at] - used[at]).iter().next() {
                let mut trial = left.clone();
                trial[at] = digit.into();
                match self.filling(&trial) {
                    Some(filling) => {
                        for (cell, digit) in filling.into_iter().enumerate() {
                            used[cell].insert(digit);
                        }
                    }
                    None => left[at].remove(digit),
                }
            }
        }
        used
    }

    /// The same sum as a whole clue, from which a step takes its wording.
    fn clue(&self) -> Option<Arc<Clue>> {
        let layout = self.board.layout();
        let houses = match &self.whole.source {
            Source::Cage(cage) => return layout.whole_clues().of_rule(cage, self.whole.cells),
            Source::Houses(houses) => houses.clone(),
        };
        let total = house_total(layout) * houses.len() as i32;
        let worth =
            |&(cell, sign): &(usize, i32)| Some(sign * i32::from(self.board.value(cell)?.get()));
        let placed = self.whole.terms.iter().filter_map(worth).collect();
        let cages = self.cage_sums(&houses, total - self.whole.total);
        let tally = Tally { houses, total, cages, placed, ..Tally::default() };
        clue_of_tally(layout, tally, &self.terms, self.remainder).map(Arc::new)
    }

    /// The sums of the cages that were taken from `houses`, which add up to `total`. Where cages
    /// overlap or let digits repeat, it may be just that total.
    fn cage_sums(&self, houses: &[House], total: i32) -> Vec<i32> {
        let layout = self.board.layout();
        let units = layout.houses().iter().filter(|unit| houses.contains(&unit.house));
        let within = units.fold(CellSet::EMPTY, |all, unit| all | unit.cells);
        // The cages cover the houses without the innies, and the outies.
        let covered = (within - self.whole.cells) | (self.whole.cells - within);
        let taken = layout.cages().iter().filter(|cage| (cage.cells - covered).is_empty());
        let sums: Vec<i32> = taken.map(|cage| cage.total).collect();
        if sums.iter().sum::<i32>() == total { sums } else { vec![total] }
    }

    fn justify(&self, step: &mut Step) {
        if let Some(clue) = self.clue() {
            justify(self.board, &clue, step);
        }
    }

    /// Reports the cells that can hold only one digit, or else the candidates that no filling has.
    fn deduce(&self, technique: Technique, sink: &mut Sink<'_, W>) -> Flow {
        let justify = |step: &mut Step| self.justify(step);
        let mut eliminated = CandidateSet::EMPTY;
        let mut has_placed = false;
        for (&(cell, _), possible) in self.terms.iter().zip(self.possible()) {
            eliminated.add(CellSet::of(cell), self.board.marks(cell) - possible);
            if let Some(digit) = possible.single() {
                sink(&Finding::new(technique, Effect::Place(cell, digit), &justify))?;
                has_placed = true;
            }
        }
        report(
            sink,
            technique,
            (!has_placed && !eliminated.is_empty()).then_some(Effect::Eliminate(eliminated)),
            &justify,
        )
    }
}

/// The most open cells that a cage may have. In large grids, more have too many fillings to try.
fn most_open_cells<const W: usize>(board: &Board<'_, W>) -> usize {
    if board.layout().size() <= 9 { 9 } else { 5 }
}

pub(crate) fn cage_remainders<const W: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    open_totals(board, board.layout().cages(), 1..=1)
        .try_for_each(|it| it.deduce(Technique::CageRemainder, sink))
}

pub(crate) fn cage_combinations<const W: usize>(
    board: &Board<'_, W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let mut cages = open_totals(board, board.layout().cages(), 2..=most_open_cells(board));
    cages.try_for_each(|it| it.deduce(Technique::CageCombination, sink))
}

pub(crate) fn lone_leftovers<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    open_totals(board, board.layout().leftovers(), 1..=1)
        .try_for_each(|it| it.deduce(Technique::InnieOrOutie, sink))
}

pub(crate) fn leftovers<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let mut leftovers = open_totals(board, board.layout().leftovers(), 2..=MOST_OPEN_LEFTOVERS);
    leftovers.try_for_each(|it| it.deduce(Technique::InniesAndOuties, sink))
}

/// A digit that every filling of a cage has is in no cell that sees all its places in the cage.
pub(crate) fn cage_pointing<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    for cage in open_totals(board, board.layout().cages(), 2..=most_open_cells(board)) {
        let marks = cage.marks();
        // A digit that every filling has is in this one.
        let Some(filling) = cage.filling(&marks) else { continue };
        for digit in filling {
            let places = board.places(digit) & cage.whole.cells;
            let effect = board.elimination(board.layout().common_peers(places), digit.into());
            let without = || marks.iter().map(|&marks| marks - digit.into()).collect::<Vec<_>>();
            report(
                sink,
                Technique::CagePointing,
                effect.filter(|_| cage.filling(&without()).is_none()),
                &|step| {
                    let Some(clue) = cage.clue() else { return };
                    let places = slot_set(places.iter().map(|cell| clue.slot(cell)));
                    justify_holdings(board, &clue, &[(places, DigitSet::from(digit).bits())], step);
                },
            )?;
        }
    }
    CONTINUE
}
