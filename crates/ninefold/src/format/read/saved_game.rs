//! Reads a whole input as one game in progress.

use super::reader::Reader;
use super::source::Source;
use crate::Puzzle;
use crate::format::codecs::game::SavedGame;
use crate::format::codecs::{game_json, read_game};
use crate::format::{Content, ParseError, Record};

/// Far more text than any game needs.
const MOST_BYTES: usize = 64 << 20;

/// The game in `input`, if that is in a form that tells givens from entries.
pub(crate) fn saved_game(input: &[u8]) -> Result<Option<Record>, ParseError> {
    // A file that is not text is no game. Whoever reads it for puzzles will report it.
    let Ok(text) = text_of(input) else { return Ok(None) };
    if let Some(record) = game_in_json(&text)? {
        return Ok(Some(record));
    }
    let Some(game) = read_game(&text)? else { return Ok(None) };
    game.puzzle.clone().map(|puzzle| game.record(1, puzzle)).transpose()
}

/// The entries and marks in `input`, as a game of `puzzle`. A game in JSON keeps its own puzzle.
pub(crate) fn game_state(input: &[u8], puzzle: &Puzzle) -> Result<Record, ParseError> {
    let text = text_of(input)?;
    if let Some(record) = game_in_json(&text)? {
        return Ok(record);
    }
    let game = match read_game(&text)? {
        Some(game) => game,
        None => SavedGame::from_digits(&text.parse()?),
    };
    game.record(1, puzzle.clone())
}

fn text_of(input: &[u8]) -> Result<String, ParseError> {
    let text =
        Source::new(input).read_text(MOST_BYTES, "expected one game, found over 64 MB of text");
    text.unwrap_or_else(|error| Err(ParseError::new(1, 1, error.to_string())))
}

/// The one record in `text`, if it is our own saved game or a document with entries.
fn game_in_json(text: &str) -> Result<Option<Record>, ParseError> {
    let mut records = Reader::new(text.as_bytes()).map_while(Result::ok);
    let Some(record) = records.next() else { return Ok(None) };
    if !text.contains(game_json::MARKER) && record.progress().is_none() {
        return Ok(None);
    }
    if let Content::Error(error) = record.content() {
        return Err(error.clone());
    }
    if let Some(second) = records.next() {
        return Err(ParseError::new(second.line(), 1, "expected one game, found more"));
    }
    Ok(record.progress().is_some().then_some(record))
}
