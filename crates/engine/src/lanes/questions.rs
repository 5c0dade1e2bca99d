//! What sequences and cases share. Both ask whether cells have a digit of some set, and keep the
//! digits of the sets that turn out to be of use.

use ninefold_vector::Vector;

use super::grid::{DIGITS, Grid, keep};
use super::spans::{Cover, Spans};
use crate::digits::{Digits, bits};

/// The different sets of digits that a rule asks of each of its cells, numbered in order.
#[derive(Default)]
pub(super) struct Questions {
    cells: Vec<(usize, Vec<(Digits, Cover)>)>,
    pub count: usize,
}

impl Questions {
    /// Adds a cell, and returns the number of each of its `sets`.
    pub fn ask(
        &mut self,
        cell: usize,
        sets: impl Iterator<Item = Digits>,
        size: usize,
    ) -> Vec<u32> {
        let mut known: Vec<(Digits, Cover)> = Vec::new();
        let number = |set: Digits| {
            let set = set & ((1 << size) - 1);
            let place = known.iter().position(|it| it.0 == set).unwrap_or_else(|| {
                known.push((set, Cover::new(set, size)));
                known.len() - 1
            });
            (self.count + place) as u32
        };
        let numbers = sets.map(number).collect();
        self.count += known.len();
        self.cells.push((cell, known));
        numbers
    }

    /// Sets `answers` to the lanes in which each cell has a digit of each set.
    #[inline(always)]
    pub fn answer<V: Vector>(&self, grid: &Grid<V>, answers: &mut [V]) {
        let mut answers = answers.iter_mut();
        for (cell, sets) in &self.cells {
            let spans = Spans::new(grid.cells[*cell]);
            for (&(_, set), answer) in sets.iter().zip(&mut answers) {
                *answer = spans.any_of(set);
            }
        }
    }

    /// Keeps each cell's digits in the lanes where some set that has them is `useful`.
    #[inline(always)]
    pub fn keep<V: Vector>(&self, useful: &[V], grid: &mut Grid<V>) {
        let mut useful = useful.iter();
        for (cell, sets) in &self.cells {
            let mut kept = [V::zero(); DIGITS];
            for (&(set, _), &lanes) in sets.iter().zip(&mut useful) {
                for digit in bits(set & grid.union[*cell]) {
                    kept[digit] = kept[digit] | lanes;
                }
            }
            keep(&mut grid.cells[*cell], &kept);
        }
    }
}

/// The first `count` vectors of `scratch`, cleared.
#[inline(always)]
pub(super) fn cleared<V: Vector>(scratch: &mut Vec<V>, count: usize) -> &mut [V] {
    scratch.clear();
    scratch.resize(count, V::zero());
    scratch
}
