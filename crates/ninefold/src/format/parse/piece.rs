//! The unit in which parsers see the input.

use std::borrow::Cow;

use crate::format::encoding::Encoding;

/// The longest piece, in bytes. Only JSON and XML may have longer lines.
pub const LINE_LIMIT: usize = 64 << 10;

/// A line without its end, or one part of a line that is longer than [`LINE_LIMIT`].
pub struct Piece<'a> {
    pub bytes: &'a [u8],
    pub line: u64,
    pub starts_line: bool,
    pub ends_line: bool,
}

impl Piece<'_> {
    /// A line that is not UTF-8 is read as Windows-1252. Legacy encodings agree with ASCII on cells,
    /// so any of them will do for titles.
    pub fn text(&self) -> Cow<'_, str> {
        if let Ok(text) = str::from_utf8(self.bytes) {
            return text.into();
        }
        let unmarked = self.bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(self.bytes);
        Encoding::Windows1252.decode(unmarked).into()
    }

    /// Adds the piece to the `whole` text of the input, which has LF for every line end and no
    /// byte-order mark.
    pub fn append_to(&self, whole: &mut String) {
        let text = self.text();
        whole.push_str(if whole.is_empty() { text.trim_start_matches('\u{FEFF}') } else { &text });
        whole.extend(self.ends_line.then_some('\n'));
    }
}
