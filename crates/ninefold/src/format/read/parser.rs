//! Hands each line to the parser for its kind of input.

use super::fast::{self, PlainForm};
use super::links::{self, Word};
use super::lone_game::LoneGame;
use super::nested::{self, Nested};
use super::table::Table;
use crate::format::characters::is_invisible;
use crate::format::codecs::codec::StreamReader;
use crate::format::codecs::{LINES, STREAMS};
use crate::format::parse::free_text::FreeText;
use crate::format::parse::layouts::cut_map;
use crate::format::parse::piece::{LINE_LIMIT, Piece};
use crate::format::parse::refusal::{self, quoted};
use crate::format::parse::regions::{Map, may_be_map};
use crate::format::parse::sink::Sink;
use crate::format::parse::{note, plain};
use crate::format::{Format, ParseError, Record};
use crate::rules::Kind;

/// After this many empty lines, no parser for lines is changed by another.
const LONGEST_GAP: usize = 256;

#[derive(Default)]
enum Mode {
    /// Each line is looked at afresh.
    #[default]
    Lines,
    /// JSON, XML or the like has begun. Its reader gets every piece until it says that it has ended.
    Stream(Box<dyn StreamReader>),
    Done,
    /// The input is not text, or is damaged, so it was not read to its end.
    GivenUp,
}

#[derive(Default)]
pub(super) struct Parser {
    pub sink: Sink,
    mode: Mode,
    text: FreeText,
    table: Option<Table>,
    /// The first line that was not empty, for the message if no puzzle follows.
    opening: Option<(u64, String)>,
    /// It is there while the input may be one saved game, if those were asked for.
    lone_game: Option<LoneGame>,
    /// How many empty lines in a row there have just been.
    gap: usize,
}

impl Parser {
    pub fn is_done(&self) -> bool {
        matches!(self.mode, Mode::Done | Mode::GivenUp)
    }

    pub fn has_given_up(&self) -> bool {
        matches!(self.mode, Mode::GivenUp)
    }

    /// Whether every record has been taken, and no more will come.
    pub fn is_finished(&mut self) -> bool {
        self.is_done() && self.sink.ready().is_empty()
    }

    pub fn expect_saved_game(&mut self) {
        // A game is a whole input, so it is too late once a record has been read.
        if !self.sink.has_records() {
            self.lone_game.get_or_insert_default();
        }
    }

    /// The input is not text, so no record need wait for it to turn out to be a saved game.
    #[cfg(feature = "workbook")]
    pub fn rule_out_saved_game(&mut self) {
        self.lone_game = None;
    }

    #[inline]
    pub fn next_record(&mut self) -> Option<Record> {
        if self.lone_game.is_some() { None } else { self.sink.take() }
    }

    /// The plain form that may bypass this parser now.
    #[inline]
    pub fn fast_form(&self) -> Option<PlainForm> {
        if !self.is_between_records()
            || self.lone_game.is_some()
            || !self.sink.takes_plain_puzzles()
            || self.sink.context.keeps_text
        {
            return None;
        }
        let skips_rest = !self.sink.context.wants_extras();
        match (self.sink.seen.latest_plain_format?, &self.table) {
            (Format::Line, None) if skips_rest => Some(PlainForm::NotedLine),
            (Format::Line, None) => Some(PlainForm::Line),
            (Format::Grid, None) => Some(PlainForm::Grid),
            (Format::Rows, None) => Some(PlainForm::Rows),
            (Format::Csv, Some(table)) if skips_rest => {
                table.after_leading_puzzle().map(PlainForm::Table)
            }
            _ => None,
        }
    }

    /// The fast path has read some `records`, and has yet to hand out the one that is `held`.
    #[inline]
    pub fn took_fast_path(&mut self, form: PlainForm, records: usize, held: Option<Record>) {
        match held {
            Some(record) if records > 0 => self.sink.hold_plain(record),
            _ => self.sink.ready().extend(held),
        }
        // Only the last two records leave a trace.
        for _ in 0..records.min(2) {
            self.text.classic.count_record(!matches!(form, PlainForm::Grid | PlainForm::Rows));
        }
    }

    /// Whether the latest record should wait for a map, even if that means waiting for input. The line
    /// that is `unfinished` may be the last of a file.
    pub fn expects_map(&self, unfinished: &[u8]) -> bool {
        self.sink.expects_map()
            || self.text.is_inside_map()
            || Map::recognise(unfinished.trim_ascii(), 1).is_some()
            || cut_map(&String::from_utf8_lossy(unfinished), 1).is_some()
    }

    /// Frees the latest record, without waiting for the end of the `unfinished` line.
    pub fn release(&mut self, unfinished: &[u8]) {
        self.sink.release(self.text.waiting().map(str::as_bytes).chain([unfinished]));
    }

    #[inline]
    fn is_between_records(&self) -> bool {
        matches!(self.mode, Mode::Lines) && self.text.is_idle()
    }

    pub fn read(&mut self, piece: &Piece) {
        self.read_piece(piece);
        if let Some(game) = &mut self.lone_game {
            let may_be_game = game.push(piece, self.sink.ready().len());
            if !may_be_game || self.is_done() {
                self.lone_game = None;
            }
        }
    }

    fn read_piece(&mut self, piece: &Piece) {
        if self.skips_empty_line(piece)
            || self.read_leading_puzzle(piece)
            || self.refuses_binary(piece)
        {
            return;
        }
        let text = piece.text();
        if self.opening.is_none() && !trimmed(&text).trim().is_empty() {
            self.opening = Some((piece.line, describe(trimmed(&text).trim())));
        }
        let mut text =
            if piece.starts_line { text.trim_start_matches(is_invisible) } else { &*text };
        if matches!(self.mode, Mode::Lines) && piece.starts_line {
            text = trimmed(text);
            self.read_line(text, piece);
        } else if let Some(table) = &mut self.table {
            table.pass_over(text);
        }
        if let Mode::Stream(stream) = &mut self.mode
            && !stream.read(text, piece, &mut self.sink)
        {
            self.mode = Mode::Lines;
        }
    }

    /// A shortcut through long runs of empty lines, of which a small gzip file may hold millions.
    fn skips_empty_line(&mut self, piece: &Piece) -> bool {
        self.gap = if piece.bytes.is_empty() { self.gap.saturating_add(1) } else { 0 };
        self.gap > LONGEST_GAP
            && matches!(self.mode, Mode::Lines)
            && !self.table.as_ref().is_some_and(Table::is_inside_row)
    }

    /// A shortcut for the commonest lines after the plain one: a puzzle with a note, and Sukaku.
    fn read_leading_puzzle(&mut self, piece: &Piece) -> bool {
        let is_whole_line = piece.starts_line && piece.ends_line;
        if !(is_whole_line
            && self.is_between_records()
            && self.table.is_none()
            && self.sink.context.is_plain())
        {
            return false;
        }
        let leading = |length| {
            let (cells, rest) = piece.bytes.split_at_checked(length)?;
            rest.first().is_none_or(|&byte| plain::starts_note(byte)).then_some(cells)
        };
        let givens = leading(81).and_then(plain::puzzle).map(|puzzle| (puzzle, Format::Line, 81));
        let marks = || Some((leading(729).and_then(plain::sukaku)?, Format::Sukaku, 729));
        let Some((puzzle, format, length)) = givens.or_else(marks) else { return false };
        let starts_with_map = puzzle.givens().try_into().is_ok_and(may_be_map);
        if starts_with_map || !fast::is_ordinary(piece.bytes, length) {
            return false;
        }
        let text = piece.text();
        let rest = note::trimmed(&trimmed(&text)[length..]);
        note::emit(&mut self.sink, piece.line, format, puzzle, rest, note::classic_grid);
        self.text.classic.count_record(true);
        true
    }

    /// Gives up on input that is not text, since all of it would be unreadable.
    fn refuses_binary(&mut self, piece: &Piece) -> bool {
        let has_puzzles = self.sink.format().is_some() && self.sink.has_records();
        let holds_puzzle = || piece.bytes.get(..81).and_then(plain::puzzle).is_some();
        if has_puzzles || !refusal::is_binary(piece.bytes) || holds_puzzle() {
            return false;
        }
        self.refuse(piece.line, 1, "expected text, found binary data");
        self.mode = Mode::GivenUp;
        true
    }

    fn refuse(&mut self, line: u64, column: usize, message: impl Into<String>) {
        self.sink.error(line, ParseError::new(line, column, message));
    }

    /// Offers a line to each parser in turn: a grid or table that has begun, then the formats that
    /// identify themselves, then the heuristics for free text.
    fn read_line(&mut self, text: &str, piece: &Piece) {
        if self.continues_free_text(text, piece) || self.continues_table(text, piece) {
            return;
        }
        if let Some(stream) = self.open_stream(text) {
            self.end_records();
            self.mode = Mode::Stream(stream);
        } else if !piece.ends_line {
            self.refuse_long_line(text, piece.line);
        } else if !self.read_whole_line(text, piece.line) && !self.read_link(text, piece.line) {
            self.read_free_text(text, piece.line);
        }
    }

    fn continues_free_text(&mut self, text: &str, piece: &Piece) -> bool {
        if !piece.ends_line {
            self.text.hand_on(&mut self.sink);
        }
        self.text.continues(text, piece.line, &mut self.sink)
    }

    fn continues_table(&mut self, text: &str, piece: &Piece) -> bool {
        let Some(table) = self.table.as_mut().filter(|_| piece.ends_line) else { return false };
        let is_taken = table.read(text, piece.line, &mut self.text.classic, &mut self.sink);
        if is_taken {
            self.text.classic.count_record(true);
        }
        is_taken
    }

    /// The reader for the document, list or object that starts on this line, if one does.
    fn open_stream(&self, text: &str) -> Option<Box<dyn StreamReader>> {
        if let Some(codec) = STREAMS.iter().find(|codec| (codec.recognise)(text)) {
            return Some((codec.open)());
        }
        let wants_json = matches!(self.sink.context.format, Some(Format::Jsonl | Format::Ipuz));
        let at = nested::start(text, wants_json)?;
        Some(Box::new(Nested::skipping(at)))
    }

    fn refuse_long_line(&mut self, text: &str, line: u64) {
        if let Some(table) = &mut self.table {
            self.text.finish(&mut self.sink);
            table.refuse_long_row(text, line, &mut self.sink);
        } else {
            self.end_records();
            let message = format!("expected a line of at most {LINE_LIMIT} bytes, found more");
            self.refuse(line, text.chars().count() + 1, message);
        }
    }

    /// Returns whether the line is in one of the formats that take a whole line.
    fn read_whole_line(&mut self, text: &str, line: u64) -> bool {
        if text.starts_with(['#', '/']) {
            return false;
        }
        let Some((format, found)) = LINES.iter().find_map(|read| read(text, line)) else {
            return false;
        };
        self.end_records();
        self.text.classic.count_record(true);
        self.sink.record(line, format, found);
        true
    }

    /// Returns whether the line has a link, or another puzzle in one word. A comment has none.
    fn read_link(&mut self, text: &str, line: u64) -> bool {
        if text.starts_with(['#', '/']) {
            return false;
        }
        let words = Word::find_all(text);
        if words.is_empty() {
            return false;
        }
        self.end_records();
        links::emit(&words, text, line, &mut self.sink);
        if self.sink.awaits_grid() {
            self.text.classic.count_title();
        } else {
            self.text.classic.count_record(true);
        }
        true
    }

    /// Reads a table's header, a row of a grid, a whole puzzle, a title or a comment.
    fn read_free_text(&mut self, text: &str, line: u64) {
        if let Some(table) = Table::from_header(text, line) {
            self.end_records();
            self.text.classic.count_title();
            self.table = Some(table);
            return;
        }
        self.text.start(text, line, &mut self.sink);
        // What looked like a header was a title, if puzzles in another shape follow.
        self.table.take_if(|table| !table.has_rows() && self.text.classic.follows_record());
    }

    pub fn end_records(&mut self) {
        self.text.hand_on(&mut self.sink);
        if let Some(mut table) = self.table.take() {
            table.finish(&mut self.sink);
        }
        self.text.finish(&mut self.sink);
    }

    /// The input has ended, early if there is a `fault`.
    pub fn finish(&mut self, fault: Option<ParseError>) {
        let has_header = self.table.is_some();
        match std::mem::replace(&mut self.mode, Mode::Done) {
            Mode::Stream(mut stream) => stream.finish(&mut self.sink),
            Mode::Lines | Mode::Done | Mode::GivenUp => self.end_records(),
        }
        self.sink.end_map();
        self.sink.release([]);
        self.sink.end_title();
        if let Some(fault) = fault {
            self.sink.error(fault.line(), fault);
            self.mode = Mode::GivenUp;
        }
        if let Some((line, found)) = self.opening.take().filter(|_| !self.sink.has_records()) {
            let found = if has_header { "a header with no rows under it" } else { &found };
            let message =
                format!("expected a puzzle, such as 81 cells or nine rows of nine, found {found}");
            self.refuse(line, 1, message);
        }
        if let Some(game) = self.lone_game.take().filter(|_| self.sink.context.kind == Kind::new())
            && let [only] = self.sink.ready().make_contiguous()
            && let Some(record) = game.finish(only)
        {
            *only = record;
        }
    }
}

/// Without the byte-order marks, end-of-file marks and padding that joined files leave in lines.
fn trimmed(text: &str) -> &str {
    text.trim_start_matches(is_invisible).trim_end_matches(|c| is_invisible(c) || c == '\0')
}

/// What to call an input that starts with `opening` and holds no puzzle.
fn describe(opening: &str) -> String {
    if opening.starts_with("http://") || opening.starts_with("https://") {
        "a link that holds no puzzle".into()
    } else if opening.starts_with('<') {
        "XML or HTML with no OpenSudoku game in it".into()
    } else {
        format!("only other text, starting with {}", quoted(opening))
    }
}
