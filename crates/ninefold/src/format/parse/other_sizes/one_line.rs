//! Finds a whole puzzle of another size, or in other symbols, on one line.

use std::ops::Range;

use super::cells::{SAMURAI_SQUARE, fills_a_grid, puzzle};
use super::row::{self, Row};
use crate::format::parse::context::Context;
use crate::format::parse::found::Parsed;
use crate::format::parse::note;
use crate::format::{ParseError, Symbols};
use crate::{DigitSet, Geometry, Puzzle};

/// The cells of a 12x12 grid. A line this long is no faulty classic puzzle.
const SURELY_NOT_CLASSIC: usize = 144;

/// A whole puzzle on one line.
pub struct Line<'a> {
    pub puzzle: Parsed,
    pub symbols: Option<Symbols>,
    /// The bytes of the text that hold the cells.
    pub span: Range<usize>,
    pub rest: &'a str,
}

/// The puzzle, if `word` has a character for each digit of each cell of a grid that is not 9x9, as
/// `sukaku` has: the digit in its own place, or a dot. Every cell must have a candidate.
///
/// Such a line for a 4x4 is as long as an 8x8, but as one its givens would always clash.
fn pencil_marks(word: &str) -> Option<Puzzle> {
    let size = (4..=25).find(|&size| size != 9 && usize::from(size).pow(3) == word.len())?;
    let geometry = Geometry::standard(size).ok()?;
    let marks_of = |cell: &[u8]| {
        let mut marks = DigitSet::EMPTY;
        for (digit, &symbol) in geometry.digits().iter().zip(cell) {
            match char::from(symbol) {
                '.' => {}
                own if own == digit.symbol() => marks.insert(digit),
                _ => return None,
            }
        }
        (!marks.is_empty()).then_some(marks)
    };
    let marks: Option<Vec<_>> = word.as_bytes().chunks(size.into()).map(marks_of).collect();
    Puzzle::new_marked(&geometry, &marks?).ok()
}

/// The puzzle of another size, or in other symbols, at the start of `text`, which is at `column`.
/// Near the classic length, a faulty one is left for the classic parser to describe.
pub fn one_line<'a>(
    text: &'a str,
    line: u64,
    column: usize,
    context: &Context,
) -> Option<Line<'a>> {
    let start = text.len() - text.trim_start_matches([' ', '\t', '"', '\'']).len();
    let end =
        text[start..].find(|c| !row::is_symbol(c)).map_or(text.len(), |length| start + length);
    if let Some(puzzle) = pencil_marks(&text[start..end]) {
        let rest = note::trimmed(&text[end..]);
        return Some(Line { puzzle: Ok(puzzle), symbols: None, span: start..end, rest });
    }
    let first_field = start + text[start..].find('\t').unwrap_or(text.len() - start);
    let is_likely = |count: usize| match context.kind.stated_size() {
        Some(size) => count == usize::from(size).pow(2) || count > 81 && fills_a_grid(count),
        None => count >= 16 && fills_a_grid(count),
    };
    let expected_cells = context
        .kind
        .stated_size()
        .map(|size| usize::from(size).pow(2))
        .filter(|&it| it != 81 && it > 9);
    if let Some(cells) = expected_cells.filter(|cells| {
        (1..=3).contains(&cells.abs_diff(end - start))
            && text[start..end].contains(|c: char| c.is_ascii_digit() || c == '.')
    }) {
        let error = ParseError::new(
            line,
            column + end,
            format!("expected {cells} cells, found {}", end - start),
        );
        return Some(Line { puzzle: Err(error), symbols: None, span: start..end, rest: "" });
    }
    // The cells may be the first word, the whole line, or what comes before the first tab.
    let (cells, end) = [end, text.len(), first_field].into_iter().find_map(|end| {
        let is_worth_a_look = end - start >= 9
            && (end - start != 81
                || text[start..end].contains(char::is_alphabetic)
                || context.symbols.is_some());
        let cells = Row::of(&text[..end], line, column).filter(|_| is_worth_a_look)?.cells;
        Some((cells, end)).filter(|(cells, _)| is_likely(cells.len()))
    })?;
    let found = puzzle(&cells, context);
    let rest = note::trimmed(&text[end..]);
    let is_stated = context.symbols.is_some() || context.kind.stated_size().is_some();
    let all_are = |test: fn(char) -> bool| cells.iter().all(|cell| cell.is(test));
    let is_drawn = all_are(|c| !c.is_alphanumeric())
        && !all_are(|c| c == '.')
        && cells.len() != SAMURAI_SQUARE;
    let is_other_size = match (&found, cells.len()) {
        (_, 81) if context.symbols.is_some() => context.has_other_symbols(),
        (Ok((_, symbols)), 81) => *symbols == Symbols::Letters,
        (_, 81) => false,
        _ if is_stated => true,
        // A dividing line.
        _ if is_drawn => false,
        // Without a high digit it may be a classic line that is too short or too long.
        (Ok((puzzle, _)), count @ ..SURELY_NOT_CLASSIC) => {
            let has_high_digit = puzzle.givens().iter().any(|&it| it > 9);
            let is_sound = puzzle.clashes().is_empty();
            if count < 81 {
                has_high_digit || is_sound || !context.has_classic
            } else {
                has_high_digit || is_sound && !context.has_classic
            }
        }
        (Err(_), ..SURELY_NOT_CLASSIC) => false,
        _ => true,
    };
    let symbols = found.as_ref().ok().map(|(_, symbols)| *symbols);
    is_other_size.then(|| Line {
        puzzle: found.map(|(puzzle, _)| puzzle),
        symbols,
        span: start..end,
        rest,
    })
}
