//! The solutions that a search has met, which answer later queries with no further search.

use crate::digits::{Digits, Solution, lowest};

/// The most solutions to remember of those that queries found.
const MOST_REMEMBERED: usize = 2000;

/// Different solutions. For each cell it has that cell's digit in each of them.
#[derive(Default)]
pub(crate) struct Known(Vec<Vec<u8>>);

impl Known {
    /// Up to `limit` of them that lie within `candidates`. They all lie within `root`.
    pub fn find(&self, root: &[Digits], candidates: &[Digits], limit: usize) -> Vec<Solution> {
        let left = |cell: usize| root[cell] & candidates[cell];
        let mut cells = Vec::from_iter((0..self.0.len()).filter(|&cell| left(cell) != root[cell]));
        // The cells with the fewest digits rule out the most solutions, so they are looked at first.
        cells.sort_unstable_by_key(|&cell| left(cell).count_ones());
        if cells.first().is_some_and(|&cell| left(cell) == 0) {
            return Vec::new();
        }
        let digit = |cell: usize, index: usize| 1 << (self.0[cell][index] - 1);
        let fits =
            |&index: &usize| cells.iter().all(|&cell| candidates[cell] & digit(cell, index) != 0);
        let found = (0..self.len()).filter(fits).take(limit);
        found.map(|index| (0..root.len()).map(|cell| digit(cell, index)).collect()).collect()
    }

    /// Takes from `root` the digits that are in none of them.
    pub fn narrow(&self, root: &mut [Digits]) {
        for (candidates, digits) in root.iter_mut().zip(&self.0) {
            *candidates = digits.iter().fold(0, |all, digit| all | 1 << (digit - 1));
        }
    }

    /// Remembers a solution that is not known yet, if there is room.
    pub fn remember(&mut self, solution: &[Digits]) {
        if self.len() < MOST_REMEMBERED {
            self.add(solution);
        }
    }

    /// Remembers a solution that is not known yet, however many there are.
    pub fn add(&mut self, solution: &[Digits]) {
        self.0.resize(solution.len(), Vec::new());
        self.0.iter_mut().zip(solution).for_each(|(known, &digit)| known.push(lowest(digit) as u8));
    }

    fn len(&self) -> usize {
        self.0.first().map_or(0, Vec::len)
    }
}
