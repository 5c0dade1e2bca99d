//! Cuts the input's bytes into an excerpt for each record, for [`Reader::keep_text`](super::Reader::keep_text).

use std::ops::Range;
use std::sync::Arc;

use super::parser::Parser;
use crate::format::characters::is_invisible;
use crate::format::parse::context::Context;
use crate::format::parse::piece::{LINE_LIMIT, Piece};
use crate::format::record::excerpt::{self, Excerpt, Form, Opening};
use crate::format::record::site::{Place, Site};
use crate::format::{Container, Content, Format, Record};

/// More lines than the largest grid takes, with its frame, pencil marks and regions.
const MOST_LINES: usize = 128;

/// What the reader knows about its input.
pub(super) struct Facts {
    pub context: Context,
    pub format: Option<Format>,
    pub container: Option<Container>,
    pub opening: Opening,
    pub has_given_up: bool,
}

/// An offset in the bytes, and the place that it is.
#[derive(Clone, Copy)]
struct Cursor {
    at: usize,
    place: Place,
}

pub(super) struct Transcript {
    bytes: Vec<u8>,
    /// The end of the last excerpt.
    cut: Cursor,
    has_cut: bool,
    /// A record waits for the next, since the last one also takes all the text after it.
    waiting: Option<Record>,
}

impl Transcript {
    pub fn new() -> Self {
        let cut = Cursor { at: 0, place: Place { line: 1, column: 1 } };
        Self { bytes: Vec::new(), cut, has_cut: false, waiting: None }
    }

    pub fn extend(&mut self, bytes: &[u8]) {
        if self.cut.at > self.bytes.len() / 2 {
            self.bytes.drain(..std::mem::take(&mut self.cut.at));
        }
        self.bytes.extend_from_slice(bytes);
    }

    /// Takes the `next` record, or the end of the input, and returns the record before it.
    pub fn exchange(&mut self, next: Option<Record>, facts: &Facts) -> Option<Record> {
        let mut record = std::mem::replace(&mut self.waiting, next)?;
        let start = self.cut.at;
        let mut end = self.cut;
        let site = record.take_site();
        let found = match site {
            _ if facts.container == Some(Container::Workbook) => Some((start, Form::Sheet)),
            _ if matches!(facts.format, Some(Format::Sdk | Format::OpenSudoku)) => None,
            Some(site) => self.find_site(&mut end, record.line(), site),
            None => self.find_lines(&mut end, &record, facts.context),
        };
        let (own, form) = match found {
            Some((own_start, form)) => {
                self.cut = end;
                (own_start - start..end.at - start, form)
            }
            None => (0..0, Form::Fixed),
        };
        let end = if self.waiting.is_some() { self.cut.at } else { self.bytes.len() };
        let opening = (!std::mem::replace(&mut self.has_cut, true)).then_some(facts.opening);
        let is_cut_short = self.waiting.is_none() && facts.has_given_up;
        let bytes = self.bytes[start..end].into();
        record.set_excerpt(Excerpt { bytes, own, form, opening, is_cut_short });
        Some(record)
    }

    /// Moves `cursor` to the end of the site. Returns where that starts, and its form.
    fn find_site(&self, cursor: &mut Cursor, line: u64, site: Site) -> Option<(usize, Form)> {
        let cut = cursor.at;
        match site {
            Site::Row { header, lines, fields } => {
                let header_start = self.seek_line(cursor, header.line).map(|at| at - cut);
                let start = self.seek_line(cursor, line)?;
                self.seek_line(cursor, line + lines)?;
                Some((start, Form::Row { header: Arc::clone(&header), fields, header_start }))
            }
            Site::Object { span, members_end, names, is_ipuz } => {
                let start = self.seek(cursor, span.start)?;
                let members_end = self.seek(cursor, members_end)? - cut;
                let end = self.seek(cursor, span.end)?;
                let is_object = matches!(self.bytes[start..end], [b'{', .., b'}']);
                is_object.then_some((start, Form::Object { members_end, names, is_ipuz }))
            }
            Site::Value(Range { start, end }) => {
                let start = self.seek(cursor, start)?;
                let end = self.seek(cursor, end)?;
                let is_whole = match self.bytes[start..end] {
                    [b'[', .., b']'] | [b'{', .., b'}'] => true,
                    [quote @ (b'"' | b'\''), .., last] => last == quote,
                    _ => false,
                };
                is_whole.then_some((start, Form::Value))
            }
            Site::Scattered => None,
        }
    }

    /// As `find_site`, for free text. A record is the fewest lines that read as it, and their frame.
    fn find_lines(
        &self,
        cursor: &mut Cursor,
        record: &Record,
        context: Context,
    ) -> Option<(usize, Form)> {
        if matches!(record.content(), Content::Error(_)) {
            return None;
        }
        let cut = cursor.at;
        let start = self.seek_line(cursor, record.line())?;
        let start = start + excerpt::mark_length(&self.bytes[start..]);
        let room =
            self.waiting.as_ref().map_or(u64::MAX, Record::line).saturating_sub(record.line());
        let lines =
            || excerpt::lines(&self.bytes[start..]).take(room.min(MOST_LINES as u64) as usize);
        let count = (1..=lines().take(2).count())
            .chain((3..).take_while(|&count| lines().nth(count - 1).is_some()))
            .find(|&count| reads_as(lines().take(count), record, context))?;
        if count == 1 {
            self.seek_line(cursor, record.line() + 1)?;
            return Some((start, Form::Line));
        }
        let above = excerpt::lines(&self.bytes[cut..start]).last().filter(|line| is_frame(line));
        let below = lines().nth(count).filter(|line| is_frame(line));
        self.seek_line(cursor, record.line() + (count + usize::from(below.is_some())) as u64)?;
        Some((start - above.map_or(0, <[u8]>::len), Form::Block))
    }

    /// Moves `cursor` on to the start of `line`, or to the end of the input.
    fn seek_line(&self, cursor: &mut Cursor, line: u64) -> Option<usize> {
        let place = Place { line, column: 1 };
        let count = usize::try_from(line.checked_sub(cursor.place.line)?).ok()?;
        if cursor.place > place {
            return None;
        }
        cursor.at +=
            excerpt::lines(&self.bytes[cursor.at..]).take(count).map(<[u8]>::len).sum::<usize>();
        cursor.place = place;
        Some(cursor.at)
    }

    /// Moves `cursor` on to `place`. A byte that is not part of UTF-8 counts as a character.
    fn seek(&self, cursor: &mut Cursor, place: Place) -> Option<usize> {
        if cursor.place.line != place.line {
            self.seek_line(cursor, place.line)?;
        }
        loop {
            let rest = &self.bytes[cursor.at..];
            let next = rest[..rest.len().min(4)].utf8_chunks().next();
            let next = next.and_then(|chunk| chunk.valid().chars().next());
            // Invisible characters at the start of a line are not counted.
            let is_counted = cursor.place.column > 1 || !next.is_some_and(is_invisible);
            if is_counted && cursor.place >= place || rest.is_empty() {
                return (cursor.place == place).then_some(cursor.at);
            }
            cursor.at += next.map_or(1, char::len_utf8);
            cursor.place.column += usize::from(is_counted);
        }
    }
}

/// Whether `lines` by themselves are free text that holds the content of `record`.
fn reads_as<'a>(lines: impl Iterator<Item = &'a [u8]>, record: &Record, context: Context) -> bool {
    let mut parser = Parser::default();
    parser.sink.context = Context { skips_notes: true, has_classic: false, ..context };
    for (line, text) in (1..).zip(lines) {
        let (bytes, _) = excerpt::split_line_end(text);
        if bytes.len() > LINE_LIMIT {
            return false;
        }
        parser.read(&Piece { bytes, line, starts_line: true, ends_line: true });
    }
    parser.finish(None);
    let is_json =
        matches!(parser.sink.format(), Some(Format::Jsonl | Format::Ipuz | Format::Fpuzzles));
    !is_json && parser.sink.ready().front().is_some_and(|first| first.content() == record.content())
}

/// Whether `line` is the top or the bottom of a grid's frame.
fn is_frame(line: &[u8]) -> bool {
    let text = line.trim_ascii();
    text.len() > 2 && !text.starts_with(b"#") && !text.iter().any(u8::is_ascii_alphanumeric)
}
