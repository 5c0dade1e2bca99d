//! Rows of named fields: CSV and JSONL.

use std::io::Write;

use super::{Writer, layout, sized};
use crate::format::characters::is_formula;
use crate::format::{Format, Record};
use crate::{Grid, Puzzle};

/// One field of a [row](Writer::row).
///
/// No part of the stable interface.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value<'a> {
    /// An empty field in CSV; left out in JSONL.
    Empty,
    /// A puzzle as [one word](Puzzle::to_text).
    Puzzle(&'a Puzzle),
    /// A full grid on one line.
    Grid(&'a Grid),
    /// Text. Control characters become spaces, and in CSV a formula gets a leading apostrophe.
    Text(&'a str),
    /// A whole number.
    Integer(u64),
    /// A number with at least one decimal place.
    Decimal(f64),
}

pub(super) fn columns_for(record: &Record) -> Vec<&str> {
    let mut columns = vec!["puzzle"];
    let own = record.fields().map(|(name, _)| name);
    let has_solution = record.solution().is_some() && record.tail().is_empty();
    let has_note = record.fields().next().is_none() && !has_solution;
    let others = has_solution.then_some("solution").into_iter().chain(["status"]);
    for name in own.chain(others).chain(has_note.then_some("note")) {
        if !columns.contains(&name) {
            columns.push(name);
        }
    }
    columns
}

/// The stated solution, unless `puzzle` is no longer the one that it was stated for.
pub(super) fn solution_of<'a>(puzzle: &Puzzle, source: Option<&'a Record>) -> Option<&'a Puzzle> {
    source.filter(|record| record.puzzle() == Some(puzzle))?.solution()?.ok()
}

fn without_controls(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn csv_text(out: &mut Vec<u8>, text: &str) {
    let mut text = without_controls(text);
    let is_number = text.parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula(&text) && !is_number {
        text.insert(0, '\'');
    }
    // Where the list separator is a semicolon, spreadsheets start a new cell at an unquoted one.
    if text.contains([',', ';', '"']) {
        text = format!("\"{}\"", text.replace('"', "\"\""));
    }
    out.extend_from_slice(text.as_bytes());
}

fn json_text(out: &mut Vec<u8>, text: &str) {
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\';
    if text.bytes().all(is_plain) {
        out.push(b'"');
        out.extend_from_slice(text.as_bytes());
        out.push(b'"');
    } else {
        let kept = text.replace(|c: char| c.is_control() && c != '\t', " ");
        out.extend_from_slice(serde_json::Value::from(kept).to_string().as_bytes());
    }
}

impl Writer {
    /// Writes one value for each of the [columns](Self::columns); missing ones are empty.
    ///
    /// JSONL gets an object, and CSV a row. Any other format gets the values with tabs between.
    ///
    /// No part of the stable interface.
    #[doc(hidden)]
    pub fn row(&self, out: &mut Vec<u8>, values: &[Value<'_>]) {
        if self.format == Format::Jsonl {
            let fields = self.columns.iter().zip(values);
            return self.object(out, fields.map(|(name, &value)| (name.as_str(), value, false)));
        }
        let (separator, count) = match self.format {
            Format::Csv => (b',', self.columns.len()),
            _ => (b'\t', values.len()),
        };
        for column in 0..count {
            if column > 0 {
                out.push(separator);
            }
            self.value(out, values.get(column).copied().unwrap_or(Value::Empty));
        }
        self.end_line(out);
    }

    /// Each field is a name, a value, and whether that value is text that is JSON already.
    fn object<'a>(
        &self,
        out: &mut Vec<u8>,
        fields: impl Iterator<Item = (&'a str, Value<'a>, bool)>,
    ) {
        out.push(b'{');
        let filled = fields.filter(|(_, value, _)| !matches!(value, Value::Empty));
        for (i, (name, value, is_json)) in filled.enumerate() {
            if i > 0 {
                out.push(b',');
            }
            json_text(out, name);
            out.push(b':');
            match value {
                Value::Text(json) if is_json => out.extend_from_slice(json.as_bytes()),
                Value::Puzzle(_) | Value::Grid(_) => {
                    out.push(b'"');
                    self.value(out, value);
                    out.push(b'"');
                }
                Value::Decimal(number) if !number.is_finite() => out.extend_from_slice(b"null"),
                _ => self.value(out, value),
            }
        }
        self.line(out, "}");
    }

    fn value(&self, out: &mut Vec<u8>, value: Value<'_>) {
        match (value, self.symbols) {
            (Value::Grid(it), Some(symbols)) => {
                return sized::cells(out, it.geometry(), it.digits(), symbols);
            }
            (Value::Puzzle(it), Some(symbols)) if Format::Line.can_hold(it) => {
                return sized::cells(out, it.geometry(), it.givens(), symbols);
            }
            _ => {}
        }
        match value {
            Value::Empty => {}
            Value::Puzzle(puzzle) if puzzle.is_classic() && puzzle.has_marks() => {
                layout::sukaku(out, puzzle)
            }
            Value::Puzzle(puzzle) if puzzle.is_classic() => layout::givens(out, puzzle),
            Value::Puzzle(puzzle) => out.extend_from_slice(puzzle.to_text().as_bytes()),
            Value::Grid(grid) => layout::solution(out, grid),
            Value::Text(text) => match self.format {
                Format::Csv => csv_text(out, text),
                Format::Jsonl => json_text(out, text),
                _ => out.extend_from_slice(without_controls(text).as_bytes()),
            },
            // Writing to a vector cannot fail.
            Value::Integer(number) => _ = write!(out, "{number}"),
            Value::Decimal(number) => _ = write!(out, "{number:?}"),
        }
    }

    /// A row with `value` in the first of the `wanted` columns that exists.
    pub(super) fn lone_value(&self, out: &mut Vec<u8>, wanted: &[&str], value: Value<'_>) {
        let place = |wanted: &&str| self.columns.iter().position(|name| name == wanted);
        let mut values = vec![Value::Empty; wanted.iter().find_map(place).unwrap_or(0)];
        values.push(value);
        self.row(out, &values);
    }

    pub(super) fn puzzle_row(&self, out: &mut Vec<u8>, puzzle: &Puzzle, source: Option<&Record>) {
        let text = |text| if str::is_empty(text) { Value::Empty } else { Value::Text(text) };
        let mut fields = vec![("puzzle", Value::Puzzle(puzzle), false)];
        let own = source.into_iter().flat_map(Record::typed_fields);
        fields.extend(own.map(|(field, value)| (field.name.as_str(), text(value), field.is_json)));
        if source.and_then(Record::puzzle).is_some_and(|it| it.clue_count() != puzzle.clue_count())
        {
            // These described the puzzle as it was.
            let is_stale =
                |name: &str| ["clues", "rating", "ep", "ed", "level", "technique"].contains(&name);
            fields
                .iter_mut()
                .filter(|field| is_stale(field.0))
                .for_each(|field| field.1 = Value::Empty);
        }
        let note = text(source.map_or("", Record::note));
        let solved = solution_of(puzzle, source).map(Puzzle::to_string);
        if fields.len() == 1 {
            let solution = solved.as_deref().filter(|_| note == Value::Empty);
            fields.push(("solution", solution.map_or(Value::Empty, Value::Text), false));
            fields.push(("note", note, false));
        }
        if self.format == Format::Jsonl {
            return self.object(out, fields.into_iter());
        }
        // Fields that have no column of their own still travel, in the note.
        let has_column = |name: &str| self.columns.iter().any(|column| column == name);
        if !fields.iter().all(|field| has_column(field.0)) {
            fields.insert(0, ("note", note, false));
        }
        let value = |column: &String| {
            fields.iter().find(|field| field.0 == column).map_or(Value::Empty, |field| field.1)
        };
        self.row(out, &self.columns.iter().map(value).collect::<Vec<_>>());
    }
}
