//! The reader's interface, and the loop that feeds its parsers.

use std::str::FromStr;
use std::{fmt, io};

use super::batch::Collector;
use super::fast;
use super::parser::Parser;
use super::source::Source;
use super::transcript::{Facts, Transcript};
#[cfg(feature = "workbook")]
use super::workbook::Workbook;
use crate::Puzzle;
use crate::format::parse::plain;
use crate::format::record::Document;
use crate::format::{Container, Content, Format, ParseError, Record, Symbols};
use crate::rules::Kind;

/// A batch ends after this many reads, or about 4 MB, so that long notes cannot fill the memory.
const FILLS_PER_BATCH: usize = 32;
/// Links expand a thousandfold, so it also ends once its records' documents hold 4 MB.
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
    pub(super) source: Source<R>,
    parser: Parser,
    transcript: Option<Box<Transcript>>,
    #[cfg(feature = "workbook")]
    workbook: Option<Workbook>,
    /// A failure that waits until the records before it have been handed out.
    failure: Option<io::Error>,
}

impl<R: io::Read> Reader<R> {
    /// A reader that recognises the format.
    pub fn new(source: R) -> Self {
        Self {
            source: Source::new(source),
            parser: Parser::default(),
            transcript: None,
            #[cfg(feature = "workbook")]
            workbook: None,
            failure: None,
        }
    }

    /// Reads the input as `format`. A puzzle in another shape is then unreadable.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.parser.sink.context.format = Some(format);
        self
    }

    /// Reads puzzles as being of `kind`, whose size, boxes and variants a plain text cannot state.
    /// A puzzle that cannot be is unreadable.
    #[must_use]
    pub fn kind(mut self, kind: Kind) -> Self {
        self.parser.sink.context.kind = kind;
        self
    }

    /// Reads digits as `symbols`, in place of recognising them.
    #[must_use]
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.parser.sink.context.symbols = Some(symbols);
        self
    }

    /// The symbols of the first puzzle that was written in lines or rows, and not as a classic one.
    pub fn found_symbols(&self) -> Option<Symbols> {
        self.parser.sink.seen.symbols
    }

    /// Where a record has both a puzzle and a solution, yields the solution as its content.
    ///
    /// A record whose place for a solution is empty yields its status, or else is unreadable.
    ///
    /// ```
    /// use ninefold::format::Reader;
    ///
    /// let text = "puzzle,solution\n1...............,1234341223414123\n";
    /// let record = Reader::new(text.as_bytes()).prefer_solutions().next().ok_or("no record")??;
    /// assert_eq!(record.puzzle().map(|grid| grid.clue_count()), Some(16));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn prefer_solutions(mut self) -> Self {
        self.parser.sink.context.prefers_solutions = true;
        self
    }

    /// Leaves out notes, fields and stated solutions, which is faster where there are some.
    #[must_use]
    pub fn skip_notes(mut self) -> Self {
        self.parser.sink.context.skips_notes = true;
        self
    }

    /// Keeps the text that each record was read from, for a [`Rewriter`](crate::format::Rewriter).
    /// It must be asked for before the first read.
    ///
    /// Each record then waits for the next, or for the end of the input.
    #[must_use]
    pub fn keep_text(mut self) -> Self {
        self.parser.sink.context.keeps_text = true;
        self.transcript.get_or_insert_with(|| Box::new(Transcript::new()));
        self
    }

    /// Also reads the entries and marks of other programs' [saved games](crate::explain::Game::from_saved),
    /// for [`Game::from_record`](crate::explain::Game::from_record). Such a record's puzzle is the givens alone.
    ///
    /// These games are one to a file, so the first record waits for a second or for the end of the input.
    /// One that is faulty, or is read as some [`kind`](Self::kind), is read as it would be without this.
    ///
    /// ```
    /// use ninefold::explain::Game;
    /// use ninefold::format::Reader;
    /// use ninefold::{Cell, Digit};
    ///
    /// let blanks = ".........\n".repeat(8);
    /// let text = format!("[Puzzle]\n1........\n{blanks}[State]\n12.......\n{blanks}");
    /// let record = Reader::new(text.as_bytes()).saved_games().next().ok_or("no record")??;
    /// let game = Game::from_record(&record)?.ok_or("no game")?;
    /// assert_eq!(game.entry(Cell::new(0, 1)), Digit::new(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn saved_games(mut self) -> Self {
        self.parser.expect_saved_game();
        self
    }

    /// The format that was asked for, or else that of the first puzzle or attempt at one.
    ///
    /// It is `None` until then: a status line tells nothing. Grids that are neither
    /// [`Format::Grid`] nor [`Format::Rows`] count as [`Format::Pretty`].
    pub fn found_format(&self) -> Option<Format> {
        self.parser.sink.format()
    }

    /// The kind of file that the input is, if it is not text itself. It is `None` until the first read.
    ///
    /// ```
    /// use ninefold::format::{Container, Reader};
    ///
    /// let mut reader = Reader::new(&b"\x1F\x8B"[..]);
    /// reader.next();
    /// assert_eq!(reader.container(), Some(Container::Gzip));
    /// ```
    pub fn container(&self) -> Option<Container> {
        self.source.container()
    }

    /// Appends up to `max` records to `out` and returns how many; 0 means the end.
    ///
    /// Once it has a record, it does not wait for more bytes to arrive, so fewer than `max`
    /// does not mean the end.
    pub fn read_batch(&mut self, out: &mut Vec<Record>, max: usize) -> io::Result<usize> {
        self.read_into(out, max)
    }

    /// As [`read_batch`](Self::read_batch), for any collector.
    #[doc(hidden)]
    #[inline]
    pub fn read_into(&mut self, out: &mut impl Collector, max: usize) -> io::Result<usize> {
        let mut count = 0;
        let mut fills = 0;
        let mut document_bytes = 0;
        while count < max
            && (count == 0 || fills < FILLS_PER_BATCH)
            && document_bytes < DOCUMENT_BYTES_PER_BATCH
        {
            if let Some(record) = self.next_record() {
                document_bytes += record.document().map_or(0, Document::bytes);
                out.take(record);
                count += 1;
                continue;
            }
            let mut needs_more = false;
            if let Some(form) = self.parser.fast_form() {
                let (bytes, line) = self.source.unread();
                let mut held = self.parser.sink.ready().pop_back();
                let taken = fast::read(form, bytes, line, max - count, &mut held, out);
                self.parser.took_fast_path(form, taken.records, held);
                if taken.records > 0 {
                    self.source.skip(taken.bytes, taken.lines);
                    count += taken.delivered;
                    continue;
                }
                needs_more = !bytes.is_empty()
                    && fast::is_cut_short(form, bytes)
                    && !self.source.has_ended()
                    // The parser must see whether these rows are a map, before the wait frees its puzzle.
                    && !self.source.may_block();
            }
            let has_parsed = !needs_more && self.parse() || self.stops_looking_ahead();
            fills += usize::from(!has_parsed);
            if !has_parsed && !self.fill(count == 0)? {
                break;
            }
        }
        if count > 0 {
            self.source.count_record();
        }
        Ok(count)
    }

    #[inline]
    fn next_record(&mut self) -> Option<Record> {
        if self.transcript.is_none() { self.parser.next_record() } else { self.next_with_text() }
    }

    fn next_with_text(&mut self) -> Option<Record> {
        let facts = Facts {
            context: self.parser.sink.context,
            format: self.parser.sink.format(),
            container: self.source.container(),
            opening: self.source.opening(),
            has_given_up: self.parser.has_given_up(),
        };
        let transcript = self.transcript.as_mut()?;
        while let Some(next) = self.parser.next_record() {
            if let Some(record) = transcript.exchange(Some(next), &facts) {
                return Some(record);
            }
        }
        self.parser.is_finished().then(|| transcript.exchange(None, &facts))?
    }

    /// Gives the parser a line, or the end of the input. False if there is neither to give.
    fn parse(&mut self) -> bool {
        if self.parser.is_done() {
            return false;
        }
        #[cfg(feature = "workbook")]
        if self.parse_workbook() {
            return true;
        }
        if let Some(piece) = self.source.next_piece() {
            self.parser.read(&piece);
        } else if self.source.has_ended() {
            self.parser.finish(self.source.fault());
        } else {
            return false;
        }
        true
    }

    /// Frees a record that waits for a region map, if seeing what follows it would mean waiting for
    /// input. Returns whether it did.
    fn stops_looking_ahead(&mut self) -> bool {
        let stops = self.parser.sink.is_holding()
            && (self.failure.is_some()
                || self.parser.is_done()
                || self.source.may_block() && !self.parser.expects_map(self.source.unread().0));
        if stops {
            self.parser.release(self.source.unread().0);
        }
        stops
    }

    /// Gives the parser the next part of a workbook. False unless the input is one, and has ended.
    #[cfg(feature = "workbook")]
    fn parse_workbook(&mut self) -> bool {
        if let Some(workbook) = &mut self.workbook {
            workbook.read_next(&mut self.parser);
            return true;
        }
        let Some(file) = self.source.take_workbook() else { return false };
        self.parser.rule_out_saved_game();
        match Workbook::open(&file, &self.parser.sink.context) {
            Ok(workbook) => self.workbook = Some(workbook),
            Err(fault) => self.parser.finish(Some(fault)),
        }
        true
    }

    /// Reads more bytes. False at the end, or if that could mean waiting and must not.
    fn fill(&mut self, may_wait: bool) -> io::Result<bool> {
        let would_wait = self.source.may_block() || self.failure.is_some();
        if self.parser.is_done() || would_wait && !may_wait {
            return Ok(false);
        }
        if let Some(failure) = self.failure.take() {
            return Err(failure);
        }
        self.failure = self.source.fill().err();
        if let Some(transcript) = &mut self.transcript {
            transcript.extend(self.source.fresh());
        }
        Ok(true)
    }
}

impl<R: io::Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut next = None;
        self.read_into(&mut next, 1).map(|_| next).transpose()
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
        if let Some(puzzle) = plain::puzzle(text.as_bytes()) {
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
