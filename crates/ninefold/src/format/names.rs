//! The formats, and the lines that stand in for a missing answer.

use std::fmt;
use std::str::FromStr;

use crate::name::{self, UnknownName};

/// Defines [`Format`], its list and its names from one table.
macro_rules! formats {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// A way to write puzzles down.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format {
            $($(#[$doc])* $variant,)*
        }

        impl Format {
            /// Every format.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name that `Display` writes and `FromStr` reads.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

formats! {
    /// One character a cell on one line, with `.` for a blank.
    Line = "line",
    /// Rows of numbers with single spaces, and `0` for a blank.
    Grid = "grid",
    /// As [`Grid`](Self::Grid), without the spaces.
    Rows = "rows",
    /// Boxed for reading.
    Pretty = "pretty",
    /// Comma-separated values under a header.
    Csv = "csv",
    /// One JSON object a line. As input, also any JSON, Python or NumPy array.
    Jsonl = "jsonl",
    /// A boxed grid of each cell's candidates, as on the forums.
    Marks = "marks",
    /// 729 characters on one line, nine for each cell's candidates.
    Sukaku = "sukaku",
    /// SadMan Sudoku's and SudoCue's files.
    Sdk = "sdk",
    /// The JSON of ipuz.org, one object a line.
    Ipuz = "ipuz",
    /// The XML of the OpenSudoku app.
    OpenSudoku = "opensudoku",
    /// The JSON of f-puzzles.com, one object a line. It holds every rule. As input, also SumoCue's
    /// killer strings.
    Fpuzzles = "fpuzzles",
    /// That JSON in a link, which opens in SudokuPad. As input, also f-puzzles' own links.
    Link = "link",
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
