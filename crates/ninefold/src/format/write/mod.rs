//! Appends records to buffers that can be filled side by side and joined in order.

mod fields;
mod layout;
mod sized;

pub use fields::Value;

use super::{Content, DropsRule, Format, Record, Status, Symbols, fpuzzles};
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
    format: Format,
    crlf: bool,
    symbols: Option<Symbols>,
    columns: Vec<String>,
}

impl Writer {
    /// A writer with LF line ends and, for CSV and JSONL, the columns `puzzle`, `status`, `note`.
    pub fn new(format: Format) -> Self {
        Self { format, crlf: false, symbols: None, columns: Vec::new() }
            .columns(["puzzle", "status", "note"])
    }

    /// Ends lines in CRLF.
    #[must_use]
    pub fn crlf(self, crlf: bool) -> Self {
        Self { crlf, ..self }
    }

    /// Writes the digits of `line`, `grid`, `rows`, `pretty`, `csv` and `jsonl` in `symbols`.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols: Some(symbols).filter(|&it| it != Symbols::Numbers), ..self }
    }

    /// Names the columns of CSV and JSONL.
    #[must_use]
    pub fn columns(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { columns: names.into_iter().map(Into::into).collect(), ..self }
    }

    /// Names the columns so that records like this one keep their own fields.
    #[must_use]
    pub fn columns_for(self, record: &Record) -> Self {
        self.columns(fields::columns_for(record))
    }

    /// The columns of CSV and JSONL, in order.
    ///
    /// No part of the stable interface.
    #[doc(hidden)]
    pub fn column_names(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(String::as_str)
    }

    /// The format being written.
    ///
    /// No part of the stable interface.
    #[doc(hidden)]
    pub fn format(&self) -> Format {
        self.format
    }

    /// Writes what comes before the first record, such as CSV's header.
    pub fn begin(&self, out: &mut Vec<u8>) {
        match self.format {
            Format::Csv => {
                self.row(
                    out,
                    &self.columns.iter().map(|name| Value::Text(name)).collect::<Vec<_>>(),
                );
            }
            Format::OpenSudoku => {
                for line in [r#"<?xml version="1.0" encoding="UTF-8"?>"#, "<opensudoku>"] {
                    self.line(out, line);
                }
                self.line(out, "  <name>Sudoku</name>");
            }
            _ => {}
        }
    }

    /// Writes what comes after the last record.
    pub fn end(&self, out: &mut Vec<u8>) {
        if self.format == Format::OpenSudoku {
            self.line(out, "</opensudoku>");
        }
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
        self.format.check_puzzle(puzzle)?;
        self.separate(out, index);
        let tail = source.map_or("", Record::tail);
        match self.format {
            Format::Csv | Format::Jsonl => self.puzzle_row(out, puzzle, source),
            Format::Marks => self.marks(out, puzzle),
            Format::Sukaku => {
                layout::sukaku(out, puzzle);
                self.line(out, tail);
            }
            Format::Fpuzzles | Format::Link => self.document(out, puzzle, source),
            Format::Line => {
                match self.symbols {
                    None => layout::givens(out, puzzle),
                    Some(symbols) => sized::cells(out, puzzle.geometry(), puzzle.givens(), symbols),
                }
                self.line(out, tail);
            }
            Format::Ipuz => {
                self.ipuz(out, puzzle.givens(), fields::solution_of(puzzle, source), None)
            }
            _ => self.digits(out, puzzle.geometry(), puzzle.givens()),
        }
        Ok(())
    }

    /// Writes a full grid. In CSV and JSONL it fills the column `solution`, `grid` or `puzzle`.
    ///
    /// An answer needs no rules, so the only error is a format made for 9x9 grids alone.
    #[inline]
    pub fn grid(&self, out: &mut Vec<u8>, index: u64, grid: &Grid) -> Result<(), DropsRule> {
        if grid.as_classic().is_none() {
            self.format.check_grid(grid.geometry())?;
        }
        self.separate(out, index);
        match self.format {
            Format::Fpuzzles | Format::Link => self.document(out, &grid.clone().into(), None),
            Format::Line => {
                match self.symbols {
                    None => layout::solution(out, grid),
                    Some(symbols) => sized::cells(out, grid.geometry(), grid.digits(), symbols),
                }
                self.end_line(out);
            }
            Format::Csv | Format::Jsonl => {
                self.lone_value(out, &["solution", "grid", "puzzle"], Value::Grid(grid));
            }
            Format::Marks => self.marks(out, &grid.clone().into()),
            Format::Sukaku => {
                layout::sukaku(out, &grid.clone().into());
                self.end_line(out);
            }
            Format::Ipuz => self.ipuz(out, grid.digits(), None, None),
            _ => self.digits(out, grid.geometry(), grid.digits()),
        }
        Ok(())
    }

    /// Writes a stand-in for an answer, in a form that a [`Reader`](super::Reader) takes as a
    /// record. In CSV and JSONL it fills the column `status`, or else the first.
    pub fn status(&self, out: &mut Vec<u8>, index: u64, status: Status) {
        self.separate(out, index);
        match self.format {
            Format::Csv | Format::Jsonl => {
                self.lone_value(out, &["status"], Value::Text(status.name()));
            }
            Format::Ipuz => self.ipuz(out, &[0; 81], None, Some(status)),
            Format::OpenSudoku => self.line(out, &format!("  <!-- {status} -->")),
            _ => self.line(out, status.name()),
        }
    }

    fn document(&self, out: &mut Vec<u8>, puzzle: &Puzzle, source: Option<&Record>) {
        let solution = fields::solution_of(puzzle, source).map(Puzzle::givens);
        let json = fpuzzles::write(puzzle, source.and_then(Record::document), solution);
        self.line(
            out,
            &if self.format == Format::Link { fpuzzles::link::write(&json) } else { json },
        );
    }

    /// Leaves an empty line between records that span several.
    #[inline]
    fn separate(&self, out: &mut Vec<u8>, index: u64) {
        use Format::{Grid, Marks, Pretty, Rows, Sdk};
        if index > 0 && matches!(self.format, Grid | Rows | Pretty | Marks | Sdk) {
            self.end_line(out);
        }
    }

    #[inline]
    fn line(&self, out: &mut Vec<u8>, text: &str) {
        if !text.is_empty() {
            out.extend_from_slice(text.as_bytes());
        }
        self.end_line(out);
    }

    #[inline]
    fn end_line(&self, out: &mut Vec<u8>) {
        if self.crlf {
            out.push(b'\r');
        }
        out.push(b'\n');
    }
}
