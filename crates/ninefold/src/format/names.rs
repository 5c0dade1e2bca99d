//! The formats, and the lines that stand in for a missing answer.

use std::fmt;
use std::str::FromStr;

use crate::name::{self, UnknownName};

/// A way to write puzzles down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One character a cell on one line, with `.` for a blank.
    Line,
    /// Rows of numbers with single spaces, and `0` for a blank.
    Grid,
    /// As [`Grid`](Self::Grid), without the spaces.
    Rows,
    /// Boxed for reading.
    Pretty,
    /// Comma-separated values under a header.
    Csv,
    /// One JSON object a line. As input, also any JSON, Python or NumPy array.
    Jsonl,
    /// A boxed grid of each cell's candidates, as on the forums.
    Marks,
    /// 729 characters on one line, nine for each cell's candidates.
    Sukaku,
    /// SadMan Sudoku's and SudoCue's files.
    Sdk,
    /// The JSON of ipuz.org, one object a line.
    Ipuz,
    /// The XML of the OpenSudoku app.
    OpenSudoku,
    /// The JSON of f-puzzles.com, one object a line. It holds every rule. As input, also SumoCue's
    /// killer strings.
    Fpuzzles,
    /// That JSON in a link, which opens in SudokuPad. As input, also f-puzzles' own links.
    Link,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Grid,
        Self::Rows,
        Self::Pretty,
        Self::Csv,
        Self::Jsonl,
        Self::Marks,
        Self::Sukaku,
        Self::Sdk,
        Self::Ipuz,
        Self::OpenSudoku,
        Self::Fpuzzles,
        Self::Link,
    ];

    /// The name that `Display` writes and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Rows => "rows",
            Self::Pretty => "pretty",
            Self::Csv => "csv",
            Self::Jsonl => "jsonl",
            Self::Marks => "marks",
            Self::Sukaku => "sukaku",
            Self::Sdk => "sdk",
            Self::Ipuz => "ipuz",
            Self::OpenSudoku => "opensudoku",
            Self::Fpuzzles => "fpuzzles",
            Self::Link => "link",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        name::find(Self::ALL, Self::name, text)
    }
}

/// What stands in the place of an answer, so that outputs stay aligned with inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// `no solution`
    NoSolution,
    /// `gave up`
    GaveUp,
    /// `unreadable`
    Unreadable,
    /// `not unique`
    NotUnique,
    /// `unsupported`: the command does not apply to this kind of puzzle.
    Unsupported,
}

impl Status {
    /// The line that `Display` writes and readers take as a record.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NoSolution => "no solution",
            Self::GaveUp => "gave up",
            Self::Unreadable => "unreadable",
            Self::NotUnique => "not unique",
            Self::Unsupported => "unsupported",
        }
    }

    pub(super) fn named(text: &str) -> Option<Self> {
        [Self::NoSolution, Self::GaveUp, Self::Unreadable, Self::NotUnique, Self::Unsupported]
            .into_iter()
            .find(|status| status.name().eq_ignore_ascii_case(text.trim()))
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
