//! Writes out what a puzzle allows in each cell, for grids of every size and shape.

use std::fmt;

use crate::format::{Status, marks_grid};
use crate::{Candidates, Cell, Digit, DigitSet};

impl Candidates {
    /// A line as in `sukaku`, of the digits that `part` gives for each cell.
    #[doc(hidden)]
    pub fn line_of(&self, part: fn(&Self, Cell) -> DigitSet) -> String {
        self.line(|cell| (part(self, cell), DigitSet::EMPTY))
    }

    /// `sets` gives the digits of a cell that are written out, and those that are written `?`.
    fn line(&self, sets: impl Fn(Cell) -> (DigitSet, DigitSet)) -> String {
        let mut line = String::new();
        for place in self.places() {
            let sets = place.map(&sets);
            line.extend(self.geometry().digits().iter().map(|digit| match sets {
                None => '-',
                Some((shown, _)) if shown.contains(digit) => digit.symbol(),
                Some((_, open)) if open.contains(digit) => '?',
                Some(_) => '.',
            }));
        }
        line
    }

    fn grid(&self) -> String {
        let symbols = |digits: DigitSet| digits.iter().map(Digit::symbol).collect::<String>();
        let text = |cell| match self.undecided(cell) {
            open if open.is_empty() => symbols(self.possible(cell)),
            open => format!("{}?{}", symbols(self.possible(cell)), symbols(open)),
        };
        let texts: Vec<String> = self.places().map(|it| it.map_or("-".into(), text)).collect();
        marks_grid(self.geometry(), &texts)
    }

    /// The cell at each place of the grid's square, in reading order. A samurai has gaps.
    fn places(&self) -> impl Iterator<Item = Option<Cell>> {
        let side = self.geometry().side();
        let all =
            (0..side).flat_map(move |row| (0..side).map(move |column| Cell::new(row, column)));
        all.map(|cell| self.geometry().position(cell).map(|_| cell))
    }
}

/// One line with a character for each digit of each cell: the digit if it is possible, `.` if it is
/// not, and `?` if that is undecided. `{:#}` is a grid, in which undecided digits follow a `?`.
/// Either is `no solution` if that was proved.
impl fmt::Display for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.to_puzzle().is_none() {
            f.write_str(Status::NoSolution.name())
        } else if f.alternate() {
            f.write_str(&self.grid())
        } else {
            f.write_str(&self.line(|cell| (self.possible(cell), self.undecided(cell))))
        }
    }
}
