//! What follows a puzzle on its line: a note, which may start with a solution.

use std::ops::Range;

use super::found::Found;
use super::plain;
use super::sink::Sink;
use crate::Puzzle;
use crate::format::Format;
use crate::format::record::Note;

/// `rest` without the quotes, brackets and commas that belong to the puzzle before it.
pub fn trimmed(rest: &str) -> &str {
    let rest = rest.trim_start_matches(['"', '\'', '`', ']', ')', '}']).trim_end();
    if rest.chars().all(|c| matches!(c, ',' | ';' | '|' | ' ')) { "" } else { rest }
}

/// The 81 plain cells at the start of `text`, and where they stand.
pub fn classic_grid(text: &str) -> Option<(Puzzle, Range<usize>)> {
    let (cells, after) = text.as_bytes().split_at_checked(81)?;
    if after.first().is_some_and(u8::is_ascii_digit) {
        return None;
    }
    Some((plain::puzzle(cells)?, 0..81))
}

/// Emits `puzzle` with its `note`. If `find_grid` finds a full grid of the same size at the start of
/// the note, that is the stated solution.
pub fn emit(
    sink: &mut Sink,
    line: u64,
    format: Format,
    puzzle: Puzzle,
    note: &str,
    find_grid: impl Fn(&str) -> Option<(Puzzle, Range<usize>)>,
) {
    if note.is_empty() || !sink.context.wants_extras() {
        return sink.puzzle(line, format, Ok(puzzle));
    }
    let start = note.len() - note.trim_start_matches(['\t', ' ', ',', ';', ':', '|', '"']).len();
    let is_full =
        |grid: &Puzzle| !grid.givens().contains(&0) && grid.givens().len() == puzzle.givens().len();
    let (solution, span) = find_grid(&note[start..]).filter(|(grid, _)| is_full(grid)).unzip();
    let note = Note::new(note, span.map(|span| start + span.start..start + span.end));
    sink.record(line, format, Found { solution: solution.map(Ok), note, ..Found::of(Ok(puzzle)) });
}
