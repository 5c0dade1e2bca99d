//! What a reader has been told about its input.

use crate::format::{Format, Symbols};
use crate::rules::Kind;

#[derive(Clone, Copy, Default)]
pub(super) struct Options {
    pub format: Option<Format>,
    pub prefers_solutions: bool,
    pub skips_notes: bool,
    pub kind: Kind,
    pub symbols: Option<Symbols>,
    /// A classic puzzle has been read, so a shorter line is likelier broken than smaller.
    pub has_classic: bool,
}

impl Options {
    /// Whether anything but the puzzle is wanted from a record.
    pub fn wants_extras(self) -> bool {
        self.prefers_solutions || !self.skips_notes
    }

    /// Whether even a 9x9 grid is written in a way that the classic parser does not know.
    pub fn has_odd_symbols(self) -> bool {
        matches!(self.symbols, Some(Symbols::Hex | Symbols::Letters))
    }

    /// Whether classic text means a classic puzzle.
    #[inline]
    pub fn is_plain(self) -> bool {
        self.kind == Kind::new() && !self.has_odd_symbols()
    }

    pub fn allows(self, found: Format) -> bool {
        use Format::{Csv, Grid, Ipuz, Jsonl, Line, Marks, Pretty, Rows, Sdk, Sukaku};
        let is_block = matches!(found, Grid | Rows | Pretty | Sdk | Marks);
        match self.format {
            None => true,
            Some(Grid | Rows | Pretty | Sdk | Marks) => is_block,
            Some(Line) => matches!(found, Line | Sukaku | Csv),
            Some(Csv) => is_block || matches!(found, Csv | Line | Sukaku),
            Some(Jsonl) => matches!(found, Jsonl | Ipuz),
            Some(format) => format == found,
        }
    }
}
