//! Buffers the input, turns UTF-16 into UTF-8, and cuts it into lines.

use std::borrow::Cow;
use std::io::{self, Read};

use crate::format::encoding::{Utf16, windows_1252};

/// The longest piece, in bytes. Only JSON and XML may have longer lines.
pub(super) const LINE_LIMIT: usize = 64 << 10;
/// Enough for a puzzle or two, so that small inputs touch little memory.
const FIRST_BUFFER: usize = 4 << 10;
/// It always has more room than a pipe holds, so a read that fills it came from a file.
const FULL_BUFFER: usize = 2 * LINE_LIMIT + 4096;
/// How much of the input decides whether it is UTF-16.
const SNIFFED: usize = 64;

/// A line without its end, or one part of a line that is longer than [`LINE_LIMIT`].
pub(super) struct Piece<'a> {
    pub bytes: &'a [u8],
    pub line: u64,
    pub starts_line: bool,
    pub ends_line: bool,
}

impl Piece<'_> {
    /// Legacy encodings agree with ASCII on cells, so any of them will do for titles.
    pub fn text(&self) -> Cow<'_, str> {
        str::from_utf8(self.bytes).map_or_else(|_| windows_1252(self.bytes).into(), Cow::from)
    }
}

enum Coding {
    Undecided,
    Bytes,
    Utf16 { decoder: Utf16, raw: Vec<u8> },
}

pub(super) struct Source<R> {
    inner: R,
    coding: Coding,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// How many unread bytes are known to hold no line end.
    searched: usize,
    line: u64,
    is_mid_line: bool,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    follows_cr: bool,
    ran_dry: bool,
    has_ended: bool,
}

impl<R: io::Read> Source<R> {
    pub fn new(inner: R) -> Self {
        Self {
            inner,
            coding: Coding::Undecided,
            buffer: vec![0; FIRST_BUFFER],
            start: 0,
            end: 0,
            searched: 0,
            line: 1,
            is_mid_line: false,
            follows_cr: false,
            ran_dry: false,
            has_ended: false,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether another read might have to wait.
    pub fn ran_dry(&self) -> bool {
        self.ran_dry
    }

    /// The buffered bytes from the start of a line, and that line's number.
    #[inline]
    pub fn unread(&mut self) -> (&[u8], u64) {
        self.finish_line_end();
        (if self.is_mid_line { &[] } else { &self.buffer[self.start..self.end] }, self.line)
    }

    #[inline]
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.line += lines;
        self.searched = self.searched.saturating_sub(bytes);
    }

    #[inline]
    fn finish_line_end(&mut self) {
        if self.follows_cr && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.follows_cr = false;
        }
    }

    /// The next piece, if all of it is buffered.
    pub fn next_piece(&mut self) -> Option<Piece<'_>> {
        if matches!(self.coding, Coding::Undecided) {
            return None;
        }
        self.finish_line_end();
        let window = &self.buffer[self.start..self.end.min(self.start + LINE_LIMIT + 1)];
        let (length, ends_line) = match memchr::memchr2(b'\n', b'\r', &window[self.searched..]) {
            Some(at) => (self.searched + at, true),
            None if window.len() > LINE_LIMIT => {
                let starts_character = |&at: &usize| window[at] & 0xC0 != 0x80;
                ((LINE_LIMIT - 3..=LINE_LIMIT).rfind(starts_character).unwrap_or(LINE_LIMIT), false)
            }
            None if self.has_ended && !window.is_empty() => (window.len(), true),
            None => {
                self.searched = window.len();
                return None;
            }
        };
        let starts_line = !self.is_mid_line;
        let piece = Piece { bytes: &window[..length], line: self.line, starts_line, ends_line };
        self.follows_cr = window.get(length) == Some(&b'\r');
        self.start += window.len().min(length + usize::from(ends_line));
        self.line += u64::from(ends_line);
        (self.searched, self.is_mid_line) = (0, !ends_line);
        Some(piece)
    }

    /// Reads once.
    pub fn fill(&mut self) -> io::Result<()> {
        if self.end == self.buffer.len() && self.buffer.len() < FULL_BUFFER {
            self.grow();
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let is_full_size = self.buffer.len() == FULL_BUFFER;
        let room = &mut self.buffer[self.end..];
        if let Coding::Utf16 { decoder, raw } = &mut self.coding {
            let count = read(&mut self.inner, raw)?;
            (self.has_ended, self.ran_dry) = (count == 0, true);
            self.end += decoder.decode(&raw[..count], count == 0).as_bytes().read(room)?;
        } else {
            let count = read(&mut self.inner, room)?;
            (self.has_ended, self.ran_dry) = (count == 0, count < room.len() || !is_full_size);
            self.end += count;
        }
        if matches!(self.coding, Coding::Undecided) {
            self.choose_coding();
        }
        Ok(())
    }

    fn grow(&mut self) {
        let mut larger = vec![0; FULL_BUFFER];
        larger[..self.end].copy_from_slice(&self.buffer[..self.end]);
        self.buffer = larger;
    }

    fn choose_coding(&mut self) {
        // Looking no further than the first line end lets a co-process be answered. The byte after
        // it is needed only where it could be the other half of a UTF-16 line end.
        let seen = &self.buffer[..self.end.min(SNIFFED)];
        let line_end = memchr::memchr2(b'\n', b'\r', seen);
        let needed = line_end.map_or(SNIFFED, |at| {
            let is_plain =
                at > 1 && seen[..at].iter().all(|byte| matches!(byte, b'\t' | b' '..=b'~'));
            if is_plain { at } else { SNIFFED.min(at + 2) }
        });
        if seen.len() < needed && !self.has_ended {
            return;
        }
        self.coding = Coding::Bytes;
        if let Some(mut decoder) = utf16(&seen[..needed.min(seen.len())]) {
            let first = decoder.decode(&self.buffer[..self.end], self.has_ended);
            self.grow();
            self.end = first.len();
            self.buffer[..self.end].copy_from_slice(first.as_bytes());
            // Two bytes become at most three, so this much always fits.
            self.coding = Coding::Utf16 { decoder, raw: vec![0; LINE_LIMIT / 2] };
        }
    }
}

/// Without a byte-order mark, UTF-16 shows in the zero byte beside each ASCII character.
fn utf16(start: &[u8]) -> Option<Utf16> {
    let is_text = |byte: u8| matches!(byte, b'\t' | b'\n' | b'\r' | b' '..=b'~');
    let units = start.as_chunks::<2>().0;
    let count = |low: usize| units.iter().filter(|u| is_text(u[low]) && u[1 - low] == 0).count();
    // A first line in Chinese or Japanese may have no ASCII but its end.
    let ends_line = |low: usize| {
        units.last().is_some_and(|u| matches!(u[low], b'\n' | b'\r') && u[1 - low] == 0)
    };
    let is_common = |low| {
        count(low) > count(1 - low)
            && (count(low) * 4 >= units.len() || ends_line(low) && units.len() <= 16)
    };
    match start {
        _ if units.contains(&[0, 0]) => None,
        [0xFF, 0xFE, ..] => Some(Utf16::new(u16::from_le_bytes)),
        [0xFE, 0xFF, ..] => Some(Utf16::new(u16::from_be_bytes)),
        _ if is_common(0) => Some(Utf16::new(u16::from_le_bytes)),
        _ if is_common(1) => Some(Utf16::new(u16::from_be_bytes)),
        _ => None,
    }
}

fn read(source: &mut impl io::Read, room: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(room) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
