//! Solves puzzles that are only their digits, with no [`Puzzle`] or [`Outcome`] for the proper ones.

use ninefold_kernel::{Goal, Start, Tally};

use super::dispatch::Found;
use super::{Outcome, Solver, first_outcome};
use crate::format::BarePuzzles;
use crate::parallel::map_each;
use crate::{Grid, Puzzle};

impl Solver {
    /// Gives `answer` each puzzle's index, in order, with its only solution if the lanes proved
    /// that, and otherwise with its outcome. With `any`, the first solution passes for the only one.
    #[doc(hidden)]
    #[inline]
    pub fn solve_bare(
        &self,
        puzzles: &BarePuzzles,
        any: bool,
        mut answer: impl FnMut(usize, Result<&Grid, Outcome>),
    ) {
        let goal = Goal::Solve(if any { 1 } else { 2 });
        let starts: Vec<Start<'_>> = puzzles.givens.iter().map(Start::Givens).collect();
        let tallies = self.search_in_lanes(&starts, goal);
        let others: Vec<_> = (puzzles.givens.iter().zip(&tallies))
            .filter(|(_, tally)| !(tally.settled && tally.count == 1))
            .map(|(givens, tally)| (Puzzle::classic(*givens), tally))
            .collect();
        let mut others = self.finish_others(&others, goal).into_iter();
        for (index, tally) in tallies.iter().enumerate() {
            if tally.settled && tally.count == 1 {
                answer(index, Ok(&Grid::classic(tally.solution)));
            } else if let Some(outcome) = others.next() {
                answer(index, Err(outcome));
            }
        }
    }

    /// The outcomes of puzzles that the lanes gave up, or found not to be proper.
    fn finish_others(&self, others: &[(Puzzle, &Tally)], goal: Goal) -> Vec<Outcome> {
        let unsettled: Vec<&Puzzle> =
            others.iter().filter(|(_, tally)| !tally.settled).map(|(puzzle, _)| puzzle).collect();
        let alone = |puzzle: &&Puzzle| {
            self.search(puzzle, goal, &mut self.budget.meter(), first_outcome)
                .unwrap_or(Outcome::GaveUp)
        };
        let mut late = map_each(self.threads, &unsettled, 1, alone).into_iter();
        let mut outcomes: Vec<Outcome> = (others.iter())
            .filter_map(|(_, tally)| {
                if tally.settled { Some(first_outcome(Found::Classic(tally))) } else { late.next() }
            })
            .collect();
        self.find_smallest(others.iter().map(|(puzzle, _)| puzzle), &mut outcomes);
        outcomes
    }
}
