//! Runs classic searches in the kernel, and hands all others to the general engine.

use ninefold_engine::{Listing, Search};
use ninefold_kernel::{Goal, SearchOrder, Start, Stopped, Tally};

use super::Solver;
use super::backend::charge;
use super::general::{candidates, grid, metered};
use super::spread::LARGE_LIMIT;
use crate::budget::Meter;
use crate::grid::Classic;
use crate::parallel::{map_each, map_runs};
use crate::{GaveUp, Geometry, Grid, Puzzle};

/// Puzzles in one run of the batch kernel: enough to keep its lanes full, few enough for the cache.
const RUN: usize = 4096;
/// The most work that the batch kernel spends on a puzzle before leaving it to a lone search.
const BATCH_WORK: u64 = 4096;

/// What a search found.
pub(super) enum Found<'a> {
    Classic(&'a Tally),
    General(u64, Option<Grid>),
}

impl Found<'_> {
    /// How many solutions there are, up to the goal's limit.
    pub fn count(&self) -> u64 {
        match self {
            Self::Classic(tally) => tally.count,
            Self::General(count, _) => *count,
        }
    }

    /// The solution that the goal asked for.
    #[inline]
    pub fn solution(self) -> Option<Grid> {
        match self {
            Self::Classic(tally) => (tally.count > 0).then(|| Grid::classic(tally.solution)),
            Self::General(_, solution) => solution,
        }
    }
}

#[inline]
fn start(puzzle: Classic<'_>) -> Start<'_> {
    puzzle.marks.map_or(Start::Givens(puzzle.givens), Start::Marks)
}

impl Solver {
    /// Searches one puzzle, and returns what `read` makes of the result.
    pub(super) fn search<R>(
        &self,
        puzzle: &Puzzle,
        goal: Goal,
        meter: &mut Meter<'_>,
        read: impl Fn(Found<'_>) -> R,
    ) -> Result<R, GaveUp> {
        if self.budget.is_stopped() {
            return Err(GaveUp);
        }
        let Some(puzzle) = puzzle.as_classic() else {
            let (Goal::Count(limit) | Goal::Solve(limit)) = goal else {
                let smallest = self.stream(puzzle, true).advance(meter)?;
                return Ok(read(Found::General(smallest.is_some().into(), smallest)));
            };
            let mut search = self.general(puzzle.geometry(), &candidates(puzzle));
            let (count, first) = metered(meter, |meter| search.count(limit, meter))?;
            return Ok(read(Found::General(count, first.map(|it| grid(puzzle.geometry(), &it)))));
        };
        if let Goal::Count(limit @ LARGE_LIMIT..) = goal {
            return Ok(read(Found::General(self.count_large(start(puzzle), limit, meter)?, None)));
        }
        let tally = self.backend.0.search(start(puzzle), goal, &mut charge(meter));
        Ok(read(Found::Classic(&tally.map_err(|Stopped| GaveUp)?)))
    }

    /// Searches many puzzles. `read` takes each result of the batch kernel, and `search_alone` answers
    /// instead for the puzzles that it does not settle.
    pub(super) fn search_all<R: Send>(
        &self,
        puzzles: &[&Puzzle],
        goal: Goal,
        read: impl Fn(Found<'_>) -> R + Sync,
        search_alone: impl Fn(&Puzzle) -> R + Sync,
    ) -> Vec<R> {
        let search_alone =
            |few: &[&Puzzle]| few.iter().map(|puzzle| search_alone(puzzle)).collect();
        if !self.may_use_lanes() {
            return map_runs(self.threads, puzzles, 64, search_alone);
        }
        map_runs(self.threads, puzzles, RUN, |run| {
            let mut starts: Vec<Start<'_>> = Vec::with_capacity(run.len());
            starts.extend(run.iter().map_while(|puzzle| puzzle.as_classic().map(start)));
            if starts.len() < run.len() {
                return map_runs(self.threads, run, 1, search_alone);
            }
            let tallies = self.search_in_lanes(&starts, goal);
            let gaps: Vec<usize> = (0..run.len()).filter(|&at| !tallies[at].settled).collect();
            let unsettled: Vec<&Puzzle> = gaps.iter().map(|&at| run[at]).collect();
            // These may take long, so they are spread over threads unless other runs occupy those.
            let late_answers: Vec<R> = match puzzles.len() {
                ..=RUN => map_runs(self.threads, &unsettled, 1, search_alone),
                _ => search_alone(&unsettled),
            };
            // Every tally is read, and the unsettled ones are overwritten afterwards. With no branch
            // in this loop, each answer can take its tally's place in memory.
            let mut answers: Vec<R> =
                tallies.into_iter().map(|tally| read(Found::Classic(&tally))).collect();
            for (at, answer) in gaps.into_iter().zip(late_answers) {
                answers[at] = answer;
            }
            answers
        })
    }

    /// What `proper` makes of each solution that the batch kernel proves unique, and what `other`
    /// makes of each other puzzle.
    pub(super) fn each_proper_or<R: Send>(
        &self,
        puzzles: &[&Puzzle],
        proper: impl Fn(Grid) -> R + Sync,
        other: impl Fn(&Puzzle) -> R + Sync,
    ) -> Vec<R> {
        let answers = self.search_all(
            puzzles,
            Goal::Solve(2),
            |found| if found.count() == 1 { found.solution().map(&proper) } else { None },
            |puzzle| Some(other(puzzle)),
        );
        let broken = puzzles.iter().zip(&answers).filter(|(_, answer)| answer.is_none());
        let broken: Vec<&Puzzle> = broken.map(|(&puzzle, _)| puzzle).collect();
        let mut others = map_each(self.threads, &broken, 16, |puzzle| other(puzzle)).into_iter();
        answers.into_iter().filter_map(|answer| answer.or_else(|| others.next())).collect()
    }

    fn may_use_lanes(&self) -> bool {
        self.budget.allows(BATCH_WORK) && !self.budget.is_stopped()
    }

    /// One run of the batch kernel, which may leave any of the puzzles unsettled.
    pub(super) fn search_in_lanes(&self, starts: &[Start<'_>], goal: Goal) -> Vec<Tally> {
        if !self.may_use_lanes() {
            return vec![Tally::UNSETTLED; starts.len()];
        }
        let mut meter = |_| if self.budget.is_stopped() { Err(Stopped) } else { Ok(()) };
        self.backend.0.search_batch(starts, goal, &mut meter)
    }

    pub(super) fn stream(&self, puzzle: &Puzzle, smallest_first: bool) -> Stream {
        let order = if smallest_first { SearchOrder::Smallest } else { SearchOrder::Any };
        match puzzle.as_classic() {
            Some(puzzle) => Stream::Classic(self.backend.0.solutions(start(puzzle), order).into()),
            None => {
                use ninefold_engine::SearchOrder::{Any, Smallest};
                let candidates = candidates(puzzle);
                let search = self.general(puzzle.geometry(), &candidates);
                let listing =
                    Listing::new(&search, &candidates, if smallest_first { Smallest } else { Any });
                Stream::General(puzzle.geometry().clone(), search.into(), listing.into())
            }
        }
    }
}

/// A search that pauses at each solution.
pub(super) enum Stream {
    Classic(Box<ninefold_kernel::Solutions>),
    General(Geometry, Box<Search>, Box<Listing>),
}

impl Stream {
    pub fn advance(&mut self, meter: &mut Meter<'_>) -> Result<Option<Grid>, GaveUp> {
        match self {
            Self::Classic(search) => {
                Ok(search.advance(&mut charge(meter)).map_err(|Stopped| GaveUp)?.map(Grid::classic))
            }
            Self::General(geometry, search, listing) => metered(meter, |meter| {
                Ok(listing.advance(search, meter)?.map(|solution| grid(geometry, solution)))
            }),
        }
    }
}
