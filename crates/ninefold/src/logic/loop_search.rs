//! Finds the cells of unique loops; `loops` draws the conclusions.

use smallvec::SmallVec;

use super::bitsets::CellSet;
use super::board::Board;
use super::finding::{CONTINUE, Flow};
use super::layout::Layout;
use crate::DigitSet;

/// Receives the cells of a loop.
pub(super) type Visitor<'v, const W: usize> = dyn FnMut(CellSet<W>) -> Flow + 'v;

/// The cells that loops on one pair of digits can use.
#[derive(Clone, Copy)]
pub(super) struct LoopSearch<'b, const W: usize> {
    board: &'b Board<'b, W>,
    pair: DigitSet,
    /// The cells that allow both digits.
    holders: CellSet<W>,
    /// Those that have another such cell in each of their houses.
    viable: CellSet<W>,
    /// Those that allow nothing else.
    pub bivalue: CellSet<W>,
}

/// Cells chosen so far. They alternate between two sides, and no house has two of one side.
#[derive(Clone, Copy)]
struct Chosen<const W: usize> {
    sides: [CellSet<W>; 2],
    /// The peers of each side.
    seen: [CellSet<W>; 2],
    cells_with_extras: usize,
    /// A third cell with extras may join only while this is one digit.
    extras: DigitSet,
}

impl<const W: usize> Chosen<W> {
    const NONE: Self = Self {
        sides: [CellSet::EMPTY; 2],
        seen: [CellSet::EMPTY; 2],
        cells_with_extras: 0,
        extras: DigitSet::EMPTY,
    };

    fn cells(&self) -> CellSet<W> {
        self.sides[0] | self.sides[1]
    }
}

impl<'b, const W: usize> LoopSearch<'b, W> {
    pub fn new(board: &'b Board<'b, W>, pair: DigitSet, bivalue: CellSet<W>) -> Self {
        let holders = pair.iter().fold(board.open(), |cells, digit| cells & board.places(digit));
        let mut viable = holders;
        while viable.intersects(bivalue) {
            let kept = with_partners(board.layout(), viable);
            if kept == viable {
                return Self { board, pair, holders, viable, bivalue: holders & bivalue };
            }
            viable = kept;
        }
        Self { board, pair, holders, viable: CellSet::EMPTY, bivalue: holders & bivalue }
    }

    /// `chosen` with `cell` added to `side`, unless too many cells would then have extras for
    /// anything to follow.
    fn join(&self, mut chosen: Chosen<W>, cell: usize, side: usize) -> Option<Chosen<W>> {
        if !self.bivalue.contains(cell) {
            chosen.cells_with_extras += 1;
            chosen.extras = chosen.extras | (self.board.marks(cell) - self.pair);
            if chosen.cells_with_extras > 2 && chosen.extras.single().is_none() {
                return None;
            }
        }
        chosen.sides[side].insert(cell);
        chosen.seen[side] |= self.board.layout().peers(cell);
        Some(chosen)
    }

    /// A house that has only one of the chosen cells, with the side that it lacks.
    fn unpaired_house(&self, chosen: &Chosen<W>) -> Option<(CellSet<W>, usize)> {
        for (side, other) in [(0, 1), (1, 0)] {
            for cell in chosen.sides[side] {
                let mut houses = self.board.layout().plain_houses(cell).into_iter();
                if let Some(house) = houses.find(|house| !house.intersects(chosen.sides[other])) {
                    return Some((house, other));
                }
            }
        }
        None
    }

    /// Visits every loop once, in no useful order, and a few patterns that branch as well.
    pub fn each_loop(mut self, visit: &mut Visitor<'_, W>) -> Flow {
        for start in self.bivalue & self.viable {
            self.complete(Chosen::NONE, start, 0, visit)?;
            self.viable.remove(start);
        }
        CONTINUE
    }

    /// Adds `cell` to `chosen`, and visits every way to complete the loop.
    fn complete(
        &self,
        chosen: Chosen<W>,
        cell: usize,
        side: usize,
        visit: &mut Visitor<'_, W>,
    ) -> Flow {
        let Some(chosen) = self.join(chosen, cell, side) else { return CONTINUE };
        let Some((house, side)) = self.unpaired_house(&chosen) else {
            return visit(chosen.cells());
        };
        let mut partners = ((house & self.viable) - chosen.seen[side] - chosen.cells()).iter();
        partners.try_for_each(|partner| self.complete(chosen, partner, side, visit))
    }

    /// Visits the loops through `start` in the standard scale's order, once for each way round.
    pub fn walk_from(&self, start: usize, visit: &mut Visitor<'_, W>) -> Flow {
        match self.join(Chosen::NONE, start, 0).filter(|_| self.viable.contains(start)) {
            Some(chosen) => self.walk(&mut SmallVec::from_slice(&[start]), None, chosen, visit),
            None => CONTINUE,
        }
    }

    fn walk(
        &self,
        path: &mut SmallVec<[usize; 18]>,
        arrived_by: Option<usize>,
        mut chosen: Chosen<W>,
        visit: &mut Visitor<'_, W>,
    ) -> Flow {
        let cells = chosen.cells();
        let side = path.len() % 2;
        let houses = self.board.layout().houses_of(path[path.len() - 1]);
        for unit in houses.filter(|unit| Some(unit.id) != arrived_by) {
            for next in unit.cells & self.holders {
                if next == path[0] && path.len() >= 4 && self.unpaired_house(&chosen).is_none() {
                    visit(cells)?;
                } else if !cells.contains(next) {
                    // Sudoku Explainer also counts the extras of cells that it looks at and rejects.
                    // It misses a few type 2 loops that way, and so must we.
                    chosen.extras = chosen.extras | (self.board.marks(next) - self.pair);
                    if (self.viable - chosen.seen[side]).contains(next)
                        && let Some(longer) = self.join(chosen, next, side)
                        && self.can_close(&longer)
                    {
                        path.push(next);
                        self.walk(path, Some(unit.id), longer, visit)?;
                        path.pop();
                    }
                }
            }
        }
        CONTINUE
    }

    /// Whether the first house that has only one chosen cell can still get its second.
    fn can_close(&self, chosen: &Chosen<W>) -> bool {
        self.unpaired_house(chosen).is_none_or(|(house, side)| {
            house.intersects(self.viable - chosen.seen[side] - chosen.cells())
        })
    }
}

/// Those of `cells` that share each of their three houses with another of them.
fn with_partners<const W: usize>(layout: &Layout<W>, cells: CellSet<W>) -> CellSet<W> {
    // The boxes, the rows and the columns that have been met once, and more often.
    let mut once = [CellSet::EMPTY; 3];
    let mut twice = [CellSet::EMPTY; 3];
    for cell in cells {
        for (kind, house) in layout.plain_houses(cell).into_iter().enumerate() {
            twice[kind] |= once[kind] & house;
            once[kind] |= house;
        }
    }
    cells & twice[0] & twice[1] & twice[2]
}
