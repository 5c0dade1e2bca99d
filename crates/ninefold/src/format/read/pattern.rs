//! Reads a drawing of where clues should stand.

use std::io;

use super::reader::Reader;
use crate::format::ParseError;
use crate::{Cell, Puzzle};

/// What marks a cell. In a puzzle some of these are blanks.
const MARKS: [char; 9] = ['x', 'X', '*', '#', '@', '?', '■', '█', '●'];
/// Far more than one grid needs, so that a wrong file is refused quickly.
const MOST_BYTES: usize = 1 << 20;

impl<R: io::Read> Reader<R> {
    /// Reads the whole input as one pattern, and returns its marked cells in reading order.
    ///
    /// A pattern is a puzzle, whose givens mark the cells, or a grid drawn in any of a puzzle's
    /// shapes with `x`, `*`, `#`, `@`, `?` or `■` for a mark and `.`, `0` or `_` for a blank.
    ///
    /// Only a failure of the source itself is the outer `Err`.
    ///
    /// ```
    /// use ninefold::Cell;
    /// use ninefold::format::Reader;
    ///
    /// let cells = Reader::new("x...\n....\n....\n...x\n".as_bytes()).read_pattern()??;
    /// assert_eq!(cells, [Cell::new(0, 0), Cell::new(3, 3)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_pattern(self) -> io::Result<Result<Vec<Cell>, ParseError>> {
        let text = self
            .source
            .read_text(MOST_BYTES, "expected one pattern, found over a megabyte of text")?;
        Ok(text.and_then(|text| marked_cells(&text)))
    }
}

fn marked_cells(text: &str) -> Result<Vec<Cell>, ParseError> {
    let puzzle = match text.parse::<Puzzle>() {
        Ok(puzzle) if puzzle.clue_count() > 0 => puzzle,
        _ => text.split_inclusive('\n').map(with_digits).collect::<String>().parse()?,
    };
    let cells = puzzle.geometry().cells().iter().copied();
    Ok(cells.filter(|&cell| puzzle.given(cell).is_some()).collect())
}

/// Puts a digit for each mark, unless the line is a title or a comment.
fn with_digits(line: &str) -> String {
    let has_words = line.chars().any(|c| c.is_alphabetic() && !MARKS.contains(&c));
    if has_words || line.trim() == "#" { line.to_owned() } else { line.replace(MARKS, "1") }
}
