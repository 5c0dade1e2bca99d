//! 128-bit vectors on 64-bit Arm, where NEON is detected when compiling.

use std::arch::aarch64::*;

use super::operations::{Vector, bit_operators};
use super::packed_boxes::Packed;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Neon(uint32x4_t);

bit_operators!(Neon, vandq_u32, vorrq_u32, veorq_u32);

impl Neon {
    /// Byte `i` of the result is the byte of `self` that byte `i` of `from` names.
    #[inline(always)]
    fn shuffle_bytes(self, from: Self) -> Self {
        // SAFETY: the type is in use only where its instruction set was detected.
        Self(unsafe {
            vreinterpretq_u32_u8(vqtbl1q_u8(
                vreinterpretq_u8_u32(self.0),
                vreinterpretq_u8_u32(from.0),
            ))
        })
    }
}

// SAFETY: `uint32x4_t` is plain words, and the wrapper is transparent.
unsafe impl Vector for Neon {
    type Boxes = Packed<Self>;

    #[inline(never)]
    fn outlined<R>(body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(always)]
    fn splat(word: u32) -> Self {
        // SAFETY: the type is in use only where its instruction set was detected.
        Self(unsafe { vdupq_n_u32(word) })
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: the type is in use only where its instruction set was detected.
        Self(unsafe { vaddq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: the type is in use only where its instruction set was detected.
        Self(unsafe { vsubq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        // SAFETY: the type is in use only where its instruction set was detected.
        Self(unsafe { vshlq_u32(self.0, vdupq_n_s32(bits as i32)) })
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        // SAFETY: the type is in use only where its instruction set was detected.
        Self(unsafe { vshlq_u32(self.0, vdupq_n_s32(-(bits as i32))) })
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: the type is in use only where its instruction set was detected.
        unsafe { vmaxvq_u32(self.0) != 0 }
    }

    #[inline(always)]
    fn rotate_words(self, by: usize) -> Self {
        let in_place = Self::load(&[0x0302_0100, 0x0706_0504, 0x0B0A_0908, 0x0F0E_0D0C]);
        let from = in_place.add(Self::splat(0x0404_0404 * (by % 4) as u32));
        self.shuffle_bytes(from & Self::splat(0x0F0F_0F0F))
    }

    #[inline(always)]
    fn rotate_triples(self) -> Self {
        self.shuffle_bytes(Self::load(&[0x0706_0504, 0x0B0A_0908, 0x0302_0100, 0x0F0E_0D0C]))
    }

    #[inline(always)]
    fn zip_bytes(self, other: Self) -> [Self; 2] {
        // SAFETY: the type is in use only where its instruction set was detected.
        unsafe {
            let (a, b) = (vreinterpretq_u8_u32(self.0), vreinterpretq_u8_u32(other.0));
            [
                Self(vreinterpretq_u32_u8(vzip1q_u8(a, b))),
                Self(vreinterpretq_u32_u8(vzip2q_u8(a, b))),
            ]
        }
    }

    #[inline(always)]
    fn translate(self, table: &[u8; 16]) -> Self {
        Self::load_bytes(table).shuffle_bytes(self)
    }

    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        // SAFETY: the type is in use only where its instruction set was detected.
        Self(unsafe { vbslq_u32(self.0, yes.0, no.0) })
    }

    #[inline(always)]
    fn two_of([a, b, c]: [Self; 3]) -> Self {
        (a ^ b).select(c, a)
    }
}
