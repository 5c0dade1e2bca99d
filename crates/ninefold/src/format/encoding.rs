//! UTF-16 and Windows-1252. `encoding_rs` would bring every other encoding's tables, which are over
//! 100 kB of a web page's download.

use std::borrow::Cow;

/// What Windows-1252 has at 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_SIGNS: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8D}', 'Ž', '\u{8F}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9D}', 'ž', 'Ÿ',
];

pub(crate) fn windows_1252(bytes: &[u8]) -> String {
    let sign = |byte: u8| WINDOWS_SIGNS.get(usize::from(byte.wrapping_sub(0x80))).copied();
    bytes.iter().map(|&byte| sign(byte).unwrap_or(byte.into())).collect()
}

/// UTF-8, unless a byte-order mark says UTF-16. What is malformed becomes U+FFFD.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xFF, 0xFE, ..] => Utf16::new(u16::from_le_bytes).decode(bytes, true).into(),
        [0xFE, 0xFF, ..] => Utf16::new(u16::from_be_bytes).decode(bytes, true).into(),
        [0xEF, 0xBB, 0xBF, text @ ..] | text => String::from_utf8_lossy(text),
    }
}

/// Decodes a stream that may be cut anywhere, and drops its byte-order mark.
pub(crate) struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    /// The start of a character whose end has yet to come.
    pending: Vec<u8>,
    has_started: bool,
}

impl Utf16 {
    pub fn new(unit: fn([u8; 2]) -> u16) -> Self {
        Self { unit, pending: Vec::new(), has_started: false }
    }

    pub fn decode(&mut self, bytes: &[u8], is_last: bool) -> String {
        self.pending.extend_from_slice(bytes);
        let mut units = Vec::from_iter(self.pending.as_chunks().0.iter().copied().map(self.unit));
        units.pop_if(|last| (0xD800..0xDC00).contains(last));
        self.pending.drain(..2 * units.len());
        let has_mark = !self.has_started && units.first() == Some(&0xFEFF);
        self.has_started |= !units.is_empty();
        let mut text = String::from_utf16_lossy(&units[usize::from(has_mark)..]);
        if is_last && !std::mem::take(&mut self.pending).is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        text
    }
}
