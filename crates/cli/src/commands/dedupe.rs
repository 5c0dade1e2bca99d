//! `sudoku dedupe`

use std::ffi::OsString;

use ninefold::equivalence::{Fingerprint, NoForm, Seen};
use ninefold::format::{Content, Record};

use crate::chunk_output::puzzles;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::io::input::{Input, Inputs, Wanted};
use crate::io::output::{Output, refuse_to_overwrite};
use crate::io::progress::Progress;
use crate::messages::note;
use crate::options::Options;
use crate::pipeline::Run;
use crate::report::{Category, Diagnostics, Report};
use crate::selection::evaluate_in_order;

const UNREADABLE: Category = Category { label: "unreadable under --against", exit: Exit::Error };
const SKIPPED: Category = Category::notice("skipped under --against");

#[derive(clap::Args)]
pub struct Dedupe {
    #[command(flatten)]
    inputs: Inputs,
    /// Also leave out the equivalents of the puzzles in FILE; may be given several times
    #[arg(long, value_name = "FILE")]
    against: Vec<OsString>,
}

impl Dedupe {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        for file in &self.against {
            refuse_to_overwrite(options, "--against", file)?;
        }
        let against = Inputs { arguments: self.against };
        let has_against = !against.arguments.is_empty();
        if has_against && against.reads_stdin() && self.inputs.reads_stdin() {
            return Err(Failure::refused(
                "standard input cannot hold both the puzzles and those of --against",
            ));
        }
        let against =
            has_against.then(|| Input::open(&against, Wanted::Puzzle, options)).transpose()?;
        let input = Input::open(&self.inputs, Wanted::Everything, options)?;
        let output = Output::open(options, &Vec::from_iter([&input].into_iter().chain(&against)))?;
        let mut run = Run { options, input, output, report: Report::new(options.quiet) };
        let known = match against {
            Some(against) => classes_in(against, options, &mut run.report)?,
            None => Seen::new(),
        };
        let writer = run.with_input_columns(run.writer());
        let mut seen = Seen::new();
        run.select(
            &writer,
            |records| classes(records, options),
            |out, record, puzzle, class| match class {
                Ok(class) if known.contains(class) => out.leave_out("found under --against"),
                Ok(class) if seen.insert(class) => out.puzzle(record, puzzle),
                Ok(_) => out.leave_out("repeated"),
                Err(why) => out.failed(record, &why),
            },
        )
    }
}

fn classes(records: &[Record], options: &Options) -> Vec<Result<Fingerprint, NoForm>> {
    let in_time = puzzles(records).take_while(|_| !options.is_overdue());
    in_time.map(|puzzle| Ok(puzzle.canonical()?.fingerprint())).collect()
}

/// The classes of all the puzzles in `input`. If the time limit cuts that short, it also leaves
/// every later puzzle unanswered, so none is wrongly kept.
fn classes_in(
    mut input: Input<'_>,
    options: &Options,
    report: &mut Report,
) -> Result<Seen, Failure> {
    if input.sample().is_empty() {
        note(options.quiet, format_args!("{} holds no puzzle", input.name()));
    }
    let progress = Progress::start(options.quiet || input.is_typed_live(), input.line_counter());
    let mut known = Seen::new();
    let mut read = 0;
    let evaluate = |records: &[Record]| classes(records, options);
    evaluate_in_order(&mut input, options, evaluate, |chunk| {
        let mut diagnostics = Diagnostics::default();
        let source = &chunk.source;
        let mut classes = chunk.findings.iter();
        for record in &chunk.records {
            let at_line = |what: String| format!("{source}, line {}: {what}", record.line());
            match record.content() {
                Content::Puzzle(_) => match classes.next() {
                    Some(Ok(class)) => {
                        known.insert(*class);
                    }
                    Some(Err(why)) => diagnostics.add(SKIPPED, || at_line(why.to_string())),
                    None => {}
                },
                Content::Status(status) => diagnostics.add(SKIPPED, || at_line(status.to_string())),
                Content::Error(error) => {
                    diagnostics.add(UNREADABLE, || format!("{source}, {error}"))
                }
            }
        }
        report.add(0, diagnostics);
        read += chunk.records.len() as u64;
        progress.update(chunk.last_line(), read);
        Ok(())
    })?;
    Ok(known)
}
