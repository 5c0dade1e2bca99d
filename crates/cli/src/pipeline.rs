//! Runs a command over its input: chunks of records in, answers out, in order, on every core.

use std::sync::Arc;

use ninefold::format::{Format, Record, Status, Symbols, Writer};
use ninefold::run_in_order;

use crate::failure::Failure;
use crate::io::input::Input;
use crate::io::output::Output;
use crate::io::progress::Progress;
use crate::options::Options;
use crate::pace::Pace;
use crate::page::{Page, Printed};
use crate::report::{Exit, Report, Troubles};

/// One command's input, output and report.
pub struct Run<'a> {
    pub options: &'a Options,
    pub input: Input<'a>,
    pub output: Output,
    pub report: Report<'a>,
}

#[derive(Default)]
struct Chunk<X> {
    records: Vec<Record>,
    source: Arc<str>,
    /// How many records came before.
    first: u64,
    extra: X,
    printed: Printed,
}

impl<'a> Run<'a> {
    pub fn new(input: Input<'a>, options: &'a Options) -> Result<Self, Failure> {
        let output = Output::open(options, &[&input])?;
        Ok(Self { options, input, output, report: Report::new(options) })
    }

    /// The writer of a command whose answers are puzzles or grids.
    pub fn writer(&self) -> Writer {
        let default = self.output.replaced_table().unwrap_or(match self.input.format() {
            Some(own @ (Format::Line | Format::Grid | Format::Rows)) => own,
            _ if self.output.is_terminal() && self.input.is_lone() => Format::Pretty,
            _ => Format::Line,
        });
        let Some(format) = self.options.format else {
            // Spaced letters are answered with letters, where the grid format itself has numbers.
            let is_usual = |it: &Symbols| *it == Symbols::Digits && default != Format::Grid;
            let own = self.input.symbols().filter(|it| !is_usual(it));
            return own.into_iter().fold(Writer::new(default), Writer::symbols);
        };
        Writer::new(format)
    }

    /// The writer of a command whose answers are neither.
    pub fn tabular_writer(&self, asked: Option<Format>) -> Writer {
        Writer::new(asked.or(self.output.replaced_table()).unwrap_or(Format::Line))
    }

    /// The writer of a command that passes puzzles through, with their marks, rules and fields.
    pub fn passing_writer(&self) -> Writer {
        let writer = self.writer();
        let sample = || self.input.sample().iter().filter_map(Record::puzzle);
        let holds_all = |format: &Format| sample().all(|puzzle| format.can_hold(puzzle));
        let roomier = [
            Format::Sukaku,
            if self.input.format() == Some(Format::Link) { Format::Link } else { Format::Fpuzzles },
        ];
        let is_free = self.options.format.is_none() && !holds_all(&writer.format());
        self.with_input_columns(
            roomier.into_iter().find(|it| is_free && holds_all(it)).map_or(writer, Writer::new),
        )
    }

    /// Gives `writer` a column for each of the input's own fields.
    pub fn with_input_columns(&self, writer: Writer) -> Writer {
        match self.input.sample().iter().find(|record| record.puzzle().is_some()) {
            Some(record) => writer.columns_for(record),
            None => writer,
        }
    }

    /// Has `answer` write one answer for each record.
    pub fn answer(
        self,
        writer: &Writer,
        answer: impl Fn(&[Record], &mut Page<'_>) + Sync,
    ) -> Result<Exit, Failure> {
        self.answer_with(writer, |_, _, ()| Ok(()), |records, (), page| answer(records, page))
    }

    /// As [`answer`](Self::answer), for a command with something to do in the input's order:
    /// `prepare` sees each chunk as it is read, with its file's name, and leaves `answer` a note.
    pub fn answer_with<X: Default + Send>(
        mut self,
        writer: &Writer,
        mut prepare: impl FnMut(&[Record], &Arc<str>, &mut X) -> Result<(), Failure> + Send,
        answer: impl Fn(&[Record], &X, &mut Page<'_>) + Sync,
    ) -> Result<Exit, Failure> {
        let progress = self.begin(writer)?;
        let Self { options, input, output, report } = &mut self;
        let (pace, mut read) = (Pace::new(options), 0);
        run_in_order(
            options.threads(),
            |chunk: &mut Chunk<X>| {
                chunk.records.clear();
                let count = input.read(&mut chunk.records, pace.next_size())?;
                (chunk.source, chunk.first) = (input.name().clone(), read);
                read += count as u64;
                prepare(&chunk.records, &chunk.source, &mut chunk.extra).map(|()| count > 0)
            },
            |Chunk { records, source, first, extra, printed }| {
                let mut page = Page { writer, printed, index: *first, source };
                if options.is_overdue() {
                    records.iter().for_each(|record| page.pass_on(record));
                } else {
                    pace.time(records.len(), || answer(records, extra, &mut page));
                }
            },
            |Chunk { records, printed, .. }| {
                deliver(printed, records.len(), output, report)?;
                progress.update(records.last().map_or(0, Record::line), report.records());
                Ok(())
            },
        )?;
        drop(progress);
        self.end(writer)
    }

    /// Writes what comes before the first answer.
    pub fn begin(&mut self, writer: &Writer) -> Result<Progress, Failure> {
        self.output.write_with(|bytes| writer.begin(bytes))?;
        // A run that waits for someone to type is not long work.
        Ok(Progress::start(
            self.options.quiet || self.input.is_typed_live(),
            self.input.line_counter(),
        ))
    }

    /// Writes what comes after the last answer, and closes the output.
    pub fn end(mut self, writer: &Writer) -> Result<Exit, Failure> {
        self.output.write_with(|bytes| writer.end(bytes))?;
        if self.input.has_surplus() {
            let message = format!("{} holds more grids than -n announces", self.input.name());
            if self.output.replaces_input() {
                return Err(Failure::refused(message + ", and is left as it was"));
            }
            self.options.note(message);
        }
        if self.input.was_cut_short() {
            let mut troubles = Troubles::default();
            let message = format!("{}: the time limit passed before its end", self.input.name());
            troubles.add(Status::GaveUp.into(), || message);
            self.report.add(0, troubles);
        } else if self.report.records() == 0 {
            self.options.note("the input is empty");
        }
        self.report.print_totals();
        // Not every system replaces a file that is open.
        drop(self.input);
        self.output.finish(self.report.exit())
    }
}

/// Moves the answers to `records` records to the output and the report, leaving `printed` empty.
pub fn deliver(
    printed: &mut Printed,
    records: usize,
    output: &mut Output,
    report: &mut Report<'_>,
) -> Result<(), Failure> {
    output.write(&printed.bytes)?;
    printed.bytes.clear();
    report.add(records, std::mem::take(&mut printed.troubles));
    printed.failure.take().map_or(Ok(()), Err)
}
