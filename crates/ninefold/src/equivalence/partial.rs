//! A transformation that is settled only as far as the top rows of its result require.

use super::transformation::{
    IDENTITY, PERMUTATIONS_OF_THREE, Permutation, Transformation, line_permutation,
};

/// A row's digits, padded so that a masked index needs no bounds check.
pub(super) type Row = [u8; 16];

/// A row of the result, four bits a cell with the first highest, so that keys sort as rows do.
pub(super) type Key = u64;

/// The label of a digit that has not come up yet. It sorts after every other, as its label will.
const NEW: u8 = 15;

/// The first column of each stack is tied to the second, and the second to the third.
const ALL_TIED: u8 = 0b11_011_011;

/// How many permutations leave three lines looking the same, if `pairs` pairs of them are equal.
/// Ties are kept only between neighbours, so two pairs also mean that all three are equal.
pub(super) fn permutations_of_equals(pairs: u32) -> u32 {
    [1, 2, 6, 6][pairs as usize]
}

#[derive(Clone, Copy)]
pub(super) struct Partial {
    labels: [u8; 16],
    columns: Permutation,
    /// How many digits have labels.
    labelled: u8,
    /// Bit `i` is set while the columns in places `i` and `i + 1` share a stack and have been equal
    /// in every row so far. Their order is then still open.
    ties: u8,
    pub transposes: bool,
    /// A bit for each row that has no place yet.
    pub unplaced: u16,
    /// The rows that have one, four bits each with the latest lowest.
    placed: u64,
}

impl Partial {
    /// No row is placed, and the stacks stand in the order given.
    pub fn new(transposes: bool, stacks: [u8; 3]) -> Self {
        let mut labels = [NEW; 16];
        labels[0] = 0;
        let columns = line_permutation(stacks, [PERMUTATIONS_OF_THREE[0]; 3]);
        Self {
            labels,
            columns,
            labelled: 0,
            ties: ALL_TIED,
            transposes,
            unplaced: 0x1FF,
            placed: 0,
        }
    }

    /// A bit for each row that may come next.
    pub fn next_rows(&self, depth: usize) -> u16 {
        let band = if depth.is_multiple_of(3) { 0x1FF } else { 7 << ((self.placed & 15) / 3 * 3) };
        self.unplaced & band
    }

    fn digit(&self, row: &Row, place: usize) -> u8 {
        row[usize::from(self.columns[place] & 15)] & 15
    }

    fn label(&self, row: &Row, place: usize) -> u8 {
        self.labels[usize::from(self.digit(row, place))]
    }

    /// Sorts each run of tied places.
    fn sort_tied<T: Copy + Ord>(&self, values: &mut [T; 9]) {
        for place in [0, 3, 6, 1, 4, 7, 0, 3, 6] {
            let (left, right) = (values[place], values[place + 1]);
            let swaps = (self.ties >> place & 1 == 1) & (right < left);
            (values[place], values[place + 1]) = if swaps { (right, left) } else { (left, right) };
        }
    }

    /// The smallest key that `row` can get, but with [`NEW`] for each new digit. Among rows that
    /// repeat no digit, rough keys sort as keys do: new digits are numbered in the same way in all.
    #[inline]
    pub fn rough_key(&self, row: &Row) -> Key {
        let mut labels: [u32; 9] = std::array::from_fn(|place| self.label(row, place).into());
        if self.ties != 0 {
            self.sort_tied(&mut labels);
        }
        labels.into_iter().fold(0, |key, label| key << 4 | Key::from(label))
    }

    /// Puts tied columns in the order that makes `row` smallest. Returns the ties between new
    /// digits, where this row cannot tell which order is best.
    #[inline]
    pub fn sort_for(&mut self, row: &Row) -> u8 {
        if self.ties == 0 {
            return 0;
        }
        let mut cells: [u32; 9] = std::array::from_fn(|place| {
            u32::from(self.label(row, place)) << 8 | u32::from(self.columns[place])
        });
        self.sort_tied(&mut cells);
        self.columns = cells.map(|cell| cell as u8);
        // The columns are sorted, so what is tied to the right of a new digit is new too.
        let new = (0..8).map(|place| u8::from(cells[place] >> 8 == u32::from(NEW)) << place);
        self.ties & new.sum::<u8>()
    }

    /// Reorders the columns from `start` on. Gives `None` if that only trades columns that
    /// are equal in `row`: they stay tied, so one order stands for both.
    #[inline]
    pub fn reordered(&self, row: &Row, start: usize, order: &[u8]) -> Option<Self> {
        let digit = |from: u8| self.digit(row, start + usize::from(from));
        if order.windows(2).any(|pair| pair[0] > pair[1] && digit(pair[0]) == digit(pair[1])) {
            return None;
        }
        let mut next = *self;
        for (place, &from) in (start..).zip(order) {
            next.columns[place] = self.columns[start + usize::from(from)];
        }
        Some(next)
    }

    /// Makes `row`, which has this `number`, the next row of the result, and returns its key.
    #[inline]
    pub fn place(&mut self, row: &Row, number: u8) -> Key {
        self.unplaced &= !(1 << number);
        self.placed = self.placed << 4 | u64::from(number);
        let digits: [u8; 9] = std::array::from_fn(|place| self.digit(row, place));
        if self.ties != 0 {
            let equal = (0..8).map(|place| u8::from(digits[place] == digits[place + 1]) << place);
            self.ties &= equal.sum::<u8>();
        }
        digits.into_iter().fold(0, |key, digit| key << 4 | Key::from(self.label_or_assign(digit)))
    }

    /// The label of `digit`, which gets the next one if it is new.
    fn label_or_assign(&mut self, digit: u8) -> u8 {
        let label = &mut self.labels[usize::from(digit)];
        self.labelled += u8::from(*label == NEW);
        *label = self.labelled.min(*label);
        *label
    }

    /// How many orders of the columns this one stands for.
    pub fn tied_permutations(&self) -> u32 {
        let pairs = [0, 3, 6].map(|start| (self.ties >> start & 3).count_ones());
        pairs.into_iter().map(permutations_of_equals).product()
    }

    /// The whole transformation, once every row is placed.
    pub fn finish(mut self) -> Transformation {
        Transformation {
            transposes: self.transposes,
            rows: IDENTITY.map(|place| (self.placed >> (32 - 4 * place) & 15) as u8),
            columns: self.columns,
            labels: std::array::from_fn(|digit| self.label_or_assign(digit as u8)),
        }
    }
}
