//! The search for every size and rule of Sudoku, over a few general constraints.
//!
//! This crate is a part of [`ninefold`](https://docs.rs/ninefold) and has no stable interface of
//! its own. `docs/engine.md` in the repository explains how it works.
//!
//! | Module | Job |
//! |---|---|
//! | `constraint`, `model` | What can be demanded of cells, and its compiled form. |
//! | `narrow` | Removes the candidates that a constraint rules out. |
//! | `search` | Guesses, depth first. |
//! | `learn` | Clause learning, for searches that stall. |

mod constraint;
mod learn;
mod model;
mod narrow;
mod search;

pub use constraint::Constraint;
pub use model::Model;
pub use search::{Order, Search};

/// A cell's candidates: bit `d - 1` stands for digit `d`.
pub type Digits = u32;

/// Hears of work as it is done, in guesses or their equivalent, and may stop the search.
pub type Meter<'a> = &'a mut dyn FnMut(u64) -> Result<(), Stopped>;

/// A [`Meter`] ended the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// The positions of the set bits, lowest first.
#[inline]
fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut left = mask.into();
    std::iter::from_fn(move || {
        let lowest = std::num::NonZeroU64::new(left)?.trailing_zeros();
        left &= left - 1;
        Some(lowest as usize)
    })
}

/// Whether at most one bit is set.
#[inline]
fn is_fixed(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

#[inline]
fn lowest(digits: Digits) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

#[inline]
fn highest(digits: Digits) -> i32 {
    (Digits::BITS - digits.leading_zeros()) as i32
}
