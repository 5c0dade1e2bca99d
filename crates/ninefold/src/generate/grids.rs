//! Sequences of full grids.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::Arc;

use super::completion::{Plan, complete};
use super::families::drawn_variant;
use super::generated::NotGenerated;
use super::impossible::{Impossible, require, within};
use super::uniform;
use super::variant::{Regions, Sequence};
use crate::parallel::{map_each, map_runs};
use crate::random::{Random, WideRandom, factorial};
use crate::rules::Kind;
use crate::{Backend, Budget, Digit, GaveUp, Grid, Solver};

/// Grids in one batch of searches.
const BATCH_SIZE: usize = 4096;
const ONLY_CLASSIC_CORNERS: &str = "only classic grids take a corner";
pub(super) const ONLY_CLASSIC_UNIFORM: &str = "only classic grids can be drawn uniformly";

/// A seed's sequence of full grids, in which none repeats.
///
/// Each grid depends on the seed, the corner and its own number alone, so any range can be made
/// anywhere. In each cell, every digit is equally likely. The sequence has one grid for every way to
/// fill the three diagonal boxes, which is not a [`uniform`](Self::uniform) sample.
///
/// ```
/// let grids = ninefold::Grids::new(7);
/// let (early, late) = (grids.range(0..1000)?, grids.range(999..2000)?);
/// assert_eq!(early[999], late[0]);
/// assert_ne!(early[0], early[1]);
/// # Ok::<(), ninefold::NotGenerated>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grids {
    seed: u64,
    corner: Option<Digit>,
    is_uniform: bool,
    /// For grids that are not classic.
    sequence: Option<Arc<Sequence>>,
    backend: Backend,
    budget: Budget,
    threads: Option<NonZeroUsize>,
}

/// Refuses a `corner` that does not fit a 9x9 grid.
pub(super) fn classic_corner(corner: Digit) -> Result<Digit, Impossible> {
    require!(corner.get() <= 9, "a 9x9 grid has no digit {corner}");
    Ok(corner)
}

impl Grids {
    /// The sequence of `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            corner: None,
            is_uniform: false,
            sequence: None,
            backend: Backend::default(),
            budget: Budget::new(),
            threads: None,
        }
    }

    /// Another sequence, whose grids all have `corner` at the top left. They must be classic.
    pub fn corner(self, corner: Digit) -> Result<Self, Impossible> {
        require!(self.sequence.is_none(), "{ONLY_CLASSIC_CORNERS}");
        Ok(Self { corner: Some(classic_corner(corner)?), ..self })
    }

    /// If `is_uniform`, another sequence, of independent draws in which every classic grid is equally
    /// likely. A grid may then repeat: among a billion, the chance of any repeat is 1 in 13,000.
    ///
    /// ```
    /// let grids = ninefold::Grids::new(7).uniform(true)?;
    /// assert_eq!(grids.range(0..10)?[9], grids.range(9..10)?[0]);
    /// # Ok::<(), ninefold::NotGenerated>(())
    /// ```
    pub fn uniform(self, is_uniform: bool) -> Result<Self, Impossible> {
        require!(self.sequence.is_none() || !is_uniform, "{ONLY_CLASSIC_UNIFORM}");
        Ok(Self { is_uniform, ..self })
    }

    /// Another sequence, of grids of this size and variant. Up to size 6 with boxes, it has every
    /// grid that there is.
    ///
    /// ```
    /// let small = ninefold::Grids::new(7).kind(ninefold::rules::Kind::new().size(4))?;
    /// assert_eq!(small.length(), 288);
    /// # Ok::<(), ninefold::Impossible>(())
    /// ```
    pub fn kind(self, kind: Kind) -> Result<Self, Impossible> {
        if let Some(variant) = drawn_variant(kind) {
            return Err(Impossible::new(format!(
                "the regions or clues of {} belong to a puzzle, not to a grid; generate puzzles",
                variant.with_article()
            )));
        }
        let is_classic = kind.geometry().is_ok_and(|geometry| geometry.is_classic());
        require!(self.corner.is_none() || is_classic, "{ONLY_CLASSIC_CORNERS}");
        require!(!self.is_uniform || is_classic, "{ONLY_CLASSIC_UNIFORM}");
        let sequence =
            if is_classic { None } else { Some(Arc::new(Sequence::new(kind, Regions::Any)?)) };
        Ok(Self { sequence, ..self })
    }

    /// Searches with `backend`. The grids stay the same.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Gives up on a range once `budget` runs out for one of its grids. A large kind with several
    /// rules may have no grid at all, and only this ends its search. Classic grids need none.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Uses at most this many threads; 0, the default, means one a core. The grids stay the same.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZeroUsize::new(threads), ..self }
    }

    /// How many ways there are to fill each of the three diagonal boxes.
    fn radices(&self) -> [u32; 3] {
        [factorial(if self.corner.is_some() { 8 } else { 9 }), factorial(9), factorial(9)]
    }

    /// How many grids the sequence has. A classic one has about 4.8 × 10^16, or a ninth of that
    /// with a corner.
    pub fn length(&self) -> u64 {
        match &self.sequence {
            Some(sequence) => sequence.length(),
            None => self.radices().into_iter().map(u64::from).product(),
        }
    }

    /// The grids with these numbers, which count from 0.
    pub fn range(&self, numbers: Range<u64>) -> Result<Vec<Grid>, NotGenerated> {
        within(&numbers, self.length(), "grids")?;
        let numbers: Vec<u64> = numbers.collect();
        let Some(sequence) = &self.sequence else { return Ok(self.classic(&numbers)) };
        let (number_key, search_random) = (self.random().branch(0), self.random().branch(1));
        let grid = |&number: &u64| {
            let mut random = search_random.branch(number);
            sequence.grid(number_key, number, &mut random, &mut self.budget.meter())
        };
        // A run ends at its first failure, so that it does not spend the budget again and again.
        let runs: Vec<Result<Vec<Grid>, GaveUp>> =
            map_runs(self.threads, &numbers, 16, |run| vec![run.iter().map(grid).collect()]);
        let mut grids = Vec::with_capacity(numbers.len());
        for run in runs {
            grids.extend(run.map_err(|GaveUp| NotGenerated::GaveUp)?);
        }
        Ok(grids)
    }

    /// The stream of this seed and corner. Its branch 0 shuffles the grids' numbers, its branch 1
    /// has the random choices of each grid's search, and its branch 2 those of uniform grids.
    fn random(&self) -> Random {
        Random::new(self.seed).branch(self.corner.map_or(0, Digit::get).into())
    }

    /// The grids of a classic sequence. Every number must be below its length.
    pub(super) fn classic(&self, numbers: &[u64]) -> Vec<Grid> {
        if self.is_uniform {
            let draw = |&number: &u64| {
                let random = &mut WideRandom::new(self.random().branch(2), number);
                Grid::classic(uniform::draw(self.corner, random))
            };
            return map_each(self.threads, numbers, 256, draw);
        }
        let (number_key, search_random) = (self.random().branch(0), self.random().branch(1));
        let solver = Solver::new().backend(self.backend).threads(1);
        let plan = |&number: &u64| {
            let ranks = number_key.shuffled(number, self.radices());
            Plan::new(ranks, self.corner, search_random.branch(number))
        };
        map_runs(self.threads, numbers, BATCH_SIZE, |run| {
            complete(&solver, &run.iter().map(plan).collect::<Vec<_>>())
        })
    }
}
