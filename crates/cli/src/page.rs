//! The answers to one chunk of records.

use std::fmt::Display;

use ninefold::format::{Content, Format, Record, Status, Value, Writer};
use ninefold::{Contradiction, Grid, Puzzle};

use crate::failure::Failure;
use crate::report::{Trouble, Troubles};

/// What a page holds once it is written.
#[derive(Default)]
pub struct Printed {
    pub bytes: Vec<u8>,
    pub troubles: Troubles,
    /// What ends the run after these bytes.
    pub failure: Option<Failure>,
}

/// Where a command writes its answers.
pub struct Page<'a> {
    pub writer: &'a Writer,
    pub printed: &'a mut Printed,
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
    Some(puzzle.clashes()).filter(|clashes| !clashes.is_empty()).map(Contradiction::Clashes)
}

/// What to add to the news that the record's puzzle has several solutions.
pub fn caveat(record: &Record) -> &'static str {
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

impl Page<'_> {
    pub fn has_fields(&self) -> bool {
        has_fields(self.writer)
    }

    /// Calls `write` for each of the [`puzzles`] with its answer, and writes a stand-in for every
    /// other record.
    pub fn answer_each<A>(
        &mut self,
        records: &[Record],
        answers: impl IntoIterator<Item = A>,
        mut write: impl FnMut(&mut Self, &Record, &Puzzle, A),
    ) {
        let mut answers = answers.into_iter();
        for record in records {
            match record.puzzle().and_then(|puzzle| Some((puzzle, answers.next()?))) {
                Some((puzzle, answer)) => write(self, record, puzzle, answer),
                None => self.pass_on(record),
            }
            if self.printed.failure.is_some() {
                return;
            }
        }
    }

    /// Answers a record that is not worked on: with its own status, or else `gave up`.
    pub fn pass_on(&mut self, record: &Record) {
        match record.content() {
            Content::Puzzle(_) => self.unanswered(record, Status::GaveUp),
            Content::Status(status) => self.unanswered(record, *status),
            Content::Error(error) => {
                self.status(record, Status::Unreadable);
                let source = self.source;
                self.printed
                    .troubles
                    .add(Status::Unreadable.into(), || format!("{source}, {error}"));
            }
        }
    }

    /// Writes and reports `status` in place of an answer.
    pub fn unanswered(&mut self, record: &Record, status: Status) {
        self.status(record, status);
        self.report_status(record, status);
    }

    /// Says, in place of an answer, that the command does not apply to this puzzle.
    pub fn unsupported(&mut self, record: &Record, why: impl Display) {
        let status = Status::Unsupported;
        self.status(record, status);
        self.report(record, status.into(), || format!("{status}: {why}"));
    }

    /// Counts a record that is rightly not written, for the totals.
    pub fn leave_out(&mut self, label: &'static str) {
        self.printed.troubles.count(Trouble::notice(label));
    }

    pub fn report_status(&mut self, record: &Record, status: Status) {
        self.report(record, status.into(), || {
            match record.puzzle().filter(|_| status == Status::NoSolution).and_then(clashes) {
                Some(clashes) => format!("{status}: {clashes}"),
                None if status == Status::NotUnique => format!("{status}{}", caveat(record)),
                None => status.to_string(),
            }
        });
    }

    /// Has standard error say something about a record, if it is among the first of its kind.
    pub fn report<D: Display>(
        &mut self,
        record: &Record,
        trouble: Trouble,
        describe: impl FnOnce() -> D,
    ) {
        let source = self.source;
        self.printed
            .troubles
            .add(trouble, || format!("{source}, line {}: {}", record.line(), describe()));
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
                self.writer.status(&mut self.printed.bytes, self.index, status);
                self.index += 1;
            }
        }
    }

    pub fn grid(&mut self, grid: &Grid) {
        match self.writer.grid(&mut self.printed.bytes, self.index, grid) {
            Ok(()) => self.index += 1,
            Err(refusal) => {
                self.printed.failure =
                    Some(Failure::Refused(format!("{}: {refusal}", self.source)));
            }
        }
    }

    /// One value for each column in CSV and JSONL; otherwise a line with tabs between the values.
    pub fn row(&mut self, values: &[Value<'_>]) {
        self.writer.row(&mut self.printed.bytes, values);
        self.index += 1;
    }

    /// Passes a puzzle through, with the text that came with its record. If the format would drop
    /// a rule, that ends the run.
    pub fn puzzle(&mut self, record: &Record, puzzle: &Puzzle) {
        match self.writer.puzzle(&mut self.printed.bytes, self.index, puzzle, Some(record)) {
            Ok(()) => self.index += 1,
            Err(refusal) => {
                let message = format!("{}, line {}: {refusal}", self.source, record.line());
                self.printed.failure = Some(Failure::Refused(message));
            }
        }
    }
}
