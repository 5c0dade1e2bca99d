//! The few vector operations that searches are written in, and the choice of instruction set.
//!
//! This crate is a part of [`ninefold`](https://docs.rs/ninefold) and has no stable interface of
//! its own.
//!
//! It has the libraries' only `unsafe`. The argument is short: the vector types are private to
//! it, and leave it only as the `V` of [`Job::run`], which [`Simd::run`] calls only for an
//! instruction set that [`Simd::new`] found on this processor.
//!
//! Code that uses a `V` must be `#[inline(always)]`, closures too. That is how it lands inside a
//! function compiled for the instruction set; anywhere else each operation becomes a call.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod boxes;
#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
mod neon;
mod operations;
mod packed_boxes;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(target_arch = "x86_64")]
mod wide_boxes;

pub use self::boxes::{Boxes, DigitSets, locate};
pub use self::operations::Vector;

/// Work that is written once, for any vector type.
pub trait Job {
    /// What the work yields.
    type Output;

    /// Does the work. It must be `#[inline(always)]`.
    fn run<V: Vector>(self) -> Self::Output;
}

/// The instruction sets that searches are built for, fastest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InstructionSet {
    /// AVX-512 F, BW and VL: 512 lanes.
    Avx512,
    /// AVX2: 256 lanes.
    Avx2,
    /// NEON: 128 lanes.
    Neon,
    /// WebAssembly SIMD: 128 lanes.
    Simd128,
    /// Plain Rust: 128 lanes.
    Portable,
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd(InstructionSet);

impl Simd {
    /// `set`, if this processor has it.
    pub fn new(set: InstructionSet) -> Option<Self> {
        let detected = match set {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => avx512::detected(),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => avx2::detected(),
            #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
            InstructionSet::Neon => true,
            // A module built for SIMD loads nowhere else, so it need not carry a second back end.
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            other => other == InstructionSet::Simd128,
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            other => other == InstructionSet::Portable,
        };
        detected.then_some(Self(set))
    }

    /// Every instruction set that this processor has, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        use InstructionSet::{Avx2, Avx512, Neon, Portable, Simd128};
        [Avx512, Avx2, Neon, Simd128, Portable].into_iter().filter_map(Self::new)
    }

    /// The fastest instruction set that this processor has.
    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self(InstructionSet::Portable))
    }

    /// The instruction set in use.
    pub fn instruction_set(self) -> InstructionSet {
        self.0
    }

    /// Runs `job` on this instruction set's vectors.
    pub fn run<J: Job>(self, job: J) -> J::Output {
        fn with<V: Vector, J: Job>(job: J) -> J::Output {
            V::outlined(
                #[inline(always)]
                || job.run::<V>(),
            )
        }
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => with::<avx512::Avx512, J>(job),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => with::<avx2::Avx2, J>(job),
            #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
            InstructionSet::Neon => with::<neon::Neon, J>(job),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            _ => with::<simd128::Simd128, J>(job),
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            _ => with::<portable::Portable, J>(job),
        }
    }
}
