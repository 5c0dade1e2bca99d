//! Turns a full grid's boxes into irregular regions, by small changes that each keep it valid.

use crate::generate::cells::neighbours;
use crate::random::Random;

/// A full grid with connected regions, in which each region has every digit once.
pub(super) struct Jigsaw<'a> {
    pub side: usize,
    pub digits: Vec<u8>,
    /// The region of each cell.
    pub regions: Vec<u8>,
    /// For each cell, those that must differ from it whatever the regions are, sorted.
    pub peers: &'a [Vec<usize>],
    /// No change makes a region span more rows or columns than this, unless it did before.
    pub widest: usize,
}

impl Jigsaw<'_> {
    /// Tries as many random changes as there are cells. One in four swaps digits, which opens up
    /// new moves. The others move a cell into a region beside it.
    pub fn shuffle(&mut self, random: &mut Random) {
        let cells = self.digits.len();
        for change in 0..cells {
            let cell = random.below(cells as u32) as usize;
            // One number serves to choose either a digit or one of four directions.
            let choice = random.below(4 * self.side as u32) as usize;
            if change % 4 == 0 {
                self.swap_digits(cell, (choice % self.side) as u8 + 1);
            } else if let Some(neighbour) = neighbours(cell, self.side).nth(choice % 4) {
                self.move_cell(cell, self.regions[neighbour]);
            }
        }
    }

    /// Moves `cell` into `region`, in exchange for the cell there that has the same digit. Nothing
    /// changes if that would split either region.
    fn move_cell(&mut self, cell: usize, region: u8) {
        let is_partner = |&other: &usize| {
            self.regions[other] == region && self.digits[other] == self.digits[cell]
        };
        if let Some(partner) = (0..self.digits.len()).find(is_partner)
            && partner != cell
        {
            let excess = self.excess(cell) + self.excess(partner);
            self.regions.swap(cell, partner);
            if !(self.region_is_connected(cell) && self.region_is_connected(partner))
                || self.excess(cell) + self.excess(partner) > excess
            {
                self.regions.swap(cell, partner);
            }
        }
    }

    /// By how much the region of `member` is wider or higher than it should be.
    fn excess(&self, member: usize) -> usize {
        if self.widest == self.side {
            return 0;
        }
        span(&self.region_of(member), self.side).saturating_sub(self.widest)
    }

    /// Whether some region is a whole row or column.
    pub fn has_line(&self) -> bool {
        // Every row and column has a cell on the diagonal.
        (0..self.side).any(|at| is_line(&self.region_of(at * self.side + at), self.side))
    }

    fn region_of(&self, member: usize) -> Vec<usize> {
        (0..self.regions.len()).filter(|&it| self.regions[it] == self.regions[member]).collect()
    }

    fn region_is_connected(&self, member: usize) -> bool {
        let is_inside = |other: &usize| self.regions[*other] == self.regions[member];
        reachable(member, |cell| neighbours(cell, self.side).filter(is_inside)).len() == self.side
    }

    /// Swaps the digit of `cell` with `other_digit`: in `cell`, and in every cell that would
    /// otherwise clash with a swapped one.
    fn swap_digits(&mut self, cell: usize, other_digit: u8) {
        let own_digit = self.digits[cell];
        let has_either = |&at: &usize| [own_digit, other_digit].contains(&self.digits[at]);
        let holders: Vec<usize> = (0..self.digits.len()).filter(has_either).collect();
        let sees = |a: usize, b: usize| {
            self.regions[a] == self.regions[b] || self.peers[a].binary_search(&b).is_ok()
        };
        let swapped =
            reachable(cell, |from| holders.iter().copied().filter(move |&to| sees(from, to)));
        for at in swapped {
            self.digits[at] = if self.digits[at] == own_digit { other_digit } else { own_digit };
        }
    }
}

/// How many rows or columns a connected region covers, whichever are more.
fn span(region: &[usize], side: usize) -> usize {
    let covered = |line: fn(usize, usize) -> usize| {
        region.iter().fold(0_u32, |lines, &cell| lines | 1 << line(cell, side)).count_ones()
    };
    covered(|cell, side| cell / side).max(covered(|cell, side| cell % side)) as usize
}

pub(super) fn is_line(region: &[usize], side: usize) -> bool {
    span(region, side) == side
}

/// `start` and every cell that can be reached from it, where `next` gives the steps from a cell.
pub(super) fn reachable<I: Iterator<Item = usize>>(
    start: usize,
    next: impl Fn(usize) -> I,
) -> Vec<usize> {
    let mut reached = vec![start];
    let mut followed = 0;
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
