//! Makes the puzzles that hunts ask for.
//!
//! Each number owns 47,784 grids of the order's sequence, and varying a puzzle keeps its grid. So
//! puzzles with different numbers have different solutions.

use std::ops::Range;

use super::difficulty::Fault;
use super::dig::{Dig, dig_all};
use super::hunt::{Draft, Hunt};
use super::judge::box_of;
use super::order::Order;
use super::symmetry::Orbit;
use super::{Grids, pattern};
use crate::random::Random;
use crate::{Backend, GaveUp, Solver};

/// How many puzzles an order without a pattern has.
pub(super) const LENGTH: u64 = 1_000_000_000_000;

/// A puzzle is varied by gaining up to this many orbits of clues, and losing what it then can.
const MOST_SWAPPED: u32 = 3;
/// How often a puzzle that is nearly right just gains a clue instead.
const GAINS_FOR_EACH_SWAP: u32 = 7;

/// Some attempts of one hunt, all of its current generation.
pub(super) type Request<'h> = (&'h Hunt, Range<u64>);

/// What an attempt made.
pub(super) enum Attempt {
    Proper(Draft),
    /// Only a pattern leads to these two.
    Loose(Fault, Draft),
    Useless,
}

pub(super) struct Workshop<'a> {
    pub order: &'a Order,
    pub solver: &'a Solver,
    pub random: Random,
    grids: Grids,
    orbits: Vec<Orbit>,
}

impl<'a> Workshop<'a> {
    pub fn new(order: &'a Order, seed: u64, solver: &'a Solver, backend: Backend) -> Self {
        let random = order.random(seed);
        let grids = Grids::new(random.branch(0).next()).backend(backend).threads(1);
        Self { order, solver, random, grids, orbits: order.symmetry.orbits(9) }
    }

    /// Every attempt of every request, in order.
    pub fn make(&self, requests: &[Request<'_>]) -> Result<Vec<Attempt>, GaveUp> {
        let origins = self.origins(requests);
        if let Some(cells) = &self.order.pattern {
            return pattern::make(self, cells, requests, origins);
        }
        let mut digs: Vec<Dig> = origins.iter().map(|origin| self.dig(origin)).collect();
        dig_all(self.solver, &self.orbits, &mut digs)?;
        let made = |(dig, origin): (Dig, Origin)| {
            Attempt::Proper(Draft { givens: dig.givens, ..origin.draft })
        };
        Ok(digs.into_iter().zip(origins).map(made).collect())
    }

    fn origins(&self, requests: &[Request<'_>]) -> Vec<Origin> {
        let attempts =
            || requests.iter().cloned().flat_map(|(hunt, all)| all.map(move |it| (hunt, it)));
        let owned = self.grids.length() / LENGTH;
        let fresh = attempts().filter(|&(hunt, attempt)| hunt.parent(attempt).is_none());
        let fresh = fresh.map(|(hunt, attempt)| attempt % owned * LENGTH + hunt.number);
        let mut grids = self.grids.classic(&fresh.collect::<Vec<_>>()).into_iter();
        let origin = |(hunt, attempt): (&Hunt, u64)| {
            let (parent, random) = (hunt.parent(attempt), self.random.branch(1));
            let draft = parent.map(|(_, draft)| draft.clone()).or_else(|| {
                let grid = grids.next()?.digits().try_into().ok()?;
                Some(Draft { givens: grid, grid })
            })?;
            let random = random.branch(hunt.number).branch(attempt);
            Some(Origin { draft, fault: parent.map(|(fault, _)| *fault), random })
        };
        attempts().filter_map(origin).collect()
    }

    /// Digs a full grid, or a parent that has gained a few clues. Those are tried last, so that
    /// older ones can go in their place.
    fn dig(&self, Origin { draft, fault, random }: &Origin) -> Dig {
        let (order, mut random, mut givens) = (self.order, *random, draft.givens);
        let mut turns: [u8; 81] = std::array::from_fn(|orbit| orbit as u8);
        let turns = &mut turns[..self.orbits.len()];
        random.shuffle(turns);
        let is_given = |orbit: &u8| draft.givens[usize::from(self.orbits[*orbit as usize][0])] != 0;
        let only_gains = order.allows_spare_clues
            && fault.is_some_and(Fault::wants_a_clue)
            && random.below(GAINS_FOR_EACH_SWAP + 1) > 0;
        let gained = match fault {
            None => 0,
            Some(_) if only_gains => 1,
            Some(_) => 1 + random.below(MOST_SWAPPED) as usize,
        };
        if fault.is_none() && order.blanks_per_box > 0 {
            self.spread_over_boxes(turns);
        }
        let added = turns.iter().copied().filter(|orbit| !is_given(orbit)).take(gained);
        for cell in added.clone().flat_map(|orbit| &self.orbits[usize::from(orbit)]) {
            givens[usize::from(*cell)] = draft.grid[usize::from(*cell)];
        }
        if only_gains {
            return Dig::new(givens, []);
        }
        let dig = Dig::new(givens, turns.iter().copied().filter(is_given).chain(added));
        let (fewest, most) = (*order.clues.start(), *order.clues.end());
        match (order.minimal, order.digs_deep) {
            (true, _) => dig,
            (false, true) => dig.down_to(fewest, fewest),
            (false, false) => {
                dig.down_to(fewest + random.below((most - fewest + 1) as u32) as usize, fewest)
            }
        }
    }

    /// Brings forward the turns that give each box its blanks.
    fn spread_over_boxes(&self, turns: &mut [u8]) {
        let mut blanks = [0; 9];
        turns.sort_by_cached_key(|&orbit| {
            let boxes = self.orbits[usize::from(orbit)].iter().map(|&cell| box_of(cell.into()));
            let is_needed = boxes.clone().any(|at| blanks[at] < self.order.blanks_per_box);
            boxes.for_each(|at| blanks[at] += 1);
            !is_needed
        });
    }
}

/// What an attempt starts from: a full grid, or a puzzle to vary.
pub(super) struct Origin {
    pub draft: Draft,
    /// What is wrong with the puzzle; none for a full grid.
    pub fault: Option<Fault>,
    pub random: Random,
}
