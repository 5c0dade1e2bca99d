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
