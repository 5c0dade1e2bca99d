//! A set of digits for each box of a classic grid, in one register.

use std::ops::{BitAnd, BitOr, BitXor};

/// Nine sets of digits in memory, by band and then by stack. Bit `d - 1` stands for digit `d`. The
/// fourth entry of either array is zero.
pub type DigitSets = [[u16; 4]; 4];

/// Where a grid's `cell`, counted in reading order, is among nine [`DigitSets`] that each hold the
/// same cell of every box: the indices of that cell, its band and its stack.
#[inline(always)]
pub const fn locate(cell: usize) -> [usize; 3] {
    [cell / 9 % 3 * 3 + cell % 3, cell / 27, cell % 9 / 3]
}

/// Nine sets of nine digits, laid out as the boxes of a grid. Each operation works on every set.
pub trait Boxes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// Reads the sets.
    fn load(sets: &DigitSets) -> Self;
    /// Writes the sets.
    fn store(self) -> DigitSets;
    /// By cell of a box: the candidates of a grid whose digits are 1 to 9, with 0 for a blank.
    fn from_givens(givens: &[u8; 81]) -> [Self; 9];
    /// Undoes `from_givens`, for a grid with one candidate in each cell.
    fn to_digits(cells: &[Self; 9]) -> [u8; 81];
    /// Whether any set has a digit.
    fn any(self) -> bool;
    /// The digits that are not in `other`.
    fn without(self, other: Self) -> Self;
    /// All digits but the smallest.
    fn without_smallest(self) -> Self;
    /// The digits, where the set of `other` has any; and elsewhere none.
    fn where_any(self, other: Self) -> Self;
    /// Only the smallest digit of the first set in reading order that has any.
    fn first(self) -> Self;
    /// Gives each box the sets of the next box in its band and of the one after, going round.
    fn along_band(self) -> [Self; 2];
    /// The same, in its stack.
    fn along_stack(self) -> [Self; 2];

    /// Every digit, for each box in which one of `sets` is empty.
    #[inline(always)]
    fn where_one_is_empty(sets: &[Self; 9]) -> Self {
        let mut filled = Self::all();
        for &set in sets {
            filled = filled.where_any(set);
        }
        filled ^ Self::all()
    }

    /// No digit in any set.
    #[inline(always)]
    fn none() -> Self {
        Self::load(&[[0; 4]; 4])
    }

    /// Every digit in every set.
    #[inline(always)]
    fn all() -> Self {
        const BAND: [u16; 4] = [0x1FF, 0x1FF, 0x1FF, 0];
        Self::load(&[BAND, BAND, BAND, [0; 4]])
    }
}
