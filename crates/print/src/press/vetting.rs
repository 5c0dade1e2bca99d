//! Solves and rates the puzzles, and finds those that repeat.

use std::collections::HashMap;
use std::sync::Arc;

use ninefold::rate::{Level, Rater, Unrated};
use ninefold::{Backend, Budget, Grid, Outcome, Puzzle, Solver};

use super::{Fault, PrintError, Refusal, Warning};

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
pub struct Vetting {
    pub budget: Budget,
    pub backend: Backend,
    pub threads: usize,
    pub progress: Option<Arc<dyn Fn(usize) + Send + Sync>>,
}

impl Vetting {
    pub fn admit<'a>(
        &self,
        puzzles: &'a [Puzzle],
    ) -> Result<(Vec<Entry<'a>>, Vec<Warning>), PrintError> {
        if puzzles.is_empty() {
            return Err(PrintError::NoPuzzles);
        }
        let entries = puzzles.iter().zip(self.solutions(puzzles)?).zip(self.levels(puzzles));
        let entries =
            Vec::from_iter(entries.zip(1..).map(|(((puzzle, solution), level), place)| Entry {
                puzzle,
                solution,
                level,
                place,
            }));
        let mut warnings = repeats(puzzles);
        let unrated = entries.iter().filter(|entry| entry.level.is_none());
        warnings.extend(unrated.map(|entry| Warning::Unrated(entry.place)));
        Ok((entries, warnings))
    }

    fn solutions(&self, puzzles: &[Puzzle]) -> Result<Vec<Grid>, PrintError> {
        let solver =
            Solver::new().backend(self.backend).budget(self.budget.clone()).threads(self.threads);
        let (mut solutions, mut refusals) = (Vec::new(), Vec::new());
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
        // Only the level is printed, so the slow climb within the last one is spared.
        let rater = Rater::new().up_to(*Level::Expert.scores().end()).budget(self.budget.clone());
        let (rater, mut levels) = (rater.backend(self.backend).threads(self.threads), Vec::new());
        for batch in puzzles.chunks(BATCH) {
            levels.extend(rater.rate_batch(batch).into_iter().map(|rating| match rating {
                Ok(rating) => Some(rating.level()),
                Err(Unrated::AboveBound) => Some(Level::Extreme),
                Err(_) => None,
            }));
            self.progress.iter().for_each(|report| report(levels.len()));
        }
        levels
    }
}

/// A puzzle with no minlex form is only recognised if it comes again unchanged.
fn repeats(puzzles: &[Puzzle]) -> Vec<Warning> {
    let mut firsts = HashMap::new();
    let repeat = |(puzzle, place): (&Puzzle, usize)| {
        let form = puzzle.canonical().map_or_else(|_| puzzle.clone(), |it| it.into_form());
        let first = *firsts.entry(form).or_insert(place);
        (first != place).then_some(Warning::Equivalent(first, place))
    };
    puzzles.iter().zip(1..).filter_map(repeat).collect()
}
