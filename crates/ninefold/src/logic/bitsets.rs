//! Bitsets of cells and candidates. `W` is the number of 64-bit words that hold a grid's cells.
//!
//! Without `#[inline]`, a build in several codegen units makes a call of each operation.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use crate::{Digit, DigitSet};

/// The number of digits in the largest grid.
pub(crate) const MAX_SIZE: usize = 25;

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = std::num::NonZeroU32::new(mask)?.trailing_zeros();
        mask &= mask - 1;
        Some(lowest as usize)
    })
}

/// The mask of the indices of those `masks` that pass `test`.
#[inline(always)]
pub(crate) fn select(masks: &[u32], test: impl Fn(u32) -> bool) -> u32 {
    let pick = |masks: &[u32]| {
        masks.iter().enumerate().fold(0, |picked, (at, &mask)| picked | u32::from(test(mask)) << at)
    };
    // A length known at compile time unrolls into vector code.
    <&[u32; 9]>::try_from(masks).map_or_else(|_| pick(masks), |nine| pick(nine))
}

/// Whether at most `count` bits are set. Baseline x86-64 cannot count bits in one instruction.
#[inline]
pub(crate) fn at_most(mask: u32, count: usize) -> bool {
    (0..count).fold(mask, |left, _| left & left.wrapping_sub(1)) == 0
}

/// Whether from two to `count` bits are set.
#[inline]
pub(crate) fn two_to(mask: u32, count: usize) -> bool {
    !at_most(mask, 1) & at_most(mask, count)
}

/// A set of cells, each named by its place in [`Geometry::cells`](crate::Geometry::cells).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellSet<const W: usize>([u64; W]);

impl<const W: usize> CellSet<W> {
    pub const EMPTY: Self = Self([0; W]);

    #[inline]
    pub fn of(cell: usize) -> Self {
        let mut words = [0; W];
        for (at, word) in words.iter_mut().enumerate() {
            *word = u64::from(at == cell / 64) << (cell % 64);
        }
        Self(words)
    }

    /// Every cell that comes before `cell`.
    #[inline]
    pub fn before(cell: usize) -> Self {
        let below = |word: usize| cell.saturating_sub(64 * word) as u32;
        Self(std::array::from_fn(|word| !u64::MAX.checked_shl(below(word)).unwrap_or(0)))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set holds two cells or more.
    #[inline]
    pub fn has_several(self) -> bool {
        let mut any = false;
        let mut several = false;
        for word in self.0 {
            several |= (word & word.wrapping_sub(1) != 0) | (any & (word != 0));
            any |= word != 0;
        }
        several
    }

    #[inline]
    pub fn contains(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn insert(&mut self, cell: usize) {
        *self |= Self::of(cell);
    }

    /// Inserts `cell` if `wanted`, without a branch.
    #[inline]
    pub fn set_if(&mut self, cell: usize, wanted: bool) {
        self.0[cell / 64] |= u64::from(wanted) << (cell % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: usize) {
        *self -= Self::of(cell);
    }

    /// The first cell in reading order.
    #[inline]
    pub fn first(self) -> Option<usize> {
        self.iter().next()
    }

    /// The set's cell, if it holds exactly one.
    #[inline]
    pub fn single(self) -> Option<usize> {
        if self.has_several() { None } else { self.first() }
    }

    /// Visits the cells that come before `end`, in reading order. For sets of several words this is
    /// quicker than [`iter`](Self::iter).
    #[inline(always)]
    pub fn for_each_before(self, end: usize, mut visit: impl FnMut(usize)) {
        for (at, &word) in self.0.iter().enumerate().take(end.div_ceil(64)) {
            let mut left = word & u64::MAX >> (64 * at + 64).saturating_sub(end);
            while left != 0 {
                visit(64 * at + left.trailing_zeros() as usize);
                left &= left - 1;
            }
        }
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(self) -> Cells<W> {
        Cells(self.0)
    }
}

impl<const W: usize> Default for CellSet<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// Iterates over a [`CellSet`].
#[derive(Clone)]
pub(crate) struct Cells<const W: usize>([u64; W]);

impl<const W: usize> Iterator for Cells<W> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        // Treating two words as one 128-bit number avoids an unpredictable branch between them.
        if let [low, high] = &mut self.0[..] {
            let both = std::num::NonZeroU128::new(u128::from(*low) | u128::from(*high) << 64)?;
            let left = both.get() & (both.get() - 1);
            *low = left as u64;
            *high = (left >> 64) as u64;
            return Some(both.trailing_zeros() as usize);
        }
        for (at, word) in self.0.iter_mut().enumerate() {
            if *word != 0 {
                let cell = at * 64 + word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(cell);
            }
        }
        None
    }
}

impl<const W: usize> IntoIterator for CellSet<W> {
    type Item = usize;
    type IntoIter = Cells<W>;

    #[inline]
    fn into_iter(self) -> Cells<W> {
        self.iter()
    }
}

impl<const W: usize> FromIterator<usize> for CellSet<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

macro_rules! set_operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, $combine:expr) => {
        impl<const W: usize> $op for CellSet<W> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                $assign::$assign_method(&mut self, other);
                self
            }
        }

        impl<const W: usize> $assign for CellSet<W> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                let combine: fn(u64, u64) -> u64 = $combine;
                for word in 0..W {
                    self.0[word] = combine(self.0[word], other.0[word]);
                }
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

/// A set of candidates, kept as the cells of each digit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CandidateSet<const W: usize>([CellSet<W>; MAX_SIZE]);

impl<const W: usize> CandidateSet<W> {
    pub const EMPTY: Self = Self([CellSet::EMPTY; MAX_SIZE]);

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(CellSet::EMPTY, |any, &cells| any | cells).is_empty()
    }

    /// Adds all of `other`.
    #[inline]
    pub fn extend(&mut self, other: &Self) {
        for (cells, &more) in self.0.iter_mut().zip(&other.0) {
            *cells |= more;
        }
    }

    /// The candidates that are also in `other`.
    #[inline]
    pub fn common(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] & other.0[digit]))
    }

    /// Adds each of `digits` in each of `cells`.
    #[inline]
    pub fn add(&mut self, cells: CellSet<W>, digits: DigitSet) {
        for digit in digits.iter() {
            self[digit] |= cells;
        }
    }

    /// Every candidate, digit by digit.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (usize, Digit)> {
        let of_digit = |(index, cells): (usize, &CellSet<W>)| {
            cells.iter().map(move |cell| (cell, Digit::from_index(index)))
        };
        self.0.iter().enumerate().flat_map(of_digit)
    }
}

impl<const W: usize> Index<Digit> for CandidateSet<W> {
    type Output = CellSet<W>;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet<W> {
        &self.0[digit.index()]
    }
}

impl<const W: usize> IndexMut<Digit> for CandidateSet<W> {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet<W> {
        &mut self.0[digit.index()]
    }
}
