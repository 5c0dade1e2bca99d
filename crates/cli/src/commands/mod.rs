//! The command line: its grammar, its parsing, and one module for each command.

mod candidates;
mod canon;
mod check;
mod convert;
mod count;
mod course;
mod dedupe;
mod documentation;
mod explain;
mod filter;
mod generate;
mod grammar;
mod grids;
mod help;
mod hint;
mod minimize;
mod parse;
mod print;
mod rate;
#[cfg(feature = "vision")]
mod scan;
mod shuffle;
mod solutions;
mod solve;
mod tutoring;

use std::io::Write;

use self::grammar::{Cli, Command};
use crate::exit::Exit;
use crate::failure::Failure;

/// Parses the process's arguments, and does what they ask.
pub fn run() -> Result<Exit, Failure> {
    let Cli { command, course, options } = match parse::arguments() {
        Ok(cli) => cli,
        Err(error) => return parse::print_help_or_error(error),
    };
    match command {
        Some(Command::Solve(command)) => command.run(&options),
        Some(Command::Count(command)) => command.run(&options),
        Some(Command::Solutions(command)) => command.run(&options),
        Some(Command::Check(command)) => command.run(&options),
        Some(Command::Candidates(command)) => command.run(&options),
        Some(Command::Convert(command)) => command.run(&options),
        #[cfg(feature = "vision")]
        Some(Command::Scan(command)) => command.run(&options),
        Some(Command::Grids(command)) => command.run(&options),
        Some(Command::Generate(command)) => command.run(&options),
        Some(Command::Minimize(command)) => command.run(&options),
        Some(Command::Rate(command)) => command.run(&options),
        Some(Command::Hint(command)) => command.run(&options),
        Some(Command::Explain(command)) => command.run(&options),
        Some(Command::Filter(command)) => command.run(&options),
        Some(Command::Shuffle(command)) => command.run(&options),
        Some(Command::Canon(command)) => command.run(&options),
        Some(Command::Dedupe(command)) => command.run(&options),
        Some(Command::Print(command)) => command.run(&options),
        Some(Command::Completions(command)) => command.run(help::grammar(), &options),
        Some(Command::Manual(command)) => command.run(help::grammar(), &options),
        None if course.is_used() => course.run(options),
        None => match solve::run_on_stdin(&options)? {
            Some(exit) => Ok(exit),
            None => {
                let _ = write!(std::io::stderr(), "{}", help::grammar_with_jobs().render_help());
                Ok(Exit::Error)
            }
        },
    }
}
