//! Lays the cells of a 9x9 grid out as lines, rows and boxes.

use super::{Writer, sized};
use crate::format::{Format, Status, Symbols};
use crate::{Digit, DigitSet, Geometry, Grid, Puzzle};

#[inline]
fn symbol(digit: u8, blank: u8) -> u8 {
    if digit == 0 { blank } else { digit | b'0' }
}

/// One character a cell.
#[inline]
fn cells(out: &mut Vec<u8>, digits: &[u8], blank: u8) {
    out.extend(digits.iter().map(|&digit| symbol(digit, blank)));
}

/// The givens of a puzzle of any size, one character a cell.
#[inline]
pub(super) fn givens(out: &mut Vec<u8>, puzzle: &Puzzle) {
    match puzzle.as_classic() {
        Some(classic) => cells(out, classic.givens, b'.'),
        None => sized::cells(out, puzzle.geometry(), puzzle.givens(), Symbols::Digits),
    }
}

/// A grid of any size, one character a cell.
#[inline]
pub(super) fn solution(out: &mut Vec<u8>, grid: &Grid) {
    match grid.as_classic() {
        Some(digits) => cells(out, digits, b'.'),
        None => sized::cells(out, grid.geometry(), grid.digits(), Symbols::Digits),
    }
}

/// Nine characters a cell.
pub(super) fn sukaku(out: &mut Vec<u8>, puzzle: &Puzzle) {
    for set in puzzle.all_marks() {
        let marked = puzzle.geometry().digits().iter();
        out.extend(marked.map(|digit| symbol(digit.get() * u8::from(set.contains(digit)), b'.')));
    }
}

/// Appends `LENGTH` bytes for `fill` to overwrite, which spares a capacity check for each.
#[inline]
fn append<const LENGTH: usize>(out: &mut Vec<u8>, fill: impl FnOnce(&mut [u8; LENGTH])) {
    out.extend_from_slice(&[b'\n'; LENGTH]);
    if let Some(text) = out.last_chunk_mut() {
        fill(text);
    }
}

/// Spaced cells, where each row's last space becomes its line end.
#[inline]
fn spaced_rows(out: &mut Vec<u8>, digits: &[u8; 81], crlf: bool) {
    let spaced = |digit: u8| (u16::from(digit) | u16::from_le_bytes(*b"0 ")).to_le_bytes();
    if !crlf {
        out.extend(digits.iter().flat_map(|&digit| spaced(digit)));
        let start = out.len() - 162;
        return out[start..].chunks_exact_mut(18).for_each(|row| row[17] = b'\n');
    }
    let pairs = digits.map(spaced);
    append::<171>(out, |text| {
        for (line, row) in text.chunks_exact_mut(19).zip(pairs.as_flattened().chunks_exact(18)) {
            line[..17].copy_from_slice(&row[..17]);
            line[17] = b'\r';
        }
    });
}

/// Nine rows of `WIDTH` bytes, which make `LENGTH`: nine cells, then LF or CRLF.
#[inline]
fn tight_rows<const WIDTH: usize, const LENGTH: usize>(out: &mut Vec<u8>, digits: &[u8; 81]) {
    append::<LENGTH>(out, |text| {
        for (line, row) in text.chunks_exact_mut(WIDTH).zip(digits.chunks_exact(9)) {
            let eight = u64::from_ne_bytes(std::array::from_fn(|i| row[i]));
            line[..8].copy_from_slice(&(eight | u64::from_ne_bytes([b'0'; 8])).to_ne_bytes());
            line[8] = row[8] | b'0';
            line[9] = if WIDTH == 10 { b'\n' } else { b'\r' };
        }
    });
}

impl Writer {
    /// The formats that hold digits and nothing else.
    pub(super) fn digits(&self, out: &mut Vec<u8>, geometry: &Geometry, digits: &[u8]) {
        match (self.format, self.crlf, <&[u8; 81]>::try_from(digits)) {
            (Format::Grid | Format::Rows, ..) if self.symbols.is_some() => {
                self.sized(out, geometry, digits)
            }
            (Format::Grid, crlf, Ok(digits)) => spaced_rows(out, digits, crlf),
            (Format::Rows, false, Ok(digits)) => tight_rows::<10, 90>(out, digits),
            (Format::Rows, true, Ok(digits)) => tight_rows::<11, 99>(out, digits),
            (Format::Pretty, ..) | (.., Err(_)) => self.sized(out, geometry, digits),
            (Format::OpenSudoku, ..) => {
                out.extend_from_slice(b"  <game data=\"");
                cells(out, digits, b'0');
                self.line(out, "\"/>");
            }
            _ => {
                for row in digits.chunks(9) {
                    cells(out, row, b'.');
                    self.end_line(out);
                }
            }
        }
    }

    /// Without marks of its own, a puzzle shows what elimination leaves. Its givens are then
    /// written `<5>`, to tell them from cells with one candidate.
    pub(super) fn marks(&self, out: &mut Vec<u8>, puzzle: &Puzzle) {
        let is_plain = !puzzle.has_marks();
        let sets = if is_plain { puzzle.marks_by_elimination() } else { puzzle.all_marks() };
        let text = |(set, &given): (&DigitSet, &u8)| {
            let digits: String =
                set.iter().map(|digit| char::from(b'0' + Digit::get(digit))).collect();
            if set.is_empty() || is_plain && given != 0 { format!("<{digits}>") } else { digits }
        };
        let texts: Vec<_> = sets.iter().zip(puzzle.givens()).map(text).collect();
        self.boxed(out, puzzle.geometry(), &texts);
    }

    pub(super) fn ipuz(
        &self,
        out: &mut Vec<u8>,
        givens: &[u8],
        solution: Option<&Puzzle>,
        status: Option<Status>,
    ) {
        let rows = |digits: &[u8]| serde_json::Value::from(digits.chunks(9).collect::<Vec<_>>());
        let mut object = serde_json::json!({
            "version": "http://ipuz.org/v2",
            "kind": ["http://ipuz.org/sudoku#1"],
            "charset": "123456789",
            "boxes": true,
            "puzzle": rows(givens),
        });
        if let Some(solution) = solution {
            object["solution"] = rows(solution.givens());
        }
        if let Some(status) = status {
            object["ninefold:status"] = status.name().into();
        }
        self.line(out, &object.to_string());
    }
}
