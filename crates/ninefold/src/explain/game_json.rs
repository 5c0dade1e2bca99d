//! Saves a game in Ninefold's own form: a JSON object that any reader of puzzles also takes.

use super::Game;
use crate::format::{self, Move};

impl Game {
    /// The game as one line of JSON, which every later release will read.
    ///
    /// ```
    /// use ninefold::explain::Game;
    /// use ninefold::{Cell, Digit, Puzzle};
    ///
    /// let mut game = Game::new(Puzzle::from_givens(&[0; 81])?);
    /// game.set_entry(Cell::new(0, 1), Digit::new(3))?;
    /// assert_eq!(game.to_json().parse::<Game>()?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_json(&self) -> String {
        let mut progress = Vec::new();
        for &cell in self.puzzle().geometry().cells() {
            if let Some(digit) = self.entry(cell) {
                progress.push(Move::Entry(cell, digit));
            }
            if !self.marks(cell).is_empty() {
                progress.push(Move::Marks(cell, self.marks(cell)));
            }
        }
        format::game_json(&self.puzzle().to_text(), &progress)
    }
}
