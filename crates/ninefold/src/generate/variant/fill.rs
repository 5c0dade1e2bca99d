//! Fills an empty grid at random, by backtracking with naked and hidden singles.
//!
//! The solver could do that, but which solution it meets first may change when it is tuned. This
//! search is small enough never to change.

use crate::budget::Meter;
use crate::logic::bitsets::bits;
use crate::random::Random;
use crate::{GaveUp, Geometry};

/// The search restarts after this many dead ends.
const FIRST_DEAD_END_LIMIT: u32 = 50;
/// Each restart raises the limit by this much, up to the highest.
const DEAD_END_LIMIT_STEP: u32 = 5;
const HIGHEST_DEAD_END_LIMIT: u32 = 2000;

/// Some cell has no candidate left, or some house has no place for a digit.
struct DeadEnd;

/// Cells are positions in the geometry. A cell's candidates are a mask, with bit 0 for the digit 1.
#[derive(Debug)]
pub(super) struct Filler {
    all_digits: u32,
    houses: Vec<Vec<usize>>,
    /// For each cell, the cells that must differ from it.
    peers: Vec<Vec<usize>>,
}

impl Filler {
    /// Of the geometry's rules, it heeds only those that make cells differ.
    pub fn new(geometry: &Geometry) -> Self {
        let houses = geometry.houses().map(|(_, cells)| geometry.positions(cells).collect());
        let all_digits = geometry.digits().bits();
        Self { all_digits, houses: houses.collect(), peers: geometry.peers() }
    }

    /// The digits of the first grid found that `is_wanted`. If there is no such grid, only the
    /// budget ends the search.
    pub fn fill(
        &self,
        random: &mut Random,
        meter: &mut Meter<'_>,
        is_wanted: &dyn Fn(&[u8]) -> bool,
    ) -> Result<Vec<u8>, GaveUp> {
        let mut limit = FIRST_DEAD_END_LIMIT;
        loop {
            if let Some(grid) = self.try_to_fill(limit, random, is_wanted) {
                return Ok(grid);
            }
            meter.spend(u64::from(limit))?;
            limit = (limit + DEAD_END_LIMIT_STEP).min(HIGHEST_DEAD_END_LIMIT);
        }
    }

    /// As [`fill`](Self::fill), but it stops after this many `dead_ends`.
    pub fn try_to_fill(
        &self,
        mut dead_ends: u32,
        random: &mut Random,
        is_wanted: &dyn Fn(&[u8]) -> bool,
    ) -> Option<Vec<u8>> {
        self.search(&vec![self.all_digits; self.peers.len()], &mut dead_ends, random, is_wanted)
    }

    /// Tries the digits of the open cell with the fewest candidates, in a random order.
    fn search(
        &self,
        candidates: &[u32],
        dead_ends_left: &mut u32,
        random: &mut Random,
        is_wanted: &dyn Fn(&[u8]) -> bool,
    ) -> Option<Vec<u8>> {
        let open = (0..candidates.len()).filter(|&cell| !candidates[cell].is_power_of_two());
        let Some(cell) = open.min_by_key(|&cell| candidates[cell].count_ones()) else {
            let grid: Vec<u8> = candidates.iter().map(|mask| mask.ilog2() as u8 + 1).collect();
            return is_wanted(&grid).then_some(grid);
        };
        let mut digits: Vec<usize> = bits(candidates[cell]).collect();
        random.shuffle(&mut digits);
        for digit in digits {
            match self.guess(candidates, cell, 1 << digit) {
                Ok(next) => {
                    if let Some(grid) = self.search(&next, dead_ends_left, random, is_wanted) {
                        return Some(grid);
                    }
                    if *dead_ends_left == 0 {
                        return None;
                    }
                }
                Err(DeadEnd) if *dead_ends_left == 0 => return None,
                Err(DeadEnd) => *dead_ends_left -= 1,
            }
        }
        None
    }

    /// The candidates that are left once `cell` has `digit`, and all singles are placed.
    fn guess(&self, candidates: &[u32], cell: usize, digit: u32) -> Result<Vec<u32>, DeadEnd> {
        let mut next = candidates.to_vec();
        self.place(&mut next, cell, digit)?;
        while self.place_hidden_singles(&mut next)? {}
        Ok(next)
    }

    /// Places `digit`, which is a mask, and every naked single that follows.
    fn place(&self, candidates: &mut [u32], cell: usize, digit: u32) -> Result<(), DeadEnd> {
        candidates[cell] = digit;
        for &peer in &self.peers[cell] {
            if candidates[peer] & digit == 0 {
                continue;
            }
            candidates[peer] &= !digit;
            if candidates[peer] == 0 {
                return Err(DeadEnd);
            }
            if candidates[peer].is_power_of_two() {
                self.place(candidates, peer, candidates[peer])?;
            }
        }
        Ok(())
    }

    /// Goes through the houses once, and says whether it placed anything.
    fn place_hidden_singles(&self, candidates: &mut [u32]) -> Result<bool, DeadEnd> {
        let mut has_placed = false;
        for house in &self.houses {
            let (mut seen, mut seen_twice) = (0, 0);
            for &cell in house {
                seen_twice |= seen & candidates[cell];
                seen |= candidates[cell];
            }
            if seen != self.all_digits {
                return Err(DeadEnd);
            }
            for &cell in house {
                let only_here = candidates[cell] & !seen_twice;
                if only_here.is_power_of_two() && only_here != candidates[cell] {
                    self.place(candidates, cell, only_here)?;
                    has_placed = true;
                }
            }
        }
        Ok(has_placed)
    }
}
