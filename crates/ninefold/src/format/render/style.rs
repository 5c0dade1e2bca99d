//! The choices that a writer was given.

use crate::format::{Format, Symbols};

#[derive(Clone, Debug)]
pub struct Style {
    pub format: Format,
    pub crlf: bool,
    pub symbols: Option<Symbols>,
    /// The columns of CSV and JSONL.
    pub columns: Vec<String>,
}

impl Style {
    /// Appends `text` and a line end.
    #[inline]
    pub fn line(&self, out: &mut Vec<u8>, text: &str) {
        if !text.is_empty() {
            out.extend_from_slice(text.as_bytes());
        }
        self.end_line(out);
    }

    #[inline]
    pub fn end_line(&self, out: &mut Vec<u8>) {
        if self.crlf {
            out.push(b'\r');
        }
        out.push(b'\n');
    }
}
