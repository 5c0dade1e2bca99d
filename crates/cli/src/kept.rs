//! Carries the input's own fields into CSV and JSONL rows that have columns of their own.

use ninefold::format::{Record, Value};

use crate::io::input::Input;

const NOTE: &str = "note";

/// The names of the other fields of CSV or JSON input.
pub struct Kept(Vec<String>);

fn text(text: &str) -> Value<'_> {
    if text.is_empty() { Value::Empty } else { Value::Text(text) }
}

impl Kept {
    pub fn of(input: &Input<'_>) -> Self {
        let first = input.sample().iter().find(|record| record.puzzle().is_some());
        Self(first.into_iter().flat_map(Record::fields).map(|(name, _)| name.to_owned()).collect())
    }

    /// The command's `own` columns, then the note, then the input's, renamed where they collide.
    pub fn columns_after(&self, own: &[&str]) -> Vec<String> {
        let own = [own, &[NOTE]].concat();
        let column = |field: &String| {
            if own.contains(&field.as_str()) { format!("input_{field}") } else { field.clone() }
        };
        own.iter().map(|&name| name.to_owned()).chain(self.0.iter().map(column)).collect()
    }

    /// The values for the columns after the command's own.
    pub fn values<'r>(&self, record: &'r Record) -> impl Iterator<Item = Value<'r>> {
        let has_column = |(name, _)| self.0.iter().any(|it| it == name);
        let is_in_columns = record.fields().next().is_some() && record.fields().all(has_column);
        let field = |name: &String| record.fields().find(|field| field.0 == name);
        let fields = self.0.iter().map(move |name| field(name).map_or("", |field| field.1));
        [if is_in_columns { "" } else { record.note() }].into_iter().chain(fields).map(text)
    }
}
