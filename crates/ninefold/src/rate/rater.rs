//! Proves that a puzzle has one solution, then climbs the ladder.

use super::climb::climb;
use super::ladder::BRUTE_FORCE;
use super::{Minutes, Rating, Score, Unrated};
use crate::budget::Meter;
use crate::logic::board::Board;
use crate::logic::layout::{Layouts, with_layout};
use crate::parallel::map_each_slow;
use crate::{Backend, Budget, Count, Edition, GaveUp, Grid, Outcome, Puzzle, Solver};

/// How many of the solver's guesses one poll counts as, in a budget's work limit.
const WORK_PER_POLL: u64 = 4;

/// Rates puzzles, one at a time or in batches.
///
/// ```
/// use ninefold::Puzzle;
/// use ninefold::rate::{Level, Rater, Unrated};
///
/// let puzzle: Puzzle =
///     "2.9........7.1..94......6..7..34....9.1..........95..8.185.7.4....2....3....6....".parse()?;
/// let rater = Rater::new().up_to(*Level::Hard.scores().end());
/// assert_eq!(rater.rate(&puzzle), Err(Unrated::AboveBound));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rater {
    solver: Solver,
    edition: Edition,
    bound: Score,
    invariant: bool,
    minutes: bool,
}

impl Default for Rater {
    fn default() -> Self {
        Self {
            solver: Solver::new(),
            edition: Edition::First,
            bound: Score::MAX,
            invariant: false,
            minutes: false,
        }
    }
}

impl Rater {
    /// A rater with no bound, no budget, and every core for batches.
    pub fn new() -> Self {
        Self::default()
    }

    /// Rates variants by the ladder of `edition`; the default is the first. Classic puzzles get
    /// Sudoku Explainer's ratings in every edition.
    #[must_use]
    pub fn edition(self, edition: Edition) -> Self {
        Self { edition, ..self }
    }

    /// Answers [`Unrated::AboveBound`] for a puzzle whose ER is above `bound`. Harder rungs are
    /// then never tried, which is much quicker. Other puzzles keep their ratings.
    #[must_use]
    pub fn up_to(self, bound: Score) -> Self {
        Self { bound, ..self }
    }

    /// Rates each puzzle's [minlex form](Puzzle::canonical), so that equivalent puzzles get the
    /// same rating. Otherwise ties between steps are broken by position, as Sudoku Explainer does.
    #[must_use]
    pub fn invariant(self, invariant: bool) -> Self {
        Self { invariant, ..self }
    }

    /// Also estimates how long players take, for [`Rating::minutes`]. Only classic puzzles get an
    /// estimate, and not those whose pencil marks say more than their givens.
    ///
    /// ```
    /// use ninefold::rate::{Minutes, Rater};
    ///
    /// let puzzle =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let minutes = Rater::new().minutes(true).rate(&puzzle)?.minutes();
    /// assert!(minutes.is_some_and(|minutes| minutes < Minutes::whole(5)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn minutes(self, minutes: bool) -> Self {
        Self { minutes, ..self }
    }

    /// Gives up when `budget` runs out.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { solver: self.solver.budget(budget), ..self }
    }

    /// Counts solutions with `backend`.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { solver: self.solver.backend(backend), ..self }
    }

    /// Spreads a batch over at most this many threads; 0 means one a core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { solver: self.solver.threads(threads), ..self }
    }

    /// Rates a puzzle that has exactly one solution.
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Rating, Unrated> {
        self.rate_counted(puzzle, self.solver.count(puzzle, 2))
    }

    /// [`rate`](Self::rate) for each puzzle, in order.
    pub fn rate_batch<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
    ) -> Vec<Result<Rating, Unrated>> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let counts = self.solver.count_batch(puzzles.iter().copied(), 2);
        let counted: Vec<_> = puzzles.into_iter().zip(counts).collect();
        map_each_slow(self.solver.threads, &counted, |&(puzzle, count)| {
            self.rate_counted(puzzle, count)
        })
    }

    fn rate_counted(
        &self,
        puzzle: &Puzzle,
        count: Result<Count, GaveUp>,
    ) -> Result<Rating, Unrated> {
        match count.map(Count::get) {
            Ok(0) => Err(Unrated::NoSolution),
            Ok(1) => self.rate_proper(puzzle, &mut self.solver.budget.meter()),
            Ok(_) => Err(Unrated::NotUnique),
            Err(GaveUp) => Err(Unrated::GaveUp),
        }
    }

    /// Rates a puzzle that the caller knows to have exactly one solution.
    pub(crate) fn rate_proper(
        &self,
        puzzle: &Puzzle,
        meter: &mut Meter<'_>,
    ) -> Result<Rating, Unrated> {
        let minlex = if self.invariant {
            Some(puzzle.canonical().map_err(|_| Unrated::NoMinlexForm)?)
        } else {
            None
        };
        let puzzle = minlex.as_ref().map_or(puzzle, |minlex| minlex.form());
        // Only brute force looks at the solution, and classic puzzles never come to that.
        let outcome = if !puzzle.is_classic() && self.bound >= BRUTE_FORCE {
            Some(self.solver.solve_within(puzzle, meter).map_err(|GaveUp| Unrated::GaveUp)?)
        } else {
            None
        };
        let solution = outcome.as_ref().and_then(Outcome::solution).map_or(&[][..], Grid::digits);
        let rating = with_layout!(Layouts::of(puzzle.geometry()), |layout| {
            let mut board = Board::new(layout, puzzle, true);
            board.set_edition(self.edition);
            board.set_solution(solution);
            climb(board, self.bound, &mut meter.poll(WORK_PER_POLL))
        })?;
        if !self.minutes {
            return Ok(rating);
        }
        let minutes = Minutes::of(puzzle, &self.solver, meter).map_err(|GaveUp| Unrated::GaveUp)?;
        Ok(rating.with_minutes(minutes))
    }
}

impl Puzzle {
    /// Rates the puzzle with a default [`Rater`].
    pub fn rate(&self) -> Result<Rating, Unrated> {
        Rater::new().rate(self)
    }
}
