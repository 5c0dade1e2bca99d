//! The grammar as help, man pages and completions show it.
//!
//! Every command accepts every shared option, so that scripts may pass one set to them all. But a
//! command shows only the options and formats that it has a use for.

use std::fmt::Write;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use ninefold::format::Format;

use super::grammar::Cli;

/// Each job, with its commands.
const JOBS: [(&str, &[&str]); 7] = [
    ("Solve and check", &["solve", "count", "solutions", "candidates", "check"]),
    ("Rate and explain", &["rate", "hint", "explain"]),
    ("Make", &["generate", "grids", "minimize"]),
    ("Select and compare", &["filter", "dedupe", "canon", "shuffle"]),
    ("Convert", &["convert", "scan"]),
    ("Publish", &["print"]),
    ("Learn about this program", &["help", "manual", "completions"]),
];

/// Whether the shared option with this long name makes any difference to `command`.
fn applies(option: &str, command: &str) -> bool {
    match option {
        "output" => true,
        _ if matches!(command, "manual" | "completions") => false,
        "format" => command != "print",
        "from" => !matches!(command, "generate" | "grids" | "scan"),
        "size" | "box" | "variant" => !matches!(command, "canon" | "shuffle" | "scan"),
        "timeout" | "backend" => !matches!(command, "convert" | "shuffle" | "scan"),
        _ => true,
    }
}

/// `--format`, with the formats that `command` writes.
fn format_of(command: &str, flag: Arg) -> Arg {
    const SAME: &str = "same is the input's own text, with the answers added";
    let of_puzzles = || Vec::from_iter(Format::ALL.iter().map(|format| format.name()));
    let (names, default) = match command {
        "count" | "check" | "rate" => (vec!["line", "csv", "jsonl", "same"], "line"),
        "hint" | "explain" => {
            (vec!["line", "pretty", "csv", "jsonl", "same"], "pretty on a terminal, else line")
        }
        "candidates" => (
            vec!["line", "pretty", "csv", "jsonl", "marks", "sukaku", "same"],
            "pretty on a terminal, else line",
        ),
        "generate" => (of_puzzles(), "line, or fpuzzles for rules that a line cannot hold"),
        "grids" | "scan" => (of_puzzles(), "line"),
        "solutions" => (of_puzzles(), "that of line, grid or rows input, else line"),
        _ => return flag,
    };
    let same = if names.contains(&"same") { format!("; {SAME}") } else { String::new() };
    flag.help(format!("The output's format{same} [default: {default}]"))
        .value_parser(PossibleValuesParser::new(names))
}

/// The grammar in which each command has only the shared options that apply to it.
pub fn grammar() -> Command {
    let root = Cli::command();
    let shared = root.get_arguments().filter(|flag| flag.is_global_set());
    let shared: Vec<Arg> = shared.map(|flag| flag.clone().global(false)).collect();
    root.mut_args(|flag| flag.global(false)).mut_subcommands(|command| {
        let name = command.get_name().to_owned();
        let own = shared.iter().filter(|flag| flag.get_long().is_some_and(|it| applies(it, &name)));
        command.args(own.cloned().map(|flag| match flag.get_long() {
            Some("format") => format_of(&name, flag),
            _ => flag,
        }))
    })
}

/// [`grammar`], with a help that lists the commands by job. clap itself has one heading for all.
pub fn grammar_with_jobs() -> Command {
    let root = grammar();
    let styles = root.get_styles();
    let (heading, literal) = (styles.get_header(), styles.get_literal());
    let mut jobs = String::new();
    for (job, names) in JOBS {
        let _ = writeln!(jobs, "{heading}{job}:{heading:#}");
        for name in names {
            let about = match root.find_subcommand(name).and_then(Command::get_about) {
                Some(about) => about.to_string(),
                None if *name == "help" => "Print this help, or that of a command".into(),
                // A Cargo feature has left it out.
                None => continue,
            };
            let _ = writeln!(jobs, "  {literal}{name:<11}{literal:#}  {about}");
        }
        jobs.push('\n');
    }
    root.help_template(format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{jobs}{{all-args}}{{after-help}}"
    ))
    .override_usage("sudoku [OPTIONS] [COMMAND]")
    .mut_subcommands(|command| command.hide(true))
}
