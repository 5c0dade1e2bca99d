//! The puzzle in one CSV field or JSON string: its cells, or a link.

use super::links::{LONGEST_CREDIT, Word};
use crate::format::parse::context::Context;
use crate::format::parse::field::{cells, holds_cells};
use crate::format::parse::found::Parsed;
use crate::format::parse::plain;

/// Whether `text` was meant as a whole puzzle.
pub(super) fn holds_puzzle(text: &str) -> bool {
    text.len() > LONGEST_CREDIT && Word::recognise(text).is_some() || holds_cells(text)
}

/// The puzzle in `text`, which starts at `column` of `line`.
pub(super) fn puzzle(text: &str, line: u64, column: usize, context: &Context) -> Parsed {
    if let Some(puzzle) = plain::puzzle(text.as_bytes()).filter(|_| !context.has_other_symbols()) {
        return Ok(puzzle);
    }
    let linked = Word::recognise(text).and_then(|word| word.read(line, column).puzzle);
    linked.unwrap_or_else(|| cells(text, line, column, context))
}
