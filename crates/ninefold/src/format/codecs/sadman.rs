//! SadMan Sudoku's `.sdk` files: nine rows, or the sections `[Puzzle]`, `[State]` and `[PencilMarks]`.

use super::codec::Output;
use super::game::{CellState, SavedGame, digits};
use super::text::{nothing, status_line};
use crate::format::ParseError;
use crate::format::capacity::{Capacity, Clues, Sizes};
use crate::format::render::{Style, classic};
use crate::{DigitSet, Puzzle};

pub const OUTPUT: Output = Output {
    suffix: Some("sdk"),
    capacity: Capacity { sizes: Sizes::NineByNine, clues: Clues::Givens },
    is_multiline: true,
    begin: nothing,
    puzzle: |style, out, puzzle, _| write_rows(style, out, puzzle.givens()),
    grid: |style, out, grid| write_rows(style, out, grid.digits()),
    status: status_line,
    end: nothing,
};

fn write_rows(style: &Style, out: &mut Vec<u8>, digits: &[u8]) {
    for row in digits.chunks(9) {
        classic::cells(out, row, b'.');
        style.end_line(out);
    }
}

/// The game in a file that has a section of entries or of marks.
pub fn read(text: &str) -> Result<Option<SavedGame>, ParseError> {
    let state = section(text, "[State]");
    let marks = section(text, "[PencilMarks]");
    if state.is_none() && marks.is_none() {
        return Ok(None);
    }
    let puzzle = section(text, "[Puzzle]").map(|it| it.parse::<Puzzle>()).transpose()?;
    let state = state.map(|it| it.parse::<Puzzle>()).transpose()?;
    let mut cells = match state.as_ref().or(puzzle.as_ref()) {
        Some(digits) => SavedGame::from_digits(digits).cells,
        None => vec![CellState::default(); 81],
    };
    if let Some(marks) = marks {
        read_marks(&marks, &mut cells)?;
    }
    Ok(Some(SavedGame { puzzle, cells }))
}

/// The lines under a `[heading]`. Empty lines stand for those above, so that errors name the right line.
fn section(text: &str, heading: &str) -> Option<String> {
    let start = 1 + text.lines().position(|line| line.trim().eq_ignore_ascii_case(heading))?;
    let lines = text.lines().skip(start).take_while(|line| !line.trim_start().starts_with('['));
    Some("\n".repeat(start) + &lines.collect::<Vec<_>>().join("\n"))
}

/// Reads nine rows of nine fields, with commas between.
fn read_marks(section: &str, cells: &mut [CellState]) -> Result<(), ParseError> {
    let rows: Vec<_> =
        (1..).zip(section.lines()).filter(|(_, row)| !row.trim().is_empty()).collect();
    if !matches!(rows.len(), 0 | 9) {
        let message = format!("expected 9 rows of pencil marks, found {}", rows.len());
        return Err(ParseError::new(rows[0].0, 1, message));
    }
    for ((line, row), cells) in rows.into_iter().zip(cells.chunks_mut(9)) {
        let fields: Option<Vec<DigitSet>> = row.split(',').map(|it| digits(it.trim())).collect();
        let Some(fields) = fields.filter(|fields| fields.len() == 9) else {
            let message = "expected 9 fields of digits from 1 to 9, with commas between";
            return Err(ParseError::new(line, 1, message));
        };
        for (cell, marks) in cells.iter_mut().zip(fields) {
            cell.marks = marks;
        }
    }
    Ok(())
}
