//! Finds spare clues: givens without which a puzzle still has one solution.

use super::Undecided;
use crate::parallel::thread_count;
use crate::{GaveUp, Puzzle, Solver};

/// A round has at least this many searches if it can: enough to fill the batch solver's lanes.
const SEARCHES_PER_ROUND: usize = 256;

/// For each of `puzzles`, which have one solution, whether none of its clues is spare.
pub(super) fn need_every_clue(
    solver: &Solver,
    puzzles: &[&Puzzle],
) -> Vec<Result<bool, Undecided>> {
    let unmarked: Vec<Option<Puzzle>> = puzzles.iter().map(|it| it.givens_alone()).collect();
    let testable: Vec<&Puzzle> = unmarked.iter().flatten().collect();
    let mut findings = vec![Err(Undecided::PencilMarks); puzzles.len()];
    let places = (0..puzzles.len()).filter(|&at| unmarked[at].is_some());
    for (at, spare) in places.zip(count_spare_clues(solver, &testable, 1)) {
        findings[at] = spare.map(|count| count == 0).map_err(Undecided::from);
    }
    findings
}

/// The search for the spare clues of one puzzle.
struct Tally<'p> {
    puzzle: &'p Puzzle,
    /// The positions of the givens that are still to be tested.
    untried: Vec<usize>,
    spare: usize,
    gave_up: bool,
}

/// For each of `puzzles`, which have one solution, how many clues are spare, up to `limit`.
///
/// Each round tests a clue or a few of every puzzle, and a puzzle drops out when it reaches the limit.
pub(crate) fn count_spare_clues(
    solver: &Solver,
    puzzles: &[&Puzzle],
    limit: usize,
) -> Vec<Result<usize, GaveUp>> {
    let mut tallies: Vec<Tally<'_>> = puzzles.iter().map(|puzzle| Tally::new(puzzle)).collect();
    // Only classic searches share lanes. On one thread, others gain nothing from larger rounds.
    let runs_together =
        puzzles.iter().all(|puzzle| puzzle.is_classic()) || thread_count(solver.threads) > 1;
    let round_size = if runs_together { SEARCHES_PER_ROUND } else { 1 };
    let mut active: Vec<&mut Tally<'_>> = tallies.iter_mut().collect();
    while !active.is_empty() {
        let share = round_size.div_ceil(active.len());
        let mut trials = Vec::new();
        let mut owners = Vec::new();
        for (owner, tally) in active.iter_mut().enumerate() {
            let first = tally.untried.len().saturating_sub(share);
            for position in tally.untried.drain(first..) {
                trials.push(tally.puzzle.without_givens(&[position]));
                owners.push(owner);
            }
        }
        for (owner, solutions) in owners.into_iter().zip(solver.count_batch(&trials, 2)) {
            match solutions {
                Ok(solutions) => active[owner].spare += usize::from(solutions.get() == 1),
                Err(GaveUp) => active[owner].gave_up = true,
            }
        }
        active.retain(|tally| tally.spare < limit && !tally.gave_up && !tally.untried.is_empty());
    }
    tallies.iter().map(|tally| tally.result(limit)).collect()
}

impl<'p> Tally<'p> {
    fn new(puzzle: &'p Puzzle) -> Self {
        let givens = puzzle.givens();
        let untried = (0..givens.len()).filter(|&position| givens[position] != 0).collect();
        Self { puzzle, untried, spare: 0, gave_up: false }
    }

    /// Once the limit is reached, it does not matter that another search gave up.
    fn result(&self, limit: usize) -> Result<usize, GaveUp> {
        if self.gave_up && self.spare < limit { Err(GaveUp) } else { Ok(self.spare.min(limit)) }
    }
}
