//! Files, pipes, signals and the terminal.

mod file_kind;
pub mod input;
pub mod interrupt;
pub mod output;
pub mod progress;
pub mod signals;
mod source;
mod stream;
