//! Finds links, and other puzzles in one word, on lines and in fields.

use crate::format::ParseError;
use crate::format::codecs::WORDS;
use crate::format::codecs::codec::WordCodec;
use crate::format::parse::found::Found;

/// No word this short holds or names a puzzle.
const TOO_SHORT: usize = 20;
/// A link of up to this length, among other words or fields, may only credit a source.
pub(super) const LONGEST_CREDIT: usize = 100;

/// A word that a codec has recognised.
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub codec: &'static WordCodec,
}

impl<'a> Word<'a> {
    pub fn recognise(text: &'a str) -> Option<Self> {
        if text.len() <= TOO_SHORT {
            return None;
        }
        WORDS.iter().find(|codec| (codec.recognise)(text)).map(|codec| Self { text, codec })
    }

    /// The word of `line` that holds a puzzle, and its offset.
    pub fn find(line: &'a str) -> Option<(usize, Self)> {
        // A quick way out for lines of cells. Every codec's words must have one of these.
        if !line.contains([':', '/', 'N']) {
            return None;
        }
        let words = line
            .split([' ', '\t', '"', '\'', '<', '>', '(', ')', ','])
            .filter(|word| !word.is_empty());
        let is_alone = words.clone().count() == 1;
        let is_credit = |word: &Self| {
            word.codec.may_be_credit && !is_alone && word.text.len() <= LONGEST_CREDIT
        };
        let word = words.filter_map(Self::recognise).find(|word| !is_credit(word))?;
        Some((word.text.as_ptr().addr() - line.as_ptr().addr(), word))
    }

    /// Reads the word, which starts at `column` of `line`.
    pub fn read(&self, line: u64, column: usize) -> Found {
        (self.codec.read)(self.text)
            .unwrap_or_else(|message| Found::of(Err(ParseError::new(line, column, message))))
    }
}

/// Where a link to an unknown site starts, if it holds cells. It may also hold rules that we cannot see.
pub(super) fn unknown_with_cells(text: &str) -> Option<usize> {
    let at = text.find("://")?;
    let link = text[at..].split_whitespace().next()?;
    link.split(|c| !matches!(c, '0'..='9' | '.')).any(|run| run.len() >= 81).then_some(at)
}
