//! One file for each command.

mod canon;
mod check;
mod convert;
mod count;
mod course;
mod dedupe;
mod explain;
mod filter;
mod generate;
mod grids;
mod help;
mod hint;
mod lesson;
mod minimize;
mod print;
mod rate;
mod shuffle;
mod solutions;
mod solve;

pub use course::Course;

use crate::args::Cli;
use crate::failure::Failure;
use crate::report::Exit;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Solve puzzles, proving that each solution is the only one
    ///
    /// Where there are several solutions, prints the smallest and says so on standard error.
    Solve(solve::Solve),
    /// Count each puzzle's solutions
    Count(count::Count),
    /// Print every solution, smallest first
    Solutions(solutions::Solutions),
    /// Say whether puzzles, full grids or answers are right, and if not, why
    Check(check::Check),
    /// Write the same puzzles in another format
    Convert(convert::Convert),
    /// Make different full grids
    Grids(grids::Grids),
    /// Make different puzzles to order, each with one solution
    ///
    /// With no options they are minimal. With --format csv or jsonl, each comes with its solution,
    /// clues, rating, level, seed and number.
    Generate(generate::Generate),
    /// Take clues out of each puzzle until none is spare
    Minimize(minimize::Minimize),
    /// Rate puzzles on Sudoku Explainer's scale
    ///
    /// Prints, with tabs between: the puzzle; ER, its hardest step; EP, the hardest up to the first
    /// placement; ED, the first step; its level; its hardest technique; and any text that followed it.
    Rate(rate::Rate),
    /// Point out a mistake in a game, or else the next step
    ///
    /// On a terminal, or with --format pretty, the step is shown in the pencil marks.
    Hint(hint::Hint),
    /// Solve puzzles step by step, as a person would
    ///
    /// On a terminal, or with --format pretty, each step beyond the singles is shown in the pencil
    /// marks.
    Explain(explain::Explain),
    /// Keep the puzzles that meet every condition given
    Filter(filter::Filter),
    /// Disguise each puzzle as a random equivalent one
    Shuffle(shuffle::Shuffle),
    /// Print each puzzle's minlex form, which all equivalent puzzles share
    ///
    /// That is the smallest line among them, a blank counting lowest. With --format csv or jsonl,
    /// also prints the number of automorphisms and the transformation that leads to the form.
    Canon(canon::Canon),
    /// Keep the first of each class of equivalent puzzles
    Dedupe(dedupe::Dedupe),
    /// Print a shell's completions for this command
    Completions(help::Completions),
    /// Print the man page, of this program or of one of its commands
    Manual(help::Manual),
    /// Lay puzzles out as sheets or a book
    ///
    /// Writes -o FILE.pdf, -o FILE.svg for one puzzle, or -o FOLDER/ with an SVG for each. Nothing
    /// is written unless every puzzle has exactly one solution.
    Print(print::Print),
}

pub fn run(Cli { command, course, options }: Cli) -> Result<Exit, Failure> {
    match command {
        Some(Command::Solve(command)) => command.run(&options),
        Some(Command::Count(command)) => command.run(&options),
        Some(Command::Solutions(command)) => command.run(&options),
        Some(Command::Check(command)) => command.run(&options),
        Some(Command::Convert(command)) => command.run(&options),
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
        Some(Command::Completions(command)) => command.run(&options),
        Some(Command::Manual(command)) => command.run(&options),
        None if course.is_used() => course.run(options),
        None => solve::run_bare(&options),
    }
}
