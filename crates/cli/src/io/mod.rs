//! Files, pipes, signals and the terminal.

pub mod input;
pub mod interrupt;
pub mod output;
pub mod progress;
mod stream;
