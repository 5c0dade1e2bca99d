//! Reads the plain `line`, `grid` and `rows` forms straight from the buffer.
//!
//! The loops have fixed lengths and no early exit, so that they compile to vector code.

use super::cell::clashes;
use super::text::may_be_title;
use crate::Puzzle;
use crate::format::{Content, Record};

/// The plain form to try, which is that of the record before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lane {
    Line,
    Grid,
    Rows,
}

#[derive(Default)]
pub(super) struct Taken {
    pub bytes: usize,
    pub lines: u64,
    pub records: usize,
}

/// Takes up to `max` records from `bytes`, which start on line `line`.
#[inline]
pub(super) fn read(
    lane: Lane,
    bytes: &[u8],
    line: u64,
    max: usize,
    deliver: &mut impl FnMut(Record),
) -> Taken {
    let mut run = Run { bytes, line, max, deliver };
    let width = if lane == Lane::Grid { 17 } else { 9 };
    match (lane, bytes.get(width..).unwrap_or_default()) {
        (Lane::Line, _) => run.take(one_line),
        (Lane::Grid, [b'\n', ..]) => run.take(|bytes| block::<17, 1>(bytes, b"\n")),
        (Lane::Grid, [b'\r', ..]) => run.take(|bytes| block::<17, 2>(bytes, b"\r\n")),
        (Lane::Grid, [b' ', b'\n', ..]) => run.take(|bytes| block::<17, 2>(bytes, b" \n")),
        (Lane::Grid, [b' ', b'\r', ..]) => run.take(|bytes| block::<17, 3>(bytes, b" \r\n")),
        (Lane::Rows, [b'\n', ..]) => run.take(|bytes| block::<9, 1>(bytes, b"\n")),
        (Lane::Rows, [b'\r', ..]) => run.take(|bytes| block::<9, 2>(bytes, b"\r\n")),
        _ => Taken::default(),
    }
}

struct Run<'a, F> {
    bytes: &'a [u8],
    line: u64,
    max: usize,
    deliver: &'a mut F,
}

/// A record's givens, and the bytes and lines that it takes up.
type Match = Option<([u8; 81], usize, u64)>;

impl<F: FnMut(Record)> Run<'_, F> {
    #[inline]
    fn take(&mut self, next: impl Fn(&[u8]) -> Match) -> Taken {
        let mut taken = Taken::default();
        while taken.records < self.max {
            let Some((givens, bytes, lines)) = next(&self.bytes[taken.bytes..]) else { break };
            let content = Content::Puzzle(Puzzle::classic(givens));
            (self.deliver)(Record::new(self.line + taken.lines, content));
            taken.bytes += bytes;
            taken.lines += lines;
            taken.records += 1;
        }
        taken
    }
}

/// The puzzle, if `text` is exactly 81 digits and dots.
#[inline]
pub(super) fn puzzle(text: &[u8]) -> Option<Puzzle> {
    givens(text.try_into().ok()?).map(Puzzle::classic)
}

#[inline(always)]
fn givens(text: &[u8; 81]) -> Option<[u8; 81]> {
    let is_cell = |byte: u8| (byte.wrapping_sub(b'0') < 10) | (byte == b'.');
    let mut givens = [0; 81];
    let mut all_cells = is_cell(text[80]);
    for at in 0..80 {
        all_cells &= is_cell(text[at]);
        givens[at] = text[at].saturating_sub(b'0');
    }
    givens[80] = text[80].saturating_sub(b'0');
    all_cells.then_some(givens)
}

#[inline(always)]
fn one_line(bytes: &[u8]) -> Match {
    let (text, rest) = bytes.split_first_chunk()?;
    let length = match rest {
        [b'\n', ..] => 82,
        [b'\r', b'\n', ..] => 83,
        _ => return None,
    };
    Some((givens(text)?, length, 1))
}

/// Nine rows of `WIDTH` bytes that each end in `end`, and the empty line after them, if any.
#[inline(always)]
fn block<const WIDTH: usize, const END: usize>(bytes: &[u8], end: &[u8; END]) -> Match {
    let (rows, rest) = bytes.split_at_checked(9 * (WIDTH + END))?;
    let mut text = [0; 81];
    let mut is_plain = true;
    for (cells, row) in text.chunks_exact_mut(9).zip(rows.chunks_exact(WIDTH + END)) {
        is_plain &= row[WIDTH..] == *end;
        if WIDTH == 9 {
            cells.copy_from_slice(&row[..9]);
        } else {
            // Less its space, a pair of bytes is a cell's; anything else there makes it no cell.
            let pair = |i: usize| u16::from_le_bytes([row[2 * i], row[2 * i + 1]]) ^ 0x2000;
            let eight: [u8; 8] = std::array::from_fn(|i| pair(i).min(0xFF) as u8);
            cells[..8].copy_from_slice(&eight);
            cells[8] = row[16];
        }
    }
    let givens = givens(&text).filter(|_| is_plain)?;
    match rest {
        [b'\n', ..] => Some((givens, rows.len() + 1, 10)),
        [b'\r', b'\n', ..] => Some((givens, rows.len() + 2, 10)),
        // With no empty line to close it, only a sound grid shows that no row is missing.
        _ if clashes(&givens) || may_be_title(&text[..9]) => None,
        _ => Some((givens, rows.len(), 9)),
    }
}
