//! Makes games of the records that have a player's entries and marks.

use std::str::FromStr;

use super::{Game, GameError};
use crate::Puzzle;
use crate::format::{Move, Record, game_state, saved_game};

impl Game {
    /// The game of `puzzle` with the entries and marks in `state`, which is text in any encoding
    /// that a [`Reader`](crate::format::Reader) takes.
    ///
    /// A state is a grid or line of digits in any readable format, a pencil-mark grid (`.` for an
    /// unmarked cell), a Sukaku line, or a [saved game](Self::from_saved). It may repeat the
    /// givens or leave them out. A lone digit is an entry.
    pub fn restore(puzzle: Puzzle, state: impl AsRef<[u8]>) -> Result<Self, GameError> {
        let game = Self::from_record(&game_state(state.as_ref(), &puzzle)?)?;
        game.filter(|game| *game.puzzle() == puzzle).ok_or(GameError::OtherPuzzle)
    }

    /// The game in `state`, if that is in a form that tells givens from entries:
    /// [our own](Self::to_json), SadMan's sections, SudoCue's `u5` for an entry, or `<5>` for a given.
    pub fn from_saved(state: impl AsRef<[u8]>) -> Result<Option<Self>, GameError> {
        match saved_game(state.as_ref())? {
            Some(record) => Self::from_record(&record),
            None => Ok(None),
        }
    }

    /// The game in `record`, if that was written by [`to_json`](Self::to_json), is an f-puzzles
    /// document with entries, or was found by [`Reader::saved_games`](crate::format::Reader::saved_games).
    /// This reads streams of games; the reader must not skip notes.
    pub fn from_record(record: &Record) -> Result<Option<Self>, GameError> {
        let (Some(puzzle), Some(progress)) = (record.puzzle(), record.progress()) else {
            return Ok(None);
        };
        let mut game = Self::new(puzzle.clone());
        for written in progress.map_err(Clone::clone)? {
            match *written {
                Move::Entry(cell, digit) => game.set_entry(cell, Some(digit))?,
                Move::Marks(cell, marks) => game.set_marks(cell, marks)?,
            }
        }
        Ok(Some(game))
    }
}

impl FromStr for Game {
    type Err = GameError;

    /// Reads a [saved game](Self::from_saved), or else one puzzle as a new game.
    fn from_str(text: &str) -> Result<Self, GameError> {
        match Self::from_saved(text)? {
            Some(game) => Ok(game),
            None => Ok(Self::new(text.parse()?)),
        }
    }
}
