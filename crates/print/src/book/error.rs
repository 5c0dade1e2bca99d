//! What stops printing. Puzzles count from 1, in the input's order.

use std::fmt;

use ninefold::rules::Rule;

/// Why nothing was printed. Puzzles are numbered from 1, in the order in which they were given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// No puzzle was given.
    #[error("there is no puzzle to print")]
    NoPuzzles,
    /// These puzzles are not known to have exactly one solution.
    #[error("{}", first_few(.0))]
    Refused(Vec<Refusal>),
    /// There is no layout with this many puzzles on a page.
    #[error("expected 1, 2, 4, 6, 8, 9 or 12 puzzles a page, found {0}")]
    PerPage(usize),
    /// Even alone on a page, this puzzle's text would be too small.
    #[error(
        "puzzle {0} does not fit on this paper with text of the size required; choose larger paper"
    )]
    DoesNotFit(usize),
    /// The title and the author leave no room on the page.
    #[error("the title and author do not fit on this paper")]
    TitleTooLong,
    /// The font cannot be used, for this reason.
    #[error("cannot use the font: {0}")]
    Font(String),
    /// The font has no glyph for a character that is to be printed.
    #[error(
        "the font cannot show {character:?} (U+{:04X}) in the {field}; choose a font that can",
        u32::from(*character)
    )]
    #[non_exhaustive]
    MissingGlyph {
        /// Where it is, such as `title`, `author` or `wording`.
        field: &'static str,
        /// The first such character.
        character: char,
    },
    /// A puzzle has a rule that this crate cannot draw.
    #[error("puzzle {puzzle} cannot be printed: there is no way to draw {rule}")]
    #[non_exhaustive]
    UnknownRule {
        /// The puzzle's number, from 1.
        puzzle: usize,
        /// The first such rule.
        rule: Rule,
    },
    /// This puzzle has more digits than the alphabet has symbols.
    #[error("puzzle {0} has more digits than the alphabet has symbols")]
    TooFewSymbols(usize),
    /// This symbol of the alphabet cannot stand in a cell.
    #[error(
        "the symbol {0:?} is too wide for a cell, or has no width; a cell holds about two letters"
    )]
    SymbolWidth(String),
    /// A message that replaces a built-in one cannot be worded, for this reason.
    #[error("cannot use the messages: {0}")]
    Message(String),
    /// The text for the back of the cover leaves no room for a barcode.
    #[error("the text on the back of the cover is too long")]
    CoverTextTooLong,
    /// A picture would have no pixels, or over 100 million.
    #[error("a picture has from one pixel to 100 million, so this one takes up to {most_dpi} dpi")]
    #[non_exhaustive]
    Resolution {
        /// The most dots per inch that it can have.
        most_dpi: u16,
    },
}

impl PrintError {
    /// The number of the puzzle that is at fault, if it is just one.
    pub fn puzzle(&self) -> Option<usize> {
        match *self {
            Self::DoesNotFit(puzzle)
            | Self::TooFewSymbols(puzzle)
            | Self::UnknownRule { puzzle, .. } => Some(puzzle),
            _ => None,
        }
    }
}

fn first_few(refusals: &[Refusal]) -> String {
    const FEW: usize = 5;
    let mut parts = Vec::from_iter(refusals.iter().take(FEW).map(Refusal::to_string));
    if refusals.len() > FEW {
        parts.push(format!("and {} more", refusals.len() - FEW));
    }
    parts.join("; ")
}

/// A puzzle that cannot be printed. It displays as "puzzle 3 has no solution".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// Its number, from 1.
    pub puzzle: usize,
    /// What is wrong with it.
    pub fault: Fault,
}

/// Why a puzzle is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It has no solution.
    NoSolution,
    /// It has several.
    NotUnique,
    /// The budget ran out before that was known.
    GaveUp,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fault = match self.fault {
            Fault::NoSolution => "has no solution",
            Fault::NotUnique => "has more than one solution",
            Fault::GaveUp => "was not solved in the time allowed",
        };
        write!(f, "puzzle {} {fault}", self.puzzle)
    }
}

/// A fault in Markdown or in a file of messages.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {reason}")]
pub struct TextError {
    line: usize,
    reason: String,
}

impl TextError {
    /// A fault that starts `offset` bytes into `text`.
    pub(crate) fn at(text: &str, offset: usize, reason: String) -> Self {
        Self { line: 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count(), reason }
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}
