//! Collects the answers to one chunk of records, and what there is to report about them.

use std::fmt::Display;

use ninefold::format::{Content, Format, Record, Status, Value, Writer};
use ninefold::{Contradiction, Grid, Puzzle};
use ninefold_api::status::Unanswered;

use crate::failure::Failure;
use crate::report::{Category, Diagnostics};

/// All that a chunk produced, held until it is that chunk's turn to be written.
#[derive(Default)]
pub struct ChunkOutput {
    pub bytes: Vec<u8>,
    pub diagnostics: Diagnostics,
    /// A failure that ends the run once these bytes are written.
    pub failure: Option<Failure>,
}

/// Formats a command's answers into a [`ChunkOutput`].
pub struct ChunkWriter<'a> {
    pub writer: &'a Writer,
    pub buffer: &'a mut ChunkOutput,
    /// The place of the next answer in the whole output, from 0.
    pub index: u64,
    /// The name of the records' file.
    pub source: &'a str,
}

/// The puzzles among `records`.
pub fn puzzles(records: &[Record]) -> impl Iterator<Item = &Puzzle> {
    records.iter().filter_map(Record::puzzle)
}

/// Names the clashing givens of a puzzle without a solution, if it has any.
pub fn clashes(puzzle: &Puzzle) -> Option<Contradiction> {
    let clashes = puzzle.clashes();
    if clashes.is_empty() { None } else { Some(Contradiction::Clashes(clashes)) }
}

/// An ending for the message that a puzzle has several solutions, if its record may hold rules
/// that were not read.
pub fn hidden_rules_caveat(record: &Record) -> &'static str {
    if record.may_hide_rules() {
        "; its drawings or rules text may hold rules that its data does not"
    } else {
        ""
    }
}

/// Whether answers are rows of named fields.
pub fn has_fields(writer: &Writer) -> bool {
    matches!(writer.format(), Format::Csv | Format::Jsonl)
}

impl ChunkWriter<'_> {
    pub fn has_fields(&self) -> bool {
        has_fields(self.writer)
    }

    /// Calls `write` for each of the [`puzzles`] with its answer, and writes a placeholder for every
    /// other record.
    pub fn answer_each<A>(
        &mut self,
        records: &[Record],
        answers: impl IntoIterator<Item = A>,
        mut write: impl FnMut(&mut Self, &Record, &Puzzle, A),
    ) {
        let mut answers = answers.into_iter();
        for record in records {
            if let Some(puzzle) = record.puzzle()
                && let Some(answer) = answers.next()
            {
                write(self, record, puzzle, answer);
            } else {
                self.write_placeholder(record);
            }
            if self.buffer.failure.is_some() {
                return;
            }
        }
    }

    /// Answers a record that is not worked on. A status line or an unreadable record keeps its
    /// status, and a puzzle gets `gave up`.
    pub fn write_placeholder(&mut self, record: &Record) {
        match record.content() {
            Content::Puzzle(_) => self.unanswered(record, Status::GaveUp),
            Content::Status(status) => self.unanswered(record, *status),
            Content::Error(error) => {
                self.status(record, Status::Unreadable);
                let source = self.source;
                self.buffer
                    .diagnostics
                    .add(Status::Unreadable.into(), || format!("{source}, {error}"));
            }
        }
    }

    /// Writes and reports `status` in place of an answer.
    pub fn unanswered(&mut self, record: &Record, status: Status) {
        self.status(record, status);
        self.report_status(record, status);
    }

    /// Writes the status of a puzzle that the library gave no answer for.
    pub fn failed<U: Unanswered>(&mut self, record: &Record, why: &U) {
        match why.status() {
            status @ Status::Unsupported => {
                self.status(record, status);
                self.report(record, status.into(), || format!("{status}: {why}"));
            }
            status => self.unanswered(record, status),
        }
    }

    /// Counts a record that the command omits on purpose, for the totals.
    pub fn leave_out(&mut self, label: &'static str) {
        self.buffer.diagnostics.count(Category::notice(label));
    }

    pub fn report_status(&mut self, record: &Record, status: Status) {
        self.report(record, status.into(), || {
            match record.puzzle().filter(|_| status == Status::NoSolution).and_then(clashes) {
                Some(clashes) => format!("{status}: {clashes}"),
                None if status == Status::NotUnique => {
                    format!("{status}{}", hidden_rules_caveat(record))
                }
                None => status.to_string(),
            }
        });
    }

    /// Counts a record, and describes it on standard error if it is among the first of its category.
    pub fn report<D: Display>(
        &mut self,
        record: &Record,
        category: Category,
        describe: impl FnOnce() -> D,
    ) {
        let source = self.source;
        self.buffer
            .diagnostics
            .add(category, || format!("{source}, line {}: {}", record.line(), describe()));
    }

    fn status(&mut self, record: &Record, status: Status) {
        match record.puzzle().filter(|_| self.has_fields()) {
            Some(puzzle) => {
                let field = |column: &str| match column {
                    "puzzle" => Value::Puzzle(puzzle),
                    "status" => Value::Text(status.name()),
                    _ => Value::Empty,
                };
                self.row(&self.writer.column_names().map(field).collect::<Vec<_>>());
            }
            None => {
                self.writer.status(&mut self.buffer.bytes, self.index, status);
                self.index += 1;
            }
        }
    }

    pub fn grid(&mut self, grid: &Grid) {
        match self.writer.grid(&mut self.buffer.bytes, self.index, grid) {
            Ok(()) => self.index += 1,
            Err(refusal) => {
                self.buffer.failure = Some(Failure::Refused(format!("{}: {refusal}", self.source)));
            }
        }
    }

    /// One value for each column in CSV and JSONL; otherwise a line with tabs between the values.
    pub fn row(&mut self, values: &[Value<'_>]) {
        self.writer.row(&mut self.buffer.bytes, values);
        self.index += 1;
    }

    /// Passes a puzzle through, with the text that came with its record. If the format would drop
    /// a rule, that ends the run.
    pub fn puzzle(&mut self, record: &Record, puzzle: &Puzzle) {
        match self.writer.puzzle(&mut self.buffer.bytes, self.index, puzzle, Some(record)) {
            Ok(()) => self.index += 1,
            Err(refusal) => {
                let message = format!("{}, line {}: {refusal}", self.source, record.line());
                self.buffer.failure = Some(Failure::Refused(message));
            }
        }
    }
}
