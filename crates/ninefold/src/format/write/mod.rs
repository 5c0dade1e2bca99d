//! Appends records to buffers that can be filled side by side and joined in order.

mod drops_rule;
mod one_word;
mod rewrite;

pub use drops_rule::DropsRule;
pub use rewrite::{CannotRewrite, Edit, Rewriter};

use super::codecs::tabular::{self, Value};
use super::codecs::{output, text};
use super::record::Extras;
use super::render::Style;
use super::{Content, Format, Record, Status, Symbols};
use crate::{Grid, Puzzle};

/// Writes records in one [`Format`].
///
/// An output is [`begin`](Self::begin), the records, then [`end`](Self::end). Each record is given
/// its `index` in the whole output, from 0, so that separators fall only between records. A writer
/// has no other state: threads can share one, and their buffers are simply joined in order.
///
/// ```
/// use ninefold::format::{Format, Status, Writer};
///
/// let writer = Writer::new(Format::Csv).columns(["solution", "status"]);
/// let mut out = Vec::new();
/// writer.begin(&mut out);
/// writer.status(&mut out, 0, Status::NotUnique);
/// writer.end(&mut out);
/// assert_eq!(out, b"solution,status\n,not unique\n");
/// ```
#[derive(Clone, Debug)]
pub struct Writer {
    style: Style,
}

impl Writer {
    /// A writer with LF line ends and, for CSV and JSONL, the columns `puzzle`, `status`, `note`.
    pub fn new(format: Format) -> Self {
        let columns = ["puzzle", "status", "note"].map(String::from).into();
        Self { style: Style { format, crlf: false, symbols: None, columns } }
    }

    /// Ends lines in CRLF.
    #[must_use]
    pub fn crlf(mut self, crlf: bool) -> Self {
        self.style.crlf = crlf;
        self
    }

    /// Writes the digits of `line`, `grid`, `rows`, `pretty`, `csv` and `jsonl` in `symbols`.
    #[must_use]
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.style.symbols = (symbols != Symbols::Numbers).then_some(symbols);
        self
    }

    /// Names the columns of CSV and JSONL.
    #[must_use]
    pub fn columns(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.style.columns = names.into_iter().map(Into::into).collect();
        self
    }

    /// Names the columns so that records like this one keep their own fields.
    #[must_use]
    pub fn columns_for(self, record: &Record) -> Self {
        self.columns(tabular::columns_for(record))
    }

    /// The columns of CSV and JSONL, in order.
    #[doc(hidden)]
    pub fn column_names(&self) -> impl Iterator<Item = &str> {
        self.style.columns.iter().map(String::as_str)
    }

    /// The format being written.
    pub fn format(&self) -> Format {
        self.style.format
    }

    /// Writes what comes before the first record, such as CSV's header.
    pub fn begin(&self, out: &mut Vec<u8>) {
        (output(self.format()).begin)(&self.style, out);
    }

    /// Writes what comes after the last record.
    pub fn end(&self, out: &mut Vec<u8>) {
        (output(self.format()).end)(&self.style, out);
    }

    /// Writes a line of a report, with one value for each of the [columns](Self::columns).
    ///
    /// JSONL gets an object, and CSV a row in which missing values are empty. Any other format gets
    /// the values with tabs between them.
    ///
    /// ```
    /// use ninefold::format::{Format, Value, Writer};
    ///
    /// let mut out = Vec::new();
    /// let writer = Writer::new(Format::Jsonl).columns(["level", "count"]);
    /// writer.row(&mut out, &[Value::Text("easy"), Value::Integer(3)]);
    /// assert_eq!(out, b"{\"level\":\"easy\",\"count\":3}\n");
    /// ```
    pub fn row(&self, out: &mut Vec<u8>, values: &[Value<'_>]) {
        tabular::row(&self.style, out, values);
    }

    /// Passes a record through, with as much of its note, fields and solution as the format has
    /// room for. An unreadable one becomes the status `unreadable`.
    pub fn record(&self, out: &mut Vec<u8>, index: u64, record: &Record) -> Result<(), DropsRule> {
        match record.content() {
            Content::Puzzle(puzzle) => return self.puzzle(out, index, puzzle, Some(record)),
            Content::Status(status) => self.status(out, index, *status),
            Content::Error(_) => self.status(out, index, Status::Unreadable),
        }
        Ok(())
    }

    /// Writes `puzzle`, with the note and fields of the record that it came from, if any.
    pub fn puzzle(
        &self,
        out: &mut Vec<u8>,
        index: u64,
        puzzle: &Puzzle,
        source: Option<&Record>,
    ) -> Result<(), DropsRule> {
        self.format().check_puzzle(puzzle)?;
        self.separate(out, index);
        (output(self.format()).puzzle)(&self.style, out, puzzle, source);
        Ok(())
    }

    /// Writes `puzzle`. In `fpuzzles` and `link` its `solution` goes with it, so that SudokuPad can
    /// tell a player who has finished. Other formats get the puzzle alone.
    pub fn puzzle_with_solution(
        &self,
        out: &mut Vec<u8>,
        index: u64,
        puzzle: &Puzzle,
        solution: &Grid,
    ) -> Result<(), DropsRule> {
        if !matches!(self.format(), Format::Fpuzzles | Format::Link) {
            return self.puzzle(out, index, puzzle, None);
        }
        let extras = Extras { solution: Some(Ok(solution.clone().into())), ..Extras::default() };
        self.record(out, index, &Record::new(0, Content::Puzzle(puzzle.clone())).with(extras))
    }

    /// Writes a full grid. In CSV and JSONL it fills the column `solution`, `grid` or `puzzle`.
    ///
    /// An answer needs no rules, so the only error is a format made for 9x9 grids alone.
    #[inline]
    pub fn grid(&self, out: &mut Vec<u8>, index: u64, grid: &Grid) -> Result<(), DropsRule> {
        if self.format() == Format::Line {
            // The commonest output of all is inlined, and has room for any grid.
            text::grid_line(&self.style, out, grid);
            return Ok(());
        }
        self.grid_by_table(out, index, grid)
    }

    /// Apart from `grid`, so that inlining that does not compile every format into its caller.
    fn grid_by_table(&self, out: &mut Vec<u8>, index: u64, grid: &Grid) -> Result<(), DropsRule> {
        if grid.as_classic().is_none() {
            self.format().check_grid(grid.geometry())?;
        }
        self.separate(out, index);
        (output(self.format()).grid)(&self.style, out, grid);
        Ok(())
    }

    /// Writes a stand-in for an answer, in a form that a [`Reader`](super::Reader) takes as a
    /// record. In CSV and JSONL it fills the column `status`, or else the first.
    pub fn status(&self, out: &mut Vec<u8>, index: u64, status: Status) {
        self.separate(out, index);
        (output(self.format()).status)(&self.style, out, status);
    }

    /// Leaves an empty line between records that span several.
    #[inline]
    fn separate(&self, out: &mut Vec<u8>, index: u64) {
        if index > 0 && output(self.format()).is_multiline {
            self.style.end_line(out);
        }
    }
}

impl Format {
    /// The suffix, without its dot, of files that are surely in this format. Most formats have none.
    ///
    /// ```
    /// use ninefold::format::Format;
    ///
    /// assert_eq!(Format::Csv.suffix(), Some("csv"));
    /// assert_eq!(Format::Pretty.suffix(), None);
    /// ```
    pub fn suffix(self) -> Option<&'static str> {
        output(self).suffix
    }
}
