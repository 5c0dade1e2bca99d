//! Streams records out of bytes.

use std::io::{self, BufRead};
use std::str::FromStr;

use super::record::Extras;
use super::{Content, Format, ParseError, Record, Status};
use crate::Puzzle;

/// Reads puzzles in any [`Format`], in bounded memory. It does its own buffering.
///
/// A record that cannot be read is yielded as [`Content::Error`], and reading goes on with the
/// next. Only a failure of the source itself is an `Err`.
#[derive(Debug)]
pub struct Reader<R> {
    source: io::BufReader<R>,
    line: u64,
    format: Option<Format>,
    prefers_solutions: bool,
    skips_notes: bool,
}

impl<R: io::Read> Reader<R> {
    /// A reader that recognises the format.
    pub fn new(source: R) -> Self {
        let source = io::BufReader::new(source);
        Self { source, line: 0, format: None, prefers_solutions: false, skips_notes: false }
    }

    /// Reads the input as `format`, whatever it looks like.
    #[must_use]
    pub fn with_format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Where a record has both a puzzle and a solution, yields the solution as its content.
    #[must_use]
    pub fn prefer_solutions(self) -> Self {
        Self { prefers_solutions: true, ..self }
    }

    /// Leaves out notes, fields and stated solutions, which saves an allocation for each.
    #[must_use]
    pub fn skip_notes(self) -> Self {
        Self { skips_notes: true, ..self }
    }

    /// The format of the first puzzle, once one has been read.
    pub fn format(&self) -> Option<Format> {
        self.format
    }

    /// Appends up to `max` records to `out` and returns how many; 0 means the end.
    ///
    /// Once it has a record, it does not wait for a source that has run dry.
    pub fn read_batch(&mut self, out: &mut Vec<Record>, max: usize) -> io::Result<usize> {
        let start = out.len();
        while out.len() - start < max && (out.len() == start || !self.source.buffer().is_empty()) {
            let Some(record) = self.read()? else { break };
            out.push(record);
        }
        Ok(out.len() - start)
    }

    fn read(&mut self) -> io::Result<Option<Record>> {
        let (mut cells, mut text, mut first) = (Vec::new(), String::new(), self.line + 1);
        loop {
            text.clear();
            if self.source.read_line(&mut text)? == 0 {
                let error = ParseError::new(first, 1, "expected 81 cells");
                return Ok((!cells.is_empty()).then(|| Record::new(first, Content::Error(error))));
            }
            self.line += 1;
            let text = text.trim_end();
            if cells.is_empty() {
                first = self.line;
            }
            if let Some(status) = Status::named(text) {
                return Ok(Some(Record::new(self.line, Content::Status(status))));
            }
            let is_cell = |c: char| c == '.' || c.is_ascii_digit();
            let run = text.find(|c| !is_cell(c)).unwrap_or(text.len());
            let (row, tail) = if run > 9 { text.split_at(run) } else { (text, "") };
            cells.extend(row.chars().filter(|&c| is_cell(c)).map(|c| (c as u8).saturating_sub(48)));
            if run > 9 || cells.len() >= 81 {
                let rows = if run == 9 { Format::Rows } else { Format::Grid };
                self.format.get_or_insert(if run > 9 { Format::Line } else { rows });
                let puzzle = Puzzle::from_givens(&cells)
                    .map_err(|error| ParseError::new(first, 1, error.to_string()));
                let tail = if self.skips_notes || self.prefers_solutions { "" } else { tail };
                let extras = Extras { tail: tail.into(), ..Extras::default() };
                return Ok(Some(Record::new(first, puzzle.into()).with(extras)));
            }
        }
    }
}

impl<R: io::Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

impl FromStr for Puzzle {
    type Err = ParseError;

    /// Reads exactly one puzzle, in any format.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut records = Reader::new(text.as_bytes()).skip_notes().flatten();
        let expected = |line, found: &str| {
            ParseError::new(line, 1, format!("expected one puzzle, found {found}"))
        };
        let first = records.next().ok_or_else(|| expected(1, "nothing"))?;
        let line = first.line();
        match (first.into_content(), records.next()) {
            (Content::Error(error), _) => Err(error),
            (Content::Status(status), _) => Err(expected(line, &format!("\"{status}\""))),
            (Content::Puzzle(_), Some(second)) => Err(expected(second.line(), "a second record")),
            (Content::Puzzle(puzzle), None) => Ok(puzzle),
        }
    }
}
