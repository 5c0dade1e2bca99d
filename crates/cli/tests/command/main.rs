//! The command, end to end.

mod checking;
mod common;
mod conformance;
mod duplicates;
mod equivalence;
mod files;
mod filtering;
mod found_files;
mod generating;
mod help;
mod in_place;
mod making;
mod manual;
mod mending;
mod options;
mod packed;
#[cfg(feature = "vision")]
mod pictures;
mod plans;
mod printing;
#[cfg(unix)]
mod process;
mod rating;
mod release;
mod release_files;
mod solving;
mod teaching;
mod variants;
