//! Killer Sudoku: cages with sums, which cover the whole grid.

use std::ops::RangeInclusive;

use super::symmetric_cages;
use crate::Grid;
use crate::generate::cells::{most_enclosed, neighbours};
use crate::generate::request::ANY_SCORE;
use crate::generate::symmetry::Symmetry;
use crate::random::Random;
use crate::rate::{Level, Score};
use crate::rules::Rule;

/// `grid` with cages that have `symmetry`, for a puzzle that is to be rated within `scores`.
pub(super) fn with_cages(
    grid: &Grid,
    scores: &RangeInclusive<Score>,
    symmetry: Symmetry,
    random: &mut Random,
) -> Grid {
    let cages = match symmetry {
        Symmetry::None => Partition::draw(grid, cage_sizes(scores), random).cages,
        _ => symmetric_cages::draw(grid, cage_sizes(scores), symmetry, random),
    };
    let rule = |cage: Vec<usize>| Rule::Cage {
        sum: Some(cage.iter().map(|&cell| u16::from(grid.digits()[cell])).sum()),
        cells: cage.iter().map(|&cell| grid.geometry().cells()[cell]).collect(),
    };
    let geometry = grid.geometry().with_rules(cages.into_iter().map(rule));
    Grid::new(&geometry.expect("the cages fit the grid"), grid.digits().to_vec())
}

/// The sizes to draw each cage's from. Larger cages make harder puzzles.
fn cage_sizes(scores: &RangeInclusive<Score>) -> &'static [usize] {
    if *scores == ANY_SCORE {
        return &[2, 3, 4];
    }
    match Level::of(*scores.start()) {
        Level::Beginner | Level::Easy => &[2, 2, 2, 3],
        Level::Medium => &[2, 2, 2, 3, 3, 4],
        Level::Hard | Level::Expert => &[2, 3, 4],
        Level::Extreme => &[2, 3, 4, 5],
    }
}

/// A full grid that is being divided into connected cages in which no digit repeats.
struct Partition<'a> {
    digits: &'a [u8],
    side: usize,
    cages: Vec<Vec<usize>>,
    /// For each cell, the index of its cage once it has one.
    cage_of: Vec<Option<usize>>,
}

impl<'a> Partition<'a> {
    /// Cages whose sizes are drawn from `sizes`. A cage is smaller where it has no room to grow,
    /// and larger where it takes in a cell that would be left alone.
    fn draw(grid: &'a Grid, sizes: &[usize], random: &mut Random) -> Self {
        let digits = grid.digits();
        let side = usize::from(grid.geometry().side());
        let mut partition =
            Self { digits, side, cages: Vec::new(), cage_of: vec![None; digits.len()] };
        let mut cells: Vec<usize> = (0..digits.len()).collect();
        random.shuffle(&mut cells);
        while let Some(first) =
            most_enclosed(&cells, side, |cell| partition.cage_of[cell].is_none())
        {
            // A cage with every digit would have a sum that says nothing.
            let size = sizes[random.below(sizes.len() as u32) as usize].min(side - 1);
            let cage = partition.grow(first, size, random);
            let host = if cage.len() == 1 { partition.cage_to_join(first, sizes) } else { None };
            partition.add(cage, host);
        }
        partition
    }

    fn free_neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        neighbours(cell, self.side).filter(|&other| self.cage_of[other].is_none())
    }

    /// Whether `cage` lacks the digit of `cell`.
    fn can_hold(&self, cage: &[usize], cell: usize) -> bool {
        cage.iter().all(|&member| self.digits[member] != self.digits[cell])
    }

    /// Up to `size` connected free cells, starting from `first`.
    fn grow(&self, first: usize, size: usize, random: &mut Random) -> Vec<usize> {
        let mut cage = vec![first];
        while cage.len() < size {
            let around = cage.iter().flat_map(|&cell| self.free_neighbours(cell));
            let choices: Vec<usize> = around.filter(|&cell| self.can_hold(&cage, cell)).collect();
            // A number is drawn even if there is no choice, and seeds depend on that.
            match choices.get(random.below(choices.len() as u32) as usize) {
                Some(&next) => cage.push(next),
                None => break,
            }
        }
        cage
    }

    /// The smallest cage beside the lone `cell` that can hold it and has not outgrown `sizes`.
    fn cage_to_join(&self, cell: usize, sizes: &[usize]) -> Option<usize> {
        let largest = *sizes.iter().max()?;
        neighbours(cell, self.side)
            .filter_map(|other| self.cage_of[other])
            .filter(|&at| self.cages[at].len() <= largest && self.can_hold(&self.cages[at], cell))
            .min_by_key(|&at| self.cages[at].len())
    }

    /// Puts `cells` in the cage `host`, or else in a new one.
    fn add(&mut self, cells: Vec<usize>, host: Option<usize>) {
        for &cell in &cells {
            self.cage_of[cell] = Some(host.unwrap_or(self.cages.len()));
        }
        match host {
            Some(host) => self.cages[host].extend(cells),
            None => self.cages.push(cells),
        }
    }
}
