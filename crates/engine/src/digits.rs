//! Sets of digits, as bits.

/// A cell's candidates: bit `d - 1` stands for digit `d`.
pub type Digits = u32;

/// A full grid, with one digit in each cell's set.
pub type Solution = Vec<Digits>;

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut left = mask.into();
    std::iter::from_fn(move || {
        let lowest = std::num::NonZeroU64::new(left)?.trailing_zeros();
        left &= left - 1;
        Some(lowest as usize)
    })
}

/// Whether the set has at most one digit.
#[inline]
pub(crate) fn is_fixed(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// Whether each cell's `digits` are among its `candidates`.
pub(crate) fn is_within(digits: &[Digits], candidates: &[Digits]) -> bool {
    digits.iter().zip(candidates).all(|(digits, candidates)| digits & !candidates == 0)
}

/// The lowest digit of a set that is not empty.
#[inline]
pub fn lowest(digits: Digits) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

/// The highest digit of a set, or 0 if it is empty.
#[inline]
pub fn highest(digits: Digits) -> i32 {
    (Digits::BITS - digits.leading_zeros()) as i32
}
