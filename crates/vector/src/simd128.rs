//! 128-bit vectors in WebAssembly, where the feature is chosen when compiling.

use std::arch::wasm32::*;

use super::operations::{Vector, bit_operators};
use super::packed_boxes::Packed;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Simd128(v128);

bit_operators!(Simd128, v128_and, v128_or, v128_xor);

// SAFETY: `v128` is plain words, and the wrapper is transparent.
unsafe impl Vector for Simd128 {
    type Boxes = Packed<Self>;

    #[inline(never)]
    fn outlined<R>(body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(u32x4_splat(word))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(u32x4_add(self.0, other.0))
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(u32x4_sub(self.0, other.0))
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(u32x4_shl(self.0, bits))
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(u32x4_shr(self.0, bits))
    }

    #[inline(always)]
    fn any(self) -> bool {
        v128_any_true(self.0)
    }

    #[inline(always)]
    fn rotate_words(self, by: usize) -> Self {
        Self(match by % 4 {
            0 => self.0,
            1 => u32x4_shuffle::<1, 2, 3, 0>(self.0, self.0),
            2 => u32x4_shuffle::<2, 3, 0, 1>(self.0, self.0),
            _ => u32x4_shuffle::<3, 0, 1, 2>(self.0, self.0),
        })
    }

    #[inline(always)]
    fn rotate_triples(self) -> Self {
        Self(u32x4_shuffle::<1, 2, 0, 3>(self.0, self.0))
    }

    #[inline(always)]
    fn zip_bytes(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        [
            Self(u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b)),
            Self(u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(
                a, b,
            )),
        ]
    }

    #[inline(always)]
    fn translate(self, table: &[u8; 16]) -> Self {
        Self(u8x16_swizzle(Self::load_bytes(table).0, self.0))
    }

    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        Self(v128_bitselect(yes.0, no.0, self.0))
    }
}
