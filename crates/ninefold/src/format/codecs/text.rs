//! Writes the formats that are just cells: lines, rows and boxed grids. Reading them takes
//! heuristics, which are in `parse`.

use super::codec::Output;
use crate::format::capacity::{Capacity, Clues, Sizes};
use crate::format::render::{Style, any_size, classic};
use crate::format::{Record, Status};
use crate::{Digit, DigitSet, Geometry, Grid, Puzzle};

const GIVENS_OF_ANY_SIZE: Capacity = Capacity { sizes: Sizes::Any, clues: Clues::Givens };
const CLASSIC_MARKS: Capacity = Capacity { sizes: Sizes::NineByNine, clues: Clues::Marks };

/// For a format with no header or footer.
pub fn nothing(_: &Style, _: &mut Vec<u8>) {}

/// For a format in which a status is a line of its own.
pub fn status_line(style: &Style, out: &mut Vec<u8>, status: Status) {
    style.line(out, status.name());
}

pub const LINE: Output = Output {
    suffix: None,
    capacity: GIVENS_OF_ANY_SIZE,
    is_multiline: false,
    begin: nothing,
    puzzle: |style, out, puzzle, source| {
        match style.symbols {
            None => classic::givens(out, puzzle),
            Some(symbols) => any_size::cells(out, puzzle.geometry(), puzzle.givens(), symbols),
        }
        style.line(out, source.map_or("", Record::note_with_separator));
    },
    grid: grid_line,
    status: status_line,
    end: nothing,
};

#[inline]
pub fn grid_line(style: &Style, out: &mut Vec<u8>, grid: &Grid) {
    match style.symbols {
        None => classic::solution(out, grid),
        Some(symbols) => any_size::cells(out, grid.geometry(), grid.digits(), symbols),
    }
    style.end_line(out);
}

pub const GRID: Output = Output {
    suffix: None,
    capacity: GIVENS_OF_ANY_SIZE,
    is_multiline: true,
    begin: nothing,
    puzzle: |style, out, puzzle, _| spaced_rows(style, out, puzzle.geometry(), puzzle.givens()),
    grid: |style, out, grid| spaced_rows(style, out, grid.geometry(), grid.digits()),
    status: status_line,
    end: nothing,
};

#[inline]
fn spaced_rows(style: &Style, out: &mut Vec<u8>, geometry: &Geometry, digits: &[u8]) {
    match (style.symbols, digits.try_into()) {
        (None, Ok(digits)) => classic::spaced_rows(out, digits, style.crlf),
        _ => any_size::rows(style, out, geometry, digits),
    }
}

pub const ROWS: Output = Output {
    suffix: None,
    capacity: GIVENS_OF_ANY_SIZE,
    is_multiline: true,
    begin: nothing,
    puzzle: |style, out, puzzle, _| tight_rows(style, out, puzzle.geometry(), puzzle.givens()),
    grid: |style, out, grid| tight_rows(style, out, grid.geometry(), grid.digits()),
    status: status_line,
    end: nothing,
};

#[inline]
fn tight_rows(style: &Style, out: &mut Vec<u8>, geometry: &Geometry, digits: &[u8]) {
    match (style.symbols, digits.try_into()) {
        (None, Ok(digits)) if style.crlf => classic::tight_rows::<11, 99>(out, digits),
        (None, Ok(digits)) => classic::tight_rows::<10, 90>(out, digits),
        _ => any_size::rows(style, out, geometry, digits),
    }
}

pub const PRETTY: Output = Output {
    suffix: None,
    capacity: GIVENS_OF_ANY_SIZE,
    is_multiline: true,
    begin: nothing,
    puzzle: |style, out, puzzle, _| any_size::rows(style, out, puzzle.geometry(), puzzle.givens()),
    grid: |style, out, grid| any_size::rows(style, out, grid.geometry(), grid.digits()),
    status: status_line,
    end: nothing,
};

pub const MARKS: Output = Output {
    suffix: None,
    capacity: CLASSIC_MARKS,
    is_multiline: true,
    begin: nothing,
    puzzle: |style, out, puzzle, _| marks(style, out, puzzle),
    grid: |style, out, grid| marks(style, out, &grid.clone().into()),
    status: status_line,
    end: nothing,
};

/// Without marks of its own, a puzzle shows what elimination leaves. Its givens are then written
/// `<5>`, to tell them from cells with one candidate.
fn marks(style: &Style, out: &mut Vec<u8>, puzzle: &Puzzle) {
    let is_plain = !puzzle.has_marks();
    let sets = if is_plain { puzzle.marks_by_elimination() } else { puzzle.all_marks() };
    let text = |(set, &given): (&DigitSet, &u8)| {
        let digits: String = set.iter().map(|digit| char::from(b'0' + Digit::get(digit))).collect();
        if set.is_empty() || is_plain && given != 0 { format!("<{digits}>") } else { digits }
    };
    let texts: Vec<_> = sets.iter().zip(puzzle.givens()).map(text).collect();
    any_size::boxed(style, out, puzzle.geometry(), &texts);
}

pub const SUKAKU: Output = Output {
    suffix: None,
    capacity: CLASSIC_MARKS,
    is_multiline: false,
    begin: nothing,
    puzzle: |style, out, puzzle, source| {
        classic::sukaku(out, puzzle);
        style.line(out, source.map_or("", Record::note_with_separator));
    },
    grid: |style, out, grid| {
        classic::sukaku(out, &grid.clone().into());
        style.end_line(out);
    },
    status: status_line,
    end: nothing,
};
