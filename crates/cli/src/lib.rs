//! The `sudoku` command. It holds no Sudoku logic: it moves records between files and the library.
//!
//! This crate has no stable interface. Programs should use the `ninefold` crate.

mod allocator;
mod chunk_output;
mod chunk_size;
mod commands;
mod exit;
mod failure;
mod flags;
mod generate_run;
mod input_columns;
mod io;
mod malloc_tuning;
mod match_report;
mod messages;
mod options;
mod pipeline;
mod report;
mod same_format;
mod seed;
mod selection;
mod values;

use std::process::ExitCode;

use exit::Exit;
use failure::Failure;
use io::interrupt;

/// Does what the process's arguments ask.
pub fn run() -> ExitCode {
    malloc_tuning::keep_freed_blocks();
    interrupt::install();
    let exit = match commands::run() {
        Ok(exit) => exit,
        Err(Failure::ClosedPipe) => Exit::Answered,
        Err(failure) => {
            messages::say(&failure);
            failure.exit()
        }
    };
    ExitCode::from(interrupt::stop_code().unwrap_or(exit as u8))
}
