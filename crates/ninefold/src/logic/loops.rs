//! Unique rectangles and loops, types 1 to 4.
//!
//! Take cells that all allow the digits `a` and `b`, two in every house that they touch, and
//! alternating round a loop. If they held nothing else, `a` and `b` could be swapped for a second
//! solution. So one of their *extra* candidates is true. Only digits that are still candidates
//! are swapped, which keeps this sound for pencil-mark puzzles.

use smallvec::SmallVec;

use super::board::Board;
use super::finding::{Effect, Extent, Finding, Flow, MORE, Sink};
use super::layout::Unit;
use super::sets::CellSet;
use super::step::{Link, Step};
use super::subsets::{Subset, choose, completing};
use super::technique::Technique;
use crate::DigitSet;

/// Every loop is reported once from each of its two-candidate cells, in each direction.
pub(crate) fn unique_loops<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    if !board.is_unique() {
        return MORE;
    }
    for start in board.cells_with::<2>() {
        let pair = board.marks(start);
        let holders = pair.iter().fold(board.open(), |cells, digit| cells & board.places(digit));
        let viable = partnered(board, holders, start);
        if viable.contains(start) {
            let mut walk = Walk { board, pair, holders, viable, path: SmallVec::new() };
            walk.visit(start, None, Trail::START, sink)?;
        }
    }
    MORE
}

/// The most of `cells` that leave none alone in a house; or none, once `start` drops out.
fn partnered<const W: usize>(
    board: &Board<'_, W>,
    mut cells: CellSet<W>,
    start: usize,
) -> CellSet<W> {
    let has_partners = |cell, cells: CellSet<W>| {
        board.layout().houses_of(cell).all(|unit| (unit.cells & cells).has_several())
    };
    while has_partners(start, cells) {
        let kept = cells.iter().filter(|&cell| has_partners(cell, cells)).collect();
        if kept == cells {
            return kept;
        }
        cells = kept;
    }
    CellSet::EMPTY
}

/// What a path has gathered so far.
#[derive(Clone, Copy)]
struct Trail<const W: usize> {
    cells: CellSet<W>,
    /// The peers of the cells in even places, and of those in odd places.
    seen: [CellSet<W>; 2],
    cells_with_extras: usize,
    /// The extra digits of every cell looked at, on the path or not. A third cell with extras may
    /// join only while this is one digit. Counting cells off the path loses a few type 2 loops,
    /// but the standard scale loses them too.
    extras_met: DigitSet,
}

impl<const W: usize> Trail<W> {
    const START: Self = Self {
        cells: CellSet::EMPTY,
        seen: [CellSet::EMPTY; 2],
        cells_with_extras: 0,
        extras_met: DigitSet::EMPTY,
    };
}

struct Walk<'b, const W: usize> {
    board: &'b Board<'b, W>,
    pair: DigitSet,
    /// The cells that allow both digits, and those of them that could be on a loop.
    holders: CellSet<W>,
    viable: CellSet<W>,
    path: SmallVec<[usize; 18]>,
}

impl<const W: usize> Walk<'_, W> {
    fn visit(
        &mut self,
        cell: usize,
        arrived_by: Option<usize>,
        mut trail: Trail<W>,
        sink: &mut Sink<'_, W>,
    ) -> Flow {
        let layout = self.board.layout();
        trail.cells.insert(cell);
        trail.seen[self.path.len() % 2] |= layout.peers(cell);
        trail.cells_with_extras += usize::from(self.board.marks(cell) != self.pair);
        self.path.push(cell);
        let onward = self.viable - trail.seen[self.path.len() % 2];
        for unit in layout.houses_of(cell).filter(|unit| Some(unit.id) != arrived_by) {
            for next in unit.cells & self.holders {
                if next == self.path[0] && self.is_closed(trail.cells) {
                    self.deduce(trail.cells, sink)?;
                } else if !trail.cells.contains(next) {
                    let extras = self.board.marks(next) - self.pair;
                    trail.extras_met = trail.extras_met | extras;
                    let usable = extras.is_empty()
                        || trail.cells_with_extras < 2
                        || trail.extras_met.single().is_some();
                    if usable && onward.contains(next) {
                        self.visit(next, Some(unit.id), trail, sink)?;
                    }
                }
            }
        }
        self.path.pop();
        MORE
    }

    /// No two cells of like parity share a house, so two in each house are one of each parity.
    fn is_closed(&self, cells: CellSet<W>) -> bool {
        let mut houses = cells.iter().flat_map(|cell| self.board.layout().houses_of(cell));
        self.path.len() >= 4 && houses.all(|unit| (unit.cells & cells).has_several())
    }

    fn deduce(&self, cells: CellSet<W>, sink: &mut Sink<'_, W>) -> Flow {
        let (board, pair) = (self.board, self.pair);
        let roof: CellSet<W> = cells.iter().filter(|&cell| board.marks(cell) != pair).collect();
        let found = Loop { board, pair, cells, roof, extras: board.marks_in(roof) - pair };
        match (roof.len(), found.extras.len()) {
            (0, _) => MORE,
            (1, _) => found.report(sink, 1, 0, Effect::eliminating(board, roof, pair), &|_| {}),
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
        self.report(sink, 2, 0, Effect::eliminating(self.board, victims, self.extras), &|_| {})
    }

    /// Type 3: the two roof cells act as one cell of extras, which completes a subset. That
    /// subset's other cells follow the loop's in the step.
    fn subsets(&self, sink: &mut Sink<'_, W>) -> Flow {
        let board = self.board;
        for size in self.extras.len()..=board.layout().order() / 2 {
            for unit in board.layout().houses_with(self.roof) {
                let open = (unit.cells & board.open()).len();
                if 2 * size <= open {
                    self.naked_subsets(unit, size, sink)?;
                }
                if 2 * size < open {
                    self.hidden_subsets(unit, size, sink)?;
                }
            }
        }
        MORE
    }

    fn naked_subsets(&self, unit: &Unit<W>, size: usize, sink: &mut Sink<'_, W>) -> Flow {
        let board = self.board;
        let in_both = self.roof.iter().fold(self.extras, |both, cell| both & board.marks(cell));
        completing(board, unit, self.roof, self.extras, size, |set| {
            if board.marks_in(set.cells) | in_both != set.digits {
                return MORE;
            }
            let effect = Effect::eliminating(board, unit.cells - set.cells - self.roof, set.digits);
            self.report(sink, 3, size, effect, &|step| set.append_to(board, step))
        })
    }

    /// The roof holds at most one of the pair, so it counts as one place for a hidden subset of
    /// the pair and digits that the roof lacks.
    fn hidden_subsets(&self, unit: &Unit<W>, size: usize, sink: &mut Sink<'_, W>) -> Flow {
        let (board, spots) = (self.board, self.board.spots(unit));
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
                let effect = Effect::eliminating(board, self.roof, self.pair - digit.into());
                self.report(sink, 4, 0, effect, &|step| {
                    let ends = board.candidates(self.roof, digit.into());
                    step.links.push(Link::between(ends[0], ends[1], true));
                    step.houses.push(unit.house);
                })?;
            }
        }
        MORE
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
        let Some(effect) = effect else { return MORE };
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
