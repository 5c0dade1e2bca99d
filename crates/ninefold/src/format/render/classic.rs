//! Lays the cells of a 9x9 grid out as lines and rows, with loops that compile to vector code.

use super::any_size;
use crate::format::Symbols;
use crate::{Grid, Puzzle};

#[inline]
fn symbol(digit: u8, blank: u8) -> u8 {
    if digit == 0 { blank } else { digit | b'0' }
}

/// One character a cell.
#[inline]
pub fn cells(out: &mut Vec<u8>, digits: &[u8], blank: u8) {
    out.extend(digits.iter().map(|&digit| symbol(digit, blank)));
}

/// As [`cells`], for a whole grid. Left to itself, the compiler writes the last 17 one at a time.
#[inline]
fn line(out: &mut Vec<u8>, digits: &[u8; 81]) {
    append::<81>(out, |text| {
        for (text, digits) in text.as_chunks_mut::<16>().0.iter_mut().zip(digits.as_chunks().0) {
            *text = <[u8; 16]>::map(*digits, |digit| symbol(digit, b'.'));
        }
        text[80] = symbol(digits[80], b'.');
    });
}

/// The givens of a puzzle of any size, one character a cell.
#[inline]
pub fn givens(out: &mut Vec<u8>, puzzle: &Puzzle) {
    match puzzle.as_classic() {
        Some(classic) => line(out, classic.givens),
        None => any_size::cells(out, puzzle.geometry(), puzzle.givens(), Symbols::Digits),
    }
}

/// A grid of any size, one character a cell.
#[inline]
pub fn solution(out: &mut Vec<u8>, grid: &Grid) {
    match grid.as_classic() {
        Some(digits) => line(out, digits),
        None => any_size::cells(out, grid.geometry(), grid.digits(), Symbols::Digits),
    }
}

/// Nine characters a cell.
pub fn sukaku(out: &mut Vec<u8>, puzzle: &Puzzle) {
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
pub fn spaced_rows(out: &mut Vec<u8>, digits: &[u8; 81], crlf: bool) {
    let spaced = |digit: u8| (u16::from(digit) | u16::from_le_bytes(*b"0 ")).to_le_bytes();
    if !crlf {
        out.extend(digits.iter().flat_map(|&digit| spaced(digit)));
        let start = out.len() - 162;
        for row in out[start..].chunks_exact_mut(18) {
            row[17] = b'\n';
        }
        return;
    }
    let pairs = digits.map(spaced);
    append::<171>(out, |text| {
        for (line, row) in text.chunks_exact_mut(19).zip(pairs.as_flattened().chunks_exact(18)) {
            line[..17].copy_from_slice(&row[..17]);
            line[17] = b'\r';
        }
    });
}

/// Nine rows of nine cells. Each is `WIDTH` bytes with its LF or CRLF, and `LENGTH` is nine times that.
#[inline]
pub fn tight_rows<const WIDTH: usize, const LENGTH: usize>(out: &mut Vec<u8>, digits: &[u8; 81]) {
    append::<LENGTH>(out, |text| {
        for (line, row) in text.chunks_exact_mut(WIDTH).zip(digits.chunks_exact(9)) {
            let eight = u64::from_ne_bytes(std::array::from_fn(|i| row[i]));
            line[..8].copy_from_slice(&(eight | u64::from_ne_bytes([b'0'; 8])).to_ne_bytes());
            line[8] = row[8] | b'0';
            line[9] = if WIDTH == 10 { b'\n' } else { b'\r' };
        }
    });
}
