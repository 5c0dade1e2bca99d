//! Finds out which candidates are in no solution, which in one, and which in several.
//!
//! One solution speaks for a candidate of every cell, so few of the candidates need a query.

use std::collections::HashSet;

use ninefold_engine::{Digits, Solution};

use super::queries::{Queries, each_digit, with};
use super::symmetry::Symmetries;
use crate::budget::Meter;
use crate::{GaveUp, Geometry};

/// With fewer solutions than this, finding them all is quicker than asking about each candidate.
const FEW: usize = 16;
/// The work that a query may take in the first pass. Each pass allows four times as much.
const FIRST_ALLOWANCE: u64 = 4000;

pub(super) struct CandidateCounts {
    /// How many solutions of a candidate are enough: 1 or 2.
    enough: usize,
    /// For each cell, the digits that have not been proved impossible.
    pub left: Vec<Digits>,
    /// The digits that are in at least one of the solutions that were found.
    pub once: Vec<Digits>,
    /// The digits that are in at least two.
    pub twice: Vec<Digits>,
    /// The digits of which more has to be found out.
    open: Vec<Digits>,
    solutions: HashSet<Solution>,
    symmetries: Symmetries,
}

impl CandidateCounts {
    /// Will count the solutions of each of these `candidates`, up to `enough`.
    pub fn new(geometry: &Geometry, candidates: &[Digits], enough: usize) -> Self {
        Self {
            enough,
            left: candidates.to_vec(),
            once: vec![0; candidates.len()],
            twice: vec![0; candidates.len()],
            open: candidates.to_vec(),
            solutions: HashSet::new(),
            symmetries: Symmetries::new(geometry),
        }
    }

    /// Settles every candidate. If it gives up, what it has found so far still holds.
    pub fn search(&mut self, queries: &mut Queries, meter: &mut Meter<'_>) -> Result<(), GaveUp> {
        let mut allowance = FIRST_ALLOWANCE;
        // Queries that prove hard are put off, since other answers may settle them or make them easy.
        while self.open.iter().any(|&digits| digits != 0) {
            if self.solutions.len() < FEW {
                let few =
                    meter.within(4 * allowance, |meter| queries.find(&self.left, FEW, meter))?;
                let is_all = few.as_ref().is_some_and(|few| few.len() < FEW);
                few.iter().flatten().for_each(|solution| self.add(solution));
                if is_all {
                    self.left.clone_from(&self.once);
                    return Ok(());
                }
            }
            for cell in 0..self.left.len() {
                for digit in each_digit(self.open[cell]) {
                    if self.open[cell] & digit != 0 {
                        meter.within(allowance, |meter| self.ask(cell, digit, queries, meter))?;
                    }
                }
            }
            allowance = allowance.saturating_mul(4);
        }
        Ok(())
    }

    fn ask(
        &mut self,
        cell: usize,
        digit: Digits,
        queries: &mut Queries,
        meter: &mut Meter<'_>,
    ) -> Result<(), GaveUp> {
        queries.prefer(&self.open);
        let found = queries.find(&with(&self.left, cell, digit), self.enough, meter)?;
        if found.is_empty() {
            self.left[cell] &= !digit;
        }
        self.open[cell] &= !digit;
        found.iter().for_each(|solution| self.add(solution));
        self.symmetries.reflect(&found, queries, meter)
    }

    fn add(&mut self, solution: &Solution) {
        if self.solutions.contains(solution) {
            return;
        }
        for (cell, &digit) in solution.iter().enumerate() {
            self.twice[cell] |= self.once[cell] & digit;
            self.once[cell] |= digit;
            self.open[cell] &= !if self.enough == 1 { digit } else { self.twice[cell] };
        }
        self.solutions.insert(solution.clone());
    }
}
