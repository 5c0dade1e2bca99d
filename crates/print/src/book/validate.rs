//! Solves and rates the puzzles, and finds those that repeat.

use std::collections::HashMap;
use std::sync::Arc;

use ninefold::rate::{Level, Rater, Unrated};
use ninefold::{Backend, Budget, Edition, Grid, Outcome, Puzzle, Solver};

use super::error::{Fault, PrintError, Refusal, Warning};
use crate::appearance;

/// How many puzzles are rated between two reports of progress.
const BATCH: usize = 128;

/// A puzzle that is fit to print.
pub struct Entry<'a> {
    pub puzzle: &'a Puzzle,
    pub solution: Grid,
    pub level: Option<Level>,
    /// Its place in the input, from 1.
    pub place: usize,
}

impl Entry<'_> {
    /// The level with a capital.
    pub fn level_name(&self) -> Option<String> {
        let (initial, rest) = self.level?.name().split_at(1);
        Some(initial.to_ascii_uppercase() + rest)
    }
}

#[derive(Clone, Default)]
pub struct Validator {
    pub budget: Budget,
    pub backend: Backend,
    pub edition: Edition,
    pub threads: usize,
    pub progress: Option<Arc<dyn Fn(usize) + Send + Sync>>,
}

impl Validator {
    /// Refuses the puzzles unless each can be drawn and has one solution.
    pub fn validate<'a>(
        &self,
        puzzles: &'a [Puzzle],
    ) -> Result<(Vec<Entry<'a>>, Vec<Warning>), PrintError> {
        if puzzles.is_empty() {
            return Err(PrintError::NoPuzzles);
        }
        for (puzzle, place) in puzzles.iter().zip(1..) {
            if let Err(rule) = appearance::try_all(puzzle.geometry()) {
                return Err(PrintError::UnknownRule { puzzle: place, rule: rule.clone() });
            }
        }
        let solutions = self.solutions(puzzles)?;
        let levels = self.levels(puzzles);
        let mut entries = Vec::new();
        for (at, solution) in solutions.into_iter().enumerate() {
            entries.push(Entry {
                puzzle: &puzzles[at],
                solution,
                level: levels[at],
                place: at + 1,
            });
        }
        let mut warnings = repeats(puzzles);
        let unrated = entries.iter().filter(|entry| entry.level.is_none());
        warnings.extend(unrated.map(|entry| Warning::Unrated(entry.place)));
        Ok((entries, warnings))
    }

    fn solutions(&self, puzzles: &[Puzzle]) -> Result<Vec<Grid>, PrintError> {
        let solver =
            Solver::new().backend(self.backend).budget(self.budget.clone()).threads(self.threads);
        let mut solutions = Vec::new();
        let mut refusals = Vec::new();
        for (outcome, puzzle) in solver.solve_batch(puzzles).into_iter().zip(1..) {
            let mut refuse = |fault| refusals.push(Refusal { puzzle, fault });
            match outcome {
                Outcome::Unique(solution) => solutions.push(solution),
                Outcome::Multiple(_) => refuse(Fault::NotUnique),
                Outcome::NoSolution => refuse(Fault::NoSolution),
                Outcome::GaveUp => refuse(Fault::GaveUp),
            }
        }
        if refusals.is_empty() { Ok(solutions) } else { Err(PrintError::Refused(refusals)) }
    }

    fn levels(&self, puzzles: &[Puzzle]) -> Vec<Option<Level>> {
        // Only the level is printed, so rating can stop as soon as a puzzle is above expert.
        let rater = Rater::new().up_to(*Level::Expert.scores().end()).budget(self.budget.clone());
        let rater = rater.edition(self.edition).backend(self.backend).threads(self.threads);
        let mut levels = Vec::new();
        for batch in puzzles.chunks(BATCH) {
            levels.extend(rater.rate_batch(batch).into_iter().map(|rating| match rating {
                Ok(rating) => Some(rating.level()),
                Err(Unrated::AboveBound) => Some(Level::Extreme),
                Err(_) => None,
            }));
            if let Some(report) = &self.progress {
                report(levels.len());
            }
        }
        levels
    }
}

/// A warning for each puzzle that is equivalent to an earlier one. A puzzle without a minlex form
/// must be identical to it.
fn repeats(puzzles: &[Puzzle]) -> Vec<Warning> {
    let mut first_places = HashMap::new();
    let mut warnings = Vec::new();
    for (puzzle, place) in puzzles.iter().zip(1..) {
        let form = match puzzle.canonical() {
            Ok(canonical) => canonical.into_form(),
            Err(_) => puzzle.clone(),
        };
        let first = *first_places.entry(form).or_insert(place);
        if first != place {
            warnings.push(Warning::Equivalent(first, place));
        }
    }
    warnings
}
