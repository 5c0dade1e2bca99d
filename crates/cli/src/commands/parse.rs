//! Parses the process's arguments, and reports those that are wrong.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use ninefold::Puzzle;

use super::course::Course;
use super::grammar::{Cli, Command};
use super::help;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::messages::{is_unprintable, printable};
use crate::options::Options;

/// Reads the arguments. A request for help counts as an error.
pub fn arguments() -> Result<Cli, clap::Error> {
    let arguments: Vec<OsString> = std::env::args_os().map(escape_leading_dash).collect();
    let cli = parse_quickly(&arguments).or_else(|_| parse_fully(&arguments))?;
    if cli.command.is_some() && cli.course.is_used() {
        let message = "-c, -s and -n take no command, and a command's own options go after it";
        return Err(Cli::command().error(ErrorKind::ArgumentConflict, message));
    }
    Ok(cli)
}

/// Parses with a grammar that has only the commands named in `arguments`. Building the whole
/// grammar adds a tenth to the time of a short run, and only help and error messages need it.
fn parse_quickly(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    let bare = || clap::Command::new("sudoku");
    let all = Command::augment_subcommands(bare());
    let named = all.get_subcommands().filter(|it| arguments.contains(&it.get_name().into()));
    let grammar = Options::augment_args(Course::augment_args(bare())).subcommands(named.cloned());
    Cli::from_arg_matches_mut(&mut grammar.try_get_matches_from(arguments)?)
}

fn parse_fully(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    let is_help = |error: &clap::Error| error.kind() == ErrorKind::DisplayHelp;
    Cli::try_parse_from(arguments).map_err(|error| {
        if !is_help(&error) {
            return error;
        }
        // If the arguments have an option that the shorter help leaves out, the longer one stands.
        let shorter = help::grammar_with_jobs().try_get_matches_from(arguments).err();
        shorter.filter(is_help).unwrap_or(error)
    })
}

/// Prints the help that was asked for, or what is wrong with the arguments.
pub fn print_help_or_error(mut error: clap::Error) -> Result<Exit, Failure> {
    if !error.use_stderr() {
        error.print().map_err(|cause| Failure::write("standard output", cause))?;
        return Ok(Exit::Answered);
    }
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && (Path::new(word).is_file() || word.parse::<Puzzle>().is_ok())
    {
        error.insert(ContextKind::SuggestedSubcommand, ContextValue::Strings(vec!["solve".into()]));
    }
    // The message quotes the arguments, so any control codes in them must be replaced.
    if std::env::args_os().any(|argument| argument.to_string_lossy().contains(is_unprintable)) {
        let message = error.to_string();
        let lines = message.lines().map(|line| printable(line) + "\n");
        let _ = std::io::stderr().write_all(lines.collect::<String>().as_bytes());
    } else {
        let _ = error.print();
    }
    Ok(Exit::Error)
}

/// Puts a space before a typed puzzle that starts with `-`, so that it is not taken for a flag.
fn escape_leading_dash(argument: OsString) -> OsString {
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
