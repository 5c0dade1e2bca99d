//! The search for every size and rule of Sudoku, over a few general constraints.
//!
//! This crate is a part of [`ninefold`](https://docs.rs/ninefold) and has no stable interface of
//! its own. `docs/engine.md` in the repository explains how it works.
//!
//! | Module | Job |
//! |---|---|
//! | `constraint`, `model` | The constraints that a caller can state, and their compiled form. |
//! | `strength` | How much propagation deduces: a frozen amount for logic, the most for searches. |
//! | `propagate` | Removes the candidates that constraints rule out. |
//! | `search`, `listing`, `counting` | Answer queries, and list and count solutions, with the three searches below. |
//! | `depth_first` | Guesses, one position at a time. It is quick to start. |
//! | `lanes` | The same for hundreds of positions at once, one in each bit of a vector. |
//! | `learn` | Clause learning, for searches that stall. |
//! | `race` | Runs the last two against each other. |
//! | `known`, `sweep` | Remember solutions for later queries, and seek them all if those are hard. |
//! | `work` | Limits and counts the work of searches. |

mod constraint;
mod counting;
mod depth_first;
mod digits;
mod graph;
mod known;
mod lanes;
mod learn;
mod listing;
mod model;
mod propagate;
mod race;
mod search;
mod strength;
mod sweep;
mod work;

pub use constraint::{Case, Constraint};
pub use depth_first::SearchOrder;
pub use digits::{Digits, Solution, highest, lowest};
pub use lanes::{Lanes, ParallelLanes, Progress, Quota};
pub use listing::Listing;
pub use model::Model;
pub use ninefold_vector::Simd;
pub use search::Search;
pub use strength::Strength;
pub use work::{Meter, Stopped, Work};
