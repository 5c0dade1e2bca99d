//! Ninefold's own saved form of a game: a JSON object that any reader of puzzles also takes.

use serde_json::{Value, json};

use super::{Game, GameError};
use crate::format::{Content, ParseError, Reader, Record};
use crate::{Cell, Digit};

/// The field that marks a saved game, and holds the form's version.
const MARKER: &str = "ninefold_game";
const VERSION: u8 = 1;

impl Game {
    /// The game as one line of JSON, which every later release will read.
    ///
    /// ```
    /// use ninefold::explain::Game;
    /// use ninefold::{Cell, Digit, Puzzle};
    ///
    /// let mut game = Game::new(Puzzle::from_givens(&[0; 81])?);
    /// game.set_entry(Cell::new(0, 1), Digit::new(3))?;
    /// assert_eq!(game.to_json().parse::<Game>()?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_json(&self) -> String {
        let (mut entries, mut marks) = (Vec::new(), Vec::new());
        for &cell in self.puzzle().geometry().cells() {
            let (row, column) = (cell.row() + 1, cell.column() + 1);
            if let Some(digit) = self.entry(cell) {
                entries.push(json!({ "row": row, "column": column, "digit": digit.get() }));
            }
            let digits: Vec<u8> = self.marks(cell).iter().map(Digit::get).collect();
            if !digits.is_empty() {
                marks.push(json!({ "row": row, "column": column, "digits": digits }));
            }
        }
        let puzzle = self.puzzle().to_text();
        json!({ MARKER: VERSION, "puzzle": puzzle, "entries": entries, "marks": marks }).to_string()
    }

    /// The game in `record`, if that was written by [`to_json`](Self::to_json) or is an f-puzzles
    /// document with entries. This reads streams of games; the reader must not skip notes.
    pub fn from_record(record: &Record) -> Result<Option<Self>, GameError> {
        let field = |name| record.fields().find(|field| field.0 == name).map(|field| field.1);
        let Some(puzzle) = record.puzzle() else { return Ok(None) };
        let mut game = Self::new(puzzle.clone());
        record.entries().iter().try_for_each(|&(cell, digit)| game.set_entry(cell, Some(digit)))?;
        let Some(version) = field(MARKER) else {
            return Ok((!record.entries().is_empty()).then_some(game));
        };
        let refuse = |message| GameError::from(ParseError::new(record.line(), 1, message));
        if version != VERSION.to_string() {
            let found = format!("found {version:?}; a later release may read it");
            return Err(refuse(format!("expected a game of version {VERSION}, {found}")));
        }
        let misshapen = |name, last| {
            refuse(format!("expected {name:?} to list objects with row, column and {last}, from 1"))
        };
        let entries = items(field("entries"), |item| digit(&item["digit"]));
        let marks =
            items(field("marks"), |item| item["digits"].as_array()?.iter().map(digit).collect());

        for (cell, digit) in entries.ok_or_else(|| misshapen("entries", "digit"))? {
            game.set_entry(cell, Some(digit))?;
        }
        for (cell, digits) in marks.ok_or_else(|| misshapen("marks", "digits"))? {
            game.set_marks(cell, digits)?;
        }
        Ok(Some(game))
    }
}

/// The one game in `text`, if that is in this form.
pub(super) fn read(text: &str) -> Result<Option<Game>, GameError> {
    if ![MARKER, "\"grid\"", "N4I"].iter().any(|sign| text.contains(sign)) {
        return Ok(None);
    }
    let mut records = Reader::new(text.as_bytes()).map_while(Result::ok);
    let Some(record) = records.next() else { return Ok(None) };
    match (record.content(), records.next()) {
        _ if !text.contains(MARKER) && record.entries().is_empty() => Ok(None),
        (Content::Error(error), _) => Err(error.clone().into()),
        (_, Some(more)) => {
            Err(ParseError::new(more.line(), 1, "expected one game, found more").into())
        }
        (_, None) => Game::from_record(&record),
    }
}

fn number(value: &Value) -> Option<u8> {
    value.as_u64()?.try_into().ok()
}

fn digit(value: &Value) -> Option<Digit> {
    Digit::new(number(value)?)
}

/// The cell and the `content` of each object in a list. A missing list is an empty one.
fn items<T>(list: Option<&str>, content: impl Fn(&Value) -> Option<T>) -> Option<Vec<(Cell, T)>> {
    let list: Vec<Value> = serde_json::from_str(list.unwrap_or("[]")).ok()?;
    let item = |item: &Value| {
        let [row, column] = ["row", "column"].map(|name| number(&item[name])?.checked_sub(1));
        Some((Cell::new(row?, column?), content(item)?))
    };
    list.iter().map(item).collect()
}
