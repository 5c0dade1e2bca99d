//! Ninefold's own saved game: a JSON object with a puzzle, whose other fields list entries and marks.

use crate::format::ParseError;
use crate::format::record::{Fields, Move, Progress};
use crate::json::{Json, object};
use crate::{Cell, Digit};

/// The field that marks a saved game, and holds the version of its format.
pub const MARKER: &str = "ninefold_game";
const VERSION: u8 = 1;

/// One line of JSON. `puzzle` is the puzzle as one word.
pub fn write(puzzle: &str, progress: &[Move]) -> String {
    let item = |cell: Cell, key: &str, value: Json| {
        object! { "row" => cell.row() + 1, "column" => cell.column() + 1, key => value }
    };
    let mut entries = Vec::new();
    let mut marks = Vec::new();
    for written in progress {
        match *written {
            Move::Entry(cell, digit) => entries.push(item(cell, "digit", digit.get().into())),
            Move::Marks(cell, digits) => {
                marks.push(item(cell, "digits", digits.iter().map(Digit::get).collect()));
            }
        }
    }
    let game = object! {
        MARKER => VERSION,
        "puzzle" => puzzle,
        "entries" => Json::Array(entries),
        "marks" => Json::Array(marks),
    };
    game.to_string()
}

/// The entries and marks in the `fields` of the record on `line`, if it is a saved game.
pub fn read(fields: &Fields, line: u64) -> Option<Result<Progress, ParseError>> {
    let version = fields.get(MARKER)?;
    Some(progress(version, fields).map_err(|message| ParseError::new(line, 1, message)))
}

fn progress(version: &str, fields: &Fields) -> Result<Progress, String> {
    if version != VERSION.to_string() {
        return Err(format!(
            "expected a game of version {VERSION}, found {version:?}; a later release may read it"
        ));
    }
    let list = |name: &str, key: &str, read: fn(Cell, &Json) -> Option<Move>| {
        // A missing list is an empty one.
        let items = Json::parse(fields.get(name).unwrap_or("[]"));
        let moves = items.and_then(|items| {
            items
                .as_array()?
                .iter()
                .map(|item| read(cell(item)?, &item[key]))
                .collect::<Option<Progress>>()
        });
        moves.ok_or_else(|| {
            format!("expected {name:?} to list objects with row, column and {key}, from 1")
        })
    };
    let entries = list("entries", "digit", |cell, value| Some(Move::Entry(cell, digit(value)?)))?;
    let marks = list("marks", "digits", |cell, value| {
        Some(Move::Marks(cell, value.as_array()?.iter().map(digit).collect::<Option<_>>()?))
    })?;
    Ok([entries, marks].concat())
}

fn number(value: &Json) -> Option<u8> {
    value.as_u64()?.try_into().ok()
}

fn digit(value: &Json) -> Option<Digit> {
    Digit::new(number(value)?)
}

fn cell(item: &Json) -> Option<Cell> {
    let index = |key| number(&item[key])?.checked_sub(1);
    Some(Cell::new(index("row")?, index("column")?))
}
