//! Hands each line to the parser for its kind of input.

use super::fast::{self, Lane};
use super::nested::{self, Nested};
use super::refusal::{self, quoted};
use super::sink::Sink;
use super::source::{LINE_LIMIT, Piece};
use super::table::Table;
use super::text::{self, Text};
use super::xml::{self, Xml};
use super::{packed, sized};
use crate::format::characters::is_invisible;
use crate::format::{Format, ParseError};

/// Text is read a line at a time. The other modes take no notice of line ends.
#[derive(Default)]
enum Mode {
    #[default]
    Lines,
    Nested(Box<Nested>),
    Xml(Xml),
    Done,
}

#[derive(Default)]
pub(super) struct Parser {
    pub sink: Sink,
    mode: Mode,
    sized: sized::Block,
    text: Text,
    table: Option<Table>,
    /// The first line that was not empty, for the message if no puzzle follows.
    opening: Option<(u64, String)>,
}

impl Parser {
    pub fn is_done(&self) -> bool {
        matches!(self.mode, Mode::Done)
    }

    /// The plain form that may bypass this parser now.
    #[inline]
    pub fn fast_lane(&self) -> Option<Lane> {
        if !matches!(self.mode, Mode::Lines) || !self.text.is_idle() || !self.sized.is_empty() {
            return None;
        }
        let skips_rest = !self.sink.options.wants_extras();
        match (self.sink.latest?, &self.table) {
            (Format::Line, None) if skips_rest => Some(Lane::NotedLine),
            (Format::Line, None) => Some(Lane::Line),
            (Format::Grid, None) => Some(Lane::Grid),
            (Format::Rows, None) => Some(Lane::Rows),
            (Format::Csv, Some(table)) if skips_rest => {
                table.after_leading_puzzle().map(Lane::Table)
            }
            _ => None,
        }
    }

    #[inline]
    pub fn took_fast_lane(&mut self, lane: Lane, records: usize) {
        // Only the last two records leave a trace.
        for _ in 0..records.min(2) {
            self.text.count_record(!matches!(lane, Lane::Grid | Lane::Rows));
        }
    }

    pub fn read(&mut self, piece: &Piece) {
        if self.read_leading_puzzle(piece) || self.refuses_file(piece) {
            return;
        }
        let text = piece.text();
        if self.opening.is_none() && !trimmed(&text).trim().is_empty() {
            self.opening = Some((piece.line, describe(trimmed(&text).trim())));
        }
        let mut text = &*text;
        if matches!(self.mode, Mode::Lines) && piece.starts_line {
            text = trimmed(text);
            self.read_line(text, piece);
        } else if let Some(table) = &mut self.table {
            table.pass_over(text);
        }
        let goes_on = match &mut self.mode {
            Mode::Nested(nested) => nested.read(text, piece, &mut self.sink),
            Mode::Xml(xml) => xml.read(text, piece, &mut self.sink),
            Mode::Lines | Mode::Done => true,
        };
        if !goes_on {
            self.mode = Mode::Lines;
        }
    }

    /// Spares the scanner the commonest lines after the plain one: a puzzle and a note, and Sukaku.
    fn read_leading_puzzle(&mut self, piece: &Piece) -> bool {
        let is_free =
            matches!(self.mode, Mode::Lines) && self.table.is_none() && self.text.is_idle();
        if !(is_free
            && self.sized.is_empty()
            && self.sink.options.is_plain()
            && piece.starts_line
            && piece.ends_line)
        {
            return false;
        }
        let leading = |length| {
            let (cells, rest) = piece.bytes.split_at_checked(length)?;
            rest.first().is_none_or(|&byte| fast::starts_note(byte)).then_some(cells)
        };
        let givens = leading(81).and_then(fast::puzzle).map(|puzzle| (puzzle, Format::Line, 81));
        let marks = || Some((leading(729).and_then(fast::sukaku)?, Format::Sukaku, 729));
        let Some((puzzle, format, length)) = givens.or_else(marks) else { return false };
        self.sink.noted(piece.line, format, puzzle, text::note(&trimmed(&piece.text())[length..]));
        self.text.count_record(true);
        true
    }

    /// Gives up on input that is not text, since all of it would be unreadable.
    fn refuses_file(&mut self, piece: &Piece) -> bool {
        if self.sink.format().is_some() && self.sink.has_records() {
            return false;
        }
        let kind = refusal::file_kind(piece.bytes).filter(|_| piece.line == 1 && piece.starts_line);
        let holds_puzzle = || piece.bytes.get(..81).and_then(fast::puzzle).is_some();
        let is_binary = || refusal::is_binary(piece.bytes) && !holds_puzzle();
        let Some(kind) = kind.or_else(|| is_binary().then_some("binary data")) else {
            return false;
        };
        let error = ParseError::new(piece.line, 1, format!("expected text, found {kind}"));
        self.sink.error(piece.line, error);
        self.mode = Mode::Done;
        true
    }

    /// Reads a line, unless it starts another mode.
    fn read_line(&mut self, text: &str, piece: &Piece) {
        let line = piece.line;
        if !self.sized.is_empty() {
            let is_taken = piece.ends_line && self.sized.extend(text, line, &self.sink);
            if !is_taken || self.sized.is_full(&self.sink) {
                self.end_sized();
            }
            if is_taken {
                return;
            }
        }
        if let Some(table) = self.table.as_mut().filter(|_| piece.ends_line)
            && table.read(text, line, &mut self.text, &mut self.sink)
        {
            return self.text.count_record(true);
        }
        let wants_json = matches!(self.sink.options.format, Some(Format::Jsonl | Format::Ipuz));
        if xml::starts(text) {
            self.mode = Mode::Xml(Xml::default());
        } else if let Some(at) = nested::start(text, wants_json) {
            self.mode = Mode::Nested(Box::new(Nested::skipping(at)));
        } else if let Some(table) = self.table.as_mut().filter(|_| !piece.ends_line) {
            self.text.finish(&mut self.sink);
            return table.refuse_long_row(text, line, &mut self.sink);
        } else if !piece.ends_line {
            self.end_records();
            let message = format!("expected a line of at most {LINE_LIMIT} bytes, found more");
            return self.sink.error(line, ParseError::new(line, text.chars().count() + 1, message));
        } else if let Some((at, word)) =
            packed::find(text).filter(|_| !text.starts_with(['#', '/']))
        {
            self.end_records();
            let (format, mut fields) = packed::word(word, line, text[..at].chars().count() + 1);
            let note = text::note(&text[at + word.len()..]).trim();
            if fields.names.is_none() && !note.is_empty() {
                note.split('\t').for_each(|value| fields.push_value(value));
            }
            self.text.count_record(true);
            return self.sink.fields(line, format, fields);
        } else if let Some(at) = link_with_cells(text) {
            self.end_records();
            let message = "expected a puzzle, found another site's link; paste just its 81 cells";
            return self
                .sink
                .error(line, ParseError::new(line, text[..at].chars().count() + 1, message));
        } else if let Some(table) = Table::from_header(text) {
            self.end_records();
            self.text.count_title();
            self.table = Some(table);
            return;
        } else {
            if !(self.text.is_between_grids() && self.sized.start(text, line, &self.sink)) {
                self.read_text(text, line);
            }
            // What looked like a header was a title, if puzzles in another shape follow.
            self.table.take_if(|table| !table.has_rows() && self.text.follows_record());
            return;
        }
        self.end_records();
    }

    /// Reads a line that is no row of a grid of another size.
    fn read_text(&mut self, text: &str, line: u64) {
        let found = sized::one_line(text, line, 1, &self.sink.options)
            .filter(|_| !self.text.is_in_play_section());
        let Some(found) = found else { return self.text.read(text, line, &mut self.sink) };
        self.text.finish(&mut self.sink);
        self.text.count_record(true);
        self.sink.symbols = self.sink.symbols.or(found.symbols);
        match found.puzzle {
            Ok(puzzle) => self.sink.noted(line, Format::Line, puzzle, found.rest),
            Err(error) => self.sink.puzzle(line, Format::Line, Err(error)),
        }
    }

    fn end_sized(&mut self) {
        if self.sized.is_empty() {
            return;
        }
        let returned = self.sized.finish(&mut self.sink);
        if returned.is_empty() {
            // Whatever waits there stood before this grid, and was its title.
            self.text = Text::default();
            self.text.count_record(false);
        }
        returned.into_iter().for_each(|(line, text)| self.read_text(&text, line));
    }

    fn end_records(&mut self) {
        self.end_sized();
        if let Some(mut table) = self.table.take() {
            table.finish(&mut self.sink);
        }
        self.text.finish(&mut self.sink);
    }

    pub fn finish(&mut self) {
        let has_header = self.table.is_some();
        match std::mem::replace(&mut self.mode, Mode::Done) {
            Mode::Nested(mut nested) => nested.finish(&mut self.sink),
            Mode::Xml(xml) => xml.finish(&mut self.sink),
            Mode::Lines | Mode::Done => self.end_records(),
        }
        if let Some((line, found)) = self.opening.take().filter(|_| !self.sink.has_records()) {
            let found = if has_header { "a header with no rows under it" } else { &found };
            let message =
                format!("expected a puzzle, such as 81 cells or nine rows of nine, found {found}");
            self.sink.error(line, ParseError::new(line, 1, message));
        }
    }
}

/// Without the byte-order marks, end-of-file marks and padding that joined files leave in lines.
fn trimmed(text: &str) -> &str {
    text.trim_start_matches(is_invisible).trim_end_matches(|c| is_invisible(c) || c == '\0')
}

/// Where a link starts that holds cells, and perhaps rules that we cannot see.
fn link_with_cells(text: &str) -> Option<usize> {
    let at = text.find("://").filter(|_| !text.starts_with(['#', '/']))?;
    let link = text[at..].split_whitespace().next()?;
    link.split(|c| !matches!(c, '0'..='9' | '.')).any(|run| run.len() >= 81).then_some(at)
}

fn describe(opening: &str) -> String {
    if opening.starts_with("http://") || opening.starts_with("https://") {
        "a link that holds no puzzle".into()
    } else if opening.starts_with('<') {
        "XML or HTML with no OpenSudoku game in it".into()
    } else {
        format!("only other text, starting with {}", quoted(opening))
    }
}
