//! A puzzle whose cells are written out in one CSV field, JSON string or XML attribute.

use super::context::Context;
use super::found::Parsed;
use super::{classic, other_sizes, plain};

/// Whether `text` was meant as the cells of a whole puzzle.
pub fn holds_cells(text: &str) -> bool {
    let is_other_size = || {
        let found = other_sizes::one_line(text, 1, 1, &Context::default());
        found.is_some_and(|found| found.rest.is_empty())
    };
    plain::puzzle(text.as_bytes()).is_some()
        || text.len() >= 16 && is_other_size()
        || classic::holds_puzzle(text)
}

/// The puzzle in `text`, which starts at `column` of `line`.
pub fn cells(text: &str, line: u64, column: usize, context: &Context) -> Parsed {
    if let Some(puzzle) = plain::puzzle(text.as_bytes()).filter(|_| !context.has_other_symbols()) {
        return Ok(puzzle);
    }
    match other_sizes::one_line(text, line, column, context) {
        Some(found) => found.puzzle,
        None => classic::field(text, line, column),
    }
}
