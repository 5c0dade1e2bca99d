//! Cuts a row of CSV into its fields.

use std::borrow::Cow;

use crate::format::characters::is_formula;

pub(super) struct Field<'a> {
    pub text: Cow<'a, str>,
    /// The offset of the text in its row.
    pub at: usize,
}

impl Field<'_> {
    /// Empty, or part of the rule under a Markdown table's header.
    pub fn is_filler(&self) -> bool {
        self.text.bytes().all(|byte| matches!(byte, b'-' | b':'))
    }
}

/// The fields of `row`, and whether its last quote is still open. The `csv` crate is of no use
/// here: it gives no field's place, and lets one stray quote swallow the rows after it.
pub(super) fn split(row: &str, delimiter: u8) -> (Vec<Field<'_>>, bool) {
    let find =
        |byte, from: usize| memchr::memchr(byte, &row.as_bytes()[from..]).map(|at| from + at);
    let (mut fields, mut at) = (Vec::with_capacity(8), 0);
    loop {
        at = row.len() - row[at..].trim_start_matches(' ').len();
        let mut quoted = None;
        if row[at..].starts_with('"') {
            let mut close = find(b'"', at + 1);
            while let Some(doubled) = close.filter(|&close| row[close + 1..].starts_with('"')) {
                close = find(b'"', doubled + 2);
            }
            let Some(close) = close else {
                fields.push(Field { text: row[at + 1..].into(), at: at + 1 });
                return (fields, true);
            };
            let inside = &row[at + 1..close];
            let text = if inside.contains('"') {
                inside.replace("\"\"", "\"").into()
            } else {
                inside.into()
            };
            quoted = Some(Field { text, at: at + 1 });
            at = close;
        }
        let end = find(delimiter, at);
        let bare = || Field { text: row[at..end.unwrap_or(row.len())].trim_end().into(), at };
        fields.push(quoted.unwrap_or_else(bare));
        let Some(end) = end else { return (fields, false) };
        at = end + 1;
    }
}

pub(super) fn has_paired_quotes(text: &str) -> bool {
    text.matches('"').count().is_multiple_of(2)
}

/// Takes off the apostrophe that keeps spreadsheets from running a field as a formula.
pub(super) fn without_guard(text: &str) -> &str {
    let guarded = text.strip_prefix('\'');
    guarded.filter(|rest| is_formula(rest)).unwrap_or(text)
}
