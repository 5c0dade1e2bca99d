//! Finds the puzzle with a given number, by making attempts on that number's grids.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::OnceLock;

use super::attempt::AttemptBuilder;
use super::sequence::Sequence;
use crate::budget::Meter;
use crate::generate::generated::Generated;
use crate::generate::impossible::{Impossible, require};
use crate::generate::request::Request;
use crate::generate::setting::Setter;
use crate::parallel::map_each;
use crate::random::Random;
use crate::{Budget, GaveUp, Solver};

/// A sequence with fewer grids than this uses each of them for [`PUZZLES_PER_GRID`] puzzles.
const FEW_GRIDS: u64 = 100_000;
const PUZZLES_PER_GRID: u64 = 32;
/// Where a number has just one grid, that grid may have no puzzle that meets the request. After
/// this many attempts, the number borrows other grids.
const ATTEMPTS_PER_GRID: u64 = 20_000;
/// The same if the edition borrows soon, and for each grid that is borrowed.
const FEW_ATTEMPTS: u64 = 200;
/// Before that, the request is refused if this many attempts on as many grids all fail.
const SURVEYED_GRIDS: u64 = 50_000;
/// The same for families of clues, whose attempts are slower. They are surveyed up to this size.
const SURVEYED_GRIDS_WITH_FAMILIES: u64 = 1_000;
const LARGEST_SURVEYED_SIZE: u8 = 6;
/// A few such grids have no puzzle without givens either. After this many attempts they get some.
const ATTEMPTS_WITHOUT_GIVENS: u64 = 1_000;

pub(in crate::generate) struct VariantGenerator<'a> {
    sequence: &'a Sequence,
    builder: AttemptBuilder<'a>,
    /// It makes the attempts if the kind has families of clues.
    setter: Option<Setter<'a>>,
    random: Random,
    borrows_soon: bool,
    /// It is 0 for a request that is never surveyed.
    surveyed_grids: u64,
    /// What the survey found, if it was needed.
    has_puzzles: OnceLock<bool>,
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
            setter: (!request.families.is_empty()).then(|| Setter::new(request, solver)),
            random: request.random(seed),
            borrows_soon: request.tuning.borrows_soon,
            surveyed_grids: match request.geometry.order() {
                _ if sequence.is_complete() => SURVEYED_GRIDS,
                ..=LARGEST_SURVEYED_SIZE if !request.families.is_empty() => {
                    SURVEYED_GRIDS_WITH_FAMILIES
                }
                _ => 0,
            },
            has_puzzles: OnceLock::new(),
        }
    }

    /// How many puzzles a seed has.
    pub fn length(sequence: &Sequence) -> u64 {
        let grids = sequence.length();
        if grids < FEW_GRIDS { grids * PUZZLES_PER_GRID } else { grids }
    }

    /// The puzzles with these numbers, unless the request turns out to have none.
    pub fn generate(
        &self,
        numbers: Range<u64>,
        budget: &Budget,
        threads: Option<NonZeroUsize>,
    ) -> Result<Vec<Result<Generated, GaveUp>>, Impossible> {
        let numbers: Vec<u64> = numbers.collect();
        let made = map_each(threads, &numbers, 1, |&number| {
            self.generate_one(number, &mut budget.meter())
        });
        require!(
            self.has_puzzles.get() != Some(&false),
            "no such puzzle was found in {} attempts; a grid of this size seems to have none",
            self.surveyed_grids
        );
        Ok(made)
    }

    /// Numbers past the last grid start on the grids again. On its second use, a grid's search
    /// passes over its first puzzle and takes the next that differs, and so on.
    fn generate_one(&self, number: u64, meter: &mut Meter<'_>) -> Result<Generated, GaveUp> {
        if self.has_puzzles.get() == Some(&false) {
            return Err(GaveUp);
        }
        let grids = self.sequence.length();
        let (grid_number, puzzles_to_skip) = (number % grids, (number / grids) as usize);
        let mut random = self.random.branch(1).branch(grid_number);
        let attempts = match self.sequence.is_complete() {
            true if self.borrows_soon && grids >= FEW_GRIDS => FEW_ATTEMPTS,
            true => ATTEMPTS_PER_GRID,
            false => u64::MAX,
        };
        let mut skipped: Vec<Generated> = Vec::new();
        for attempt in 0..attempts {
            // With endless attempts, the survey cannot wait until they are over.
            if attempts == u64::MAX && attempt == FEW_ATTEMPTS && !self.survey(meter)? {
                return Err(GaveUp);
            }
            if let Some(generated) = self.attempt(grid_number, attempt, &mut random, meter)?
                && !skipped.contains(&generated)
            {
                if skipped.len() == puzzles_to_skip {
                    return Ok(generated);
                }
                skipped.push(generated);
            }
        }
        // On a later use there may be no puzzle left that an earlier number does not have.
        if skipped.is_empty() && self.survey(meter)? && puzzles_to_skip == 0 {
            return self.borrow(grid_number, attempts, &mut random, meter);
        }
        Err(GaveUp)
    }

    /// Whether any grid has a puzzle that meets the request, as far as a sample shows.
    fn survey(&self, meter: &mut Meter<'_>) -> Result<bool, GaveUp> {
        if self.surveyed_grids == 0 {
            return Ok(true);
        }
        let mut random = self.random.branch(2);
        for attempt in 0..self.surveyed_grids {
            if let Some(&known) = self.has_puzzles.get() {
                return Ok(known);
            }
            let grid_number = attempt % self.sequence.length();
            if self.attempt(grid_number, attempt, &mut random, meter)?.is_some() {
                return Ok(*self.has_puzzles.get_or_init(|| true));
            }
        }
        Ok(*self.has_puzzles.get_or_init(|| false))
    }

    /// A puzzle on the grid of another number, after `failed` attempts on its own. It is as far from
    /// `grid_number` as can be, so that one order does not use both: half the sequence away, then a
    /// quarter, three quarters, an eighth, and so on.
    fn borrow(
        &self,
        grid_number: u64,
        failed: u64,
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Result<Generated, GaveUp> {
        let grids = self.sequence.length();
        for attempt in 0.. {
            // Reversing the bits of 1, 2, 3, ... gives those fractions.
            let fraction = (1 + attempt / FEW_ATTEMPTS).reverse_bits();
            let distance = ((u128::from(fraction) * u128::from(grids)) >> 64) as u64;
            let borrowed = (grid_number + distance) % grids;
            if let Some(generated) = self.attempt(borrowed, failed + attempt, random, meter)? {
                return Ok(generated);
            }
        }
        Err(GaveUp)
    }

    /// One attempt on a grid of `grid_number`, after this many have `failed`.
    fn attempt(
        &self,
        grid_number: u64,
        failed: u64,
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Generated>, GaveUp> {
        meter.spend(1)?;
        let grid = self.sequence.grid(self.random.branch(0), grid_number, random, meter)?;
        if let Some(setter) = &self.setter {
            let is_wanted = self.sequence.same_class_as(&grid);
            return setter.attempt(grid, &is_wanted, failed, random, meter);
        }
        let needs_givens = self.sequence.is_complete() && failed >= ATTEMPTS_WITHOUT_GIVENS;
        self.builder.attempt(grid, needs_givens, failed, random, meter)
    }
}
