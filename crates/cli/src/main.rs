//! The `sudoku` command. It holds no Sudoku logic: it moves records between files and the library.

mod args;
mod commands;
mod criteria;
mod failure;
mod io;
mod kept;
mod making;
mod options;
mod pace;
mod page;
mod pipeline;
mod report;
mod selection;

use std::process::ExitCode;

use failure::Failure;
use report::{Exit, say};

fn main() -> ExitCode {
    keep_freed_memory();
    let cli = args::parse();
    io::interrupt::install();
    let exit = match commands::run(cli) {
        Ok(exit) => exit,
        Err(Failure::ClosedPipe) => Exit::Answered,
        Err(failure) => {
            say(&failure);
            Exit::Error
        }
    };
    ExitCode::from(io::interrupt::asked().unwrap_or(exit as u8))
}

/// glibc gives back freed blocks above a size, which it raises to that of the largest freed so far.
/// Otherwise every chunk's buffers are faulted in anew, which takes longer than solving easy puzzles.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}
