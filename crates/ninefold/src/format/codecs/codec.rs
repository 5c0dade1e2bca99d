//! The kinds of row in the tables of formats.

use crate::format::capacity::Capacity;
use crate::format::parse::found::Found;
use crate::format::parse::piece::Piece;
use crate::format::parse::sink::Sink;
use crate::format::render::Style;
use crate::format::{Container, Format, ParseError, Record, Status};
use crate::json::Json;
use crate::{Grid, Puzzle};

use super::game::SavedGame;

/// How a [`Format`] is written. Each function appends whole lines.
pub struct Output {
    /// The suffix, without its dot, of files that are surely in this format.
    pub suffix: Option<&'static str>,
    pub(in crate::format) capacity: Capacity,
    /// Records span several lines, and so have an empty line between them.
    pub is_multiline: bool,
    pub begin: fn(&Style, &mut Vec<u8>),
    /// Writes a puzzle within the capacity, and what fits of the record that it came from.
    pub puzzle: fn(&Style, &mut Vec<u8>, &Puzzle, Option<&Record>),
    pub grid: fn(&Style, &mut Vec<u8>, &Grid),
    pub status: fn(&Style, &mut Vec<u8>, Status),
    pub end: fn(&Style, &mut Vec<u8>),
}

/// A kind of file that is not text, known by its first bytes.
pub struct FileCodec {
    /// It sees up to 64 bytes, and may see none past the first CR or LF. In gzip data it sees more.
    pub recognise: fn(&[u8]) -> bool,
    /// What opens it, if we can.
    pub container: Option<Container>,
    /// What it is and, after a semicolon, what to do if it cannot be opened.
    pub refusal: &'static str,
}

impl FileCodec {
    pub fn description(&self) -> &'static str {
        self.refusal.split_once(';').map_or(self.refusal, |(description, _)| description)
    }
}

/// A format that is known by its first line, and goes on over any number of lines.
pub struct StreamCodec {
    pub recognise: fn(&str) -> bool,
    pub open: fn() -> Box<dyn StreamReader>,
}

pub trait StreamReader: Send + Sync {
    /// Reads the `text` of `piece`, and returns whether the next piece is also to be read here.
    fn read(&mut self, text: &str, piece: &Piece, sink: &mut Sink) -> bool;

    /// The input has ended.
    fn finish(&mut self, sink: &mut Sink);
}

/// Reads the text of the line with this number, or gives `None` if it is in another format. The format
/// that it gives is the one that the reader reports.
pub type LineCodec = fn(&str, u64) -> Option<(Format, Found)>;

/// A puzzle in one word, such as a link. It may stand on a line, or in a field of CSV or JSON.
pub struct WordCodec {
    /// The format that the reader reports.
    pub format: Format,
    /// It sees the word up to its first comma or space. For speed, `read/links.rs` only offers words
    /// with certain characters.
    pub recognise: fn(&str) -> bool,
    /// Whether the word so far goes on past the comma or space that the rest of its line starts with.
    pub continues: fn(word: &str, rest: &str) -> bool,
    /// The word only points to a puzzle. Among other words, it may just credit a source.
    pub may_be_credit: bool,
    /// An error is reported at the start of the word.
    pub read: fn(&str) -> Result<Found, String>,
}

/// A JSON object that is one puzzle.
pub struct DocumentCodec {
    /// The format that the reader reports.
    pub format: Format,
    /// Only an object with all these keys is put to `recognise`.
    pub keys: &'static [&'static str],
    pub recognise: fn(&Json) -> bool,
    /// Whether the lists under a key are parts of the puzzle, even if they look like records.
    pub owns_key: fn(&str) -> bool,
    pub read: fn(&Json) -> Result<Found, Fault>,
}

/// What is wrong with a document, and under which key.
pub struct Fault {
    pub key: String,
    pub message: String,
}

impl Fault {
    pub fn new(key: &str, message: impl ToString) -> Self {
        Self { key: key.into(), message: message.to_string() }
    }
}

/// Reads the whole text of a file as one game in progress, or gives `None` if it is in another format.
pub type GameCodec = fn(&str) -> Result<Option<SavedGame>, ParseError>;
