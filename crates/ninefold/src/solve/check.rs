//! Says why a puzzle is broken, and what would repair it.

use std::fmt;

use ninefold_kernel::Goal;

use super::Solver;
use crate::budget::Meter;
use crate::parallel::map_runs;
use crate::sort::StableSort;
use crate::{Cell, Clash, Digit, DigitSet, GaveUp, Grid, Puzzle};

/// Whether a puzzle is proper and, if it is not, why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Verdict {
    /// This is the only solution.
    Unique(Grid),
    /// There are several solutions.
    Multiple(Box<Ambiguity>),
    /// There is no solution.
    NoSolution(Contradiction),
    /// The [`Budget`](crate::Budget) ran out first.
    GaveUp,
}

/// Why a puzzle has no solution. It displays as a phrase that names the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contradiction {
    /// Givens repeat in a house.
    Clashes(Vec<Clash>),
    /// These givens or pencil marks cannot all hold, though they could without any one of them.
    /// There are none if the rules alone leave no solution.
    Irreducible(Vec<(Cell, DigitSet)>),
}

/// How a puzzle falls short of one solution. It displays as a phrase that says all of this.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ambiguity {
    /// The two smallest solutions.
    pub solutions: [Grid; 2],
    /// Clues that leave only the smallest solution. None can be spared, and if one clue is
    /// enough there is just one.
    pub clues: Vec<(Cell, Digit)>,
}

impl Solver {
    /// Solves a puzzle, and explains what is wrong with it.
    ///
    /// ```
    /// use ninefold::{Puzzle, Solver, Verdict};
    ///
    /// let puzzle: Puzzle = format!("11{}", ".".repeat(79)).parse()?;
    /// let Verdict::NoSolution(why) = Solver::new().check(&puzzle) else { panic!("solved") };
    /// assert_eq!(why.to_string(), "r1c1 and r1c2 are both 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, puzzle: &Puzzle) -> Verdict {
        Checker { solver: self, meter: self.budget.meter() }
            .verdict(puzzle)
            .unwrap_or(Verdict::GaveUp)
    }

    /// [`check`](Self::check) for each puzzle.
    pub fn check_batch<'p>(&self, puzzles: impl IntoIterator<Item = &'p Puzzle>) -> Vec<Verdict> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let proper = self.search_all(
            &puzzles,
            Goal::Solve(2),
            |found| if found.count() == 1 { found.solution().map(Verdict::Unique) } else { None },
            |puzzle| Some(self.check(puzzle)),
        );
        let broken = puzzles.iter().zip(&proper).filter(|(_, verdict)| verdict.is_none());
        let broken: Vec<&Puzzle> = broken.map(|(&puzzle, _)| puzzle).collect();
        let check_each = |few: &[&Puzzle]| few.iter().map(|puzzle| self.check(puzzle)).collect();
        let mut reasons = map_runs(self.threads, &broken, 16, check_each).into_iter();
        proper.into_iter().filter_map(|verdict| verdict.or_else(|| reasons.next())).collect()
    }
}

/// The many searches behind one verdict, on one budget. Each answer is defined by the puzzle
/// alone, never by the order of a search, so that every back end gives the same verdict.
struct Checker<'a> {
    solver: &'a Solver,
    meter: Meter<'a>,
}

impl Checker<'_> {
    fn verdict(&mut self, puzzle: &Puzzle) -> Result<Verdict, GaveUp> {
        let found = self.solver.search(puzzle, Goal::Solve(2), &mut self.meter, |found| {
            (found.count(), found.solution())
        })?;
        Ok(match found {
            (1, Some(solution)) => Verdict::Unique(solution),
            (_, Some(_)) => Verdict::Multiple(Box::new(self.ambiguity(puzzle)?)),
            (_, None) => Verdict::NoSolution(self.contradiction(puzzle)?),
        })
    }

    fn count(&mut self, puzzle: &Puzzle, limit: u64) -> Result<u64, GaveUp> {
        self.solver.search(puzzle, Goal::Count(limit), &mut self.meter, |found| found.count())
    }

    fn two_smallest(&mut self, puzzle: &Puzzle) -> Result<Option<[Grid; 2]>, GaveUp> {
        let mut stream = self.solver.stream(puzzle, true);
        let first = stream.advance(&mut self.meter)?;
        Ok(first.zip(stream.advance(&mut self.meter)?).map(<[Grid; 2]>::from))
    }

    fn contradiction(&mut self, puzzle: &Puzzle) -> Result<Contradiction, GaveUp> {
        let clashes = puzzle.clashes();
        if !clashes.is_empty() {
            return Ok(Contradiction::Clashes(clashes));
        }
        // Each given in turn is dropped for good if there is still no solution without it.
        let every_digit = puzzle.geometry().digits();
        let mut core = puzzle.clone();
        let mut needed = Vec::new();
        for &cell in puzzle.geometry().cells().iter().filter(|&&c| puzzle.marks(c) != every_digit) {
            let relaxed = core.with_marks(cell, every_digit);
            match self.count(&relaxed, 1)? {
                0 => core = relaxed,
                _ => needed.push((cell, puzzle.marks(cell))),
            }
        }
        Ok(Contradiction::Irreducible(needed))
    }

    fn ambiguity(&mut self, puzzle: &Puzzle) -> Result<Ambiguity, GaveUp> {
        let solutions = self.two_smallest(puzzle)?.expect("two solutions were counted");
        // A clue that is enough alone must rule out the second solution.
        for clue in differences(&solutions) {
            if self.count(&with_clues(puzzle, &[clue]), 2)? == 1 {
                return Ok(Ambiguity { clues: vec![clue], solutions: solutions.clone() });
            }
        }
        // Otherwise add clues until one solution is left, and then drop those that are spare.
        let mut clues = Vec::new();
        while let Some(pair) = self.two_smallest(&with_clues(puzzle, &clues))? {
            clues.extend(differences(&pair).next());
        }
        for at in (0..clues.len()).rev() {
            let clue = clues.remove(at);
            if self.count(&with_clues(puzzle, &clues), 2)? > 1 {
                clues.push(clue);
            }
        }
        clues.stable_sort();
        Ok(Ambiguity { solutions, clues })
    }
}

/// The cells in which the two grids differ, with the first one's digits.
fn differences([first, second]: &[Grid; 2]) -> impl Iterator<Item = (Cell, Digit)> {
    let cells =
        first.geometry().cells().iter().filter(|&&cell| first.get(cell) != second.get(cell));
    cells.filter_map(|&cell| Some((cell, first.get(cell)?)))
}

fn with_clues(puzzle: &Puzzle, clues: &[(Cell, Digit)]) -> Puzzle {
    clues
        .iter()
        .fold(puzzle.clone(), |puzzle, &(cell, digit)| puzzle.with_marks(cell, digit.into()))
}

fn join(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}

impl Contradiction {
    /// The cells at fault, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = match self {
            Self::Clashes(clashes) => clashes.iter().flat_map(|clash| clash.cells).collect(),
            Self::Irreducible(cells) => cells.iter().map(|&(cell, _)| cell).collect(),
        };
        cells.stable_sort();
        cells.dedup();
        cells
    }
}

impl Ambiguity {
    /// The cells in which the two solutions differ, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        differences(&self.solutions).map(|(cell, _)| cell).collect()
    }
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 8;
        match self {
            Self::Clashes(clashes) => {
                f.write_str(&join(clashes.iter().take(SHOWN).map(Clash::to_string), "; "))?;
                match clashes.len().saturating_sub(SHOWN) {
                    0 => Ok(()),
                    more => write!(f, "; and {more} more"),
                }
            }
            Self::Irreducible(cells) if cells.is_empty() => {
                f.write_str("the rules cannot all hold, whatever is given")
            }
            Self::Irreducible(cells) if cells.len() == 1 && cells[0].1.is_empty() => {
                write!(f, "{} has no candidate", cells[0].0)
            }
            Self::Irreducible(cells) => {
                let list =
                    |digits: DigitSet| join(digits.iter().map(|digit| digit.to_string()), "/");
                let cells = cells.iter().map(|(cell, digits)| format!("{cell}={}", list(*digits)));
                write!(f, "these cannot all hold: {}", join(cells, " "))
            }
        }
    }
}

impl fmt::Display for Ambiguity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = &self.solutions;
        let clues = join(self.clues.iter().map(|(cell, digit)| format!("{cell}={digit}")), " ");
        write!(
            f,
            "the smallest solutions are {first} and {second}; adding {clues} leaves only the first"
        )
    }
}
