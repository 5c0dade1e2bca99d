//! Gathers the rows of a grid of another size.

use super::cells::{Sign, puzzle};
use super::row::{Row, is_border};
use crate::format::read::sink::Sink;
use crate::format::read::text::Text;
use crate::format::{Format, ParseError};

/// The cells in each row of a samurai whose holes are left as spaces, three rows at a time.
const SAMURAI_WIDTHS: [usize; 7] = [18, 18, 21, 9, 21, 18, 18];
/// The most lines that wait for a decision, borders and empty ones included.
const MOST_LINES: usize = 128;

/// Lines, each with its number, that are not a grid of another size after all.
pub(in crate::format::read) type Returned = Vec<(u64, String)>;

#[derive(Default)]
pub(in crate::format::read) struct Block {
    lines: Returned,
    rows: Vec<Row>,
    /// The row before which the first empty line stood, and whether one follows the last row.
    band: Option<usize>,
    has_gap: bool,
    /// The width of the last grid that was read here.
    last_width: Option<usize>,
}

impl Block {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Holds the line back, if it may be the first row of a grid.
    pub fn start(&mut self, text: &str, line: u64, sink: &Sink) -> bool {
        let options = &sink.options;
        let fits = |row: &Row| match (row.signs.len(), options.kind.order()) {
            (9, _) => {
                options.has_odd_symbols()
                    || options.kind.order().is_some_and(|it| it.abs_diff(9) == 1)
            }
            (width, None | Some(9)) => (3..=25).contains(&width),
            (width, Some(order)) => width.abs_diff(order.into()) <= 1,
        };
        let is_drawn = |row: &Row| {
            row.signs.iter().all(|sign| sign.is(|c| matches!(c, '-' | '*' | '_' | '#')))
        };
        let is_told = options.kind.order().is_some();
        let row = Row::of(text, line, 1)
            .filter(|row| fits(row) && !row.is_title())
            .filter(|row| !(is_drawn(row) && row.format != Format::Grid && !is_told));
        row.map(|row| self.hold(Some(row), text, line)).is_some()
    }

    fn hold(&mut self, row: Option<Row>, text: &str, line: u64) {
        self.has_gap &= row.is_none();
        self.rows.extend(row);
        self.lines.push((line, text.to_owned()));
        // Where blanks are written out, a row with nothing in it is a spacer.
        if self.rows.iter().any(Row::spells_blanks) {
            self.rows.retain(|row| !row.is_void());
        }
    }

    fn is_samurai(&self) -> bool {
        let widths = self.rows.iter().map(|row| row.signs.len());
        widths.take(7).eq([18, 18, 18, 18, 18, 18, 21])
    }

    /// The number of cells that the row at this index should have.
    fn width_at(&self, index: usize, sink: &Sink) -> usize {
        let told = sink.options.kind.order().map(usize::from).filter(|&order| order != 9);
        let width = |at: usize| self.rows.get(at).map(|row| row.signs.len());
        let usual = if width(1) == width(2) { width(1) } else { None };
        match self.is_samurai() {
            true => SAMURAI_WIDTHS[index / 3 % 7],
            false => told.or(usual).or(width(0)).unwrap_or(0),
        }
    }

    /// Whether the rows so far were surely meant as a grid of their width. Nearer to nine, or with
    /// three, they may be a faulty classic grid, one with labels, or some counts.
    fn is_sure(&self, sink: &Sink) -> bool {
        let width = self.width_at(0, sink);
        let is_told = sink.options.kind.order().is_some_and(|order| order != 9) || width == 9;
        is_told
            || self.last_width == Some(width)
            || self.rows.len() > 2 && !matches!(width, 3 | 8 | 10 | 11)
    }

    /// Takes the next line of a grid that has started. False if it is no part of that.
    pub fn extend(&mut self, text: &str, line: u64, sink: &Sink) -> bool {
        let (count, width) = (self.rows.len(), self.width_at(self.rows.len(), sink));
        if self.lines.len() == MOST_LINES {
            return false;
        }
        if text.trim().is_empty() {
            // Empty lines may divide a grid into equal bands. Any other ends it.
            let band = *self.band.get_or_insert(count);
            self.has_gap = true;
            let is_between_bands =
                count % band == 0 && width % band == 0 && (band > 1 || width > 3);
            return is_between_bands.then(|| self.hold(None, text, line)).is_some();
        }
        if is_border(text, width) {
            self.hold(None, text, line);
            return true;
        }
        let lacks_gap = self.band.is_some_and(|band| count % band == 0) && !self.has_gap;
        let fits = |row: &Row| match row.signs.len() {
            found if found == width => true,
            21 => count == 6 && width == 18,
            found => {
                found.abs_diff(width) <= 2
                    && (self.is_sure(sink) || width > 11 || found < 8 && width < 8 && width > 3)
            }
        };
        let row = Row::of(text, line, 1).filter(|row| fits(row) && !lacks_gap);
        row.map(|row| self.hold(Some(row), text, line)).is_some()
    }

    /// A grid that starts with an empty row waits for its end, in case that row is a spacer.
    pub fn is_full(&mut self, sink: &Sink) -> bool {
        if self.rows[0].is_void() && self.rows.len() > self.width_at(0, sink) {
            let has_more = self.rows.last().is_some_and(|last| !last.is_void());
            self.rows.remove(if has_more { 0 } else { self.rows.len() - 1 });
        }
        !self.rows[0].is_void()
            && self.rows.len() >= if self.is_samurai() { 21 } else { self.width_at(0, sink) }
    }

    /// Emits what was held, or else gives it back.
    pub fn finish(&mut self, sink: &mut Sink) -> Returned {
        if self.is_empty() {
            return Vec::new();
        }
        let (width, is_sure) = (self.width_at(0, sink), self.is_sure(sink));
        let signs: Vec<Sign> = self.rows.iter().flat_map(|row| &row.signs).cloned().collect();
        let found = self.misfit(sink).map_or_else(|| puzzle(&signs, &sink.options), Err);
        let is_sound = found.as_ref().is_ok_and(|(puzzle, _)| puzzle.clashes().is_empty());
        let has_high =
            found.as_ref().is_ok_and(|(puzzle, _)| puzzle.givens().iter().any(|&it| it > 9));
        let is_own = match width {
            _ if self.rows.iter().all(Row::is_void) => false,
            16 | 25 if !is_sound && self.are_small_puzzles(sink) => false,
            _ if !is_sound && sink.options.kind.order().is_none() && self.is_classic() => false,
            10 | 11 => is_sure || has_high,
            _ => is_sure || found.is_ok(),
        };
        let Self { lines, rows, last_width, .. } = std::mem::take(self);
        self.last_width = if is_own { Some(width) } else { last_width };
        if !is_own {
            return lines;
        }
        let format = if lines.iter().any(|(_, text)| text.contains('|')) {
            Format::Pretty
        } else {
            rows[0].format
        };
        let parsed = found.map(|(puzzle, symbols)| {
            sink.symbols.get_or_insert(symbols);
            puzzle
        });
        sink.puzzle(rows[0].signs[0].line, format, parsed);
        Vec::new()
    }

    /// Whether the lines start with a classic grid, whose borders or decimals were taken for cells.
    fn is_classic(&self) -> bool {
        let (mut text, mut sink) = (Text::default(), Sink::default());
        self.lines.iter().for_each(|(line, held)| text.read(held, *line, &mut sink));
        text.finish(&mut sink);
        sink.pop().is_some_and(|record| record.puzzle().is_some())
    }

    /// Whether each row is a whole puzzle of order 4 or 5.
    fn are_small_puzzles(&self, sink: &Sink) -> bool {
        let is_small = |row: &&Row| {
            matches!(row.signs.len(), 16 | 25) && puzzle(&row.signs, &sink.options).is_ok()
        };
        sink.options.kind.order().is_none()
            && self.rows.iter().filter(is_small).count() * 2 >= self.rows.len()
    }

    fn misfit(&self, sink: &Sink) -> Option<ParseError> {
        let odd =
            (0..self.rows.len()).find(|&at| self.rows[at].signs.len() != self.width_at(at, sink));
        if let Some(at) = odd {
            let (signs, width) = (&self.rows[at].signs, self.width_at(at, sink));
            let Sign { line, column, .. } = signs[width.min(signs.len() - 1)];
            return Some(ParseError::new(
                line,
                column,
                format!("expected {width} cells in this row, found {}", signs.len()),
            ));
        }
        let (height, found) =
            (if self.is_samurai() { 21 } else { self.width_at(0, sink) }, self.rows.len());
        (found != height).then(|| {
            ParseError::new(self.lines[0].0, 1, format!("expected {height} rows, found {found}"))
        })
    }
}
