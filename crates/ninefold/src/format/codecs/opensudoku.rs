//! OpenSudoku's XML: one `<game data="...">` for each puzzle. Newer exports call it `cells_data`.

use quick_xml::events::Event;

use super::codec::{Output, StreamCodec, StreamReader};
use crate::format::capacity::{Capacity, Clues, Sizes};
use crate::format::parse::context::Context;
use crate::format::parse::field;
use crate::format::parse::found::Parsed;
use crate::format::parse::piece::{LINE_LIMIT, Piece};
use crate::format::parse::refusal::quoted;
use crate::format::parse::sink::Sink;
use crate::format::render::{Style, classic};
use crate::format::{Format, ParseError, Status};

pub const INPUT: StreamCodec = StreamCodec {
    recognise: |line| {
        ["<?xml", "<opensudoku", "<game "].iter().any(|tag| line.trim_start().starts_with(tag))
    },
    open: || Box::new(Xml::default()),
};

pub const OUTPUT: Output = Output {
    suffix: Some("opensudoku"),
    capacity: Capacity { sizes: Sizes::NineByNine, clues: Clues::Givens },
    is_multiline: false,
    begin: |style, out| {
        style.line(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#);
        style.line(out, "<opensudoku>");
        style.line(out, "  <name>Sudoku</name>");
    },
    puzzle: |style, out, puzzle, _| write_game(style, out, puzzle.givens()),
    grid: |style, out, grid| write_game(style, out, grid.digits()),
    status: |style, out, status| style.line(out, &format!("  <!-- {status} -->")),
    end: |style, out| style.line(out, "</opensudoku>"),
};

fn write_game(style: &Style, out: &mut Vec<u8>, digits: &[u8]) {
    out.extend_from_slice(b"  <game data=\"");
    classic::cells(out, digits, b'0');
    style.line(out, "\"/>");
}

/// Cuts the stream into tags, so that one bad tag costs one record and memory stays bounded.
#[derive(Default)]
struct Xml {
    /// The tag so far, from its `<`.
    tag: String,
    tag_line: u64,
    tag_column: usize,
    column: usize,
    /// The quote that opened the attribute being read.
    quote: Option<char>,
    /// The document's last tag has been read.
    is_closed: bool,
}

impl StreamReader for Xml {
    fn read(&mut self, text: &str, piece: &Piece, sink: &mut Sink) -> bool {
        if piece.starts_line {
            self.column = 0;
        }
        for c in text.chars().chain(piece.ends_line.then_some('\n')) {
            self.column += 1;
            let verbatim_end = self.verbatim_end();
            if c == '<' && verbatim_end.is_none() {
                self.end_tag(sink);
                self.tag_line = piece.line;
                self.tag_column = self.column;
            } else if self.tag.is_empty() || self.is_undo_history(c) {
                continue;
            }
            self.tag.push(c);
            if matches!(c, '"' | '\'')
                && verbatim_end.is_none()
                && self.quote.is_none_or(|q| q == c)
            {
                self.quote = if self.quote.is_none() { Some(c) } else { None };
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

    fn finish(&mut self, sink: &mut Sink) {
        self.end_tag(sink);
    }
}

impl Xml {
    /// Whether `c` is part of a game's undo history, which may be of any length and is not kept.
    fn is_undo_history(&self, c: char) -> bool {
        c != '"' && self.quote == Some('"') && self.tag.ends_with("command_stack=\"")
    }

    /// What ends the comment or CDATA section that is being read.
    fn verbatim_end(&self) -> Option<&'static str> {
        let ends = [("<!--", "-->"), ("<![CDATA[", "]]>")];
        ends.into_iter().find(|(start, _)| self.tag.starts_with(start)).map(|(_, end)| end)
    }

    fn refuse(&mut self, message: &str, sink: &mut Sink) {
        sink.puzzle(self.tag_line, Format::OpenSudoku, Err(self.error(message)));
        self.tag.clear();
        self.quote = None;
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
        let attribute = |name: &str| tag.try_get_attribute(name).ok().flatten();
        let data = attribute("data").or_else(|| attribute("cells_data")).ok_or_else(missing)?;
        let data = quick_xml::escape::unescape(&data.value);
        let data = data.map_err(|_| missing())?;
        let offset = self.tag.find(&*data).map_or(0, |at| self.tag[..at].chars().count());
        let saved = data.strip_prefix("version:").map(givens_in_play).transpose();
        let saved = saved.map_err(|message| self.error(&message))?;
        field::cells(
            saved.as_deref().unwrap_or(&data),
            self.tag_line,
            self.tag_column + offset,
            &Context::default(),
        )
    }
}

/// The givens of a game that was exported in play: the data version, a line break, and then for each
/// cell its value, notes and whether it is editable, each followed by a bar.
fn givens_in_play(data: &str) -> Result<String, String> {
    let data = data.trim_start();
    let (version, cells) = data.split_at(data.find(|c: char| !c.is_ascii_digit()).unwrap_or(0));
    // Version 4 added a second kind of note, and version 5 a colour.
    let per_cell = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(format!("expected data of version 1 to 5, found {}", quoted(version))),
    };
    // Version 2 may double the bar after the notes.
    let cells = cells.trim_start_matches("\\n").trim();
    let parts: Vec<_> = cells.split('|').filter(|part| !part.is_empty()).collect();
    if parts.len() != 81 * per_cell {
        let found = parts.len();
        return Err(format!(
            "expected {per_cell} values for each of 81 cells, found {found} in all"
        ));
    }
    let mut givens = String::new();
    for cell in parts.chunks(per_cell) {
        givens += match cell[per_cell - 1] {
            "0" => cell[0],
            "1" => "0",
            flag => return Err(format!("expected 0 or 1 to end a cell, found {}", quoted(flag))),
        };
    }
    Ok(givens)
}
