//! Four words in plain Rust, which the compiler turns into whatever vectors the target has.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::operations::Vector;
use super::packed_boxes::Packed;

#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(super) struct Portable([u32; 4]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u32::$method)
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Portable {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(!0)
    }
}

// SAFETY: `repr(C)` makes it exactly its four words, which fill its alignment.
unsafe impl Vector for Portable {
    type Boxes = Packed<Self>;

    #[inline(never)]
    fn outlined<R>(body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self([word; 4])
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_add)
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_sub)
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        self.zip(Self::splat(bits), u32::wrapping_shl)
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        self.zip(Self::splat(bits), u32::wrapping_shr)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0 != [0; 4]
    }

    #[inline(always)]
    fn rotate_words(self, by: usize) -> Self {
        Self(std::array::from_fn(|word| self.0[(word + by) % 4]))
    }

    #[inline(always)]
    fn rotate_triples(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([b, c, a, d])
    }

    /// The compiler does not find these instructions by itself, and every x86-64 processor has them.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn zip_bytes(self, other: Self) -> [Self; 2] {
        use std::arch::x86_64::{__m128i, _mm_unpackhi_epi8, _mm_unpacklo_epi8};
        use std::mem::transmute;
        // SAFETY: SSE2 is a part of x86-64, and both types are 16 bytes that may hold any bits.
        unsafe {
            let [a, b] = transmute::<[Self; 2], [__m128i; 2]>([self, other]);
            transmute::<[__m128i; 2], [Self; 2]>([_mm_unpacklo_epi8(a, b), _mm_unpackhi_epi8(a, b)])
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    #[inline(always)]
    fn zip_bytes(self, other: Self) -> [Self; 2] {
        let (mut a, mut b, mut zipped) = ([0; 16], [0; 16], [0; 32]);
        self.store_bytes(&mut a);
        other.store_bytes(&mut b);
        for at in 0..16 {
            (zipped[2 * at], zipped[2 * at + 1]) = (a[at], b[at]);
        }
        [Self::load_bytes(&zipped), Self::load_bytes(&zipped[16..])]
    }

    #[inline(always)]
    fn translate(self, table: &[u8; 16]) -> Self {
        let look_up = |byte: u8| table[usize::from(byte % 16)];
        Self(self.0.map(|word| u32::from_ne_bytes(word.to_ne_bytes().map(look_up))))
    }
}
