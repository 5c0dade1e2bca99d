//! The givens and rules that a proper puzzle can do without.

use std::fmt;

use super::Solver;
use crate::budget::Meter;
use crate::list::joined;
use crate::rules::Rule;
use crate::{Cell, Count, Digit, GaveUp, Grid, Outcome, Puzzle};

/// The clues that can go. Without any one of them the puzzle has the same, single solution, but
/// without two it may not. It displays as a phrase that names them all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spare {
    /// The spare givens, in reading order.
    pub givens: Vec<(Cell, Digit)>,
    /// The spare rules, in the geometry's order.
    pub rules: Vec<Rule>,
}

/// Why a puzzle was not minimized, or its spare clues were not listed.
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
    /// The givens and rules that can each go from a puzzle with one solution.
    ///
    /// ```
    /// use ninefold::{Cell, Puzzle, Solver};
    ///
    /// let puzzle: Puzzle = "12.....2.3.....4".parse()?;
    /// let spare = Solver::new().spare(&puzzle)?;
    /// assert!(spare.givens.iter().any(|&(cell, _)| cell == Cell::new(0, 1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn spare(&self, puzzle: &Puzzle) -> Result<Spare, NotMinimized> {
        let meter = &mut self.budget.meter();
        let solution = self.only_solution(puzzle, meter)?;
        let puzzle = puzzle.without_implied_marks();
        let mut spare = Spare { givens: Vec::new(), rules: Vec::new() };
        for (at, &cell) in puzzle.geometry().cells().iter().enumerate() {
            if let Some(digit) = puzzle.given(cell)
                && self.count_within(&puzzle.without_givens(&[at]), 2, meter)?.get() == 1
            {
                spare.givens.push((cell, digit));
            }
        }
        for rule in puzzle.geometry().rules() {
            if self.without_spare_rule(&puzzle, rule, &solution, meter)?.is_some() {
                spare.rules.push(rule.clone());
            }
        }
        Ok(spare)
    }

    pub(crate) fn only_solution(
        &self,
        puzzle: &Puzzle,
        meter: &mut Meter<'_>,
    ) -> Result<Grid, NotMinimized> {
        match self.solve_within(puzzle, meter)? {
            Outcome::Unique(solution) => Ok(solution),
            Outcome::Multiple(_) => Err(NotMinimized::NotUnique),
            Outcome::NoSolution => Err(NotMinimized::NoSolution),
            Outcome::GaveUp => Err(NotMinimized::GaveUp),
        }
    }

    /// The puzzle without `rule`, if `solution` is still its only one.
    pub(crate) fn without_spare_rule(
        &self,
        puzzle: &Puzzle,
        rule: &Rule,
        solution: &Grid,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Puzzle>, GaveUp> {
        // A trial that needs no search would never look at the budget.
        meter.spend(1)?;
        let others = puzzle.geometry().rules().iter().filter(|&other| other != rule).cloned();
        let geometry = puzzle.geometry().without_rules().with_rules(others);
        let geometry = geometry.expect("the rules fit together, so any of them do");
        let trial = Puzzle::marked_by(&geometry, &puzzle.all_marks());
        // Fewer rules may demand more: without its dot, a pair falls under a negative rule.
        let is_spare = trial.verify(&Puzzle::given_by(&geometry, solution.digits())).is_ok()
            && self.count_within(&trial, 2, meter)? == Count::Exactly(1);
        Ok(is_spare.then_some(trial))
    }
}

impl fmt::Display for Spare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.givens.is_empty() && self.rules.is_empty() {
            return f.write_str("every clue is needed");
        }
        let givens = self.givens.iter().map(|(cell, digit)| format!("{cell}={digit}"));
        let rules = self.rules.iter().map(|rule| format!("{rule:#}"));
        write!(f, "any one of these can go: {}", joined(givens.chain(rules), ", "))
    }
}
