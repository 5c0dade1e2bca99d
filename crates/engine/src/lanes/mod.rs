//! One puzzle's search tree, spread over the bits of a vector. `docs/lanes.md` explains it.
//!
//! | Module | Job |
//! |---|---|
//! | `search` | What lasts between turns: the stack, the solutions found, and when to restart. |
//! | `turn` | Takes positions off the stack, narrows them all at once, and puts their branches on it. |
//! | `stack`, `grid` | Positions as rows of bits while they wait, and as columns while they are narrowed. |
//! | `choice` | The cell that each lane guesses in. |
//! | `threads` | Shares a search among threads. |
//! | `rules`, `agenda` | A model's propagators in the form that lanes use, and a round of them. |
//! | The others | How each kind of rule narrows. |

mod agenda;
mod bounds;
mod cage;
mod cases;
mod choice;
mod grid;
mod house;
mod pair;
mod questions;
mod required;
pub(crate) mod rules;
mod search;
mod sequence;
mod series;
mod spans;
mod stack;
mod sum;
mod term;
mod threads;
mod turn;

pub use self::search::{Lanes, Progress, Quota};
pub use self::threads::ParallelLanes;
