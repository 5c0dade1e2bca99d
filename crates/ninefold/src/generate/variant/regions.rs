//! Turns a full grid's boxes into irregular regions, by small changes that each keep it valid.

use super::neighbours;
use crate::random::Random;

pub(super) struct Jigsaw<'a> {
    pub side: usize,
    pub digits: Vec<u8>,
    pub regions: Vec<u8>,
    /// The cells that must differ from each cell, whatever the regions.
    pub peers: &'a [Vec<usize>],
}

impl Jigsaw<'_> {
    /// Makes about `rounds` attempts to move each cell.
    pub fn stir(&mut self, rounds: usize, random: &mut Random) {
        let cells = self.digits.len();
        for attempt in 0..rounds * cells {
            let [cell, other] =
                [cells, 4 * self.side].map(|bound| random.below(bound as u32) as usize);
            if attempt % 4 == 0 {
                self.swap_digits(cell, (other % self.side) as u8 + 1);
            } else if let Some(beside) = neighbours(cell, self.side).nth(other % 4) {
                self.trade(cell, self.regions[beside]);
            }
        }
    }

    /// `cell` and the cell of `region` that has its digit change regions, if both stay in one piece.
    fn trade(&mut self, cell: usize, region: u8) {
        let is_twin =
            |&it: &usize| self.regions[it] == region && self.digits[it] == self.digits[cell];
        let Some(twin) = (0..self.digits.len()).find(is_twin).filter(|&twin| twin != cell) else {
            return;
        };
        self.regions.swap(cell, twin);
        if !(self.is_whole(cell) && self.is_whole(twin)) {
            self.regions.swap(cell, twin);
        }
    }

    fn is_whole(&self, start: usize) -> bool {
        let is_alike = |it: &usize| self.regions[*it] == self.regions[start];
        reach(start, |cell| neighbours(cell, self.side).filter(is_alike)).len() == self.side
    }

    /// Swaps the digit of `cell` with `other`, there and wherever that forces it.
    fn swap_digits(&mut self, cell: usize, other: u8) {
        let own = self.digits[cell];
        let holders: Vec<usize> =
            (0..self.digits.len()).filter(|&it| [own, other].contains(&self.digits[it])).collect();
        let sees = |a: usize, b: usize| {
            self.regions[a] == self.regions[b] || self.peers[a].binary_search(&b).is_ok()
        };
        for cell in reach(cell, |from| holders.iter().copied().filter(move |&to| sees(from, to))) {
            self.digits[cell] ^= own ^ other;
        }
    }
}

/// All that can be reached from `start`.
fn reach<I: Iterator<Item = usize>>(start: usize, next: impl Fn(usize) -> I) -> Vec<usize> {
    let (mut reached, mut followed) = (vec![start], 0);
    while let Some(&from) = reached.get(followed) {
        followed += 1;
        for to in next(from) {
            if !reached.contains(&to) {
                reached.push(to);
            }
        }
    }
    reached
}
