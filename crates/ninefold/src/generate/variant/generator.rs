//! Finds the puzzle with a given number, by making attempts on that number's grids.

use std::num::NonZeroUsize;
use std::ops::Range;

use super::attempt::AttemptBuilder;
use super::sequence::Sequence;
use crate::budget::Meter;
use crate::generate::generated::Generated;
use crate::generate::request::Request;
use crate::parallel::map_runs;
use crate::random::Random;
use crate::{Budget, GaveUp, Solver};

/// A sequence with fewer grids than this uses each of them for [`PUZZLES_PER_GRID`] puzzles.
const FEW_GRIDS: u64 = 100_000;
const PUZZLES_PER_GRID: u64 = 32;
/// Where a number has just one grid, that grid may have no puzzle that meets the request. The
/// search then gives up after this many attempts.
const ATTEMPTS_PER_GRID: u64 = 20_000;
/// A few such grids have no puzzle without givens either. After this many attempts they get some.
const ATTEMPTS_WITHOUT_GIVENS: u64 = 1_000;

pub(in crate::generate) struct VariantGenerator<'a> {
    sequence: &'a Sequence,
    builder: AttemptBuilder<'a>,
    random: Random,
}

impl<'a> VariantGenerator<'a> {
    /// `sequence` must have the grids of the request's kind.
    pub fn new(
        request: &'a Request,
        seed: u64,
        solver: &'a Solver,
        sequence: &'a Sequence,
    ) -> Self {
        Self {
            sequence,
            builder: AttemptBuilder::new(request, solver),
            random: request.random(seed),
        }
    }

    /// How many puzzles a seed has.
    pub fn length(sequence: &Sequence) -> u64 {
        let grids = sequence.length();
        if grids < FEW_GRIDS { grids * PUZZLES_PER_GRID } else { grids }
    }

    /// The puzzles with these numbers.
    pub fn generate(
        &self,
        numbers: Range<u64>,
        budget: &Budget,
        threads: Option<NonZeroUsize>,
    ) -> Vec<Result<Generated, GaveUp>> {
        let numbers: Vec<u64> = numbers.collect();
        map_runs(threads, &numbers, 1, |run| {
            run.iter().map(|&number| self.generate_one(number, &mut budget.meter())).collect()
        })
    }

    /// Numbers past the last grid start on the grids again. On its second use, a grid's search
    /// passes over its first puzzle and takes the next that differs, and so on.
    fn generate_one(&self, number: u64, meter: &mut Meter<'_>) -> Result<Generated, GaveUp> {
        let grid_number = number % self.sequence.length();
        let puzzles_to_skip = (number / self.sequence.length()) as usize;
        let grid_key = self.random.branch(0);
        let mut random = self.random.branch(1).branch(grid_number);
        let has_one_grid = self.sequence.is_complete();
        let attempts = if has_one_grid { ATTEMPTS_PER_GRID } else { u64::MAX };
        let mut skipped: Vec<Generated> = Vec::new();
        for attempt in 0..attempts {
            meter.spend(1)?;
            let grid = self.sequence.grid(grid_key, grid_number, &mut random, meter)?;
            let needs_givens = has_one_grid && attempt >= ATTEMPTS_WITHOUT_GIVENS;
            if let Some(generated) = self.builder.attempt(grid, needs_givens, &mut random, meter)?
                && !skipped.contains(&generated)
            {
                if skipped.len() == puzzles_to_skip {
                    return Ok(generated);
                }
                skipped.push(generated);
            }
        }
        Err(GaveUp)
    }
}
