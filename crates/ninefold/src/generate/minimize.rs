//! Takes the spare clues out of a puzzle.

use super::Symmetry;
use super::dig::{Dig, dig_all};
use super::run::AT_ONCE;
use crate::budget::Meter;
use crate::parallel::map_runs;
use crate::random::Random;
use crate::{Count, GaveUp, Outcome, Puzzle, Solver};

/// Why a puzzle was not minimized.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum NotMinimized {
    /// The puzzle has no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The puzzle has several solutions.
    #[error("the puzzle has several solutions")]
    NotUnique,
    /// The budget ran out.
    #[error("gave up")]
    GaveUp,
}

impl From<GaveUp> for NotMinimized {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

impl Solver {
    /// Some of the puzzle's clues, which have the same one solution and none to spare. Clues are
    /// tried in an order drawn from `seed` and the puzzle; another seed may leave others, or fewer.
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
        match self.solve_within(puzzle, meter)? {
            Outcome::Unique(_) => Ok(self.minimize_alone(puzzle, seed, meter)?),
            Outcome::Multiple(_) => Err(NotMinimized::NotUnique),
            Outcome::NoSolution => Err(NotMinimized::NoSolution),
            Outcome::GaveUp => Err(NotMinimized::GaveUp),
        }
    }

    /// [`minimize`](Self::minimize) for each puzzle.
    pub fn minimize_batch<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
        seed: u64,
    ) -> Vec<Result<Puzzle, NotMinimized>> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let (solver, orbits) = (self.clone().threads(1), Symmetry::None.orbits(9));
        map_runs(self.threads, &puzzles, AT_ONCE as usize, |run| {
            let counts = solver.count_batch(run.iter().copied(), 2);
            let dig = |(puzzle, count): (&&Puzzle, _)| {
                let givens = plain_givens(puzzle).filter(|_| count == Ok(Count::Exactly(1)))?;
                Some(Dig::new(givens, turns(puzzle, seed).into_iter().map(|cell| cell as u8)))
            };
            let digs: Vec<Option<Dig>> = run.iter().zip(counts).map(dig).collect();
            let are_dug: Vec<bool> = digs.iter().map(Option::is_some).collect();
            let mut digs: Vec<Dig> = digs.into_iter().flatten().collect();
            if dig_all(&solver, &orbits, &mut digs).is_err() {
                digs.clear();
            }
            let mut dug = digs.into_iter().map(|dig| Puzzle::classic(dig.givens));
            let answer = |(puzzle, is_dug): (&&Puzzle, bool)| {
                let dug = is_dug.then(|| dug.next()).flatten();
                dug.map_or_else(|| solver.minimize(puzzle, seed), Ok)
            };
            run.iter().zip(are_dug).map(answer).collect()
        })
    }

    fn minimize_alone(
        &self,
        puzzle: &Puzzle,
        seed: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Puzzle, GaveUp> {
        let geometry = puzzle.geometry();
        let mut least = puzzle.givens_alone().unwrap_or_else(|| puzzle.clone());
        for cell in turns(puzzle, seed) {
            let fewer = least.with_marks(geometry.cells()[cell], geometry.digits());
            if self.count_within(&fewer, 2, meter)? == Count::Exactly(1) {
                least = fewer;
            }
        }
        Ok(least)
    }
}

/// The givens of a classic puzzle whose marks, if any, only follow from them.
fn plain_givens(puzzle: &Puzzle) -> Option<[u8; 81]> {
    Some(*puzzle.as_classic()?.givens).filter(|_| !puzzle.marks_add_to_givens())
}

/// The places of the clues, in the order that they are tried.
fn turns(puzzle: &Puzzle, seed: u64) -> Vec<usize> {
    let givens = puzzle.givens();
    let mut cells: Vec<usize> = (0..givens.len()).filter(|&cell| givens[cell] != 0).collect();
    Random::new(seed).branch_bytes(givens).shuffle(&mut cells);
    cells
}
