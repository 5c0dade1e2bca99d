//! Streams records out of bytes.
//!
//! ```text
//! source --> fast ------------------------------------------> records
//!        \-> parser --> sized, text | table | nested | xml --> sink
//! ```
//!
//! The parser sees whole lines and nothing else, and the fast path takes only what the parser
//! would read the same way. So results never depend on how the input is split into reads.
//! The arrows are the records' way. A field or a note can hold a puzzle of any shape, so the later
//! stages also ask `fast`, `sized` and `text` to read one.

mod cell;
mod fast;
mod keys;
mod nested;
mod options;
mod packed;
mod parser;
mod pattern;
mod refusal;
mod sink;
mod sized;
mod source;
mod table;
mod text;
mod xml;

use std::str::FromStr;
use std::{fmt, io};

use super::fpuzzles::Document;
use super::{Content, Format, ParseError, Record, Symbols};
use crate::Puzzle;
use crate::rules::Kind;
use parser::Parser;
use source::Source;

/// A batch ends after this many reads, or about 4 MB, so that long notes cannot fill the memory.
const FILLS_PER_BATCH: usize = 32;
/// Links expand a thousandfold, so it also ends once its documents hold as much.
const DOCUMENT_BYTES_PER_BATCH: usize = 4 << 20;

/// Reads puzzles in any [`Format`], in bounded memory. It does its own buffering.
///
/// A record that cannot be read is yielded as [`Content::Error`], and reading goes on with the
/// next. Only a failure of the source itself is an `Err`.
///
/// ```
/// use ninefold::format::{Content, Reader};
///
/// let text = format!("{}\teasy\n{}\n", ".".repeat(81), ".".repeat(80));
/// let records = Reader::new(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(records[0].note(), "easy");
/// let Content::Error(error) = records[1].content() else { panic!() };
/// assert_eq!(error.to_string(), "line 2, column 81: expected 81 cells, found 80");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader<R> {
    source: Source<R>,
    parser: Parser,
    /// A failure that waits until the records before it have been handed out.
    failure: Option<io::Error>,
}

impl<R: io::Read> Reader<R> {
    /// A reader that recognises the format.
    pub fn new(source: R) -> Self {
        Self { source: Source::new(source), parser: Parser::default(), failure: None }
    }

    /// Reads the input as `format`. A puzzle in another shape is then unreadable.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.parser.sink.options.format = Some(format);
        self
    }

    /// Reads puzzles as being of `kind`, whose size, boxes and variants a plain text cannot state.
    /// A puzzle that cannot be is unreadable.
    #[must_use]
    pub fn kind(mut self, kind: Kind) -> Self {
        self.parser.sink.options.kind = kind;
        self
    }

    /// Reads digits as `symbols`, in place of recognising them.
    #[must_use]
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.parser.sink.options.symbols = Some(symbols);
        self
    }

    /// The symbols of the first puzzle that was written in lines or rows, and not as a classic one.
    pub fn found_symbols(&self) -> Option<Symbols> {
        self.parser.sink.symbols
    }

    /// Where a record has both a puzzle and a solution, yields the solution as its content.
    ///
    /// No part of the stable interface.
    #[doc(hidden)]
    #[must_use]
    pub fn prefer_solutions(mut self) -> Self {
        self.parser.sink.options.prefers_solutions = true;
        self
    }

    /// Leaves out notes, fields and stated solutions, which is faster where there are some.
    ///
    /// No part of the stable interface.
    #[doc(hidden)]
    #[must_use]
    pub fn skip_notes(mut self) -> Self {
        self.parser.sink.options.skips_notes = true;
        self
    }

    /// The format that was asked for, or else that of the first puzzle or attempt at one.
    ///
    /// It is `None` until then: a status line tells nothing. Grids that are neither
    /// [`Format::Grid`] nor [`Format::Rows`] count as [`Format::Pretty`].
    pub fn found_format(&self) -> Option<Format> {
        self.parser.sink.format()
    }

    /// Appends up to `max` records to `out` and returns how many; 0 means the end.
    ///
    /// Once it has a record, it does not wait for a source that has run dry, so fewer than `max`
    /// does not mean the end.
    pub fn read_batch(&mut self, out: &mut Vec<Record>, max: usize) -> io::Result<usize> {
        self.read(max, |record| out.push(record))
    }

    #[inline]
    fn read(&mut self, max: usize, mut deliver: impl FnMut(Record)) -> io::Result<usize> {
        let (mut count, mut fills, mut held) = (0, 0, 0);
        while count < max
            && (count == 0 || fills < FILLS_PER_BATCH)
            && held < DOCUMENT_BYTES_PER_BATCH
        {
            if let Some(record) = self.parser.sink.pop() {
                held += record.document().map_or(0, Document::bytes);
                deliver(record);
                count += 1;
                continue;
            }
            let mut needs_more = false;
            if let Some(lane) = self.parser.fast_lane() {
                let (bytes, line) = self.source.unread();
                let taken = fast::read(lane, bytes, line, max - count, &mut deliver);
                if taken.records > 0 {
                    self.source.skip(taken.bytes, taken.lines);
                    self.parser.took_fast_lane(lane, taken.records);
                    count += taken.records;
                    continue;
                }
                needs_more = !bytes.is_empty()
                    && fast::is_cut_short(lane, bytes)
                    && !self.source.has_ended();
            }
            let has_parsed = !needs_more && self.parse();
            fills += usize::from(!has_parsed);
            if !has_parsed && !self.fill(count == 0)? {
                break;
            }
        }
        Ok(count)
    }

    /// Gives the parser a line, or the end of the input. False if there is neither to give.
    fn parse(&mut self) -> bool {
        if self.parser.is_done() {
            return false;
        }
        if let Some(piece) = self.source.next_piece() {
            self.parser.read(&piece);
        } else if self.source.has_ended() {
            self.parser.finish();
        } else {
            return false;
        }
        true
    }

    /// Reads more bytes. False at the end, or if that could mean waiting and must not.
    fn fill(&mut self, may_wait: bool) -> io::Result<bool> {
        let would_wait = self.source.ran_dry() || self.failure.is_some();
        if self.parser.is_done() || would_wait && !may_wait {
            return Ok(false);
        }
        if may_wait {
            self.failure.take().map_or_else(|| self.source.fill(), Err)?;
        } else {
            self.failure = self.source.fill().err();
        }
        Ok(true)
    }
}

impl<R: io::Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut next = None;
        self.read(1, |record| next = Some(record)).map(|_| next).transpose()
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("format", &self.parser.sink.format()).finish_non_exhaustive()
    }
}

impl FromStr for Puzzle {
    type Err = ParseError;

    /// Reads exactly one puzzle, in any format.
    ///
    /// ```
    /// let puzzle: ninefold::Puzzle = "1 2 3 | . . . | . . .\n".repeat(9).parse()?;
    /// assert_eq!(puzzle.clue_count(), 27);
    /// # Ok::<(), ninefold::format::ParseError>(())
    /// ```
    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(puzzle) = fast::puzzle(text.as_bytes()) {
            return Ok(puzzle);
        }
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
