//! The digits that each cell takes in at least one solution.

use super::Solver;
use super::candidate_counts::CandidateCounts;
use super::general::candidates;
use crate::budget::Meter;
use crate::{Cell, DigitSet, GaveUp, Geometry, Puzzle};

/// What a puzzle allows in each cell. If the [`Budget`](crate::Budget) ran out, some digits are undecided.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Candidates {
    geometry: Geometry,
    possible: Vec<DigitSet>,
    undecided: Vec<DigitSet>,
}

impl Candidates {
    /// The puzzle's cells, houses and rules.
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// The digits that `cell` has in some solution.
    pub fn possible(&self, cell: Cell) -> DigitSet {
        self.geometry.position(cell).map_or(DigitSet::EMPTY, |at| self.possible[at])
    }

    /// The digits that `cell` has in no solution.
    pub fn impossible(&self, cell: Cell) -> DigitSet {
        self.geometry.digits() - self.possible(cell) - self.undecided(cell)
    }

    /// The digits of `cell` that were proved neither possible nor impossible.
    pub fn undecided(&self, cell: Cell) -> DigitSet {
        self.geometry.position(cell).map_or(DigitSet::EMPTY, |at| self.undecided[at])
    }

    /// Whether no digit is undecided.
    pub fn is_complete(&self) -> bool {
        self.undecided.iter().all(|digits| digits.is_empty())
    }

    /// The puzzle with the digits that are not impossible as its pencil marks, or `None` if it was
    /// proved to have no solution.
    pub fn to_puzzle(&self) -> Option<Puzzle> {
        let marks: Vec<_> =
            self.possible.iter().zip(&self.undecided).map(|(&a, &b)| a | b).collect();
        (!marks.contains(&DigitSet::EMPTY)).then(|| Puzzle::marked_by(&self.geometry, &marks))
    }
}

impl Solver {
    /// The digits that each cell takes in at least one solution.
    ///
    /// ```
    /// use ninefold::{Cell, Puzzle, Solver};
    ///
    /// let puzzle: Puzzle =
    ///     "349618572782359...651742389273895...195476238864231957527164893918523764436987125".parse()?;
    /// let candidates = Solver::new().candidates(&puzzle);
    /// let digits = candidates.possible(Cell::new(1, 6)).iter().map(|digit| digit.get());
    /// assert_eq!(Vec::from_iter(digits), [4, 6]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidates(&self, puzzle: &Puzzle) -> Candidates {
        self.candidates_within(puzzle, &mut self.budget.meter())
    }

    /// For each cell in reading order, the digits that it takes in at least one solution.
    pub(crate) fn possible_within(
        &self,
        puzzle: &Puzzle,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<DigitSet>, GaveUp> {
        let found = self.candidates_within(puzzle, meter);
        if found.is_complete() { Ok(found.possible) } else { Err(GaveUp) }
    }

    fn candidates_within(&self, puzzle: &Puzzle, meter: &mut Meter<'_>) -> Candidates {
        let geometry = puzzle.geometry();
        let marks = candidates(puzzle);
        let mut queries = self.queries(geometry, &marks);
        let mut counts = CandidateCounts::new(geometry, &queries.narrowed(puzzle), 1);
        // Whatever is left open when it gives up is reported as undecided.
        let _ = counts.search(&mut queries, meter);
        let undecided = counts.left.iter().zip(&counts.once).map(|(left, once)| left & !once);
        Candidates {
            geometry: geometry.clone(),
            undecided: undecided.map(DigitSet::from_bits).collect(),
            possible: counts.once.into_iter().map(DigitSet::from_bits).collect(),
        }
    }

    /// [`candidates`](Self::candidates) for each puzzle.
    pub fn candidates_batch<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
    ) -> Vec<Candidates> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        self.each_proper_or(
            &puzzles,
            |solution| Candidates {
                possible: Puzzle::given_by(solution.geometry(), solution.digits()).all_marks(),
                undecided: vec![DigitSet::EMPTY; solution.digits().len()],
                geometry: solution.geometry().clone(),
            },
            |puzzle| self.candidates(puzzle),
        )
    }
}
