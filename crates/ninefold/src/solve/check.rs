//! Says why a puzzle is broken, and what would repair it.

use std::fmt;

use ninefold_engine::Digits;

use super::Solver;
use super::general::{candidates, grid};
use super::irreducible::irreducible;
use super::queries::{Queries, with};
use super::symmetry::Symmetries;
use crate::budget::Meter;
use crate::list::joined;
use crate::sort::StableSort;
use crate::{Cell, Clash, Digit, DigitSet, GaveUp, Geometry, Grid, Puzzle};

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
        Checker::new(self, puzzle).verdict().unwrap_or(Verdict::GaveUp)
    }

    /// [`check`](Self::check) for each puzzle.
    pub fn check_batch<'p>(&self, puzzles: impl IntoIterator<Item = &'p Puzzle>) -> Vec<Verdict> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        self.each_proper_or(&puzzles, Verdict::Unique, |puzzle| self.check(puzzle))
    }
}

/// The many searches behind one verdict, on one budget. Each answer is defined by the puzzle
/// alone, never by the order of a search, so that every back end gives the same verdict.
pub(super) struct Checker<'a> {
    pub solver: &'a Solver,
    pub puzzle: &'a Puzzle,
    pub marks: Vec<Digits>,
    /// Within the puzzle's marks or, once it has proved to have no solution, within none.
    pub queries: Queries,
    pub meter: Meter<'a>,
}

impl<'a> Checker<'a> {
    pub fn new(solver: &'a Solver, puzzle: &'a Puzzle) -> Self {
        let marks = candidates(puzzle);
        let queries = solver.queries(puzzle.geometry(), &marks);
        Self { solver, puzzle, marks, queries, meter: solver.budget.meter() }
    }

    pub fn verdict(&mut self) -> Result<Verdict, GaveUp> {
        Ok(match &self.queries.find(&self.marks, 2, &mut self.meter)?[..] {
            [] => Verdict::NoSolution(self.contradiction()?),
            [solution] => Verdict::Unique(grid(self.puzzle.geometry(), solution)),
            _ => Verdict::Multiple(Box::new(self.ambiguity()?)),
        })
    }

    fn contradiction(&mut self) -> Result<Contradiction, GaveUp> {
        let geometry = self.puzzle.geometry();
        let blank = vec![geometry.digits().bits(); self.marks.len()];
        if blank != self.marks {
            self.queries = self.solver.queries(geometry, &blank);
        }
        let clashes = self.puzzle.clashes();
        if !clashes.is_empty() {
            return Ok(Contradiction::Clashes(clashes));
        }
        let marked = (0..blank.len()).filter(|&at| self.marks[at] != blank[at]);
        let needed = irreducible(marked.collect(), |kept| {
            let mut marks = blank.clone();
            kept.iter().for_each(|&at| marks[at] = self.marks[at]);
            self.queries.has_solution(&marks, &mut self.meter)
        })?;
        let given = |at: usize| (geometry.cells()[at], DigitSet::from_bits(self.marks[at]));
        Ok(Contradiction::Irreducible(needed.into_iter().map(given).collect()))
    }

    fn ambiguity(&mut self) -> Result<Ambiguity, GaveUp> {
        let Self { queries, meter, marks, .. } = self;
        let geometry = self.puzzle.geometry();
        let smallest = queries.smallest(marks, meter)?.expect("two solutions were found");
        queries.prefer(&smallest);
        let mut solutions = None;
        let mut clues = Vec::new();
        // Going backwards, a cell gets a clue if another solution first differs there. That solution
        // agrees with all other clues, so none can be spared.
        let mut within = smallest.clone();
        for at in (0..marks.len()).rev() {
            let others = with(&within, at, marks[at] & !smallest[at]);
            if others[at] == 0 || !queries.has_solution(&others, meter)? {
                within[at] = marks[at];
                continue;
            }
            clues.insert(0, at);
            if solutions.is_some() {
                continue;
            }
            let second = queries.smallest(&others, meter)?.expect("one was just found");
            solutions = Some([&smallest, &second].map(|solution| grid(geometry, solution)));
            // A clue that is enough alone must rule out this second solution.
            if let Some(enough) =
                single_clue(geometry, [&smallest, &second], marks, queries, meter)?
            {
                clues = vec![enough];
                break;
            }
        }
        let solutions = solutions.expect("two solutions were found");
        let cells = clues.into_iter().map(|at| geometry.cells()[at]);
        let clues = cells.filter_map(|cell| Some((cell, solutions[0].get(cell)?))).collect();
        Ok(Ambiguity { solutions, clues })
    }
}

/// The first cell where the two solutions differ whose digit in the `smallest` leaves no other.
fn single_clue(
    geometry: &Geometry,
    [smallest, second]: [&[Digits]; 2],
    marks: &[Digits],
    queries: &mut Queries,
    meter: &mut Meter<'_>,
) -> Result<Option<usize>, GaveUp> {
    let mut symmetries = Symmetries::new(geometry);
    for at in (0..marks.len()).filter(|&at| smallest[at] != second[at]) {
        let found = queries.find(&with(marks, at, smallest[at]), 2, meter)?;
        if found.len() == 1 {
            return Ok(Some(at));
        }
        symmetries.reflect(&found, queries, meter)?;
    }
    Ok(None)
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

    /// Its irreducible givens and marks, as in `r1c1=5 r2c3=4/6`.
    pub(super) fn givens(&self) -> String {
        let Self::Irreducible(cells) = self else { return String::new() };
        let list = |digits: DigitSet| joined(digits.iter(), "/");
        joined(cells.iter().map(|(cell, digits)| format!("{cell}={}", list(*digits))), " ")
    }
}

impl Ambiguity {
    /// The cells in which the two solutions differ, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let [first, second] = &self.solutions;
        let cells = first.geometry().cells().iter().copied();
        cells.filter(|&cell| first.get(cell) != second.get(cell)).collect()
    }
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 8;
        match self {
            Self::Clashes(clashes) => {
                f.write_str(&joined(clashes.iter().take(SHOWN), "; "))?;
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
            Self::Irreducible(_) => write!(f, "these cannot all hold: {}", self.givens()),
        }
    }
}

impl fmt::Display for Ambiguity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = &self.solutions;
        let clues = joined(self.clues.iter().map(|(cell, digit)| format!("{cell}={digit}")), " ");
        write!(
            f,
            "the smallest solutions are {first} and {second}; adding {clues} leaves only the first"
        )
    }
}
