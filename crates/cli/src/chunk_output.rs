//! Collects the answers to one chunk of records, and what there is to report about them.

use std::fmt::Display;

use ninefold::format::{Content, Edit, Format, Record, Rewriter, Status, Value, Writer};
use ninefold::{Contradiction, Grid, Puzzle};
use ninefold_api::read::HIDDEN_RULES;
use ninefold_api::status::Unanswered;

use crate::failure::Failure;
use crate::input_columns::InputColumns;
use crate::report::{Category, Diagnostics};

/// All that a chunk produced, held until it is that chunk's turn to be written.
#[derive(Default)]
pub struct ChunkOutput {
    pub bytes: Vec<u8>,
    /// If the input's own text is given back, each record's answer is an edit, and not yet bytes.
    pub edits: Option<Vec<Edit>>,
    pub diagnostics: Diagnostics,
    /// A failure that ends the run once these bytes are written.
    pub failure: Option<Failure>,
}

impl ChunkOutput {
    /// Turns the edits, one for each of `records`, into bytes.
    pub fn rewrite(&mut self, rewriter: &mut Rewriter, records: &[Record], source: &str) {
        let edits = self.edits.take().unwrap_or_default();
        for (record, edit) in records.iter().zip(&edits) {
            if let Err(why) = rewriter.write(&mut self.bytes, record, edit) {
                let advice = match record.content() {
                    Content::Error(_) => "",
                    _ => "; write to another file with --format csv or jsonl",
                };
                self.failure = Some(Failure::Refused(format!(
                    "{source}, line {}: cannot give the input back in its own format, since {why}{advice}",
                    record.line()
                )));
                return;
            }
        }
    }
}

/// Formats a command's answers into a [`ChunkOutput`].
pub struct ChunkWriter<'a> {
    pub writer: &'a Writer,
    pub input_columns: Option<&'a InputColumns>,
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

/// An ending for the message that a puzzle has no solution or several, if its record may hold
/// rules that were not read.
pub fn hidden_rules_caveat(record: &Record) -> &'static str {
    if record.may_hide_rules() { HIDDEN_RULES } else { "" }
}

/// The edit that makes a record's text state `puzzle`, and the solution that `record` has.
pub fn change_to(record: &Record, puzzle: &Puzzle) -> Edit {
    let edit = Edit::keep().puzzle(puzzle);
    match record.solution() {
        Some(Ok(solution)) => edit.solution(solution),
        _ => edit,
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
        self.edit(Edit::leave_out);
    }

    pub fn report_status(&mut self, record: &Record, status: Status) {
        self.report(record, status.into(), || {
            let is_verdict = matches!(status, Status::NoSolution | Status::NotUnique);
            let caveat = if is_verdict { hidden_rules_caveat(record) } else { "" };
            match record.puzzle().filter(|_| status == Status::NoSolution).and_then(clashes) {
                Some(clashes) => format!("{status}: {clashes}{caveat}"),
                None => format!("{status}{caveat}"),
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

    /// Makes an edit the next answer, if the input's own text is given back. Returns whether it did.
    pub fn edit(&mut self, edit: impl FnOnce() -> Edit) -> bool {
        let Some(edits) = &mut self.buffer.edits else { return false };
        edits.push(edit());
        self.index += 1;
        true
    }

    pub fn status(&mut self, record: &Record, status: Status) {
        let is_rewriting = self.buffer.edits.is_some();
        if !(is_rewriting || self.has_fields() && record.puzzle().is_some()) {
            self.writer.status(&mut self.buffer.bytes, self.index, status);
            self.index += 1;
            return;
        }
        let field = |column: &str| match column {
            "puzzle" => record.puzzle().map_or(Value::Empty, Value::Puzzle),
            "status" => Value::Text(status.name()),
            _ => Value::Empty,
        };
        let mut values: Vec<_> = self.writer.column_names().map(field).collect();
        values.truncate(values.len() - self.input_columns.map_or(0, InputColumns::count));
        self.row_with_fields(record, values);
    }

    #[inline]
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
        if !self.edit(|| Edit::keep().values(&values[1..])) {
            self.writer.row(&mut self.buffer.bytes, values);
            self.index += 1;
        }
    }

    /// A row of the command's own `values`, and then the fields of `record` if they are carried.
    pub fn row_with_fields<'r>(&mut self, record: &'r Record, mut values: Vec<Value<'r>>) {
        values.extend(self.input_columns.iter().flat_map(|columns| columns.values(record)));
        self.row(&values);
    }

    /// Passes a puzzle through, with the text that came with its record. If the format would drop
    /// a rule, that ends the run.
    pub fn puzzle(&mut self, record: &Record, puzzle: &Puzzle) {
        if self.edit(|| change_to(record, puzzle)) {
            return;
        }
        match self.writer.puzzle(&mut self.buffer.bytes, self.index, puzzle, Some(record)) {
            Ok(()) => self.index += 1,
            Err(refusal) => {
                let message = format!("{}, line {}: {refusal}", self.source, record.line());
                self.buffer.failure = Some(Failure::Refused(message));
            }
        }
    }
}
