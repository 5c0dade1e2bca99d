//! The bytes that a record was read from. An input's excerpts, joined, are the whole input.

use std::ops::Range;
use std::sync::Arc;

use super::site::Header;
use crate::format::Symbols;
use crate::format::encoding::Encoding;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// It starts where the record before ended. The last one goes on to the end of the input.
    pub bytes: Vec<u8>,
    /// The part that is the record itself.
    pub own: Range<usize>,
    pub form: Form,
    /// It is there for the first record of an input.
    pub opening: Option<Opening>,
    /// The reader gave up on the input here, so the rest of it is missing.
    pub is_cut_short: bool,
}

/// How a record is written, which decides where a field can be added to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Line,
    /// Several lines of free text.
    Block,
    Row {
        header: Arc<Header>,
        fields: usize,
        /// Where the header's line starts, if it is in this excerpt.
        header_start: Option<usize>,
    },
    Object {
        members_end: usize,
        names: Vec<String>,
        is_ipuz: bool,
    },
    Value,
    /// It can only be copied. Its own part is empty.
    Fixed,
    /// It has no text at all.
    Sheet,
}

/// How an input's text was stored, if it was UTF-16. Excerpts hold that as UTF-8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Opening {
    pub utf16: Option<Encoding>,
    pub has_byte_order_mark: bool,
}

impl Excerpt {
    pub fn before(&self) -> &[u8] {
        &self.bytes[..self.own.start]
    }

    pub fn own(&self) -> &[u8] {
        &self.bytes[self.own.clone()]
    }

    pub fn after(&self) -> &[u8] {
        &self.bytes[self.own.end..]
    }

    /// Whether it is free text that spells out `givens`, with no title, comment or number beside them.
    pub fn is_bare(&self, givens: &[u8]) -> bool {
        let text = String::from_utf8_lossy(&self.bytes).replace(is_layout, "");
        let spells = |symbols: Symbols, blank: &str| {
            let mut spelling = String::new();
            for &given in givens {
                match (given, symbols) {
                    (0, _) => spelling.push_str(blank),
                    (_, Symbols::Numbers) => spelling.push_str(&given.to_string()),
                    _ => spelling.push(symbols.alphabet()[usize::from(given - 1)].into()),
                }
            }
            spelling.eq_ignore_ascii_case(&text)
        };
        matches!(self.form, Form::Line | Form::Block)
            && Symbols::ALL.iter().any(|&it| ["", "0", "x"].iter().any(|blank| spells(it, blank)))
    }
}

/// Whether the character may be a separator, a border, or a blank other than `0` and `x`.
fn is_layout(c: char) -> bool {
    c.is_whitespace() || c.is_ascii_punctuation() || matches!(c, '─'..='╿' | '·' | '□' | '\u{FEFF}')
}

/// The lines of `bytes`, each with its LF, CRLF or CR.
pub fn lines(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = memchr::memchr2(b'\n', b'\r', bytes)
            .map_or(bytes.len(), |at| at + 1 + usize::from(bytes[at..].starts_with(b"\r\n")));
        bytes.split_off(..length).filter(|line| !line.is_empty())
    })
}

/// The length of the byte-order mark that `bytes` start with, or 0.
pub fn mark_length(bytes: &[u8]) -> usize {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).map_or(0, |rest| bytes.len() - rest.len())
}

/// A line's text, and its end.
pub fn split_line_end(line: &[u8]) -> (&[u8], &[u8]) {
    let text = line.strip_suffix(b"\n").unwrap_or(line);
    line.split_at(text.strip_suffix(b"\r").unwrap_or(text).len())
}
