//! Reading puzzles and games from text.

use std::io;

use ninefold::Puzzle;
use ninefold::explain::Game;
use ninefold::format::{Content, Format, Reader, Record, Symbols};
use ninefold::rules::Kind;

use crate::options::options;
use crate::{Cause, Failure};

options! {
    /// What to expect of the input.
    pub struct ReadOptions {
        /// The input's format. By default it is recognised.
        format: Format,
        /// How digits are written: digits (1-9A-P), hex (0-F), letters or numbers. By default that
        /// is recognised.
        symbols: Symbols,
    }
}

impl ReadOptions {
    /// A reader of `input` with these options.
    pub fn reader<R: io::Read>(&self, input: R, kind: Kind) -> Reader<R> {
        let mut reader = Reader::new(input).kind(kind);
        if let Some(format) = self.format {
            reader = reader.format(format);
        }
        if let Some(symbols) = self.symbols {
            reader = reader.symbols(symbols);
        }
        reader
    }
}

fn unreadable(line: u64, message: impl std::fmt::Display) -> Failure {
    Failure::new(Cause::Unreadable(Some((line, 1))), message)
}

/// The record's puzzle, or the reason why it has none.
pub fn puzzle_of(record: Record) -> Result<Puzzle, Failure> {
    let line = record.line();
    match record.into_content() {
        Content::Puzzle(puzzle) => Ok(puzzle),
        Content::Error(error) => Err(error.into()),
        Content::Status(status) => {
            Err(unreadable(line, format_args!("expected a puzzle, found \"{status}\"")))
        }
    }
}

/// The only puzzle in `text`, and the symbols that it is written in unless those are the usual.
pub fn puzzle_and_symbols(text: &str, kind: Kind) -> Result<(Puzzle, Option<Symbols>), Failure> {
    // A reader takes longer to set up than a classic line does to solve.
    if text.len() == 81
        && kind == Kind::new()
        && let Ok(puzzle) = text.parse::<Puzzle>()
        && puzzle.is_classic()
    {
        return Ok((puzzle, None));
    }
    let mut reader = Reader::new(text.as_bytes()).kind(kind).skip_notes();
    // Reading from memory has no I/O errors.
    let mut next = || reader.next().and_then(Result::ok);
    let first = next().ok_or_else(|| unreadable(1, "expected one puzzle, found nothing"))?;
    let puzzle = puzzle_of(first)?;
    if let Some(second) = next() {
        return Err(unreadable(second.line(), "expected one puzzle, found a second record"));
    }
    Ok((puzzle, reader.found_symbols().filter(|&symbols| symbols != Symbols::Digits)))
}

/// What to add to "no solution" or "several solutions" where a record may hide rules.
pub const HIDDEN_RULES: &str = "; its drawings or text may hold rules that were not checked";

/// The first record of `text`.
pub fn first_record(text: &str, kind: Kind) -> Option<Record> {
    Reader::new(text.as_bytes()).kind(kind).flatten().next()
}

/// Whether the first record of `text` may hold rules that its puzzle lacks.
pub fn may_hide_rules(text: &str, kind: Kind) -> bool {
    first_record(text, kind).is_some_and(|it| it.may_hide_rules())
}

/// The only puzzle in `text`.
pub fn puzzle(text: &str, kind: Kind) -> Result<Puzzle, Failure> {
    puzzle_and_symbols(text, kind).map(|(puzzle, _)| puzzle)
}

/// The saved game in `text`, or else a new game of its puzzle.
pub fn game(text: &str, kind: Kind) -> Result<Game, Failure> {
    match Game::from_saved(text)? {
        Some(saved) => with_kind(saved, kind),
        None => puzzle(text, kind).map(Game::new),
    }
}

/// The same entries and marks, under the rules of `kind` as well.
fn with_kind(saved: Game, kind: Kind) -> Result<Game, Failure> {
    if kind == Kind::new() {
        return Ok(saved);
    }
    let puzzle = kind.apply(saved.puzzle()).map_err(|why| unreadable(1, why))?;
    let mut game = Game::new(puzzle);
    for &cell in saved.puzzle().geometry().cells() {
        game.set_entry(cell, saved.entry(cell))?;
        game.set_marks(cell, saved.marks(cell))?;
    }
    Ok(game)
}
