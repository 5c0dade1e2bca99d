//! Text of other sizes and symbols than the classic ones.
//!
//! It sees each line before the classic parser does. Rows that may start a grid of another size are
//! held back, and handed on after all if they turn out not to.

mod block;
mod cells;
mod row;

pub(super) use block::Block;
pub(super) use cells::{Sign, is_whole, puzzle};

use super::options::Options;
use super::sink::Parsed;
use crate::format::{ParseError, Symbols};
use row::Row;

/// A whole puzzle on one line.
pub(super) struct Line<'a> {
    pub puzzle: Parsed,
    pub symbols: Option<Symbols>,
    pub rest: &'a str,
}

/// The puzzle of another size, or in other symbols, at the start of `text`, which is at `column`.
/// Near the classic length, a faulty one is left for the classic parser to describe.
pub(super) fn one_line<'a>(
    text: &'a str,
    line: u64,
    column: usize,
    options: &Options,
) -> Option<Line<'a>> {
    let start = text.len() - text.trim_start_matches([' ', '\t', '"', '\'']).len();
    let end =
        text[start..].find(|c| !row::is_symbol(c)).map_or(text.len(), |length| start + length);
    let first_field = start + text[start..].find('\t').unwrap_or(text.len() - start);
    let is_likely = |count: usize| match options.kind.order() {
        Some(order) => count == usize::from(order).pow(2) || count > 81 && is_whole(count),
        None => count >= 16 && is_whole(count),
    };
    let told = options
        .kind
        .order()
        .map(|order| usize::from(order).pow(2))
        .filter(|&it| it != 81 && it > 9);
    if let Some(cells) = told.filter(|cells| {
        (1..=3).contains(&cells.abs_diff(end - start))
            && text[start..end].contains(|c: char| c.is_ascii_digit() || c == '.')
    }) {
        let error = ParseError::new(
            line,
            column + end,
            format!("expected {cells} cells, found {}", end - start),
        );
        return Some(Line { puzzle: Err(error), symbols: None, rest: "" });
    }
    let (signs, end) = [end, text.len(), first_field].into_iter().find_map(|end| {
        let is_worth_a_look = end - start >= 9
            && (end - start != 81
                || text[start..end].contains(char::is_alphabetic)
                || options.symbols.is_some());
        let signs = Row::of(&text[..end], line, column).filter(|_| is_worth_a_look)?.signs;
        Some((signs, end)).filter(|(signs, _)| is_likely(signs.len()))
    })?;
    let (found, rest) = (puzzle(&signs, options), super::text::note(&text[end..]));
    let is_told = options.symbols.is_some() || options.kind.order().is_some();
    let all_are = |test: fn(char) -> bool| signs.iter().all(|sign| sign.is(test));
    let is_drawn =
        all_are(|c| !c.is_alphanumeric()) && !all_are(|c| c == '.') && signs.len() != 441;
    let is_own = match (&found, signs.len()) {
        (_, 81) if options.symbols.is_some() => options.has_odd_symbols(),
        (Ok((_, symbols)), 81) => *symbols == Symbols::Letters,
        (_, 81) => false,
        _ if is_told => true,
        // A rule drawn across the page.
        _ if is_drawn => false,
        // Without a high digit it may be a classic line that is too short or too long.
        (Ok((puzzle, _)), count @ ..144) => {
            let signs_of_size = [puzzle.clashes().is_empty(), !options.has_classic];
            puzzle.givens().iter().any(|&it| it > 9)
                || if count < 81 {
                    signs_of_size.contains(&true)
                } else {
                    signs_of_size == [true; 2]
                }
        }
        (Err(_), ..144) => false,
        _ => true,
    };
    let symbols = found.as_ref().ok().map(|(_, symbols)| *symbols);
    is_own.then(|| Line { puzzle: found.map(|(puzzle, _)| puzzle), symbols, rest })
}
