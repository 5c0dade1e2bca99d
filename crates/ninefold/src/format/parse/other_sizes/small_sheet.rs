//! Divides the rows of a sheet among 4x4 or 6x6 grids, when some rows are empty or stand apart.
//!
//! Small puzzles often have a row without givens, which looks just like a spacer. So every way to
//! divide the rows is tried, and the one that gives proper puzzles wins.

use std::iter::successors;

use super::cells::{CellText, puzzle};
use super::row::Row;
use crate::Puzzle;
use crate::format::parse::context::Context;
use crate::format::parse::uniqueness::has_one_solution;
use crate::format::{ParseError, Symbols};

/// A grid, or rows that make none.
pub(super) struct Part {
    pub line: u64,
    /// The index of the row after it.
    pub end: usize,
    pub found: Result<(Puzzle, Symbols), ParseError>,
}

/// What counts against a division, gravest first: rows left over, improper puzzles, the number of
/// grids, grids with a spacer inside, and grids with a clash.
type Cost = [usize; 5];

fn sum(one: Cost, other: Cost) -> Cost {
    std::array::from_fn(|at| one[at] + other[at])
}

/// One way to make a grid of some rows.
struct Reading {
    /// The indexes of its rows.
    rows: Vec<usize>,
    found: Result<(Puzzle, Symbols), ParseError>,
    is_proper: bool,
    has_clash: bool,
    has_spacer: bool,
    /// The layout alone shows that these rows belong together.
    is_set_off: bool,
}

impl Reading {
    fn start(&self) -> usize {
        self.rows[0]
    }

    fn end(&self) -> usize {
        self.rows[self.rows.len() - 1] + 1
    }

    fn cost(&self) -> Cost {
        // Two grids that are set off are likelier than one doubtful grid made of both.
        let doubt = match (self.is_proper, self.is_set_off) {
            (true, _) => 0,
            (false, true) => 1,
            (false, false) => 3,
        };
        [0, doubt, 1, self.has_spacer.into(), self.has_clash.into()]
    }
}

struct Sheet<'a> {
    rows: &'a [Row],
    size: usize,
}

impl Sheet<'_> {
    fn is_empty(&self, at: usize) -> bool {
        self.rows[at].has_only_empty_cells()
    }

    fn line(&self, at: usize) -> u64 {
        self.rows[at].cells[0].line
    }

    /// Whether the rows begin or end above the one at this index, or a line that is no row is there.
    fn has_break_above(&self, at: usize) -> bool {
        at == 0 || at == self.rows.len() || self.line(at) > self.line(at - 1) + 1
    }

    /// The cost of leaving a row out of every grid.
    fn cost_of_skipping(&self, at: usize) -> Cost {
        [usize::from(!self.is_empty(at)), 0, 0, 0, 0]
    }

    /// Adds each way to make `chosen` a grid's rows. Only empty rows are passed over.
    fn complete(&self, chosen: Vec<usize>, ways: &mut Vec<Vec<usize>>) {
        if chosen.len() == self.size {
            return ways.push(chosen);
        }
        let next = chosen[chosen.len() - 1] + 1;
        let filled = (next..self.rows.len()).find(|&at| !self.is_empty(at));
        let empty = Some(next).filter(|&at| at < self.rows.len() && self.is_empty(at));
        for at in empty.into_iter().chain(filled) {
            self.complete([&chosen[..], &[at]].concat(), ways);
        }
    }

    /// Every reading, in the order of their first rows.
    fn readings(&self, context: &Context) -> Vec<Reading> {
        let mut ways = Vec::new();
        for start in 0..self.rows.len() {
            self.complete(vec![start], &mut ways);
        }
        ways.retain(|rows| !rows.iter().all(|&at| self.is_empty(at)));
        ways.into_iter().map(|rows| self.reading(rows, context)).collect()
    }

    fn reading(&self, rows: Vec<usize>, context: &Context) -> Reading {
        let cells: Vec<CellText> =
            rows.iter().flat_map(|&at| &self.rows[at].cells).cloned().collect();
        let found = puzzle(&cells, context);
        let sound = found.as_ref().ok().filter(|(puzzle, _)| puzzle.clashes().is_empty());
        let is_proper = |(puzzle, _): &(Puzzle, Symbols)| {
            context.kind.apply(puzzle).is_ok_and(|puzzle| has_one_solution(&puzzle))
        };
        let (start, end) = (rows[0], rows[self.size - 1] + 1);
        let has_spacer = self.line(end - 1) - self.line(start) >= self.size as u64;
        let is_filled = !rows.iter().any(|&at| self.is_empty(at));
        let is_set_off = !has_spacer
            && (self.has_break_above(start) || is_filled && self.is_empty(start - 1))
            && (self.has_break_above(end) || is_filled && self.is_empty(end));
        let (is_proper, has_clash) = (sound.is_some_and(is_proper), sound.is_none());
        Reading { rows, found, is_proper, has_clash, has_spacer, is_set_off }
    }
}

/// The ways through a sheet from its first row to its last.
struct Divisions<'a> {
    sheet: Sheet<'a>,
    readings: Vec<Reading>,
    /// For each index, the least cost of the rows before it, and of the rows from it on.
    before: Vec<Cost>,
    after: Vec<Cost>,
}

impl<'a> Divisions<'a> {
    /// The rows from `free` on may belong to a grid that has yet to end, and so cost nothing.
    fn new(sheet: Sheet<'a>, free: usize, context: &Context) -> Self {
        let readings = sheet.readings(context);
        let count = sheet.rows.len();
        let mut before = vec![Cost::default(); count + 1];
        let mut after = before.clone();
        for at in 1..=count {
            let ending = readings.iter().filter(|it| it.end() == at);
            let skipping = sum(before[at - 1], sheet.cost_of_skipping(at - 1));
            before[at] =
                ending.map(|it| sum(before[it.start()], it.cost())).fold(skipping, Ord::min);
        }
        for at in (0..free).rev() {
            let starting = readings.iter().filter(|it| it.start() == at);
            let skipping = sum(after[at + 1], sheet.cost_of_skipping(at));
            after[at] = starting.map(|it| sum(after[it.end()], it.cost())).fold(skipping, Ord::min);
        }
        Self { sheet, readings, before, after }
    }

    /// The reading that starts at this row in the best division, if one does.
    fn best_at(&self, at: usize) -> Option<&Reading> {
        let is_best = |it: &&Reading| sum(it.cost(), self.after[it.end()]) == self.after[at];
        self.readings.iter().filter(|it| it.start() == at).find(is_best)
    }

    /// Whether the best division has several grids, with equally many empty rows between each two.
    fn has_regular_spacers(&self) -> bool {
        let next_from = |start| (start..self.sheet.rows.len()).find_map(|at| self.best_at(at));
        let grids = Vec::from_iter(successors(next_from(0), |grid| next_from(grid.end())));
        let gaps = Vec::from_iter(grids.windows(2).map(|pair| pair[1].start() - pair[0].end()));
        match &grids[..] {
            [] | [_] => false,
            // One gap shows no pattern, so it counts only if nothing else parts the two grids.
            [one, other]
                if (one.end()..=other.start()).any(|at| self.sheet.has_break_above(at)) =>
            {
                false
            }
            _ => gaps.iter().all(|&gap| gap > 0 && gap == gaps[0]),
        }
    }

    /// Whether the rows of `chosen` may as well be read in another way.
    fn is_ambiguous(&self, chosen: &Reading, has_regular_spacers: bool) -> bool {
        let total =
            |it: &Reading| sum(sum(self.before[it.start()], it.cost()), self.after[it.end()]);
        let shares_givens = |other: &Reading| {
            other.rows.iter().any(|&at| !self.sheet.is_empty(at) && chosen.rows.contains(&at))
        };
        let is_rival = |other: &Reading| {
            if chosen.is_proper && has_regular_spacers {
                total(other) == total(chosen)
            } else if chosen.is_proper {
                // An empty row that nothing explains may as well stand inside a grid as beside it.
                total(other)[..3] == total(chosen)[..3]
            } else {
                let [left_over, _, _, spacers, _] = total(other);
                let [own_left_over, _, _, own_spacers, _] = total(chosen);
                left_over == own_left_over
                    && (chosen.has_clash || !other.has_clash && spacers <= own_spacers)
            }
        };
        let mut others = self.readings.iter().filter(|it| it.found != chosen.found);
        chosen.found.is_ok()
            && !chosen.is_set_off
            && others.any(|other| shares_givens(other) && is_rival(other))
    }
}

/// The parts of `rows`, which are all as wide as a grid. There are none if no grid is among them.
/// If the sheet `goes_on`, they are those of the first half, which later rows will hardly change.
pub(super) fn divide(rows: &[Row], goes_on: bool, context: &Context) -> Vec<Part> {
    let size = rows[0].cells.len();
    let free = if goes_on { rows.len().saturating_sub(size) } else { rows.len() };
    let divisions = Divisions::new(Sheet { rows, size }, free, context);
    let sheet = &divisions.sheet;
    let has_regular_spacers = divisions.has_regular_spacers();
    let mut parts = Vec::new();
    let mut at = 0;
    while at < if goes_on { free / 2 } else { free } && !divisions.readings.is_empty() {
        let line = sheet.line(at);
        let fault = |found: &str| {
            Err(ParseError::new(line, 1, format!("expected {size} rows, found {found}")))
        };
        let is_left_over = |at: usize| !sheet.is_empty(at) && divisions.best_at(at).is_none();
        let (end, found) = match divisions.best_at(at) {
            Some(reading) if divisions.is_ambiguous(reading, has_regular_spacers) => {
                let found = "more with empty ones at both ends or among them; write blanks as 0";
                (reading.end(), fault(found))
            }
            Some(reading) => (reading.end(), reading.found.clone()),
            None if sheet.is_empty(at) => {
                at += 1;
                continue;
            }
            None => {
                let count = (at..free).take_while(|&at| is_left_over(at)).count();
                (at + count, fault(&count.to_string()))
            }
        };
        parts.push(Part { line, end, found });
        at = end;
    }
    parts
}
