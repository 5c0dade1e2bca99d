//! Takes the labels and margins off nine rows, and reads the puzzle inside.

use super::row::Row;
use crate::format::parse::cell::{self, CellValue, EMPTY, Token};
use crate::format::parse::found::Parsed;
use crate::format::{Format, ParseError};

type Cells<'a> = Vec<Vec<&'a Token>>;

/// The puzzle in nine rows, and the format that they are in.
pub(super) fn read(rows: &[&Row], is_marks: bool) -> (Parsed, Format) {
    // One faulty row should not change the shape in which a whole file is answered.
    let usual = if rows[1].format == rows[2].format { rows[1].format } else { rows[0].format };
    let cells = match nine_columns(rows) {
        Ok(cells) => cells.concat(),
        Err(error) => return (Err(error), usual),
    };
    let is_marks = is_marks || cell::are_marks(&cells, usual == Format::Pretty);
    let is_bare = rows.iter().all(|row| row.tokens.len() == 9);
    let format = if is_marks {
        Format::Marks
    } else if is_bare {
        usual
    } else {
        Format::Pretty
    };
    (cell::assemble(&cells, is_marks), format)
}

/// The nine cells of each row, without labels, margins and spacers.
fn nine_columns<'a>(rows: &[&'a Row]) -> Result<Cells<'a>, ParseError> {
    let is_nine = |cells: &Cells| cells.iter().all(|row| row.len() == 9);
    let mut cells: Cells = rows.iter().map(|row| row.tokens.iter().collect()).collect();
    if is_nine(&cells) {
        return Ok(cells);
    }
    // Margins, bullets, and borders drawn with what is a blank elsewhere.
    if let Some(filled) =
        [EMPTY, '-', '*', '.'].into_iter().find_map(|spare| without_spare_columns(&cells, spare))
    {
        return Ok(filled);
    }
    strip_labels(&mut cells);
    let has_spacers = |row: &Vec<&Token>| row.len() == 11 && row[3].is_empty() && row[7].is_empty();
    if cells.iter().all(has_spacers) {
        for row in &mut cells {
            *row = [&row[..3], &row[4..7], &row[8..]].concat();
        }
    }
    let is_filled = |token: &&Token| !token.is_empty();
    let first = cells.iter().filter_map(|row| row.iter().position(is_filled)).min();
    let last = cells.iter().filter_map(|row| row.iter().rposition(is_filled)).max();
    let width = cells.iter().map(Vec::len).min().unwrap_or(0);
    // The widths of left margin that would keep every filled cell within nine columns.
    let mut margins = (0..width.saturating_sub(8)).filter(|&margin| {
        first.into_iter().chain(last).all(|at| (margin..margin + 9).contains(&at))
    });
    match (margins.next(), margins.next()) {
        (Some(margin), None) => {
            Ok(cells.iter().map(|row| row[margin..margin + 9].to_vec()).collect())
        }
        (Some(_), Some(_)) => {
            let message = format!(
                "expected 9 columns, found {} with empty ones at both ends; write blanks as 0",
                cells[0].len()
            );
            Err(ParseError::new(rows[0].line, 1, message))
        }
        (None, _) => Err(wrong_width(rows)),
    }
}

/// The cells, if every row fills the same nine columns and has only `spare` in the others.
fn without_spare_columns<'a>(cells: &Cells<'a>, spare: char) -> Option<Cells<'a>> {
    let used = |row: &[&Token]| {
        (0..row.len()).filter(|&at| row[at].value != CellValue::Blank(spare)).collect::<Vec<_>>()
    };
    let columns = used(&cells[0]);
    (columns.len() == 9 && cells.iter().all(|row| used(row) == columns))
        .then(|| cells.iter().map(|row| columns.iter().map(|&at| row[at]).collect()).collect())
}

/// Labels count up or down the rows, as `1`, `A`, `r1` or `1.`, on either side.
fn strip_labels(cells: &mut Cells) {
    let has_room = |cells: &Cells, width: usize| cells.iter().all(|row| row.len() >= 9 + width);
    if has_room(cells, 1) && are_labels(cells.iter().map(|row| row[row.len() - 1].label())) {
        let is_left_too = are_labels(cells.iter().map(|row| row[0].label()));
        if !is_left_too || has_room(cells, 2) {
            for row in cells.iter_mut() {
                row.pop();
            }
        }
    }
    let is_constant = |cells: &Cells, at: usize| {
        cells.iter().all(|row| row[at].value == cells[0][at].value && !row[at].is_empty())
    };
    let counts = |cells: &Cells, at: usize| are_labels(cells.iter().map(|row| row[at].label()));
    let is_pair = has_room(cells, 2)
        && (counts(cells, 0) && is_constant(cells, 1) || is_constant(cells, 0) && counts(cells, 1));
    let width = if is_pair { 2 } else { usize::from(has_room(cells, 1) && counts(cells, 0)) };
    for row in cells {
        row.drain(..width);
    }
}

fn are_labels(labels: impl Iterator<Item = Option<char>>) -> bool {
    let Some(labels) = labels.collect::<Option<String>>() else { return false };
    let labels = labels.to_ascii_uppercase();
    ["012345678901234567", "9876543210", "ABCDEFGHI", "ABCDEFGHJ", "ABCDEFGHK"]
        .iter()
        .any(|run| run.contains(&labels))
}

/// Blames the first row that differs from most, so that labels do not hide the faulty one.
fn wrong_width(rows: &[&Row]) -> ParseError {
    let count = |width: usize| rows.iter().filter(|row| row.tokens.len() == width).count();
    let usual = [11, 10, 9]
        .into_iter()
        .max_by_key(|&width| count(width))
        .filter(|&w| count(w) * 2 > rows.len());
    let odd = rows.iter().find(|row| {
        row.tokens.len() != usual.unwrap_or(9) && (count(9) < 2 || row.tokens.len() != 9)
    });
    let (row, labels) = match odd {
        Some(row) => (row, usual.unwrap_or(9) - 9),
        None => (rows.iter().find(|row| row.tokens.len() != 9).unwrap_or(&rows[0]), 0),
    };
    let column = row.tokens.get(9 + labels).map_or(row.end, |token| token.column);
    let found = row.tokens.len().saturating_sub(labels);
    ParseError::new(row.line, column, format!("expected 9 cells in this row, found {found}"))
}
