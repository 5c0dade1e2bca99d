//! Files, pipes, signals and the terminal.

pub mod bar;
mod file_kind;
pub mod input;
pub mod interrupt;
pub mod output;
#[cfg(feature = "vision")]
pub mod pictures;
pub mod progress;
mod signals;
pub mod source;
mod stream;
pub mod suffix;
