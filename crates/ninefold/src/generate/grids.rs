use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::Arc;

use super::NotGenerated;
use super::completion::{Plan, complete};
use super::impossible::{Impossible, require, within};
use super::variant::Sequence;
use crate::parallel::map_runs;
use crate::random::{Random, factorial};
use crate::rules::{Kind, Variant};
use crate::{Backend, Budget, Digit, GaveUp, Grid, Solver};

/// Grids in one batch of searches.
const RUN: usize = 4096;
const ONLY_CLASSIC_CORNERS: &str = "only classic grids take a corner";

/// A seed's sequence of full grids, in which none repeats.
///
/// Each grid depends on the seed, the corner and its own number alone, so any range can be made
/// anywhere. Each digit is equally likely in each cell, but not each grid: the sequence has one
/// grid for every way to fill the three diagonal boxes.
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

    /// Another sequence, of grids of this size and variant. Up to size 6 with boxes, it has every
    /// grid that there is.
    ///
    /// ```
    /// let small = ninefold::Grids::new(7).kind(ninefold::rules::Kind::new().size(4))?;
    /// assert_eq!(small.length(), 288);
    /// # Ok::<(), ninefold::Impossible>(())
    /// ```
    pub fn kind(self, kind: Kind) -> Result<Self, Impossible> {
        if kind.has(Variant::Jigsaw) || kind.has(Variant::Killer) {
            return Err(Impossible::new(
                "a jigsaw's regions and a killer's cages belong to a puzzle; generate those",
            ));
        }
        let is_classic = kind.geometry().is_ok_and(|geometry| geometry.is_classic());
        require!(self.corner.is_none() || is_classic, "{ONLY_CLASSIC_CORNERS}");
        Ok(Self {
            sequence: (!is_classic).then(|| Sequence::new(kind).map(Arc::new)).transpose()?,
            ..self
        })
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

    fn radices(&self) -> [u32; 3] {
        [factorial(if self.corner.is_some() { 8 } else { 9 }), factorial(9), factorial(9)]
    }

    /// How many grids the sequence has. A classic one has about 4.8 × 10^16, or a ninth of that
    /// with a corner.
    pub fn length(&self) -> u64 {
        self.sequence
            .as_ref()
            .map_or(self.radices().into_iter().map(u64::from).product(), |it| it.length())
    }

    /// The grids with these numbers, which count from 0.
    pub fn range(&self, numbers: Range<u64>) -> Result<Vec<Grid>, NotGenerated> {
        within(&numbers, self.length(), "grids")?;
        let numbers: Vec<u64> = numbers.collect();
        let Some(sequence) = &self.sequence else { return Ok(self.classic(&numbers)) };
        let [fillings, orders] = self.keys();
        let grid = |&number: &u64| {
            sequence.grid(fillings, number, &mut orders.branch(number), &mut self.budget.meter())
        };
        let runs = map_runs(self.threads, &numbers, 16, |run| vec![run.iter().map(grid).collect()]);
        let runs: Result<Vec<Vec<Grid>>, GaveUp> = runs.into_iter().collect();
        Ok(runs.map_err(|GaveUp| NotGenerated::GaveUp)?.into_iter().flatten().collect())
    }

    /// What shuffles the numbers, and what orders the digits in each one's search.
    fn keys(&self) -> [Random; 2] {
        let random = Random::new(self.seed).branch(self.corner.map_or(0, Digit::get).into());
        [random.branch(0), random.branch(1)]
    }

    /// The grids of a classic sequence. Every number must be below its length.
    pub(super) fn classic(&self, numbers: &[u64]) -> Vec<Grid> {
        let [fillings, orders] = self.keys();
        let solver = Solver::new().backend(self.backend).threads(1);
        let plan = |&number: &u64| {
            Plan::new(fillings.shuffled(number, self.radices()), self.corner, orders.branch(number))
        };
        map_runs(self.threads, numbers, RUN, |run| {
            complete(&solver, &run.iter().map(plan).collect::<Vec<_>>())
        })
    }
}
