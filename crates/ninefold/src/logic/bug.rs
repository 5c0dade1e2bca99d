//! Bivalue universal graves.
//!
//! If every empty cell had two candidates, and every digit two places in each house, a solution
//! would have a twin made of the other choices. So one of the *extra* candidates that keep the
//! board from that state is true.

use super::bitsets::{CandidateSet, CellSet, two_to};
use super::board::Board;
use super::candidate::Link;
use super::effect::Effect;
use super::finding::{CONTINUE, Extent, Finding, Flow, Sink};
use super::step::Step;
use super::subsets::completing;
use super::technique::Technique;
use crate::sort::StableSort;
use crate::{Digit, DigitSet};

/// The largest subset that completes a type 3.
const LARGEST_SUBSET: usize = 6;

/// Types 1, 2, 4 and 3, in that order.
pub(crate) fn graves<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    if !board.is_unique() {
        return CONTINUE;
    }
    let Some(grave) = Grave::find(board) else { return CONTINUE };
    if grave.cells.single().is_some() {
        let others = board.marks_in(grave.cells) - grave.digits;
        let effect = board.elimination(grave.cells, others);
        return grave.report(sink, Technique::Bug1, 0, effect, &|_| {});
    }
    if grave.digits.single().is_some() {
        let victims = board.layout().common_peers(grave.cells);
        let effect = board.elimination(victims, grave.digits);
        grave.report(sink, Technique::Bug2, 0, effect, &|_| {})?;
        return grave.locked_digit(sink);
    }
    grave.locked_digit(sink)?;
    grave.subsets(sink)
}

/// A board that would be a bivalue universal grave but for some extra candidates.
struct Grave<'b, const W: usize> {
    board: &'b Board<'b, W>,
    extras: CandidateSet<W>,
    /// The cells and the digits of the extras.
    cells: CellSet<W>,
    digits: DigitSet,
}

impl<'b, const W: usize> Grave<'b, W> {
    /// A candidate is extra if its digit has too many places in a house, and its cell is the only
    /// one of them with more than two candidates.
    fn find(board: &'b Board<'b, W>) -> Option<Self> {
        let polyvalue = board.open() - board.cells_with::<2>() - board.cells_with::<1>();
        // Every type needs some cell to see all the extras.
        if board.layout().common_peers(polyvalue).is_empty() {
            return None;
        }
        let mut extras = CandidateSet::EMPTY;
        for unit in board.layout().houses() {
            for (index, &spots) in board.spots(unit).iter().enumerate() {
                let digit = Digit::from_index(index);
                if spots != 0 && !two_to(spots, 2) {
                    let suspects = board.places(digit) & unit.cells & polyvalue;
                    if suspects.is_empty() {
                        return None;
                    }
                    if let Some(cell) = suspects.single() {
                        extras[digit].insert(cell);
                    }
                }
            }
        }
        let grave = Self {
            board,
            cells: extras.iter().map(|(cell, _)| cell).collect(),
            digits: extras.iter().map(|(_, digit)| digit).collect(),
            extras,
        };
        (!grave.cells.is_empty() && grave.is_deadly()).then_some(grave)
    }

    /// The candidates of `cell` that are not extra.
    fn core(&self, cell: usize) -> DigitSet {
        self.board.marks(cell).iter().filter(|&digit| !self.extras[digit].contains(cell)).collect()
    }

    /// Whether the board is a grave once the extras are taken away.
    fn is_deadly(&self) -> bool {
        let board = self.board;
        let paired = |digit| {
            let places = board.places(digit) - self.extras[digit];
            board.layout().houses().iter().all(|unit| matches!((unit.cells & places).len(), 0 | 2))
        };
        board.open().iter().all(|cell| self.core(cell).len() == 2)
            && board.layout().digits().iter().all(paired)
    }

    /// Type 4: of two cells, one holds an extra and the other a digit that is locked in them.
    fn locked_digit(&self, sink: &mut Sink<'_, W>) -> Flow {
        let board = self.board;
        let shared = self.cells.iter().fold(board.layout().digits(), |all, c| all & board.marks(c));
        if self.cells.len() != 2 {
            return CONTINUE;
        }
        let Some(locked) = (shared - self.digits).single() else { return CONTINUE };
        let Some(unit) = board.layout().houses_with(self.cells).next() else { return CONTINUE };
        let mut eliminated = CandidateSet::EMPTY;
        for cell in self.cells {
            eliminated.add(CellSet::of(cell), self.core(cell) - locked.into());
        }
        self.report(sink, Technique::Bug4, 0, Some(Effect::Eliminate(eliminated)), &|step| {
            let ends = board.candidates(self.cells, locked.into());
            step.links.push(Link::between(ends[0], ends[1], true));
            step.houses.push(unit.house);
        })
    }

    /// Type 3: the cells act as one cell of extras, which completes a naked subset. That subset's
    /// other cells follow them in the step.
    fn subsets(&self, sink: &mut Sink<'_, W>) -> Flow {
        let board = self.board;
        for unit in board.layout().houses_with(self.cells) {
            for size in 2..=LARGEST_SUBSET {
                completing(board, unit, self.cells, self.digits, size, |set| {
                    let victims = unit.cells - set.cells - self.cells;
                    let effect = board
                        .elimination(victims, set.digits)
                        .filter(|_| board.marks_in(set.cells) == set.digits);
                    self.report(sink, Technique::Bug3, size, effect, &|step| {
                        set.append_to(board, step);
                    })
                })?;
            }
        }
        CONTINUE
    }

    fn report(
        &self,
        sink: &mut Sink<'_, W>,
        technique: Technique,
        subset: usize,
        effect: Option<Effect<W>>,
        add_detail: &dyn Fn(&mut Step),
    ) -> Flow {
        let Some(effect) = effect else { return CONTINUE };
        let board = self.board;
        let justify = |step: &mut Step| {
            step.extras.extend(self.extras.iter().map(|(cell, digit)| board.name(cell, digit)));
            step.extras.stable_sort();
            step.cells.extend(self.cells.iter().map(|cell| board.layout().cells()[cell]));
            step.digits = self.digits;
            add_detail(step);
        };
        let extent = Extent::Deadly { cells: 0, subset };
        sink(&Finding { technique, effect, extent, justify: &justify })
    }
}
