//! The WebAssembly modules of the `ninefold` npm package.
//!
//! Options and results cross the boundary as JSON, whose shapes `js/types.ts` declares. These
//! exports are private to the package: only what `js/` exports is promised.

#[cfg(feature = "engine")]
mod engine;
mod failure;
mod options;
#[cfg(feature = "print")]
mod print;
