//! Divides a square into regions that a symmetry maps onto each other.

use super::jigsaw::{is_line, reachable};
use crate::generate::cells::{most_enclosed, neighbours};
use crate::generate::symmetry::Symmetry;
use crate::random::Random;

/// How often a region is grown from the same cell before the whole layout is abandoned.
const TRIES_PER_REGION: usize = 20;

/// The region of each cell, unless this try ran into a corner. No region is a row or a column.
pub(super) fn draw(side: usize, symmetry: Symmetry, random: &mut Random) -> Option<Vec<u8>> {
    let mut layout = Layout { side, symmetry, regions: vec![None; side * side], count: 0 };
    let mut cells: Vec<usize> = (0..side * side).collect();
    random.shuffle(&mut cells);
    while let Some(first) = most_enclosed(&cells, side, |cell| layout.regions[cell].is_none()) {
        let mut tries = (0..TRIES_PER_REGION).filter_map(|_| layout.grow(first, random));
        layout = tries.find_map(|region| Some(layout.with(&region)).filter(Layout::has_room))?;
    }
    layout.regions.into_iter().collect()
}

#[derive(Clone)]
struct Layout {
    side: usize,
    symmetry: Symmetry,
    regions: Vec<Option<u8>>,
    count: u8,
}

impl Layout {
    fn free_neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        neighbours(cell, self.side).filter(|&other| self.regions[other].is_none())
    }

    /// A region of free cells around `first`, whose images are either itself or apart from it.
    fn grow(&self, first: usize, random: &mut Random) -> Option<Vec<usize>> {
        let mut region = vec![first];
        loop {
            while let Some(cell) = self.missing_image(&region) {
                region.push(cell);
            }
            if region.len() >= self.side {
                return (region.len() == self.side && !is_line(&region, self.side))
                    .then_some(region);
            }
            let around = region.iter().flat_map(|&cell| self.free_neighbours(cell));
            let choices: Vec<usize> = around.filter(|cell| !region.contains(cell)).collect();
            region.push(*random.choose(&choices)?);
        }
    }

    /// A cell that `region` lacks, of an image that overlaps it.
    fn missing_image(&self, region: &[usize]) -> Option<usize> {
        self.symmetry.motions().find_map(|motion| {
            let mut image = region.iter().map(|&cell| motion.of_index(cell, self.side));
            let overlaps = image.clone().any(|cell| region.contains(&cell));
            image.find(|cell| overlaps && !region.contains(cell))
        })
    }

    /// This layout with `region` and its images.
    fn with(&self, region: &[usize]) -> Self {
        let mut layout = self.clone();
        for motion in self.symmetry.motions() {
            if layout.regions[motion.of_index(region[0], self.side)].is_none() {
                for &cell in region {
                    layout.regions[motion.of_index(cell, self.side)] = Some(layout.count);
                }
                layout.count += 1;
            }
        }
        layout
    }

    /// Whether each connected piece of the free cells has room for a whole number of regions.
    fn has_room(&self) -> bool {
        let mut is_seen: Vec<bool> = self.regions.iter().map(Option::is_some).collect();
        while let Some(start) = is_seen.iter().position(|&seen| !seen) {
            let piece = reachable(start, |cell| self.free_neighbours(cell));
            if !piece.len().is_multiple_of(self.side) {
                return false;
            }
            for cell in piece {
                is_seen[cell] = true;
            }
        }
        true
    }
}
