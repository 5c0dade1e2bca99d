//! A game as a grid of words: SudoCue's `.sdx` files, and the pencil-mark grids of forums.

use super::game::{CellState, SavedGame, digits};
use crate::format::ParseError;
use crate::{Digit, DigitSet, Puzzle};

/// How a word is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Decoration {
    Bare,
    /// `<5>`.
    Given,
    /// `*5*`, or SudoCue's `u5`.
    Entry,
}

struct Word {
    decoration: Decoration,
    digits: DigitSet,
}

impl Word {
    fn read(text: &str) -> Option<Self> {
        let between = |open, close| text.strip_prefix(open)?.strip_suffix(close);
        let (decoration, inner) = if let Some(given) = between("<", ">") {
            (Decoration::Given, given)
        } else if let Some(entry) = between("*", "*").or(text.strip_prefix('u')) {
            (Decoration::Entry, entry)
        } else if matches!(text, "." | "0" | "_") {
            (Decoration::Bare, "")
        } else {
            (Decoration::Bare, text)
        };
        let digits = digits(inner).filter(|digits| digits.len() == inner.len())?;
        (decoration == Decoration::Bare || digits.len() == 1).then_some(Self { decoration, digits })
    }
}

/// The words of a line, if it is a row of nine.
fn row(line: &str) -> Option<Vec<Word>> {
    let words = line.split(|c: char| c.is_whitespace() || "|!│┃║".contains(c));
    let words: Vec<_> = words.filter(|it| !it.is_empty()).map(Word::read).collect::<Option<_>>()?;
    (words.len() == 9).then_some(words)
}

/// The game in a text that has exactly nine rows of nine words. Where givens are `<5>`, a bare digit
/// is a cell's only mark. Where just the entries stand out, it is a given.
pub fn read(text: &str) -> Result<Option<SavedGame>, ParseError> {
    let words: Vec<Word> = text.lines().filter_map(row).take(10).flatten().collect();
    if words.len() != 81 {
        return Ok(None);
    }
    let has = |decoration| words.iter().any(|word| word.decoration == decoration);
    let of_givens = if has(Decoration::Given) { Decoration::Given } else { Decoration::Bare };
    let given = |word: &Word| {
        word.digits.single().filter(|_| word.decoration == of_givens).map_or(0, Digit::get)
    };
    let givens: Vec<u8> = words.iter().map(given).collect();
    let tells_givens = has(Decoration::Given) || has(Decoration::Entry);
    let state = |word: &Word| {
        let is_mark = word.decoration == Decoration::Bare && of_givens == Decoration::Given;
        CellState { digit: word.digits.single().filter(|_| !is_mark), marks: word.digits }
    };
    Ok(Some(SavedGame {
        puzzle: Puzzle::from_givens(&givens).ok().filter(|_| tells_givens),
        cells: words.iter().map(state).collect(),
    }))
}
