//! Files, pipes, signals and the terminal.

pub mod input;
pub mod interrupt;
pub mod output;
pub mod progress;
pub mod signals;
mod source;
mod stream;
