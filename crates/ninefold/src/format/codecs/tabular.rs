//! Writes rows of named fields: CSV and JSONL.

use std::io::Write;

use super::codec::Output;
use super::text::nothing;
use crate::format::capacity::{Capacity, Clues, Sizes};
use crate::format::characters::{is_formula, without_controls};
use crate::format::record::ValueType;
use crate::format::render::{Style, any_size, classic};
use crate::format::{Format, Record};
use crate::json::Json;
use crate::{Grid, Puzzle};

pub const CSV: Output = Output {
    suffix: Some("csv"),
    capacity: Capacity { sizes: Sizes::Any, clues: Clues::MarksOrLink },
    is_multiline: false,
    begin: |style, out| {
        let names: Vec<_> = style.columns.iter().map(|name| Value::Text(name)).collect();
        row(style, out, &names);
    },
    puzzle: puzzle_row,
    grid: |style, out, grid| {
        lone_value(style, out, &["solution", "grid", "puzzle"], Value::Grid(grid))
    },
    status: |style, out, status| lone_value(style, out, &["status"], Value::Text(status.name())),
    end: nothing,
};

pub const JSONL: Output = Output { suffix: Some("jsonl"), begin: nothing, ..CSV };

/// Fields that describe a puzzle's clues, and so are wrong once those have changed.
const ABOUT_THE_CLUES: [&str; 7] = ["clues", "rating", "ep", "ed", "level", "technique", "minutes"];

/// One field of a [row](crate::format::Writer::row).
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
    /// Valid JSON on one line. JSONL holds it as it is, and other formats as text.
    Json(&'a str),
}

impl Record {
    /// The [fields](Self::fields), with [`Value::Json`] for what was no string in JSON.
    pub fn values(&self) -> impl Iterator<Item = (&str, Value<'_>)> {
        self.typed_fields().map(|(column, text)| match column.value_type {
            ValueType::Json => (column.name(), Value::Json(text)),
            ValueType::Text => (column.name(), text_or_empty(text)),
        })
    }
}

struct Field<'a> {
    name: &'a str,
    value: Value<'a>,
}

impl<'a> Field<'a> {
    fn new(name: &'a str, value: Value<'a>) -> Self {
        Self { name, value }
    }
}

/// The columns that let records like this one keep their own fields.
pub fn columns_for(record: &Record) -> Vec<&str> {
    let has_solution = record.solution().is_some() && record.note_with_separator().is_empty();
    let mut wanted: Vec<&str> = record.fields().map(|(name, _)| name).collect();
    let has_note = wanted.is_empty() && !has_solution;
    wanted.extend(has_solution.then_some("solution"));
    wanted.push("status");
    wanted.extend(has_note.then_some("note"));
    let mut columns = vec!["puzzle"];
    for name in wanted {
        if !columns.contains(&name) {
            columns.push(name);
        }
    }
    columns
}

pub fn csv_text(out: &mut Vec<u8>, text: &str) {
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

pub fn json_text(out: &mut Vec<u8>, text: &str) {
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\';
    if text.bytes().all(is_plain) {
        out.push(b'"');
        out.extend_from_slice(text.as_bytes());
        out.push(b'"');
    } else {
        let kept = text.replace(|c: char| c.is_control() && c != '\t', " ");
        out.extend_from_slice(Json::from(kept).to_string().as_bytes());
    }
}

/// One value for each column: an object in JSONL, a row in CSV, and otherwise with tabs between.
pub fn row(style: &Style, out: &mut Vec<u8>, values: &[Value<'_>]) {
    if style.format == Format::Jsonl {
        let fields = style.columns.iter().zip(values);
        return object(style, out, fields.map(|(name, &value)| Field::new(name, value)));
    }
    let (separator, count) = match style.format {
        Format::Csv => (b',', style.columns.len()),
        _ => (b'\t', values.len()),
    };
    for column in 0..count {
        if column > 0 {
            out.push(separator);
        }
        write_value(style, out, values.get(column).copied().unwrap_or(Value::Empty));
    }
    style.end_line(out);
}

fn object<'a>(style: &Style, out: &mut Vec<u8>, fields: impl Iterator<Item = Field<'a>>) {
    out.push(b'{');
    let filled = fields.filter(|field| !matches!(field.value, Value::Empty));
    for (at, Field { name, value }) in filled.enumerate() {
        if at > 0 {
            out.push(b',');
        }
        json_text(out, name);
        out.push(b':');
        match value {
            Value::Json(json) => out.extend_from_slice(json.as_bytes()),
            Value::Puzzle(_) | Value::Grid(_) => {
                out.push(b'"');
                write_value(style, out, value);
                out.push(b'"');
            }
            Value::Decimal(number) if !number.is_finite() => out.extend_from_slice(b"null"),
            _ => write_value(style, out, value),
        }
    }
    style.line(out, "}");
}

fn write_value(style: &Style, out: &mut Vec<u8>, value: Value<'_>) {
    match value {
        Value::Empty => {}
        Value::Puzzle(puzzle) => match style.symbols {
            Some(symbols) if Format::Line.can_hold(puzzle) => {
                any_size::cells(out, puzzle.geometry(), puzzle.givens(), symbols)
            }
            _ if !puzzle.is_classic() => out.extend_from_slice(puzzle.to_text().as_bytes()),
            _ if puzzle.has_marks() => classic::sukaku(out, puzzle),
            _ => classic::givens(out, puzzle),
        },
        Value::Grid(grid) => match style.symbols {
            Some(symbols) => any_size::cells(out, grid.geometry(), grid.digits(), symbols),
            None => classic::solution(out, grid),
        },
        Value::Text(text) | Value::Json(text) => match style.format {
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
fn lone_value(style: &Style, out: &mut Vec<u8>, wanted: &[&str], value: Value<'_>) {
    let place = |wanted: &&str| style.columns.iter().position(|name| name == wanted);
    let mut values = vec![Value::Empty; wanted.iter().find_map(place).unwrap_or(0)];
    values.push(value);
    row(style, out, &values);
}

fn text_or_empty(text: &str) -> Value<'_> {
    if text.is_empty() { Value::Empty } else { Value::Text(text) }
}

fn puzzle_row(style: &Style, out: &mut Vec<u8>, puzzle: &Puzzle, source: Option<&Record>) {
    let mut fields = vec![Field::new("puzzle", Value::Puzzle(puzzle))];
    if let Some(record) = source {
        let has_other_clues =
            record.puzzle().is_some_and(|old| old.clue_count() != puzzle.clue_count());
        for (name, value) in record.values() {
            let is_stale = has_other_clues && ABOUT_THE_CLUES.contains(&name);
            fields.push(Field::new(name, if is_stale { Value::Empty } else { value }));
        }
    }
    let note = text_or_empty(source.map_or("", Record::note));
    let solution = source.and_then(|record| record.solution_of(puzzle)).map(Puzzle::to_string);
    if fields.len() == 1 {
        // A note would already spell the solution out.
        let solution = solution.as_deref().filter(|_| note == Value::Empty);
        fields.push(Field::new("solution", solution.map_or(Value::Empty, Value::Text)));
        fields.push(Field::new("note", note));
    }
    if style.format == Format::Jsonl {
        return object(style, out, fields.into_iter());
    }
    // Fields that have no column of their own are still written, in the note.
    let has_column = |field: &Field| style.columns.iter().any(|column| column == field.name);
    if !fields.iter().all(has_column) {
        fields.insert(0, Field::new("note", note));
    }
    let value = |column: &String| {
        fields.iter().find(|field| field.name == column).map_or(Value::Empty, |field| field.value)
    };
    row(style, out, &style.columns.iter().map(value).collect::<Vec<_>>());
}
