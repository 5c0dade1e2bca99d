//! Deductions that a person could make, as data.
//!
//! Each family of techniques has a finder, which reads a board and reports [`Step`]s. Ladders
//! choose among the steps. Nothing here searches for a solution: the caller says whether it is
//! unique, and hands it over for [`Technique::BruteForce`] to copy from.

pub(crate) mod aligned;
pub(crate) mod als;
pub(crate) mod alternating;
mod avoidable;
pub(crate) mod bitsets;
pub(crate) mod board;
pub(crate) mod brute_force;
pub(crate) mod bug;
mod candidate;
pub(crate) mod chains;
pub(crate) mod colouring;
mod death_blossom;
pub(crate) mod effect;
pub(crate) mod finding;
pub(crate) mod finned;
pub(crate) mod first_edition;
pub(crate) mod fish;
pub(crate) mod ladder;
pub(crate) mod layout;
pub(crate) mod locked;
mod loop_search;
pub(crate) mod loops;
mod medusa;
pub(crate) mod needs;
pub(crate) mod rectangles;
pub(crate) mod rung;
mod sightings;
pub(crate) mod single_digit;
pub(crate) mod singles;
mod step;
pub(crate) mod step_finder;
pub(crate) mod subsets;
pub(crate) mod sue_de_coq;
pub(crate) mod sweep;
mod table;
mod technique;
pub(crate) mod variant;
pub(crate) mod w_wing;
pub(crate) mod wings;

pub use candidate::{Candidate, Link};
pub use ladder::NotOnLadder;
pub use step::Step;
pub(crate) use step::{Chain, Inference, Reason, Sighting};
pub use technique::Technique;
