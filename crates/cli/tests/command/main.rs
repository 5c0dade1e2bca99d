//! The command, end to end.

mod checking;
#[path = "../common/mod.rs"]
mod common;
mod files;
mod making;
#[cfg(unix)]
mod process;
mod solving;
mod teaching;
