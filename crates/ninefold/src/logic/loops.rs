//! Unique rectangles and loops, types 1 to 4.
//!
//! Take cells that all allow the digits `a` and `b`, two in every house that they touch, and
//! alternating round a loop. If they held nothing else, `a` and `b` could be swapped for a second
//! solution. So one of their *extra* candidates is true. Only digits that are still candidates
//! are swapped, which keeps this sound for pencil-mark puzzles.

use super::bitsets::CellSet;
use super::board::Board;
use super::candidate::Link;
use super::effect::Effect;
use super::finding::{CONTINUE, Extent, Finding, Flow, STOP, Sink};
use super::layout::Unit;
use super::loop_search::LoopSearch;
use super::step::Step;
use super::subsets::{Subset, choose, completing};
use super::technique::Technique;
use crate::DigitSet;

/// Every loop is reported once from each of its two-candidate cells, in each direction.
pub(crate) fn unique_loops<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    if !board.is_unique() {
        return CONTINUE;
    }
    // Walking in the rating scale's order is slow, so a quick search first picks the pairs of digits
    // that yield a step.
    let bivalue = board.cells_with::<2>();
    let mut left = bivalue;
    let mut starts = CellSet::EMPTY;
    while let Some(cell) = left.first() {
        let pair = board.marks(cell);
        let stop = &mut |_: &Finding<'_, W>| STOP;
        let search = LoopSearch::new(board, pair, bivalue);
        if search.each_loop(&mut |cells| deduce(board, pair, cells, stop)).is_break() {
            starts |= search.bivalue;
        }
        left -= search.bivalue;
    }
    starts.iter().try_for_each(|start| {
        let pair = board.marks(start);
        let search = LoopSearch::new(board, pair, bivalue);
        search.walk_from(start, &mut |cells| deduce(board, pair, cells, sink))
    })
}

/// Reports every step that follows from the loop of `cells` on `pair`.
pub(super) fn deduce<const W: usize>(
    board: &Board<'_, W>,
    pair: DigitSet,
    cells: CellSet<W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let roof: CellSet<W> = cells.iter().filter(|&cell| board.marks(cell) != pair).collect();
    let found = Loop { board, pair, cells, roof, extras: board.marks_in(roof) - pair };
    match (roof.len(), found.extras.len()) {
        (0, _) => CONTINUE,
        (1, _) => found.report(sink, 1, 0, board.elimination(roof, pair), &|_| {}),
        (2, 1) => {
            found.one_extra_digit(sink)?;
            found.locked_digit(sink)
        }
        (2, _) => {
            found.subsets(sink)?;
            found.locked_digit(sink)
        }
        _ => found.one_extra_digit(sink),
    }
}

struct Loop<'b, const W: usize> {
    board: &'b Board<'b, W>,
    pair: DigitSet,
    cells: CellSet<W>,
    /// The cells with extra candidates.
    roof: CellSet<W>,
    extras: DigitSet,
}

impl<const W: usize> Loop<'_, W> {
    /// Type 2: the one extra digit is in the roof, so it leaves the cells that see all of it.
    fn one_extra_digit(&self, sink: &mut Sink<'_, W>) -> Flow {
        let victims = self.board.layout().common_peers(self.roof);
        self.report(sink, 2, 0, self.board.elimination(victims, self.extras), &|_| {})
    }

    /// Type 3: the two roof cells act as one cell of extras, which completes a subset. That
    /// subset's other cells follow the loop's in the step.
    fn subsets(&self, sink: &mut Sink<'_, W>) -> Flow {
        let board = self.board;
        for size in self.extras.len()..=board.layout().size() / 2 {
            for unit in board.layout().houses_with(self.roof) {
                let open = board.open_count(unit);
                if 2 * size <= open {
                    self.naked_subsets(unit, size, sink)?;
                }
                if 2 * size < open {
                    self.hidden_subsets(unit, size, sink)?;
                }
            }
        }
        CONTINUE
    }

    fn naked_subsets(&self, unit: &Unit<W>, size: usize, sink: &mut Sink<'_, W>) -> Flow {
        let board = self.board;
        let in_both = self.roof.iter().fold(self.extras, |both, cell| both & board.marks(cell));
        completing(board, unit, self.roof, self.extras, size, |set| {
            if board.marks_in(set.cells) | in_both != set.digits {
                return CONTINUE;
            }
            let effect = board.elimination(unit.cells - set.cells - self.roof, set.digits);
            self.report(sink, 3, size, effect, &|step| set.append_to(board, step))
        })
    }

    /// The roof holds at most one of the pair, so it counts as one place for a hidden subset of
    /// the pair and digits that the roof lacks.
    fn hidden_subsets(&self, unit: &Unit<W>, size: usize, sink: &mut Sink<'_, W>) -> Flow {
        let board = self.board;
        let spots = self.board.spots(unit);
        let pool = board.marks_in(unit.cells) - self.pair - self.extras;
        let start = self.pair.iter().fold(0, |union, digit| union | spots[digit.index()]);
        choose(spots, pool.bits(), size - 2, size + 1, (self.pair.bits(), start), &mut |set, at| {
            let cells = unit.cells_at(at) - self.roof;
            let set = Subset { unit, cells, digits: DigitSet::from_bits(set) };
            self.report(sink, 3, size - 1, set.hidden_effect(board), &|step| {
                set.append_to(board, step);
            })
        })
    }

    /// Type 4: one of the pair must be in the roof, so the other cannot.
    fn locked_digit(&self, sink: &mut Sink<'_, W>) -> Flow {
        let board = self.board;
        for digit in self.pair.iter() {
            let mut houses = board.layout().houses_with(self.roof);
            if let Some(unit) = houses.find(|unit| board.places(digit) & unit.cells == self.roof) {
                let effect = board.elimination(self.roof, self.pair - digit.into());
                self.report(sink, 4, 0, effect, &|step| {
                    let ends = board.candidates(self.roof, digit.into());
                    step.links.push(Link::between(ends[0], ends[1], true));
                    step.houses.push(unit.house);
                })?;
            }
        }
        CONTINUE
    }

    fn technique(&self, kind: usize) -> Technique {
        use Technique::*;
        match (self.cells.len(), kind) {
            (4, 2) if self.board.layout().houses_with(self.roof).next().is_none() => {
                UniqueRectangle5
            }
            (4, _) => {
                [UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4][kind - 1]
            }
            _ => [UniqueLoop1, UniqueLoop2, UniqueLoop3, UniqueLoop4][kind - 1],
        }
    }

    fn report(
        &self,
        sink: &mut Sink<'_, W>,
        kind: usize,
        subset: usize,
        effect: Option<Effect<W>>,
        add_detail: &dyn Fn(&mut Step),
    ) -> Flow {
        let Some(effect) = effect else { return CONTINUE };
        sink(&Finding {
            technique: self.technique(kind),
            effect,
            extent: Extent::Deadly { cells: self.cells.len(), subset },
            justify: &|step| {
                step.show(self.board.candidates(self.cells, self.pair));
                step.extras = self.board.candidates(self.roof, self.extras);
                add_detail(step);
            },
        })
    }
}
