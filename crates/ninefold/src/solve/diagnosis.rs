//! What a setter needs to mend a puzzle: the rules at fault, and the single changes that would do.

use std::fmt;
use std::sync::Arc;

use ninefold_engine::Digits;

use super::candidate_counts::CandidateCounts;
use super::cause::Cause;
use super::check::Checker;
use super::general::candidates;
use super::irreducible::irreducible;
use super::queries::{Queries, each_digit, with};
use super::{Contradiction, Solver, Verdict};
use crate::list::joined;
use crate::rules::Rule;
use crate::{Cell, Digit, DigitSet, GaveUp, Puzzle};

/// The most work for each part of a diagnosis beyond its verdict: some seconds.
const MOST_WORK: u64 = 10_000_000;

/// One change to the givens that leaves exactly one solution. It displays as a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mend {
    /// Give this digit in a cell that has none.
    Add(Cell, Digit),
    /// Give this digit in place of the cell's own.
    Change(Cell, Digit),
    /// Take the cell's given away.
    Remove(Cell),
}

/// A [`Verdict`], with what helps to mend the puzzle. It displays as a phrase that says all of this.
///
/// The parts beyond the verdict may take far longer than it does. Each is `None` if the
/// [`Budget`](crate::Budget) ran out, or some seconds' work did not settle it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Diagnosis {
    /// What [`Solver::check`] says.
    pub verdict: Verdict,
    /// A reason for there being no solution that can be seen without trying any digit.
    pub cause: Option<Cause>,
    /// If there is no solution, the rules that cannot hold together with the givens of the
    /// [`Contradiction`], though they could without any one of them.
    pub rules: Option<Vec<Rule>>,
    /// In reading order: if there are several solutions, each clue that leaves one; if there is
    /// none, each change or removal of a given that does.
    pub mends: Option<Vec<Mend>>,
}

impl Diagnosis {
    fn of(verdict: Verdict) -> Self {
        let is_known = verdict != Verdict::GaveUp;
        Self {
            verdict,
            cause: None,
            rules: is_known.then(Vec::new),
            mends: is_known.then(Vec::new),
        }
    }
}

impl Solver {
    /// [Checks](Self::check) a puzzle, and finds what would mend it.
    ///
    /// ```
    /// use ninefold::{Puzzle, Solver};
    ///
    /// let typo: Puzzle =
    ///     "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...3".parse()?;
    /// let mends = Solver::new().diagnose(&typo).mends.ok_or("gave up")?;
    /// assert!(mends.iter().any(|mend| mend.to_string() == "change r9c9 to 9"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn diagnose(&self, puzzle: &Puzzle) -> Diagnosis {
        let mut checker = Checker::new(self, puzzle);
        let mut diagnosis = Diagnosis::of(checker.verdict().unwrap_or(Verdict::GaveUp));
        match &diagnosis.verdict {
            Verdict::Unique(_) | Verdict::GaveUp => {}
            Verdict::Multiple(_) => diagnosis.mends = checker.bounded(Checker::single_clues),
            Verdict::NoSolution(why) => {
                diagnosis.cause = Cause::of(puzzle);
                diagnosis.mends = checker.bounded(|checker| checker.typos(why));
                diagnosis.rules = checker.bounded(|checker| checker.rules_at_fault(why));
            }
        }
        diagnosis
    }

    /// [`diagnose`](Self::diagnose) for each puzzle.
    pub fn diagnose_batch<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
    ) -> Vec<Diagnosis> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        self.each_proper_or(
            &puzzles,
            |it| Diagnosis::of(Verdict::Unique(it)),
            |it| self.diagnose(it),
        )
    }
}

fn digit_of(set: Digits) -> Digit {
    Digit::from_index(set.trailing_zeros() as usize)
}

impl Checker<'_> {
    fn bounded<T>(&mut self, part: impl FnOnce(&mut Self) -> Result<T, GaveUp>) -> Option<T> {
        let held_back = self.meter.hold_back_all_but(MOST_WORK);
        let found = part(self);
        self.meter.give_back(held_back);
        found.ok()
    }

    /// The candidates that are in just one of the puzzle's several solutions.
    fn single_clues(&mut self) -> Result<Vec<Mend>, GaveUp> {
        let mut counts =
            CandidateCounts::new(self.puzzle.geometry(), &self.queries.narrowed(self.puzzle), 2);
        counts.search(&mut self.queries, &mut self.meter)?;
        let mut mends = Vec::new();
        for (at, &cell) in self.puzzle.geometry().cells().iter().enumerate() {
            let digits = each_digit(counts.once[at] & !counts.twice[at]);
            mends.extend(digits.map(|digit| Mend::Add(cell, digit_of(digit))));
        }
        Ok(mends)
    }

    /// Only a given of the contradiction can mend it, since without any other it still stands.
    fn typos(&mut self, why: &Contradiction) -> Result<Vec<Mend>, GaveUp> {
        let geometry = self.puzzle.geometry();
        // Marks that follow from the givens would keep a wrong given's eliminations.
        let marks = candidates(&self.puzzle.without_implied_marks());
        let mut mends = Vec::new();
        let suspects = if marks == self.marks { why.cells() } else { geometry.cells().to_vec() };
        for (&cell, at) in suspects.iter().zip(geometry.positions(&suspects)) {
            let Some(given) = self.puzzle.given(cell) else { continue };
            let mut total = 0;
            for digit in (geometry.digits() - given.into()).iter() {
                let changed = with(&marks, at, DigitSet::from(digit).bits());
                let count = self.queries.find(&changed, 2, &mut self.meter)?.len();
                if count == 1 {
                    mends.push(Mend::Change(cell, digit));
                }
                total += count;
            }
            if total == 1 {
                mends.push(Mend::Remove(cell));
            }
        }
        Ok(mends)
    }

    fn rules_at_fault(&mut self, why: &Contradiction) -> Result<Vec<Rule>, GaveUp> {
        let geometry = self.puzzle.geometry();
        let mut marks = vec![geometry.digits().bits(); geometry.cells().len()];
        for at in geometry.positions(&why.cells()) {
            marks[at] = self.marks[at];
        }
        irreducible(geometry.rules().to_vec(), |rules| {
            let search = self.solver.general_of(Arc::new(geometry.compile_only(rules)), &marks);
            Queries::General(search.into()).has_solution(&marks, &mut self.meter)
        })
    }
}

impl fmt::Display for Mend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Add(cell, digit) => write!(f, "add {cell}={digit}"),
            Self::Change(cell, digit) => write!(f, "change {cell} to {digit}"),
            Self::Remove(cell) => write!(f, "remove {cell}"),
        }
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(cause) = &self.cause {
            write!(f, "{cause}; ")?;
        }
        let change = match &self.verdict {
            Verdict::Unique(_) => return f.write_str("there is one solution"),
            Verdict::GaveUp => return GaveUp.fmt(f),
            Verdict::Multiple(ambiguity) => {
                ambiguity.fmt(f)?;
                "clue"
            }
            Verdict::NoSolution(why) => {
                self.write_fault(why, f)?;
                "change of a given"
            }
        };
        const SHOWN: usize = 60;
        let mends = match self.mends.as_deref() {
            None => {
                return write!(
                    f,
                    "; whether a single {change} leaves one solution was not settled"
                );
            }
            // A contradiction says nothing of typos unless it has found one.
            Some([]) if matches!(self.verdict, Verdict::NoSolution(_)) => return Ok(()),
            Some([]) => return write!(f, "; no single {change} leaves one solution"),
            Some(mends) => mends,
        };
        // Clues may be many, so they share one verb.
        let (verb, separator) = match mends {
            [Mend::Add(..), _, ..] => ("add any one of ", " "),
            _ => ("", " or "),
        };
        let shown = mends.iter().take(SHOWN).map(|mend| match mend {
            Mend::Add(cell, digit) if !verb.is_empty() => format!("{cell}={digit}"),
            _ => mend.to_string(),
        });
        write!(f, "; for one solution, {verb}{}", joined(shown, separator))?;
        match mends.len().saturating_sub(SHOWN) {
            0 => Ok(()),
            more => write!(f, ", or one of {more} more"),
        }
    }
}

impl Diagnosis {
    /// The givens and rules that cannot all hold.
    fn write_fault(&self, why: &Contradiction, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(rules) = &self.rules else {
            return write!(f, "{why}; which rules are at fault was not settled");
        };
        let named = joined(rules.iter().map(|rule| format!("{rule:#}")), ", ");
        match why {
            _ if rules.is_empty() => write!(f, "{why}"),
            Contradiction::Clashes(_) => write!(f, "{why}; those givens cannot hold with {named}"),
            Contradiction::Irreducible(givens) => match (givens.len(), rules.len()) {
                (0, 1) => write!(f, "{named} cannot hold"),
                (0, _) => write!(f, "these cannot all hold: {named}"),
                _ => write!(f, "these cannot all hold: {}, {named}", why.givens()),
            },
        }
    }
}
