//! The request layer: what the command and the Python, npm and C packages have in common.
//!
//! Each operation has a module with its [options](options::Options) and its reply. A front end
//! only turns its own syntax (flags, keyword arguments or an object) into names and JSON values,
//! so all of them accept the same spellings and give the same errors.
//!
//! This crate has no stable interface. Programs should use the `ninefold` crate.

pub mod calls;
pub mod candidates;
pub mod check;
pub mod course;
pub mod criteria;
#[cfg(test)]
mod declarations;
pub mod equivalence;
pub mod explain;
mod failure;
pub mod generate;
pub mod grids;
pub mod kind;
pub mod limits;
pub mod minimize;
mod operations;
pub mod options;
#[cfg(feature = "pdf")]
pub mod print;
pub mod rate;
pub mod read;
mod records;
pub mod replacing;
pub mod reply;
#[cfg(any(test, feature = "vision"))]
pub mod scan;
pub mod solve;
pub mod status;
#[cfg(test)]
mod tests;

pub use failure::{Cause, Failure};
pub use operations::{Operation, operations};
