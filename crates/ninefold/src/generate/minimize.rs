//! Takes the spare clues out of a puzzle.

use super::dig::batched::{BATCH_SIZE, Dig, dig_all};
use super::dig::single::{Decision, remove_givens};
use super::symmetry::Symmetry;
use crate::budget::Meter;
use crate::parallel::map_runs;
use crate::random::Random;
use crate::{Count, GaveUp, NotMinimized, Puzzle, Solver};

impl Solver {
    /// The puzzle with its spare clues removed, so that it is minimal and has the same solution.
    /// Clues are tried in an order that is drawn from `seed` and the puzzle. Another seed may leave
    /// other clues, or fewer.
    ///
    /// ```
    /// use ninefold::{Grids, Outcome, Puzzle, Solver};
    ///
    /// let grid = Grids::new(7).range(0..1)?.remove(0);
    /// let puzzle = Solver::new().minimize(&Puzzle::from(grid.clone()), 0)?;
    /// assert!(puzzle.clue_count() < 30);
    /// assert_eq!(puzzle.solve(), Outcome::Unique(grid));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn minimize(&self, puzzle: &Puzzle, seed: u64) -> Result<Puzzle, NotMinimized> {
        let meter = &mut self.budget.meter();
        self.only_solution(puzzle, meter)?;
        Ok(self.minimize_unique(puzzle, seed, meter)?)
    }

    /// As [`minimize`](Self::minimize), and then takes out spare rules too, such as cages, lines and
    /// dots, until no given or rule is [spare](Self::spare).
    pub fn minimize_with_rules(&self, puzzle: &Puzzle, seed: u64) -> Result<Puzzle, NotMinimized> {
        let meter = &mut self.budget.meter();
        let solution = self.only_solution(puzzle, meter)?;
        let mut puzzle = puzzle.clone();
        // One round may not do. A dot is needed for as long as a negative rule stays, and a dot that
        // goes puts its cells under that rule, which may make a given spare.
        loop {
            puzzle = self.minimize_unique(&puzzle, seed, meter)?;
            let mut rules = puzzle.geometry().rules().to_vec();
            Random::new(seed).branch_bytes(solution.digits()).shuffle(&mut rules);
            for rule in &rules {
                if let Some(without) = self.without_spare_rule(&puzzle, rule, &solution, meter)? {
                    puzzle = without;
                }
            }
            if puzzle.geometry().rules().len() == rules.len() {
                return Ok(puzzle);
            }
        }
    }

    /// [`minimize`](Self::minimize) for each puzzle.
    pub fn minimize_batch<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
        seed: u64,
    ) -> Vec<Result<Puzzle, NotMinimized>> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let solver = self.clone().threads(1);
        map_runs(self.threads, &puzzles, BATCH_SIZE as usize, |run| {
            let mut results = Vec::with_capacity(run.len());
            for (puzzle, minimized) in run.iter().zip(solver.minimize_classic(run, seed)) {
                results.push(match minimized {
                    Some(minimized) => Ok(minimized),
                    None => solver.minimize(puzzle, seed),
                });
            }
            results
        })
    }

    /// Minimizes together those of `puzzles` that are classic, have one solution and have no marks
    /// of their own. The others get None, and so do all if the budget runs out.
    fn minimize_classic(&self, puzzles: &[&Puzzle], seed: u64) -> Vec<Option<Puzzle>> {
        let counts = self.count_batch(puzzles.iter().copied(), 2);
        let mut digs = Vec::new();
        let mut places = Vec::new();
        for (place, (puzzle, count)) in puzzles.iter().zip(counts).enumerate() {
            if let Some(classic) = puzzle.as_classic()
                && count == Ok(Count::Exactly(1))
                && !puzzle.marks_add_to_givens()
            {
                // Without symmetry, the index of a cell is also that of its orbit.
                let orbits = removal_order(puzzle, seed).into_iter().map(|cell| cell as u8);
                digs.push(Dig::new(*classic.givens, orbits));
                places.push(place);
            }
        }
        let mut minimized = vec![None; puzzles.len()];
        if dig_all(self, &Symmetry::None.orbits(9), &mut digs).is_ok() {
            for (place, dig) in places.into_iter().zip(digs) {
                minimized[place] = Some(Puzzle::classic(dig.givens));
            }
        }
        minimized
    }

    /// Minimizes a puzzle of any kind that has one solution.
    fn minimize_unique(
        &self,
        puzzle: &Puzzle,
        seed: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Puzzle, GaveUp> {
        let start = puzzle.without_implied_marks();
        remove_givens(start, removal_order(puzzle, seed).chunks(1), |trial| {
            let is_unique = self.count_within(trial, 2, meter)? == Count::Exactly(1);
            Ok(if is_unique { Decision::Accept } else { Decision::Reject })
        })
    }
}

/// The positions of the givens, in the order that they are tried.
fn removal_order(puzzle: &Puzzle, seed: u64) -> Vec<usize> {
    let givens = puzzle.givens();
    let mut cells: Vec<usize> = (0..givens.len()).filter(|&cell| givens[cell] != 0).collect();
    Random::new(seed).branch_bytes(givens).shuffle(&mut cells);
    cells
}
