use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Sub};

/// The digits of the largest grid, 25x25.
const LARGEST: u8 = 25;

/// A value that a cell can hold, from 1 up to the grid's size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit `value`, if it is from 1 to 25.
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= LARGEST => Some(Self(digit)),
            _ => None,
        }
    }

    /// The digit as a number, from 1.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The digit as one character: `1` to `9`, then `A` to `P`.
    pub const fn symbol(self) -> char {
        (self.get() + if self.get() <= 9 { b'0' } else { b'A' - 10 }) as char
    }

    /// The digit as an array index, from 0.
    pub(crate) const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of digits, such as a cell's candidates.
///
/// ```
/// use ninefold::{Digit, DigitSet};
///
/// let odd: DigitSet = [1, 3, 5].into_iter().filter_map(Digit::new).collect();
/// let high: DigitSet = [5, 6].into_iter().filter_map(Digit::new).collect();
/// assert_eq!((odd & high).single(), Digit::new(5));
/// assert_eq!((odd - high).len(), 2);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u32);

impl DigitSet {
    /// The set with no digit.
    pub const EMPTY: Self = Self(0);

    /// Bit `d - 1` stands for digit `d`.
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    /// How many digits the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no digit.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds `digit`.
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// Adds `digit`.
    pub const fn insert(&mut self, digit: Digit) {
        self.0 |= 1 << digit.index();
    }

    /// Takes `digit` out.
    pub const fn remove(&mut self, digit: Digit) {
        self.0 &= !(1 << digit.index());
    }

    /// The set's digit, if it holds exactly one.
    pub fn single(self) -> Option<Digit> {
        self.0.is_power_of_two().then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    /// The digits, smallest first.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = std::num::NonZeroU32::new(left)?.trailing_zeros();
            left &= left - 1;
            Some(Digit::from_index(lowest as usize))
        })
    }
}

impl From<Digit> for DigitSet {
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | digit.into())
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
