use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::attempts::{self, Workshop};
use super::impossible::{Impossible, within};
use super::order::Order;
use super::run::{run, run_length};
use super::variant::{Maker, Sequence};
use super::{Symmetry, feasible, pattern};
use crate::parallel::{map_runs, thread_count};
use crate::rules::{Kind, Variant};
use crate::{Backend, Budget, Cell, Criteria, GaveUp, Geometry, Grid, Puzzle, Solver};

/// A seed's sequence of puzzles, made to order. Each has one solution, and none repeats.
///
/// A puzzle depends on the seed, the order and its own number alone, so any range can be made
/// anywhere. With no order, puzzles are minimal.
///
/// ```
/// use ninefold::rate::Level;
/// use ninefold::{Criteria, Generator, Symmetry};
///
/// let generator =
///     Generator::new(7).criteria(Criteria::new().level(Level::Hard)).symmetry(Symmetry::Rotate180);
/// let third = generator.get(2)?;
/// assert_eq!(third.puzzle().rate()?.level(), Level::Hard);
/// assert_eq!(generator.range(0..100)?[2], Ok(third));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    pub(super) kind: Kind,
    /// The grids of a kind that is not classic, found when first needed.
    sequence: Arc<OnceLock<Result<Sequence, Impossible>>>,
    pub(super) criteria: Criteria,
    pub(super) symmetry: Symmetry,
    pub(super) pattern: Option<Vec<Cell>>,
    pub(super) blanks_per_box: usize,
    backend: Backend,
    budget: Budget,
    threads: Option<NonZeroUsize>,
}

/// A puzzle that was made, with its only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    puzzle: Puzzle,
    solution: Grid,
}

impl Generated {
    pub(super) fn new(puzzle: Puzzle, solution: Grid) -> Self {
        Self { puzzle, solution }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }
}

impl From<Generated> for Puzzle {
    fn from(generated: Generated) -> Self {
        generated.puzzle
    }
}

/// Why [`Generator::get`] made no puzzle, or [`Grids::range`](super::Grids::range) no grids.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotGenerated {
    /// Nothing meets the order.
    #[error(transparent)]
    Impossible(#[from] Impossible),
    /// The budget ran out.
    #[error("gave up")]
    GaveUp,
}

impl Generator {
    /// The minimal puzzles of `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            kind: Kind::new(),
            sequence: Arc::default(),
            criteria: Criteria::new(),
            symmetry: Symmetry::None,
            pattern: None,
            blanks_per_box: 0,
            backend: Backend::default(),
            budget: Budget::new(),
            threads: None,
        }
    }

    /// Makes puzzles of another size or variant. Above size 12 they are medium unless the criteria
    /// say otherwise.
    ///
    /// ```
    /// use ninefold::rules::{Kind, Variant};
    ///
    /// let made = ninefold::Generator::new(7).kind(Kind::new().size(6).variant(Variant::Killer)).get(0)?;
    /// assert_eq!(made.puzzle().clue_count(), 0);
    /// # Ok::<(), ninefold::NotGenerated>(())
    /// ```
    #[must_use]
    pub fn kind(self, kind: Kind) -> Self {
        Self { kind, sequence: Arc::default(), ..self }
    }

    /// Makes puzzles that meet `criteria`. Unless those say otherwise, a beginner puzzle has 38 to
    /// 45 clues, an easy one 32 to 37 and a medium one 27 to 32, as in newspapers.
    #[must_use]
    pub fn criteria(self, criteria: Criteria) -> Self {
        Self { criteria, ..self }
    }

    /// Lays the clues out with `symmetry`. Where puzzles would be minimal, no symmetric set of clues
    /// can go; a single clue may, unless the criteria ask for minimal puzzles.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Puts clues on these cells and no others.
    #[must_use]
    pub fn pattern(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { pattern: Some(cells.into_iter().collect()), ..self }
    }

    /// Leaves at least this many blanks in every box.
    #[must_use]
    pub fn blanks_per_box(self, blanks: usize) -> Self {
        Self { blanks_per_box: blanks, ..self }
    }

    /// Searches with `backend`. The puzzles stay the same.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Gives up when `budget` runs out. Without one, the search for a rare order may never end.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Uses at most this many threads; 0, the default, means one a core. The puzzles stay the same.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZeroUsize::new(threads), ..self }
    }

    /// Says at once whether the order is known to be impossible, or `numbers` lie past the end of
    /// its sequence. A classic one has 10^12 puzzles, or 362,880 with a pattern.
    pub fn check(&self, numbers: Range<u64>) -> Result<(), Impossible> {
        if self.is_classic() {
            self.order(&numbers).map(drop)
        } else {
            self.maker(&numbers).map(drop)
        }
    }

    pub(super) fn is_classic(&self) -> bool {
        let is_plain = !self.kind.has(Variant::Jigsaw) && !self.kind.has(Variant::Killer);
        is_plain && self.kind.geometry().is_ok_and(|geometry| geometry.is_classic())
    }

    fn order(&self, numbers: &Range<u64>) -> Result<Order, Impossible> {
        let order = Order::of(self, &self.criteria, Geometry::classic())?;
        feasible::check(&order)?;
        let length = if self.pattern.is_some() { pattern::LENGTH } else { attempts::LENGTH };
        within(numbers, length, "puzzles").map(|()| order)
    }

    fn maker(&self, numbers: &Range<u64>) -> Result<Maker<'_>, Impossible> {
        let sequence = self.sequence.get_or_init(|| Sequence::new(self.kind)).as_ref();
        let maker = Maker::new(self, sequence.map_err(Clone::clone)?, self.seed)?;
        within(numbers, maker.length(), "puzzles").map(|()| maker)
    }

    /// The puzzle with this number, which counts from 0.
    pub fn get(&self, number: u64) -> Result<Generated, NotGenerated> {
        let made = self.range(number..number.saturating_add(1))?;
        made.into_iter().flatten().next().ok_or(NotGenerated::GaveUp)
    }

    /// The puzzles with these numbers. Many at once are far quicker each than one at a time.
    pub fn range(&self, numbers: Range<u64>) -> Result<Vec<Result<Generated, GaveUp>>, Impossible> {
        // Work and time for each puzzle are counted over all its attempts, not for each search.
        let solver = Solver::new().backend(self.backend).budget(self.budget.shared()).threads(1);
        if !self.is_classic() {
            let maker = self.maker(&numbers)?;
            let make = |&number: &u64| maker.make(number, &solver, &mut self.budget.meter());
            return Ok(map_runs(self.threads, &Vec::from_iter(numbers), 1, |run| {
                run.iter().map(make).collect()
            }));
        }
        let order = self.order(&numbers)?;
        let workshop = Workshop::new(&order, self.seed, &solver, self.backend);
        let count = numbers.end.saturating_sub(numbers.start);
        let each = run_length(&order, count, thread_count(self.threads) as u64);
        let end = numbers.end;
        let firsts = numbers.step_by(usize::try_from(each).unwrap_or(usize::MAX));
        let runs: Vec<Range<u64>> = firsts.map(|first| first..end.min(first + each)).collect();
        Ok(map_runs(self.threads, &runs, 1, |runs| {
            let drafts = runs.iter().flat_map(|all| run(&workshop, &self.budget, all.clone()));
            let made = drafts.map(|draft| {
                let (puzzle, solution) = draft.map(|draft| (draft.givens, draft.grid))?;
                Ok(Generated { puzzle: Puzzle::classic(puzzle), solution: Grid::classic(solution) })
            });
            made.collect()
        }))
    }
}
