//! A layout's clues, each with a memory of what it has been asked.
//!
//! Finders ask the same questions again and again, since most steps leave most clues as they were.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use super::clue::{Clue, Source};
use super::compile::compile;
use super::fill::{Narrowed, without};
use super::masks::{Digits, Marks, combinations, is_single, slot_set, slots, union};
use super::remainders::HouseSums;
use crate::DigitSet;
use crate::logic::bitsets::CellSet;
use crate::logic::board::Board;
use crate::logic::layout::Layout;
use crate::rules::Rule;

/// How many answers of one kind a clue keeps, before it forgets them all.
const MOST_REMEMBERED: usize = 8192;

/// The most sets of digits that are tried for a clue's cells in one house.
const MOST_SETS: usize = 130;

struct Memory<K, V>(Mutex<HashMap<K, V>>);

impl<K: Hash + Eq, V: Clone> Memory<K, V> {
    fn new() -> Self {
        Self(Mutex::default())
    }

    fn recall(&self, question: K, answer: impl FnOnce() -> V) -> V {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() >= MOST_REMEMBERED {
            known.clear();
        }
        known.entry(question).or_insert_with(answer).clone()
    }
}

/// A clue in its grid.
pub(crate) struct GridClue<const W: usize> {
    pub clue: Arc<Clue>,
    pub cells: CellSet<W>,
    /// The cells from which a chain or a trial follows it. Each cell's unmarked sides are a clue of
    /// that cell's own.
    pub(super) triggers: CellSet<W>,
    narrowings: Memory<Marks, Option<Narrowed>>,
    sets: Memory<(Marks, u64), Option<Vec<Digits>>>,
}

impl<const W: usize> GridClue<W> {
    pub(super) fn new(clue: Clue) -> Self {
        let cells = clue.cells.iter().copied().collect();
        let triggers = if matches!(clue.source, Source::Unmarked(_)) {
            CellSet::of(clue.cells[0])
        } else {
            cells
        };
        Self {
            clue: Arc::new(clue),
            cells,
            triggers,
            narrowings: Memory::new(),
            sets: Memory::new(),
        }
    }

    pub(super) fn marks(&self, board: &Board<'_, W>) -> Marks {
        self.clue.cells.iter().map(|&cell| digits(board, cell)).collect()
    }

    /// The places in the clue of those of `cells` that it has.
    pub(super) fn slots_of(&self, cells: CellSet<W>) -> u64 {
        slot_set((0..self.clue.cells.len()).filter(|&at| cells.contains(self.clue.cells[at])))
    }

    pub(super) fn cells_at(&self, set: u64) -> CellSet<W> {
        slots(set).map(|at| self.clue.cells[at]).collect()
    }

    /// Whether it is made of clues that are also there on their own.
    pub(super) fn is_joint(&self) -> bool {
        matches!(self.clue.source, Source::Joint(_))
    }

    /// [`Clue::narrow`], remembered.
    pub(super) fn narrow(&self, marks: &Marks) -> Option<Narrowed> {
        if !self.clue.is_tried() && self.clue.skyline.is_none() {
            // This is quicker than recalling it.
            return self.clue.glance(marks).map(|marks| Narrowed { marks, held: 0 });
        }
        self.narrowings.recall(marks.clone(), || self.clue.narrow(marks))
    }

    /// What a person sees at once. With two cells left, or on a quadruple, that is everything.
    pub(super) fn glance(&self, marks: &Marks) -> Option<Marks> {
        let open = marks.iter().filter(|&&digits| !is_single(digits)).count();
        if !self.clue.needs.is_empty() || open <= 2 && self.clue.pairs.is_empty() {
            return self.narrow(marks).map(|narrowed| narrowed.marks);
        }
        self.clue.glance(marks)
    }

    /// The sets of digits that the cells of `part`, which see each other, can hold. There are none
    /// if too many would have to be tried.
    pub(super) fn sets(&self, marks: &Marks, part: u64) -> Option<Vec<Digits>> {
        self.sets.recall((marks.clone(), part), || {
            let digits = union(slots(part).map(|at| marks[at]));
            let mut sets = combinations(digits, part.count_ones() as usize, None, MOST_SETS)?;
            sets.retain(|&set| self.clue.can_fill(&without(marks, part, !set)));
            Some(sets)
        })
    }
}

/// The cell's digit, or else its candidates.
pub(crate) fn digits<const W: usize>(board: &Board<'_, W>, cell: usize) -> Digits {
    board.value(cell).map_or(board.marks(cell), DigitSet::from).bits()
}

/// All the clues of a layout.
pub(crate) struct Clues<const W: usize> {
    pub(super) all: Vec<GridClue<W>>,
    /// For each cell, the indices of the clues that it triggers.
    pub(super) of_cell: Vec<Vec<usize>>,
    /// The cells that have a clue.
    pub(super) covered: CellSet<W>,
    pub(super) house_sums: HouseSums<W>,
}

impl<const W: usize> Clues<W> {
    pub fn new(layout: &Layout<W>) -> Self {
        let (clues, equations) = compile(layout);
        let all: Vec<GridClue<W>> = clues.into_iter().map(GridClue::new).collect();
        let mut of_cell = vec![Vec::new(); layout.cells().len()];
        let mut covered = CellSet::EMPTY;
        for (index, clue) in all.iter().enumerate() {
            covered |= clue.cells;
            for cell in clue.triggers {
                of_cell[cell].push(index);
            }
        }
        Self { all, of_cell, covered, house_sums: HouseSums::new(equations) }
    }

    /// The first clue that `rule` makes on `cells`, and perhaps on others.
    pub fn of_rule(&self, rule: &Rule, cells: CellSet<W>) -> Option<Arc<Clue>> {
        let is_of_rule = |clue: &Clue| match &clue.source {
            Source::Rule(own) => own == rule,
            Source::Unmarked(rules) => rules.contains(rule),
            Source::Joint(_) | Source::Houses(_) => false,
        };
        let mut clues =
            self.all.iter().filter(|it| (cells - it.cells).is_empty()).map(|it| &it.clue);
        clues.find(|clue| is_of_rule(clue)).cloned()
    }
}

/// The clues that have an open cell, and a cell in focus.
pub(super) fn in_focus<'a, const W: usize>(
    board: &Board<'a, W>,
) -> impl Iterator<Item = &'a GridClue<W>> + use<'a, W> {
    let (open, focus) = (board.open(), board.cells_in_focus());
    let clues = board.layout().whole_clues().all.iter();
    clues.filter(move |clue| clue.cells.intersects(open) && clue.cells.intersects(focus))
}
