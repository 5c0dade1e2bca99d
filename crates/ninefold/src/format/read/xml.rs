//! OpenSudoku's XML: one `<game data="...">` for each puzzle.

use quick_xml::events::Event;

use super::sink::{Parsed, Sink};
use super::source::{LINE_LIMIT, Piece};
use super::text;
use crate::format::{Format, ParseError, Status};

pub(super) fn starts(line: &str) -> bool {
    ["<?xml", "<opensudoku", "<game "].iter().any(|tag| line.trim_start().starts_with(tag))
}

/// Cuts the stream into tags, so that one bad tag costs one record and memory stays bounded.
#[derive(Default)]
pub(super) struct Xml {
    /// The tag so far, from its `<`.
    tag: String,
    tag_line: u64,
    tag_column: usize,
    column: usize,
    quote: Option<char>,
    /// The document's last tag has been read.
    is_closed: bool,
}

impl Xml {
    /// Returns whether the document goes on.
    pub fn read(&mut self, text: &str, piece: &Piece, sink: &mut Sink) -> bool {
        if piece.starts_line {
            self.column = 0;
        }
        for c in text.chars().chain(piece.ends_line.then_some('\n')) {
            self.column += 1;
            let verbatim_end = self.verbatim_end();
            if c == '<' && verbatim_end.is_none() {
                self.end_tag(sink);
                (self.tag_line, self.tag_column) = (piece.line, self.column);
            } else if self.tag.is_empty() {
                continue;
            }
            self.tag.push(c);
            if matches!(c, '"' | '\'')
                && verbatim_end.is_none()
                && self.quote.is_none_or(|q| q == c)
            {
                self.quote = self.quote.xor(Some(c));
            }
            if self.quote.is_none() && self.tag.ends_with(verbatim_end.unwrap_or(">")) {
                self.end_tag(sink);
            } else if self.tag.len() > LINE_LIMIT {
                self.refuse(
                    &format!("expected a tag of at most {LINE_LIMIT} bytes, found more"),
                    sink,
                );
            }
        }
        !(self.is_closed && piece.ends_line)
    }

    pub fn finish(mut self, sink: &mut Sink) {
        self.end_tag(sink);
    }

    /// What ends the comment or CDATA section that is being read.
    fn verbatim_end(&self) -> Option<&'static str> {
        let ends = [("<!--", "-->"), ("<![CDATA[", "]]>")];
        ends.into_iter().find(|(start, _)| self.tag.starts_with(start)).map(|(_, end)| end)
    }

    fn refuse(&mut self, message: &str, sink: &mut Sink) {
        sink.puzzle(self.tag_line, Format::OpenSudoku, Err(self.error(message)));
        (self.tag, self.quote) = (String::new(), None);
    }

    fn error(&self, message: &str) -> ParseError {
        ParseError::new(self.tag_line, self.tag_column, message)
    }

    fn end_tag(&mut self, sink: &mut Sink) {
        if self.verbatim_end().is_some_and(|end| !self.tag.ends_with(end)) {
            return self
                .refuse("expected the end of this comment, found the end of the input", sink);
        }
        let comment = self.tag.strip_prefix("<!--").and_then(|tag| tag.strip_suffix("-->"));
        let after_name = self.tag.strip_prefix("<game");
        if let Some(status) = comment.and_then(Status::named) {
            sink.status(self.tag_line, status);
        } else if after_name.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric)) {
            sink.puzzle(self.tag_line, Format::OpenSudoku, self.game());
        }
        if !self.tag.is_empty() {
            self.is_closed = self.tag.starts_with("</opensudoku");
        }
        self.tag.clear();
        self.quote = None;
    }

    fn game(&self) -> Parsed {
        let missing = || self.error("expected <game data=\"...\"/> with 81 cells");
        let Ok(Event::Empty(tag) | Event::Start(tag)) =
            quick_xml::Reader::from_str(&self.tag).read_event()
        else {
            return Err(missing());
        };
        let data = tag.try_get_attribute("data").ok().flatten().ok_or_else(missing)?;
        let data = quick_xml::escape::unescape(str::from_utf8(&data.value).unwrap_or_default());
        let data = data.map_err(|_| missing())?;
        let offset = self.tag.find(&*data).map_or(0, |at| self.tag[..at].chars().count());
        let saved = saved_game(&data);
        text::field(
            saved.as_deref().unwrap_or(&data),
            self.tag_line,
            self.tag_column + offset,
            &Default::default(),
        )
    }
}

/// The givens of a game exported in play: "version: N", then `value|notes|editable|` for each cell.
fn saved_game(data: &str) -> Option<String> {
    let cells = data.strip_prefix("version: ")?.split_once(char::is_whitespace)?.1;
    let parts: Vec<_> = cells.trim().split_terminator('|').collect();
    let per_cell = Some(parts.len() / 81).filter(|&n| n >= 3 && n * 81 == parts.len())?;
    let givens =
        parts.chunks(per_cell).map(|cell| if cell[per_cell - 1] == "0" { cell[0] } else { "0" });
    Some(givens.collect())
}
