//! Collects the records that the parsers find, and applies the reader's options to them.

use std::collections::VecDeque;

use super::context::{Context, Seen};
use super::found::{Found, Parsed};
use crate::Puzzle;
use crate::format::record::{Extras, Note};
use crate::format::{Content, Format, ParseError, Record, Status};
use crate::rules::{Kind, KindError};

#[derive(Default)]
pub struct Sink {
    pub context: Context,
    pub seen: Seen,
    has_records: bool,
    ready: VecDeque<Record>,
}

impl Sink {
    /// The format that was asked for, or else the first that was found.
    pub fn format(&self) -> Option<Format> {
        self.context.format.or(self.seen.first_format)
    }

    /// Whether there has been any record, even if it has been taken since.
    pub fn has_records(&self) -> bool {
        self.has_records
    }

    /// The records that have yet to be taken.
    #[inline]
    pub fn ready(&mut self) -> &mut VecDeque<Record> {
        &mut self.ready
    }

    fn push(&mut self, record: Record) {
        self.has_records = true;
        self.ready.push_back(record);
    }

    pub fn status(&mut self, line: u64, status: Status) {
        self.push(Record::new(line, Content::Status(status)));
    }

    /// An unreadable record that tells nothing about the format.
    pub fn error(&mut self, line: u64, error: ParseError) {
        self.push(Record::new(line, Content::Error(error)));
    }

    /// A puzzle, or a faulty attempt at one, with nothing beside it.
    pub fn puzzle(&mut self, line: u64, format: Format, parsed: Parsed) {
        let record = self.checked(line, format, parsed);
        self.push(record);
    }

    /// A record with all that came with it.
    pub fn record(&mut self, line: u64, format: Format, found: Found) {
        let Found {
            puzzle,
            mut solution,
            expects_solution,
            status,
            fields,
            note,
            document,
            progress,
        } = found;
        let wants_solution =
            self.context.prefers_solutions && (expects_solution || solution.is_some());
        let chosen =
            if wants_solution { solution.take() } else { puzzle.or_else(|| solution.take()) };
        let parsed = match (chosen, status) {
            (Some(parsed), _) => parsed,
            (None, Some(status)) => {
                self.seen.first_format.get_or_insert(format);
                return self.status(line, status);
            }
            (None, None) => {
                let what = if wants_solution { "solution" } else { "puzzle" };
                Err(ParseError::new(line, 1, format!("expected a {what}, found an empty field")))
            }
        };
        let mut record = self.checked(line, format, parsed);
        if !self.context.skips_notes && record.puzzle().is_some() {
            let note = if fields.is_empty() { note } else { Note::of_fields(&fields) };
            record = record.with(Extras { note, fields, solution, document, progress });
        } else if document.is_some() {
            record = record.with(Extras { document, progress, ..Extras::default() });
        }
        self.push(record);
    }

    /// Holds the puzzle to the format and kind that were asked for, and notes what was seen.
    fn checked(&mut self, line: u64, format: Format, mut parsed: Parsed) -> Record {
        if let Some(wanted) = self.context.format
            && parsed.is_ok()
            && !self.context.allows(format)
        {
            let message = format!("expected the {wanted} format, found {format}");
            parsed = Err(ParseError::new(line, 1, message));
        }
        if self.context.kind != Kind::new() {
            let fault = |error: KindError| ParseError::new(line, 1, error.to_string());
            parsed = parsed.and_then(|puzzle| self.context.kind.apply(&puzzle).map_err(fault));
        }
        let is_classic = parsed.as_ref().is_ok_and(Puzzle::is_classic);
        self.context.has_classic |= is_classic;
        self.seen.latest_plain_format = (is_classic && self.context.is_plain()).then_some(format);
        let is_sdk = self.seen.is_sdk && format == Format::Rows;
        self.seen.first_format.get_or_insert(if is_sdk { Format::Sdk } else { format });
        Record::new(line, parsed.into())
    }
}
