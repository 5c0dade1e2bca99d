//! How small the second row of a full grid can be made, looked up.
//!
//! Once the first row is relabelled to 123456789, the second is a permutation: for each column, the
//! column in which the first row has the same digit. There are 12,096 that keep no digit in its
//! box. Reordering the columns conjugates the permutation, and sorts them into a few classes.

use std::array;
use std::sync::LazyLock;

use super::transformation::{PERMUTATIONS_OF_THREE, Permutation, line_permutation};

/// For each column, the column in which the first row has the second row's digit.
pub(super) type SecondRow = [u8; 9];

const UNSEEN: Entry = Entry(u16::MAX);

/// Built on first use, in under a millisecond.
pub(super) static SECOND_ROWS: LazyLock<SecondRows> = LazyLock::new(SecondRows::new);

/// The high bits hold a second row's class. The low bits hold the number of a column permutation
/// that turns it into the smallest row of that class.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry(u16);

impl Entry {
    const PERMUTATION_BITS: u32 = 11;

    /// Classes are numbered in the order of their smallest rows.
    pub fn class(self) -> usize {
        usize::from(self.0 >> Self::PERMUTATION_BITS)
    }

    fn permutation(self) -> usize {
        usize::from(self.0 & ((1 << Self::PERMUTATION_BITS) - 1))
    }
}

pub(super) struct SecondRows {
    /// All 1,296 permutations of the columns.
    permutations: Vec<Permutation>,
    entries: Vec<Entry>,
    /// For each class, the permutations that leave its smallest row as it is.
    stabilisers: Vec<Vec<Permutation>>,
}

const SLOTS: usize = 216 * 3 * 6 * 6;

/// A different number below [`SLOTS`] for each second row. The first three entries leave at most
/// three sets for the next three, whose sums differ modulo 3, and those leave one for the last.
#[inline]
fn slot(row: &SecondRow) -> usize {
    let [a, b, c, d, e, f, g, h, i] = row.map(usize::from);
    let rank = |x, y, z| 2 * (usize::from(x > y) + usize::from(x > z)) + usize::from(y > z);
    let first = (a - 3) * 36 + (b - 3) * 6 + (c - 3);
    ((first * 3 + (d + e + f) % 3) * 6 + rank(d, e, f)) * 6 + rank(g, h, i)
}

impl SecondRows {
    fn new() -> Self {
        let permutation = |n: usize| {
            let [stacks, within @ ..] =
                [216, 36, 6, 1].map(|unit| PERMUTATIONS_OF_THREE[n / unit % 6]);
            line_permutation(stacks, within)
        };
        let permutations = (0..1296).map(permutation).collect();
        let mut table =
            Self { permutations, entries: vec![UNSEEN; SLOTS], stabilisers: Vec::new() };
        table.fill(&mut [0; 9], 0, 0x1FF);
        table
    }

    /// Visits the rows that begin with `length` entries of `row`, smallest first, so that each one
    /// not seen before is the smallest of a class.
    fn fill(&mut self, row: &mut SecondRow, length: usize, unused: u16) {
        if length == 9 {
            if self.entry(row) == UNSEEN {
                self.add_class(row);
            }
            return;
        }
        let allowed = unused & !(7 << (length / 3 * 3));
        for column in (0..9).filter(|column| allowed >> column & 1 == 1) {
            row[length] = column;
            self.fill(row, length + 1, unused & !(1 << column));
        }
    }

    fn add_class(&mut self, smallest: &SecondRow) {
        let class = (self.stabilisers.len() as u16) << Entry::PERMUTATION_BITS;
        let mut stabiliser = Vec::new();
        for (number, permutation) in (0..).zip(&self.permutations) {
            let mut row = [0; 9];
            for (&column, &place) in permutation.iter().zip(smallest) {
                row[usize::from(column)] = permutation[usize::from(place)];
            }
            self.entries[slot(&row)] = Entry(class | number);
            if row == *smallest {
                stabiliser.push(*permutation);
            }
        }
        self.stabilisers.push(stabiliser);
    }

    #[inline]
    pub fn entry(&self, row: &SecondRow) -> Entry {
        self.entries[slot(row)]
    }

    /// Every permutation of the columns that makes the row of `entry` smallest.
    pub fn best_permutations(&self, entry: Entry) -> impl Iterator<Item = Permutation> {
        let permutation = self.permutations[entry.permutation()];
        let stabiliser = self.stabilisers[entry.class()].iter();
        stabiliser.map(move |inner| array::from_fn(|place| permutation[usize::from(inner[place])]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_second_row_has_a_slot_of_its_own() {
        let table = SecondRows::new();
        let by_orbits: usize =
            table.stabilisers.iter().map(|permutations| 1296 / permutations.len()).sum();
        let filled = table.entries.iter().filter(|&&entry| entry != UNSEEN).count();
        assert_eq!((by_orbits, filled), (12_096, 12_096));
    }
}
