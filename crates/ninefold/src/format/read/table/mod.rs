//! CSV, TSV and Markdown tables, with a header, and one puzzle in each row.

mod row;
mod split;

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use super::field::{add_link_parts, holds_puzzle};
use super::keys::{self, Role};
use super::region_map;
use super::statement::{self, Statement};
use crate::format::codecs::game_json;
use crate::format::parse::cell;
use crate::format::parse::classic::Text;
use crate::format::parse::found::Found;
use crate::format::parse::piece::LINE_LIMIT;
use crate::format::parse::sink::Sink;
use crate::format::record::site::{Header, Site};
use crate::format::record::{Column, Fields, Meaning, ValueType};
use crate::format::{Format, ParseError, Status};
use row::Row;
use split::{Field, has_paired_quotes, split, without_guard};

pub(super) struct Table {
    /// The number of the header's line.
    line: u64,
    delimiter: u8,
    names: Vec<String>,
    /// Its header has no spaces, unlike a title such as `Puzzles, May`.
    is_surely_header: bool,
    roles: Vec<Role>,
    /// What the sites of its rows share, once one has been asked for.
    header: Option<Arc<Header>>,
    /// One column, or 81 with a cell each.
    puzzle: Range<usize>,
    /// The places and names of the other columns, which are settled by the first row.
    kept: Option<(Vec<usize>, Arc<[Column]>)>,
    /// A row whose quoted field goes on in the next line, and the line where it starts.
    open: Option<(u64, String)>,
    /// A row was too long, and one of its quotes is still open.
    is_in_refused_quote: bool,
}

impl Table {
    pub fn from_header(line: &str, number: u64) -> Option<Self> {
        let has_letters = line.contains(|c: char| c.is_alphabetic() && !cell::is_blank(c));
        // Only 81 column numbers make a header without letters.
        if !has_letters && line.len() < 200 {
            return None;
        }
        let count = |delimiter: &u8| line.bytes().filter(|byte| byte == delimiter).count();
        let delimiter = b"|\t;,".iter().copied().max_by_key(count).filter(|d| count(d) > 0)?;

        let fields = split(line.trim_start_matches('#'), delimiter).0;
        let is_data =
            |field: &Field| holds_puzzle(&field.text) || Status::named(&field.text).is_some();
        // A field leaves out what follows its closing quote, as in the JSON member `"puzzle": "53..7",`.
        let hides_puzzle =
            || line.contains('"') && line.split(char::from(delimiter)).any(holds_puzzle);
        if fields.iter().any(is_data) || hides_puzzle() {
            return None;
        }
        let mut table = Self::new(number, delimiter, fields.iter().map(|field| &*field.text));
        table.is_surely_header = !line.contains(' ');
        let is_named = fields.len() > 1 && table.roles.iter().any(|&role| role <= Role::Status);
        (is_named || !table.puzzle.is_empty()).then_some(table)
    }

    pub fn new<'a>(line: u64, delimiter: u8, names: impl Iterator<Item = &'a str>) -> Self {
        let names: Vec<_> = names.map(|name| name.replace(char::is_control, " ")).collect();
        let roles: Vec<_> = names.iter().map(|name| Role::of(name)).collect();
        let cells = cell_columns(&names);
        Self {
            line,
            header: None,
            delimiter,
            names,
            is_surely_header: false,
            roles,
            puzzle: cells.unwrap_or(0..0),
            kept: None,
            open: None,
            is_in_refused_quote: false,
        }
    }

    pub fn has_rows(&self) -> bool {
        self.kept.is_some()
    }

    /// Whether a quoted field goes on in the next line.
    pub fn is_inside_row(&self) -> bool {
        self.open.is_some()
    }

    /// The delimiter, if rows start with their puzzle and no other field could change it.
    pub fn after_leading_puzzle(&self) -> Option<u8> {
        let may_hold_rule = self.roles.iter().any(|role| role.may_state_rule());
        let is_between_rows = self.open.is_none() && !self.is_in_refused_quote;
        (self.puzzle == (0..1) && is_between_rows && !may_hold_rule).then_some(self.delimiter)
    }

    /// Returns whether `text` was part of the table. If so, the rows that `other` holds are emitted first.
    pub fn read(&mut self, text: &str, line: u64, other: &mut Text, sink: &mut Sink) -> bool {
        let (fields, is_open) = split(text, self.delimiter);
        if self.open.is_some() || self.is_in_refused_quote {
            let is_own_row = fields.len() == self.names.len()
                && has_paired_quotes(text)
                && fields.iter().any(|field| holds_puzzle(&field.text));
            if !is_own_row {
                self.extend_row(text, line, sink);
                return true;
            }
            self.is_in_refused_quote = false;
            self.finish(sink);
        }
        if is_open && fields.len() <= self.names.len() && (self.has_rows() || other.is_idle()) {
            other.finish(sink);
            self.open = Some((line, text.into()));
            return true;
        }

        if fields.len() == self.names.len()
            && self.has_rows()
            && fields.iter().all(Field::is_filler)
        {
            return true;
        }
        let is_row = self.is_row(text, &fields);
        if is_row {
            other.finish(sink);
            self.emit(text, &fields, line, sink);
        }
        is_row
    }

    /// Reads what is known to be one whole row.
    #[cfg(feature = "workbook")]
    pub fn read_row(&mut self, text: &str, line: u64, sink: &mut Sink) {
        self.emit(text, &split(text, self.delimiter).0, line, sink);
    }

    fn extend_row(&mut self, text: &str, line: u64, sink: &mut Sink) {
        let open = self.open.as_mut().filter(|(_, row)| row.len() + text.len() < LINE_LIMIT);
        let Some((_, row)) = open else { return self.refuse_long_row(text, line, sink) };
        row.extend(["\n", text]);
        if !has_paired_quotes(text) && !split(row, self.delimiter).1 {
            self.finish(sink);
        }
    }

    /// Ends a row that a quote has kept open.
    pub fn finish(&mut self, sink: &mut Sink) {
        if let Some((line, row)) = self.open.take() {
            self.emit(&row, &split(&row, self.delimiter).0, line, sink);
        }
    }

    /// Refuses the row that `text`, on `line`, makes too long. The table goes on after it.
    pub fn refuse_long_row(&mut self, text: &str, line: u64, sink: &mut Sink) {
        if !self.is_in_refused_quote {
            let open = self.open.take();
            self.is_in_refused_quote = open.is_some();
            let line = open.map_or(line, |(start, _)| start);
            let message = format!("expected a row of at most {LINE_LIMIT} bytes, found more");
            sink.error(line, ParseError::new(line, 1, message));
        }
        self.pass_over(text);
    }

    /// Follows the quotes in a part of a refused row, to know where that ends.
    pub fn pass_over(&mut self, text: &str) {
        self.is_in_refused_quote ^= !has_paired_quotes(text);
    }

    /// Whether a line among the rows starts another table, and does not just mention a column's name.
    fn is_new_header(&self, text: &str, fields: &[Field]) -> bool {
        let is_value = |field: &Field| field.text.parse::<f64>().is_ok();
        let has_values =
            fields.iter().any(is_value) || fields[1..].iter().any(|field| field.text.is_empty());
        let is_like_row = self.has_rows()
            && self.puzzle.len() < 2
            && fields.len() == self.names.len()
            && has_values
            && fields.iter().zip(&self.names).any(|(field, name)| field.text != *name);
        let is_cell = |field: &&Field| {
            field.text.len() < 2 || field.text.parse().is_ok_and(|number: f32| number <= 9.0)
        };
        let cells = fields.get(self.puzzle.clone()).unwrap_or_default();
        let has_cells = cells.iter().filter(is_cell).count() > 40;
        !is_like_row && !has_cells && Self::from_header(text, 0).is_some()
    }

    fn is_row(&self, text: &str, fields: &[Field]) -> bool {
        let has_puzzle = || fields.iter().any(|field| holds_puzzle(&field.text));
        if fields.len() < 2 {
            let is_short_first_row = self.is_surely_header
                && !self.has_rows()
                && self.puzzle.is_empty()
                && self.roles[0].is_surely_puzzle()
                && !text.contains([' ', '\t', ',', ';', '|']);
            return (self.puzzle == (0..1) || is_short_first_row) && has_puzzle();
        }
        let is_comment =
            text.starts_with('#') && !text[1..].starts_with(|c: char| c.is_ascii_digit());
        if is_comment && (self.puzzle.start == 0 || fields.len() != self.names.len()) {
            return false;
        }
        if has_puzzle() {
            return true;
        }

        let is_like_header =
            fields.len() == self.names.len() && (fields.len() < 9 || self.puzzle.len() > 1);
        let holds_status = fields.iter().any(|field| Status::named(&field.text).is_some());
        let is_attempt =
            |field: &Field| field.text.starts_with(cell::is_cell) || field.text.starts_with("http");
        (self.has_rows() || holds_status || is_like_header && fields.iter().any(is_attempt))
            && !fields.iter().all(Field::is_filler)
            && !self.is_new_header(text, fields)
    }

    fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&other| other == role)
    }

    /// Names choose the puzzle's column, unless the first row shows that it holds something else.
    fn settle_columns(&mut self, fields: &[Field]) {
        for (role, field) in self.roles.iter_mut().zip(fields) {
            if *role == Role::Other && region_map::by_looks(&field.text, 1).is_some() {
                *role = Role::PossibleRegions;
            }
        }
        // Beside a named column that holds no mere id, a full grid under another name is an answer.
        let is_id = |text: &str| text.len() < 10 && text.ends_with(|c: char| c.is_ascii_digit());
        let mut named = self.roles.iter().zip(fields).filter(|(role, _)| role.is_surely_puzzle());
        let has_named = named.any(|(_, field)| !is_id(&field.text));
        let is_answer = |at: usize| {
            let is_full = fields[at].text.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
            has_named && !self.roles[at].is_puzzle() && is_full
        };
        let has_puzzle = |at: usize| {
            fields.get(at).is_some_and(|field| holds_puzzle(&field.text) && !is_answer(at))
        };
        let columns = (0..self.names.len()).filter(|&at| self.roles[at] != Role::Solution);
        let best = columns
            .filter(|&at| has_puzzle(at) || self.roles[at].is_surely_puzzle())
            .min_by_key(|&at| (!has_puzzle(at), self.roles[at]));
        if let Some(at) = best.filter(|_| self.puzzle.is_empty()) {
            self.puzzle = at..at + 1;
        }
        let is_record = |at: usize| {
            self.puzzle.contains(&at) || self.puzzle.is_empty() && self.roles[at] == Role::Solution
        };
        let is_kept = |&at: &usize| !is_record(at) && !self.names[at].is_empty();
        let kept: Vec<_> = (0..self.names.len()).filter(is_kept).collect();
        let column = |&at: &usize| {
            let meaning = match self.roles[at] {
                Role::Solution => Meaning::Solution,
                Role::Status => Meaning::TableStatus,
                _ => Meaning::Other,
            };
            Column::new(&self.names[at], meaning, ValueType::Text)
        };
        let columns = kept.iter().map(column).collect();
        self.kept = Some((kept, columns));
    }

    fn emit(&mut self, row: &str, fields: &[Field], line: u64, sink: &mut Sink) {
        if !self.has_rows() {
            self.settle_columns(fields);
        }
        let row = Row { text: row, fields, line, context: sink.context };
        let puzzle = self.shape_error(&row).map(Err).or_else(|| match self.puzzle.len() {
            0 => None,
            1 => row.puzzle(self.puzzle.start),
            _ => Some(row.cells(self.puzzle.clone())),
        });
        let status = self.column(Role::Status).and_then(|at| Status::named(row.value(at)));
        let mut record = Found { puzzle, status, ..Found::default() };
        if sink.context.wants_extras() || record.puzzle.is_none() {
            let column = self.column(Role::Solution);
            let status = column.and_then(|at| Status::named(row.value(at)));
            record.solution = column.filter(|_| status.is_none()).and_then(|at| row.puzzle(at));
            record.status = record.status.or(status).or_else(|| Status::named(row.value(0)));
            record.expects_solution = column.is_some();
        }
        if record.puzzle.is_none() && !self.puzzle.is_empty() && !sink.context.prefers_solutions {
            record.solution = None;
        }
        if let Some((kept, columns)) = self.kept.as_ref().filter(|_| !sink.context.skips_notes) {
            let values = kept.iter().map(|&at| without_guard(row.value(at)).to_owned());
            record.fields = Fields::new(Arc::clone(columns), values);
            record.progress = game_json::read(&record.fields, line);
        }
        add_link_parts(row.value(self.puzzle.start), &mut record);
        statement::apply(self.statements(&row).iter(), sink.context.kind, &mut record);
        sink.record(line, Format::Csv, record);
        sink.locate(line, || self.site(&row));
    }

    fn site(&mut self, row: &Row) -> Site {
        let Self { line, delimiter, .. } = *self;
        let header = self
            .header
            .get_or_insert_with(|| Arc::new(Header { line, delimiter, names: self.names.clone() }));
        let lines = row.text.split('\n').count() as u64;
        Site::Row { header: Arc::clone(header), lines, fields: row.fields.len() }
    }

    fn statements(&self, row: &Row) -> Vec<Statement> {
        let is_caption = |at: usize| keys::is_caption(&self.names[at]);
        let statement = |at: usize| Statement {
            name: self.names[at].clone(),
            role: if is_caption(at) { Role::Variant } else { self.roles[at] },
            value: row.value(at).to_owned(),
            is_doubtful: is_caption(at),
            line: row.line,
            column: row.column(at),
        };
        let states = |&at: &usize| {
            (self.roles[at].may_state_rule() || is_caption(at)) && !self.puzzle.contains(&at)
        };
        (0..self.names.len()).filter(states).map(statement).collect()
    }

    /// Why the row cannot be read, whatever its puzzle's column holds.
    fn shape_error(&self, row: &Row) -> Option<ParseError> {
        let mut earlier = row.fields.iter().take(self.puzzle.start);
        let is_short = row.fields.len() < self.names.len();
        (is_short && earlier.any(|field| holds_puzzle(&field.text))).then(|| {
            let message =
                format!("expected {} fields, found {}", self.names.len(), row.fields.len());
            ParseError::new(row.line, 1, message)
        })
    }
}

/// The first 81 adjacent columns whose names end in numbers and all differ. If the numbering goes on
/// after them, it must be for exactly 81 more, which are a solution.
fn cell_columns(names: &[String]) -> Option<Range<usize>> {
    let is_numbered = |name: &String| {
        name.ends_with(|c: char| c.is_ascii_digit()) && !name.starts_with("Unnamed")
    };
    let stem = |name: &String| name.replace(|c: char| c.is_ascii_digit(), "");
    let are_alike =
        |pair: &[String]| pair.iter().all(is_numbered) && stem(&pair[0]) == stem(&pair[1]);
    // Names such as A1, B1, C1 share no stem.
    let alike = names.windows(2).position(are_alike).filter(|at| at + 81 <= names.len());
    let start = alike.or_else(|| names.iter().position(is_numbered))?;
    let cells = names.get(start..start + 81)?;
    let further = names[start + 80..].windows(2).take_while(|pair| are_alike(pair)).count();
    let all_differ = cells.iter().collect::<HashSet<_>>().len() == 81;
    (cells.iter().all(is_numbered) && all_differ && matches!(further, 0 | 81))
        .then_some(start..start + 81)
}
