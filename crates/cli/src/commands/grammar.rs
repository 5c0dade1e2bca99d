//! The root of the command line's grammar: the commands, and the options that they share.

use clap::Parser;

use super::course::Course;
use super::{
    candidates, canon, check, convert, count, dedupe, documentation, explain, filter, generate,
    grids, hint, minimize, print, rate, shuffle, solutions, solve,
};
use crate::options::Options;

const EXAMPLES: &str = "\
Examples:
  sudoku solve puzzles.txt        Solve a file, in nearly any format
  sudoku < in.txt                 The same for standard input, as online judges need
  sudoku check sudoku.txt         Say what is wrong with puzzles or full grids
  sudoku generate 9 --level hard  Make puzzles of a chosen level
  sudoku explain puzzle.txt       Solve one as a person would
  sudoku grids 1000 --seed 7      Make different full grids
  sudoku -c 1000000               Write a million of them to sudoku.txt

Exit codes: 0, all answered; 1, a puzzle had no answer or failed a check;
2, bad arguments, an unreadable record or an I/O error; 130, Ctrl-C.";

/// Solve, generate, rate and explain Sudoku
#[derive(Parser)]
#[command(name = "sudoku", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub course: Course,
    #[command(flatten)]
    pub options: Options,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Solve puzzles, proving that each solution is the only one
    ///
    /// Where there are several solutions, prints the smallest and says so on standard error.
    Solve(solve::Solve),
    /// Count each puzzle's solutions
    ///
    /// A count that reaches the limit N is printed as `N+`.
    Count(count::Count),
    /// Print every solution, smallest first
    Solutions(solutions::Solutions),
    /// Print the digits that each cell takes in at least one solution
    ///
    /// The line has a character for each digit of each cell, as in sukaku; a terminal gets a grid.
    /// If time runs out, the line follows `gave up` and has ? for each undecided digit.
    Candidates(candidates::Candidates),
    /// Say whether puzzles, full grids or answers are right, and if not, why
    ///
    /// With no solution, names the givens and rules at fault, and each change of one given that
    /// mends the puzzle. With several, lists each single clue that leaves one.
    Check(check::Check),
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
    /// Make different puzzles, each with one solution
    ///
    /// With no options they are minimal. With --format csv or jsonl, each comes with its solution,
    /// clues, rating, level, seed and number.
    Generate(generate::Generate),
    /// Make different full grids
    ///
    /// Without --seed, a fresh one is reported on standard error.
    Grids(grids::Grids),
    /// Take clues out of each puzzle until every one is needed
    Minimize(minimize::Minimize),
    /// Keep the puzzles that meet every condition given
    Filter(filter::Filter),
    /// Keep the first of each class of equivalent puzzles
    Dedupe(dedupe::Dedupe),
    /// Print each puzzle's minlex form, which all equivalent puzzles share
    ///
    /// That is the smallest line among them, a blank counting lowest. With --format csv or jsonl,
    /// also prints the number of automorphisms and the transformation that leads to the form.
    Canon(canon::Canon),
    /// Disguise each puzzle as a random equivalent one
    Shuffle(shuffle::Shuffle),
    /// Write the same puzzles in another format
    Convert(convert::Convert),
    /// Read the digits in photographs or screenshots
    ///
    /// Prints a line for each grid, with every large digit, printed or written. --format jsonl gives
    /// the givens, the player's entries and the pencil marks apart. Doubtful cells are named on
    /// standard error. Every other command also takes a picture as its input.
    #[cfg(feature = "vision")]
    Scan(super::scan::Scan),
    /// Lay puzzles out as sheets or a book
    ///
    /// Writes -o FILE.pdf, -o FILE.svg or -o FILE.png for one puzzle, or -o FOLDER/ with a picture
    /// of each. Nothing is written unless every puzzle has exactly one solution. --symbols letters
    /// prints letters, however the input is written.
    Print(Box<print::Print>),
    /// Print the man page, of this program or of one of its commands
    Manual(documentation::Manual),
    /// Print a shell's completions for this command
    Completions(documentation::Completions),
}
