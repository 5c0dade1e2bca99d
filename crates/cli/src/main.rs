//! The `sudoku` command. It holds no Sudoku logic: it moves records between files and the library.

mod args;
mod commands;
mod criteria;
mod failure;
mod heap;
mod io;
mod kept;
mod making;
mod numbering;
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
    heap::prepare(heap::Use::Chunks);
    io::signals::install();
    let exit = match args::parse().map_or_else(args::explain, commands::run) {
        Ok(exit) => exit,
        Err(Failure::ClosedPipe) => Exit::Answered,
        Err(failure) => {
            say(&failure);
            Exit::Error
        }
    };
    ExitCode::from(io::interrupt::asked().unwrap_or(exit as u8))
}
