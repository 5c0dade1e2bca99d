//! The command, end to end.

mod checking;
#[path = "../common/mod.rs"]
mod common;
mod equivalence;
mod files;
mod filtering;
mod making;
mod manual;
#[cfg(unix)]
mod process;
mod solving;
mod teaching;
