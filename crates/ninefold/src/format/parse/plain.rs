//! Cells in their plainest form: digits and dots with nothing between them.
//!
//! The loops have fixed lengths and no early exit, so that they compile to vector code.

use crate::{DigitSet, Puzzle};

/// The puzzle, if `text` is exactly 81 digits and dots.
#[inline]
pub fn puzzle(text: &[u8]) -> Option<Puzzle> {
    givens(text.try_into().ok()?).map(Puzzle::classic)
}

/// The digits, with 0 for a blank, if every byte is a digit or a dot.
#[inline(always)]
pub fn givens(text: &[u8; 81]) -> Option<[u8; 81]> {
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

/// Whether `byte` may separate a puzzle from its note.
#[inline]
pub fn starts_note(byte: u8) -> bool {
    matches!(byte, b'\t' | b' ' | b',' | b';')
}

/// The puzzle, if `text` is 729 pencil marks with each digit in its own place.
pub fn sukaku(text: &[u8]) -> Option<Puzzle> {
    let mut is_plain = true;
    let set = |cell: &[u8; 9]| {
        let marked = (0..9).map(|at| {
            let is_marked = cell[at] == b'1' + at as u8;
            is_plain &= is_marked | (cell[at] == b'.') | (cell[at] == b'0');
            u32::from(is_marked) << at
        });
        DigitSet::from_bits(marked.sum())
    };
    let sets: Vec<_> = text.as_chunks().0.iter().map(set).collect();
    Puzzle::from_marks(&sets).ok().filter(|_| is_plain)
}
