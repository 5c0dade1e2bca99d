//! Reads a player's entries and marks.
//!
//! The [`Reader`](crate::format::Reader) takes every digit for the setter's, and has no way to say
//! that a cell is unmarked. So the shapes that do say more are read here, and the rest by it.

use std::str::FromStr;

use super::{Game, GameError, stored};
use crate::format::ParseError;
use crate::format::encoding::decode;
use crate::{Digit, DigitSet, Geometry, Puzzle};

/// What a saved game has in one cell.
#[derive(Clone, Copy, Default)]
struct Square {
    digit: Option<Digit>,
    marks: DigitSet,
}

struct Saved {
    /// The puzzle, if the text tells its givens from the player's entries.
    puzzle: Option<Puzzle>,
    squares: Vec<Square>,
}

impl Game {
    /// The game of `puzzle` with the entries and marks in `state`, which is UTF-8 or UTF-16 text.
    ///
    /// A state is a grid or line of digits in any readable format, a pencil-mark grid (`.` for an
    /// unmarked cell), a Sukaku line, or a [saved game](Self::from_saved). It may repeat the
    /// givens or leave them out. A lone digit is an entry.
    pub fn restore(puzzle: Puzzle, state: impl AsRef<[u8]>) -> Result<Self, GameError> {
        let text = decode(state.as_ref());
        match stored::read(&text)? {
            Some(game) if *game.puzzle() != puzzle => Err(GameError::OtherPuzzle),
            Some(game) => Ok(game),
            None => Saved::read(&text)?.play(puzzle),
        }
    }

    /// The game in `state`, if that is in a form that tells givens from entries:
    /// [our own](Self::to_json), SadMan's sections, SudoCue's `u5` for an entry, or `<5>` for a given.
    pub fn from_saved(state: impl AsRef<[u8]>) -> Result<Option<Self>, GameError> {
        let text = decode(state.as_ref());
        if let Some(game) = stored::read(&text)? {
            return Ok(Some(game));
        }
        let Some(mut saved) = Saved::read_own(&text)? else { return Ok(None) };
        saved.puzzle.take().map(|puzzle| saved.play(puzzle)).transpose()
    }
}

impl FromStr for Game {
    type Err = GameError;

    /// Reads a [saved game](Self::from_saved), or else one puzzle as a new game.
    fn from_str(text: &str) -> Result<Self, GameError> {
        Self::from_saved(text)?.map_or_else(|| Ok(Self::new(text.parse()?)), Ok)
    }
}

impl Saved {
    fn read(text: &str) -> Result<Self, ParseError> {
        match Self::read_own(text)? {
            Some(saved) => Ok(saved),
            None => Ok(Self { puzzle: None, squares: squares(&text.parse()?) }),
        }
    }

    fn read_own(text: &str) -> Result<Option<Self>, ParseError> {
        Ok(sadman(text)?.or_else(|| word_grid(text)))
    }

    fn play(&self, puzzle: Puzzle) -> Result<Game, GameError> {
        let cells = puzzle.geometry().cells().to_vec();
        if cells.len() != self.squares.len() {
            let message = format!("expected {} cells, found {}", cells.len(), self.squares.len());
            return Err(ParseError::new(1, 1, message).into());
        }
        let mut game = Game::new(puzzle);
        for (cell, square) in cells.into_iter().zip(&self.squares) {
            match square.digit {
                Some(digit) => game.set_entry(cell, Some(digit))?,
                None => game.set_marks(cell, square.marks)?,
            }
        }
        Ok(game)
    }
}

/// A cell that allows every digit, or none, is unmarked.
fn squares(read: &Puzzle) -> Vec<Square> {
    let geometry = read.geometry();
    let square = |&cell| Square {
        digit: read.given(cell),
        marks: Some(read.marks(cell)).filter(|&it| it != geometry.digits()).unwrap_or_default(),
    };
    geometry.cells().iter().map(square).collect()
}

fn digits(word: &str) -> Option<DigitSet> {
    word.chars().map(|c| Digit::new(c.to_digit(10)? as u8)).collect()
}

/// The lines under a `[heading]`, after as many empty ones as keep their numbers right.
fn section(text: &str, heading: &str) -> Option<String> {
    let start = 1 + text.lines().position(|line| line.trim().eq_ignore_ascii_case(heading))?;
    let lines = text.lines().skip(start).take_while(|line| !line.trim_start().starts_with('['));
    Some("\n".repeat(start) + &lines.collect::<Vec<_>>().join("\n"))
}

fn sadman(text: &str) -> Result<Option<Saved>, ParseError> {
    let (state, marks) = (section(text, "[State]"), section(text, "[PencilMarks]"));
    if state.is_none() && marks.is_none() {
        return Ok(None);
    }
    let puzzle = section(text, "[Puzzle]").map(|it| it.parse::<Puzzle>()).transpose()?;
    let entries = state.map(|it| it.parse::<Puzzle>()).transpose()?.or_else(|| puzzle.clone());
    let blank = || vec![Square::default(); Geometry::classic().cells().len()];
    let mut squares = entries.as_ref().map_or_else(blank, squares);
    if let Some(marks) = marks {
        read_marks(&marks, &mut squares)?;
    }
    Ok(Some(Saved { puzzle, squares }))
}

/// Nine rows of nine fields, with commas between.
fn read_marks(section: &str, squares: &mut [Square]) -> Result<(), ParseError> {
    let rows: Vec<_> =
        (1..).zip(section.lines()).filter(|(_, row)| !row.trim().is_empty()).collect();
    if !matches!(rows.len(), 0 | 9) {
        let message = format!("expected 9 rows of pencil marks, found {}", rows.len());
        return Err(ParseError::new(rows[0].0, 1, message));
    }
    for ((line, row), squares) in rows.into_iter().zip(squares.chunks_mut(9)) {
        let fields: Option<Vec<DigitSet>> = row.split(',').map(|it| digits(it.trim())).collect();
        let Some(fields) = fields.filter(|fields| fields.len() == 9) else {
            let message = "expected 9 fields of digits from 1 to 9, with commas between";
            return Err(ParseError::new(line, 1, message.to_owned()));
        };
        squares.iter_mut().zip(fields).for_each(|(square, marks)| square.marks = marks);
    }
    Ok(())
}

/// How a word of a grid is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Bare,
    /// `<5>`.
    Given,
    /// `*5*`, or SudoCue's `u5`.
    Entry,
}

fn word(word: &str) -> Option<(Style, DigitSet)> {
    let between = |open, close| word.strip_prefix(open)?.strip_suffix(close);
    let (style, inner) = match (between("<", ">"), between("*", "*").or(between("u", ""))) {
        (Some(given), _) => (Style::Given, given),
        (_, Some(entry)) => (Style::Entry, entry),
        _ if matches!(word, "." | "0" | "_") => (Style::Bare, ""),
        _ => (Style::Bare, word),
    };
    let digits = digits(inner).filter(|digits| digits.len() == inner.len())?;
    (style == Style::Bare || digits.len() == 1).then_some((style, digits))
}

/// Nine rows of nine words. Where givens are `<5>`, a bare digit is a cell's only mark; where just
/// the entries stand out, it is a given.
fn word_grid(text: &str) -> Option<Saved> {
    let row = |line: &str| {
        let words = line.split(|c: char| c.is_whitespace() || "|!│┃║".contains(c));
        let words: Option<Vec<_>> = words.filter(|it| !it.is_empty()).map(word).collect();
        words.filter(|words| words.len() == 9)
    };
    let words: Vec<(Style, DigitSet)> = text.lines().filter_map(row).take(10).flatten().collect();
    if words.len() != 81 {
        return None;
    }
    let has = |style| words.iter().any(|word| word.0 == style);
    let given_style = if has(Style::Given) { Style::Given } else { Style::Bare };
    let given = |&(style, digits): &(Style, DigitSet)| {
        digits.single().filter(|_| style == given_style).map_or(0, Digit::get)
    };
    let puzzle = Puzzle::from_givens(&words.iter().map(given).collect::<Vec<_>>()).ok();
    let square = |&(style, marks): &(Style, DigitSet)| Square {
        digit: marks.single().filter(|_| style != Style::Bare || given_style == Style::Bare),
        marks,
    };
    let squares = words.iter().map(square).collect();
    Some(Saved { puzzle: puzzle.filter(|_| has(Style::Given) || has(Style::Entry)), squares })
}
