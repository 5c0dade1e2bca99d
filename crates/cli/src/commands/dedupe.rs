//! `sudoku dedupe`

use std::ffi::OsString;
use std::path::PathBuf;

use ninefold::equivalence::{Fingerprint, NoForm, Seen};
use ninefold::format::{Content, Record};
use ninefold_api::equivalence::DedupeOptions;

use crate::chunk_output::puzzles;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::flags::Flags;
use crate::io::input::{Input, Inputs, Wanted};
use crate::io::output::{Output, refuse_to_overwrite};
use crate::io::progress::Progress;
use crate::match_report::MatchReport;
use crate::messages::note;
use crate::options::Options;
use crate::pipeline::Run;
use crate::report::{Category, Diagnostics, Report};
use crate::selection::evaluate_in_order;
use crate::values;

const UNREADABLE: Category = Category { label: "unreadable under --against", exit: Exit::Error };
const UNSOLVED: Category = Category::failed("gave up under --against");
const SKIPPED: Category = Category::notice("skipped under --against");

#[derive(clap::Args)]
pub struct Dedupe {
    #[command(flatten)]
    inputs: Inputs,
    /// Also leave out the equivalents of the puzzles in FILE; may be given several times
    #[arg(long, value_name = "FILE")]
    against: Vec<OsString>,
    /// List each record that is left out, and the one that it matched, in FILE: CSV, or JSONL if
    /// its name ends in .jsonl
    #[arg(long, value_name = "FILE", value_parser = values::local_path())]
    report: Option<PathBuf>,
    #[command(flatten)]
    request: Flags<DedupeOptions>,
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
        let inputs = Vec::from_iter([&input].into_iter().chain(&against));
        let output = Output::open(options, &inputs)?;
        let mut matches = match &self.report {
            Some(path) => Some(MatchReport::open(path, &inputs, &output)?),
            None => None,
        };
        let mut run = Run::with_output(input, output, options);
        let writer = run.passing(run.passing_writer())?;
        let solver = options.solver();
        let classes = |records: &[Record]| {
            let in_time = puzzles(records).take_while(|_| !options.is_overdue());
            let mut classes = self.request.classes(in_time, &solver);
            let with_puzzles = records.iter().filter(|record| record.puzzle().is_some());
            for (class, record) in classes.iter_mut().zip(with_puzzles) {
                *class = self.request.class_with_drawings(record, &solver).unwrap_or(*class);
            }
            classes
        };
        let mut known = Seen::new();
        if let Some(against) = against {
            each_class(against, options, &mut run.report, classes, |class, source, record| {
                if known.insert(class)
                    && let Some(matches) = &mut matches
                {
                    matches.remember(class, source, record);
                }
            })?;
        }
        let mut seen = Seen::new();
        let exit = run.select(&writer, classes, |out, record, puzzle, class| match class {
            Ok(class) if !known.contains(class) && seen.insert(class) => {
                out.puzzle(record, puzzle);
                if let Some(matches) = &mut matches {
                    matches.remember(class, out.source, record);
                }
            }
            Ok(class) => {
                let is_known = known.contains(class);
                out.leave_out(if is_known { "found under --against" } else { "repeated" });
                if let Some(matches) = &mut matches {
                    let reason = if is_known { "against" } else { "repeated" };
                    out.buffer.failure = matches.add(class, out.source, record, reason).err();
                }
            }
            Err(why) => out.failed(record, &why),
        })?;
        match matches {
            Some(matches) => matches.finish(exit),
            None => Ok(exit),
        }
    }
}

/// Gives `take` the class of each puzzle in `input`, with its file's name and its record. If the time
/// limit cuts that short, it also leaves every later puzzle unanswered, so none is wrongly kept.
fn each_class(
    mut input: Input<'_>,
    options: &Options,
    report: &mut Report,
    classes: impl Fn(&[Record]) -> Vec<Result<Fingerprint, NoForm>> + Sync,
    mut take: impl FnMut(Fingerprint, &str, &Record) + Send,
) -> Result<(), Failure> {
    if input.sample().is_empty() && !input.was_cut_short() {
        note(options.quiet, format_args!("{} holds no puzzle", input.name()));
    }
    let progress = Progress::start(options.quiet || input.is_typed_live(), input.line_counter());
    let mut read = 0;
    evaluate_in_order(&mut input, options, classes, |chunk| {
        let mut diagnostics = Diagnostics::default();
        let source = &chunk.source;
        let mut classes = chunk.findings.iter();
        for record in &chunk.records {
            let at_line = |what: String| format!("{source}, line {}: {what}", record.line());
            match record.content() {
                Content::Puzzle(_) => match classes.next() {
                    Some(Ok(class)) => take(*class, source, record),
                    Some(Err(why @ NoForm::GaveUp)) => {
                        diagnostics.add(UNSOLVED, || at_line(why.to_string()));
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
    })
}
