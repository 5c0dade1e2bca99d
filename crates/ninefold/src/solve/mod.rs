//! Solving, counting and checking.

mod answer;
mod backend;
mod bare;
mod candidate_counts;
mod candidates;
mod candidates_text;
mod cause;
mod check;
mod diagnosis;
mod dispatch;
mod general;
mod irreducible;
mod queries;
mod spare;
mod spread;
mod symmetry;

use std::num::NonZeroUsize;

use ninefold_kernel::Goal;

pub use self::answer::{Count, Outcome};
pub use self::backend::{Backend, BackendError};
pub use self::candidates::Candidates;
pub use self::cause::Cause;
pub use self::check::{Ambiguity, Contradiction, Verdict};
pub use self::diagnosis::{Diagnosis, Mend};
use self::dispatch::Found;
pub use self::spare::{NotMinimized, Spare};
use crate::budget::Meter;
use crate::{Budget, GaveUp, Grid, Puzzle};

/// Solves puzzles, one at a time or in batches.
///
/// A batch is many times quicker for each puzzle than single calls are, from a few hundred
/// puzzles up. Its answers are in the order of its puzzles.
///
/// ```
/// use ninefold::{Count, Outcome, Puzzle, Solver};
///
/// let proper: Puzzle =
///     "........1.....2.3...4.5.6....57......1...8...7..59.4....96..5...3........4.....82".parse()?;
/// let loose: Puzzle =
///     "......432......716......589...726......451......938...287314695416895327935267148".parse()?;
///
/// let solver = Solver::new();
/// assert_eq!(solver.count(&loose, 1000)?, Count::Exactly(10));
///
/// let outcomes = solver.solve_batch([&proper, &loose]);
/// assert!(matches!(outcomes[..], [Outcome::Unique(_), Outcome::Multiple(_)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    backend: Backend,
    pub(crate) budget: Budget,
    pub(crate) threads: Option<NonZeroUsize>,
}

impl Solver {
    /// A solver with the fastest back end, every core, and no budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches with `backend`.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Gives up when `budget` runs out.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Spreads a batch, or one long search, over at most this many threads; 0 means one a core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZeroUsize::new(threads), ..self }
    }

    /// Solves a puzzle, and proves whether its solution is the only one.
    pub fn solve(&self, puzzle: &Puzzle) -> Outcome {
        self.solve_within(puzzle, &mut self.budget.meter()).unwrap_or(Outcome::GaveUp)
    }

    /// As [`solve`](Self::solve), as part of a larger task on one puzzle.
    pub(crate) fn solve_within(
        &self,
        puzzle: &Puzzle,
        meter: &mut Meter<'_>,
    ) -> Result<Outcome, GaveUp> {
        match self.search(puzzle, Goal::Solve(2), meter, first_outcome)? {
            Outcome::Multiple(_) => self.search(puzzle, Goal::Smallest, meter, smallest_outcome),
            outcome => Ok(outcome),
        }
    }

    /// [`solve`](Self::solve) for each puzzle.
    pub fn solve_batch<'p>(&self, puzzles: impl IntoIterator<Item = &'p Puzzle>) -> Vec<Outcome> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let mut outcomes = self.outcomes(&puzzles, Goal::Solve(2), first_outcome);
        self.find_smallest(puzzles.iter().copied(), &mut outcomes);
        outcomes
    }

    /// Searches the puzzles with several solutions again, for the smallest.
    fn find_smallest<'p>(
        &self,
        puzzles: impl Iterator<Item = &'p Puzzle>,
        outcomes: &mut [Outcome],
    ) {
        let (ambiguous, places): (Vec<&Puzzle>, Vec<&mut Outcome>) = (puzzles.zip(outcomes))
            .filter(|(_, outcome)| matches!(outcome, Outcome::Multiple(_)))
            .unzip();
        let smallest = self.outcomes(&ambiguous, Goal::Smallest, smallest_outcome);
        for (place, smallest) in places.into_iter().zip(smallest) {
            *place = smallest;
        }
    }

    fn outcomes(
        &self,
        puzzles: &[&Puzzle],
        goal: Goal,
        read: impl Fn(Found<'_>) -> Outcome + Sync,
    ) -> Vec<Outcome> {
        self.search_all(puzzles, goal, &read, |puzzle| {
            self.search(puzzle, goal, &mut self.budget.meter(), &read).unwrap_or(Outcome::GaveUp)
        })
    }

    /// The first solution that the search meets, if there is one. Which one that is may differ
    /// between back ends, releases and runs.
    pub fn solve_any(&self, puzzle: &Puzzle) -> Result<Option<Grid>, GaveUp> {
        self.solve_any_within(puzzle, &mut self.budget.meter())
    }

    pub(crate) fn solve_any_within(
        &self,
        puzzle: &Puzzle,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Grid>, GaveUp> {
        self.search(puzzle, Goal::Solve(1), meter, |found| found.solution())
    }

    /// [`solve_any`](Self::solve_any) for each puzzle.
    pub fn solve_any_batch<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
    ) -> Vec<Result<Option<Grid>, GaveUp>> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let read = |found: Found<'_>| Ok(found.solution());
        self.search_all(&puzzles, Goal::Solve(1), read, |puzzle| self.solve_any(puzzle))
    }

    /// Each puzzle's smallest solution, if it has one and the budget lasts.
    pub(crate) fn smallest_batch(&self, puzzles: &[Puzzle]) -> Vec<Option<Grid>> {
        let read = |found: Found<'_>| found.solution();
        self.search_all(&puzzles.iter().collect::<Vec<_>>(), Goal::Smallest, read, |puzzle| {
            self.search(puzzle, Goal::Smallest, &mut self.budget.meter(), read).ok()?
        })
    }

    /// Counts solutions, stopping at `limit`.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Result<Count, GaveUp> {
        self.count_within(puzzle, limit, &mut self.budget.meter())
    }

    /// As [`count`](Self::count), as part of a larger task on one puzzle.
    pub(crate) fn count_within(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Count, GaveUp> {
        let read = |found: Found<'_>| Count::new(found.count(), limit);
        self.search(puzzle, Goal::Count(limit.max(1)), meter, read)
    }

    /// [`count`](Self::count) for each puzzle.
    pub fn count_batch<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
        limit: u64,
    ) -> Vec<Result<Count, GaveUp>> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let read = |found: Found<'_>| Ok(Count::new(found.count(), limit));
        self.search_all(&puzzles, Goal::Count(limit.max(1)), read, |puzzle| {
            self.count(puzzle, limit)
        })
    }

    /// Every solution, smallest first, found as it is asked for. An error is the last item.
    ///
    /// ```
    /// let empty = ninefold::Puzzle::from_givens(&[0; 81])?;
    /// let first = ninefold::Solver::new().solutions(&empty).next().transpose()?;
    /// assert!(first.is_some_and(|grid| grid.to_string().starts_with("123456789456789123")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solutions(
        &self,
        puzzle: &Puzzle,
    ) -> impl Iterator<Item = Result<Grid, GaveUp>> + Send + use<'_> {
        self.iterate(puzzle, true)
    }

    /// As [`solutions`](Self::solutions), in whatever order is quickest.
    pub fn solutions_in_any_order(
        &self,
        puzzle: &Puzzle,
    ) -> impl Iterator<Item = Result<Grid, GaveUp>> + Send + use<'_> {
        self.iterate(puzzle, false)
    }

    fn iterate(
        &self,
        puzzle: &Puzzle,
        smallest_first: bool,
    ) -> impl Iterator<Item = Result<Grid, GaveUp>> + Send + use<'_> {
        let mut search = Some((self.stream(puzzle, smallest_first), self.budget.meter()));
        std::iter::from_fn(move || {
            let (stream, meter) = search.as_mut()?;
            let next = stream.advance(meter);
            if next.is_err() {
                search = None;
            }
            next.transpose()
        })
    }
}

/// The outcome of a search for two solutions, except that `Multiple` may hold any of them.
#[inline]
fn first_outcome(found: Found<'_>) -> Outcome {
    match (found.count(), found.solution()) {
        (_, None) => Outcome::NoSolution,
        (1, Some(grid)) => Outcome::Unique(grid),
        (_, Some(grid)) => Outcome::Multiple(grid),
    }
}

fn smallest_outcome(found: Found<'_>) -> Outcome {
    found.solution().map_or(Outcome::NoSolution, Outcome::Multiple)
}

impl Puzzle {
    /// Solves the puzzle with a default [`Solver`].
    ///
    /// ```
    /// use ninefold::{Outcome, Puzzle};
    ///
    /// let puzzle: Puzzle =
    ///     "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9".parse()?;
    /// let Outcome::Unique(solution) = puzzle.solve() else { panic!("not a proper puzzle") };
    /// assert!(solution.to_string().starts_with("987654321"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self) -> Outcome {
        Solver::new().solve(self)
    }
}
