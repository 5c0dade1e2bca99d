//! Holds the first record back while the input may yet turn out to be one saved game.

use crate::format::Record;
use crate::format::codecs::read_game;
use crate::format::parse::piece::Piece;

/// A longer input is taken for a list of puzzles.
const MOST_BYTES: usize = 1 << 20;

/// The text of the input so far.
#[derive(Default)]
pub(super) struct LoneGame {
    text: String,
}

impl LoneGame {
    /// Takes the next piece. Returns whether the input, with its `records` so far, may still be one game.
    pub fn push(&mut self, piece: &Piece, records: usize) -> bool {
        piece.append_to(&mut self.text);
        records <= 1 && self.text.len() <= MOST_BYTES
    }

    /// The record to yield in place of `only`, if the whole input is a sound game that tells its givens.
    pub fn finish(self, only: &Record) -> Option<Record> {
        if only.progress().is_some() {
            return None;
        }
        let game = read_game(&self.text).ok()??;
        let puzzle = game.puzzle.clone().filter(|puzzle| game.fits(puzzle))?;
        game.record(only.line(), puzzle).ok()
    }
}
