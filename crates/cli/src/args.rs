//! The command line's grammar, and the parsers of its values.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use ninefold::format::Format;
use ninefold::{Digit, Puzzle};

use crate::commands::{Command, Course};
use crate::failure::Failure;
use crate::options::Options;
use crate::report::{Exit, is_unprintable, printable};

const EXAMPLES: &str = "\
Examples:
  sudoku solve puzzles.txt        Solve a file, in nearly any format
  sudoku < in.txt                 The same for standard input, as online judges need
  sudoku check sudoku.txt         Say what is wrong with puzzles or full grids
  sudoku generate 9 --level hard  Make puzzles to order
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

/// Reads the arguments. A request for help counts as an error.
pub fn parse() -> Result<Cli, clap::Error> {
    let arguments: Vec<OsString> = std::env::args_os().map(shield_puzzle).collect();
    let cli = parse_quickly(&arguments).or_else(|_| Cli::try_parse_from(&arguments))?;
    if cli.command.is_some() && cli.course.is_used() {
        let message = "-c, -s and -n take no command, and a command's own options go after it";
        return Err(Cli::command().error(ErrorKind::ArgumentConflict, message));
    }
    Ok(cli)
}

/// Parses with only the commands that are named. Copying the shared options into all the others
/// takes a short run a tenth of its time, and only help and errors need it.
fn parse_quickly(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    let bare = || clap::Command::new("sudoku");
    let all = Command::augment_subcommands(bare());
    let named = all.get_subcommands().filter(|it| arguments.contains(&it.get_name().into()));
    let grammar = Options::augment_args(Course::augment_args(bare())).subcommands(named.cloned());
    Cli::from_arg_matches_mut(&mut grammar.try_get_matches_from(arguments)?)
}

/// Prints the help that was asked for, or what is wrong with the arguments.
pub fn explain(mut error: clap::Error) -> Result<Exit, Failure> {
    if !error.use_stderr() {
        error.print().map_err(|cause| Failure::write("standard output", cause))?;
        return Ok(Exit::Answered);
    }
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && (Path::new(word).is_file() || word.parse::<Puzzle>().is_ok())
    {
        error.insert(ContextKind::SuggestedSubcommand, ContextValue::Strings(vec!["solve".into()]));
    }
    // The message quotes arguments, and with colour it would pass their control codes on.
    if std::env::args_os().any(|argument| argument.to_string_lossy().contains(is_unprintable)) {
        let message = error.to_string();
        let lines = message.lines().map(|line| printable(line) + "\n");
        let _ = std::io::stderr().write_all(lines.collect::<String>().as_bytes());
    } else {
        let _ = error.print();
    }
    Ok(Exit::Error)
}

/// Keeps a typed puzzle whose first blank is a `-` from being taken for a flag.
fn shield_puzzle(argument: OsString) -> OsString {
    let is_flag = |text: &str| {
        let name = text.strip_prefix("--").and_then(|rest| Some(rest.split_once('=')?.0));
        name.is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-'))
    };
    let is_puzzle =
        |text: &str| text.len() >= 16 && !is_flag(text) && text.parse::<Puzzle>().is_ok();
    match argument.to_str() {
        Some(text) if text.starts_with('-') && is_puzzle(text) => format!(" {text}").into(),
        _ => argument,
    }
}

pub fn short_help() -> String {
    Cli::command().render_help().to_string()
}

pub fn format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<Format>())
}

/// A whole number, which may group its digits: `1,000,000` or `1_000_000`.
pub fn number(text: &str) -> Result<u64, String> {
    let mut groups = text.split([',', '_']);
    let is_grouped =
        groups.next().is_some_and(|first| !first.is_empty()) && groups.all(|g| g.len() == 3);
    match text.replace([',', '_'], "").parse() {
        Ok(number) if is_grouped => Ok(number),
        _ => Err(format!("expected a whole number from 0 to {}", u64::MAX)),
    }
}

pub fn positive(text: &str) -> Result<u64, String> {
    number(text)
        .ok()
        .filter(|&number| number > 0)
        .ok_or_else(|| "expected a whole number, 1 or more".into())
}

pub fn digit(text: &str) -> Result<Digit, &'static str> {
    let value = text.parse().ok().filter(|&value| value <= 9);
    value.and_then(Digit::new).ok_or("expected a digit from 1 to 9")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    // Longer than any run, and short enough to add to any clock.
    const FOREVER: f64 = 1e9;
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    let duration = seconds.map(|seconds| Duration::from_secs_f64(seconds.min(FOREVER)));
    duration.ok_or("expected a number of seconds above 0, such as 2 or 0.05")
}

/// `RxC`; or `none`, which is as good as boxes of one cell.
pub fn boxes(text: &str) -> Result<[u8; 2], &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=25).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| side(rows).zip(side(columns)));
    let none = text.eq_ignore_ascii_case("none").then_some((1, 1));
    let fitting = sides.filter(|&(rows, columns): &(u8, u8)| rows.saturating_mul(columns) <= 25);
    let expected = "expected rows and columns such as 2x3, making up to 25 cells, or none";
    fitting.or(none).map(Into::into).ok_or(expected)
}
