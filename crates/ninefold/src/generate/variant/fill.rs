//! Fills an empty grid at random.
//!
//! The engine could, but which solution it meets first may change when it is tuned. This search is
//! small enough to stay as it is.

use crate::budget::Meter;
use crate::logic::sets::bits;
use crate::random::Random;
use crate::{GaveUp, Geometry};

/// Dead ends before the first fresh start. Each later start gets a few more.
const PATIENCE: u32 = 50;

#[derive(Debug)]
pub(super) struct Filler {
    order: usize,
    houses: Vec<Vec<usize>>,
    pub peers: Vec<Vec<usize>>,
}

impl Filler {
    /// Only rules that make cells differ are heeded.
    pub fn new(geometry: &Geometry) -> Self {
        let houses = geometry.houses().map(|(_, cells)| geometry.positions(cells).collect());
        Self { order: geometry.order().into(), houses: houses.collect(), peers: geometry.peers() }
    }

    /// The first grid that `is_wanted`. There must be one.
    pub fn fill(
        &self,
        random: &mut Random,
        meter: &mut Meter<'_>,
        is_wanted: &dyn Fn(&[u8]) -> bool,
    ) -> Result<Vec<u8>, GaveUp> {
        let mut patience = PATIENCE;
        loop {
            let empty = vec![(1 << self.order) - 1; self.peers.len()];
            let mut left = patience;
            if let Some(grid) = self.search(empty, &mut left, random, is_wanted) {
                return Ok(grid);
            }
            meter.spend(u64::from(patience))?;
            patience = (patience + 5).min(40 * PATIENCE);
        }
    }

    fn search(
        &self,
        marks: Vec<u32>,
        patience: &mut u32,
        random: &mut Random,
        is_wanted: &dyn Fn(&[u8]) -> bool,
    ) -> Option<Vec<u8>> {
        let open = (0..marks.len()).filter(|&cell| !marks[cell].is_power_of_two());
        let Some(cell) = open.min_by_key(|&cell| marks[cell].count_ones()) else {
            let grid: Vec<u8> = marks.iter().map(|digit| digit.ilog2() as u8 + 1).collect();
            return is_wanted(&grid).then_some(grid);
        };
        let mut digits: Vec<usize> = bits(marks[cell]).collect();
        random.shuffle(&mut digits);
        for digit in digits {
            let mut next = marks.clone();
            if self
                .place(&mut next, cell, 1 << digit)
                .and_then(|()| self.hidden_singles(&mut next))
                .is_none()
            {
                *patience = patience.checked_sub(1)?;
            } else if let Some(grid) = self.search(next, patience, random, is_wanted) {
                return Some(grid);
            } else if *patience == 0 {
                break;
            }
        }
        None
    }

    fn place(&self, marks: &mut [u32], cell: usize, digit: u32) -> Option<()> {
        marks[cell] = digit;
        for &peer in &self.peers[cell] {
            if marks[peer] & digit != 0 {
                marks[peer] = Some(marks[peer] ^ digit).filter(|&left| left != 0)?;
                if marks[peer].is_power_of_two() {
                    self.place(marks, peer, marks[peer])?;
                }
            }
        }
        Some(())
    }

    fn hidden_singles(&self, marks: &mut [u32]) -> Option<()> {
        let mut is_settled = false;
        while !std::mem::replace(&mut is_settled, true) {
            for house in &self.houses {
                let count =
                    |(once, twice), &cell: &usize| (once | marks[cell], twice | once & marks[cell]);
                let (once, twice): (u32, u32) = house.iter().fold((0, 0), count);
                (once == (1 << self.order) - 1).then_some(())?;
                for &cell in house {
                    let hidden = marks[cell] & !twice;
                    if hidden.is_power_of_two() && hidden != marks[cell] {
                        self.place(marks, cell, hidden)?;
                        is_settled = false;
                    }
                }
            }
        }
        Some(())
    }
}
