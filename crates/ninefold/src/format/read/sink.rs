//! Collects the records that the parsers find, and applies the reader's options to them.

use std::collections::VecDeque;
use std::sync::Arc;

use super::options::Options;
use super::{fast, sized};
use crate::Puzzle;
use crate::format::fpuzzles::Document;
use crate::format::record::{Extras, FieldName};
use crate::format::{Content, Format, ParseError, Record, Status, Symbols};
use crate::rules::Kind;

pub(super) type Parsed = Result<Puzzle, ParseError>;

/// A CSV row or JSON object, taken apart.
#[derive(Default)]
pub(super) struct Fields {
    pub puzzle: Option<Parsed>,
    pub solution: Option<Parsed>,
    /// There is a place for a solution, even if it is empty.
    pub expects_solution: bool,
    pub status: Option<Status>,
    pub names: Option<Arc<[FieldName]>>,
    pub document: Option<Document>,
    tail: String,
}

impl Fields {
    pub fn of(puzzle: Parsed) -> Self {
        Self { puzzle: Some(puzzle), ..Self::default() }
    }

    /// Adds the value for the next of the `names`.
    pub fn push_value(&mut self, value: &str) {
        self.tail.reserve(value.len() + 1);
        self.tail.push('\t');
        push_printable(&mut self.tail, value, ' ');
    }
}

/// Appends `text` with a space for each control character, and `tab` for each tab.
fn push_printable(out: &mut String, text: &str, tab: char) {
    let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) | (char::from(byte) == tab);
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        out.push_str(text);
    } else {
        out.extend(text.chars().map(|c| match c {
            '\t' => tab,
            _ if c.is_control() => ' ',
            _ => c,
        }));
    }
}

#[derive(Default)]
pub(super) struct Sink {
    pub options: Options,
    /// The format of the latest puzzle, if it was plainly classic.
    pub latest: Option<Format>,
    /// The headers of an `.sdk` file have been seen.
    pub is_sdk: bool,
    pub symbols: Option<Symbols>,
    first: Option<Format>,
    has_records: bool,
    ready: VecDeque<Record>,
}

impl Sink {
    pub fn format(&self) -> Option<Format> {
        self.options.format.or(self.first)
    }

    pub fn has_records(&self) -> bool {
        self.has_records
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Record> {
        self.ready.pop_front()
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

    pub fn puzzle(&mut self, line: u64, format: Format, parsed: Parsed) {
        let record = self.checked(line, format, parsed);
        self.push(record);
    }

    fn checked(&mut self, line: u64, format: Format, mut parsed: Parsed) -> Record {
        if let Some(wanted) = self.options.format
            && parsed.is_ok()
            && !self.options.allows(format)
        {
            let message = format!("expected the {wanted} format, found {format}");
            parsed = Err(ParseError::new(line, 1, message));
        }
        if self.options.kind != Kind::new() {
            let fault =
                |error: crate::rules::KindError| ParseError::new(line, 1, error.to_string());
            parsed = parsed.and_then(|puzzle| self.options.kind.apply(&puzzle).map_err(fault));
        }
        let is_classic = parsed.as_ref().is_ok_and(Puzzle::is_classic);
        self.options.has_classic |= is_classic;
        self.latest = (is_classic && self.options.is_plain()).then_some(format);
        self.first.get_or_insert(if self.is_sdk && format == Format::Rows {
            Format::Sdk
        } else {
            format
        });
        Record::new(line, parsed.into())
    }

    /// A puzzle and the rest of its line. A full grid at the start of that is its solution.
    pub fn noted(&mut self, line: u64, format: Format, puzzle: Puzzle, rest: &str) {
        if rest.is_empty() || !self.options.wants_extras() {
            return self.puzzle(line, format, Ok(puzzle));
        }
        let start = rest.trim_start_matches(['\t', ' ', ',', ';', ':', '|', '"']).as_bytes();
        let solution = (start.split_at_checked(81))
            .filter(|(_, after)| !after.first().is_some_and(u8::is_ascii_digit))
            .and_then(|(cells, _)| fast::puzzle(cells))
            .or_else(|| {
                sized::one_line(
                    str::from_utf8(start).ok().filter(|_| !puzzle.is_classic())?,
                    line,
                    1,
                    &self.options,
                )?
                .puzzle
                .ok()
            })
            .filter(|grid| {
                !grid.givens().contains(&0) && grid.givens().len() == puzzle.givens().len()
            });
        let mut tail = String::new();
        push_printable(&mut tail, rest, '\t');
        let (puzzle, solution) = (Some(Ok(puzzle)), solution.map(Ok));
        self.fields(line, format, Fields { puzzle, solution, tail, ..Fields::default() });
    }

    pub fn fields(&mut self, line: u64, format: Format, fields: Fields) {
        let Fields { puzzle, mut solution, expects_solution, status, names, document, mut tail } =
            fields;
        let wants_solution =
            self.options.prefers_solutions && (expects_solution || solution.is_some());
        let chosen =
            if wants_solution { solution.take() } else { puzzle.or_else(|| solution.take()) };
        let parsed = match (chosen, status) {
            (Some(parsed), _) => parsed,
            (None, Some(status)) => {
                self.first.get_or_insert(format);
                return self.status(line, status);
            }
            (None, None) => {
                let what = if wants_solution { "solution" } else { "puzzle" };
                Err(ParseError::new(line, 1, format!("expected a {what}, found an empty field")))
            }
        };
        let mut record = self.checked(line, format, parsed);
        if !self.options.skips_notes && record.puzzle().is_some() {
            tail.truncate(tail.trim_end_matches('\t').len());
            record = record.with(Extras { tail, names, solution, document });
        } else if document.is_some() {
            record = record.with(Extras { document, ..Extras::default() });
        }
        self.push(record);
    }
}
