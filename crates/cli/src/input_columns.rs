//! Carries the input's own fields into CSV and JSONL output, after the command's columns.

use ninefold::format::{Record, Value};

use crate::io::input::Input;

const NOTE: &str = "note";

/// The fields of CSV or JSON input other than the puzzle.
pub struct InputColumns {
    names: Vec<String>,
}

fn text_or_empty(text: &str) -> Value<'_> {
    if text.is_empty() { Value::Empty } else { Value::Text(text) }
}

impl InputColumns {
    /// Takes the names from the first puzzle's record.
    pub fn of(input: &Input<'_>) -> Self {
        let names = match input.sample().iter().find(|record| record.puzzle().is_some()) {
            Some(record) => record.fields().map(|(name, _)| name.to_owned()).collect(),
            None => Vec::new(),
        };
        Self { names }
    }

    /// The command's `own` columns, then the note, then the input's, renamed where they collide.
    pub fn columns_after(&self, own: &[&str]) -> Vec<String> {
        let own = [own, &[NOTE]].concat();
        let mut columns: Vec<String> = own.iter().map(|&name| name.to_owned()).collect();
        for name in &self.names {
            let collides = own.contains(&name.as_str());
            columns.push(if collides { format!("input_{name}") } else { name.clone() });
        }
        columns
    }

    /// The values of the note and of the input's columns. The note is left empty if every field of
    /// the record has a column, since it would only repeat them.
    pub fn values<'r>(&self, record: &'r Record) -> impl Iterator<Item = Value<'r>> {
        let has_column = |(name, _)| self.names.iter().any(|column| column == name);
        let is_in_columns = record.fields().next().is_some() && record.fields().all(has_column);
        let note = if is_in_columns { "" } else { record.note() };
        let fields = self.names.iter().map(move |column| {
            record.fields().find(|(name, _)| name == column).map_or("", |(_, value)| value)
        });
        std::iter::once(note).chain(fields).map(text_or_empty)
    }
}
