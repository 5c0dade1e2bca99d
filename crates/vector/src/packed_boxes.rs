//! The boxes in a 128-bit vector, where three sets share a word.

use std::ops::{BitAnd, BitOr, BitXor};

use super::boxes::{Boxes, DigitSets, locate};
use super::operations::Vector;

/// A word is a band: three sets, each under a guard bit that stops carries.
///
/// ```text
///   bit  29 28 ....... 20  19 18 ....... 10   9  8 ........ 0
///         G   third box     G   second box    G    first box
/// ```
#[derive(Clone, Copy)]
pub(super) struct Packed<V>(V);

/// Multiplying nine bits by this repeats them in each set of a word.
const SETS: u32 = 1 | 1 << 10 | 1 << 20;
const DIGITS: u32 = 0x1FF * SETS;
const GUARDS: u32 = 0x200 * SETS;

/// By stack and given: the candidates, in their place in a word. Any byte may index it unchecked.
static CANDIDATES: [[u32; 256]; 3] = {
    let mut candidates = [[0; 256]; 3];
    let mut entry = 0;
    while entry < 30 {
        let (stack, given) = (entry / 10, entry % 10);
        candidates[stack][given] = if given == 0 { 0x1FF } else { 1 << given >> 1 } << (10 * stack);
        entry += 1;
    }
    candidates
};

macro_rules! set_by_set {
    ($($operator:ident $method:ident),*) => {$(
        impl<V: Vector> $operator for Packed<V> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}
set_by_set!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<V: Vector> Boxes for Packed<V> {
    #[inline(always)]
    fn load(sets: &DigitSets) -> Self {
        let stack = |at: usize| V::load(&[sets[0][at], sets[1][at], sets[2][at], 0].map(u32::from));
        Self(stack(0) | stack(1).shl(10) | stack(2).shl(20))
    }

    #[inline(always)]
    fn store(self) -> DigitSets {
        let mut sets = [[0; 4]; 4];
        for (band, word) in sets.iter_mut().zip(&self.0.words()[..3]) {
            *band = [word & 0x1FF, word >> 10 & 0x1FF, word >> 20, 0].map(|set| set as u16);
        }
        sets
    }

    #[inline(always)]
    fn from_givens(givens: &[u8; 81]) -> [Self; 9] {
        let mut cells = [Self::none(); 9];
        for (band, givens) in givens.as_chunks::<27>().0.iter().enumerate() {
            for (cell, sets) in cells.iter_mut().enumerate() {
                let set = |stack: usize| {
                    CANDIDATES[stack][usize::from(givens[cell / 3 * 9 + 3 * stack + cell % 3])]
                };
                sets.0.words_mut()[band] = set(0) | set(1) | set(2);
            }
        }
        cells
    }

    #[inline(always)]
    fn to_digits(cells: &[Self; 9]) -> [u8; 81] {
        let mut digits = [0; 81];
        for (band, digits) in digits.as_chunks_mut::<27>().0.iter_mut().enumerate() {
            for (at, digit) in digits.iter_mut().enumerate() {
                let [cell, _, stack] = locate(at);
                *digit = (cells[cell].0.words()[band] >> (10 * stack)).trailing_zeros() as u8 + 1;
            }
        }
        digits
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.any()
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    fn without_smallest(self) -> Self {
        Self(self.0 & self.0.add(V::splat(DIGITS)))
    }

    #[inline(always)]
    fn where_any(self, other: Self) -> Self {
        let guards = other.0.add(V::splat(DIGITS)) & V::splat(GUARDS);
        Self(self.0 & guards.sub(guards.shr(9)))
    }

    #[inline(always)]
    fn where_one_is_empty(sets: &[Self; 9]) -> Self {
        let mut guards = V::load(&[GUARDS, GUARDS, GUARDS, 0]);
        for set in sets {
            guards = guards & set.0.add(V::splat(DIGITS));
        }
        Self::all().without(Self(guards.sub(guards.shr(9))))
    }

    #[inline(always)]
    fn first(self) -> Self {
        let bits = self.0.words().iter().rfold(0, |bits, &word| bits << 32 | u128::from(word));
        let first = bits & bits.wrapping_neg();
        Self(V::load(&[0, 32, 64, 96].map(|shift| (first >> shift) as u32)))
    }

    #[inline(always)]
    fn along_band(self) -> [Self; 2] {
        let (word, digits) = (self.0, V::splat(DIGITS));
        [Self((word.shr(10) | word.shl(20)) & digits), Self((word.shr(20) | word.shl(10)) & digits)]
    }

    #[inline(always)]
    fn along_stack(self) -> [Self; 2] {
        let next = self.0.rotate_triples();
        [Self(next), Self(next.rotate_triples())]
    }
}
