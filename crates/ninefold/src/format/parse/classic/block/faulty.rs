//! Rows that make no 9x9 grid: how many of them are one record, and what to say about it.

use super::{Block, TEXT};
use crate::format::ParseError;
use crate::format::parse::classic::row::{Role, Row};
use crate::format::parse::sink::Sink;

impl Block {
    /// Skips a heading, or refuses the rows that were likeliest meant as one grid.
    pub(super) fn refuse_faulty(&self, sink: &mut Sink) -> usize {
        let count = self.rows.len();
        // Where each paragraph, a run of rows with no gap between them, ends.
        let ends: Vec<_> = (1..=count).filter(|&at| at == count || self.rows[at].gap > 0).collect();
        let is_filler = |row: &Row| matches!(row.role, Role::Filler(_));
        let solid = self.rows[..ends[0]].iter().filter(|row| !is_filler(row)).count();
        let are_counts = self.rows[..ends[0]].iter().all(|row| row.tokens.len() < 3);
        if self.doubtful_at_start() >= ends[0] && (solid <= 2 || are_counts && solid <= 4) {
            return ends[0];
        }
        let end =
            if ends[0] > 9 { self.cut_paragraph(ends[0]) } else { self.join_paragraphs(&ends) };
        if let Some(reading) = self.reading(0, false).filter(|_| end == 9) {
            return self.emit(reading, sink);
        }
        let rows: Vec<_> = self.rows[..end].iter().collect();
        let is_title = |row: &&&Row| row.role == Role::Optional && row.tokens.len() < 9;
        let start = rows.iter().take_while(is_title).count() % end;
        let error = match &self.interruption {
            Some(error) if rows[1..].iter().any(|row| row.gap == TEXT) => error.clone(),
            _ => wrong_height(&rows[start..]),
        };
        self.refuse(start, end, error, sink)
    }

    /// Where a grid with too few or too many rows ends, when others follow it without a gap.
    fn cut_paragraph(&self, length: usize) -> usize {
        let lead = self.doubtful_at_start().min(2);
        let is_fragment = self.rows[0].tokens.len() != 9;
        let cuts = [8, 10, 7, 6, 5, 4, 3, 11]
            .into_iter()
            .chain([1, 2].into_iter().filter(|_| is_fragment));
        let mut cuts = cuts.flat_map(|cut| [cut + lead, cut]);
        let sound = cuts.find(|&cut| cut + 9 <= length && self.is_sound_at(cut));
        sound.unwrap_or(if length < 18 { length } else { 9 })
    }

    /// Where a faulty grid that has gaps in it ends.
    fn join_paragraphs(&self, ends: &[usize]) -> usize {
        // Three bands: one may be a row short or long, and the last may run into the next grid.
        match ends {
            [2, 5, 8 | 11, ..] | [3, 5 | 6, 8 | 11, ..] => return 8,
            [3, 6, 12, ..] => return 9,
            [4, 7, 10, ..] | [3, 6 | 7, 10, ..] => return 10,
            _ => {}
        }
        let ends = ends.iter().copied().take_while(|&end| end < 9);
        let gap = |end: usize| self.rows.get(end).map_or(self.gap.max(TEXT - 1), |row| row.gap);
        let longest = ends.clone().last().unwrap_or(9);
        if longest == 8 && ends.clone().any(|end| gap(end) == TEXT) {
            return 8;
        }
        ends.max_by_key(|&end| (self.is_sound_at(end), gap(end))).unwrap_or(9)
    }
}

fn wrong_height(rows: &[&Row]) -> ParseError {
    let first = rows[0];
    let count = rows.len();
    let nine_wide = rows.iter().filter(|row| row.tokens.len() == 9).count();
    let message = match first.tokens.len() {
        width if count == 1 && width != 9 => {
            let message = format!("expected 81 cells or a row of 9, found {width}");
            return ParseError::new(first.line, first.end, message);
        }
        width if width == count && nine_wide == 0 => format!(
            "expected 9 rows of 9 cells, found {count} rows of {width}, which are no {width}x{width} grid either; check its digits, and the empty lines in it"
        ),
        width if nine_wide == 0 => {
            format!("expected 9 rows of 9 cells, found {count} rows of {width}")
        }
        _ => format!("expected 9 rows, found {count}"),
    };
    ParseError::new(first.line, 1, message)
}
