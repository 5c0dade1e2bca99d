//! Givens, answers and pencil marks.

use ninefold::explain::Game;
use ninefold::{Cell, DigitSet, Geometry, Grid, Puzzle};

use super::canvas::{Canvas, along, centre};
use super::trace::loops;
use crate::primitives::{Ink, Lettering, Outline, Point};

/// The largest font size for a digit, as a share of the cell. Numbers from 10 need more room.
pub fn largest_share(geometry: &Geometry) -> f32 {
    if geometry.order() > 9 { 0.6 } else { 0.7 }
}

fn has_cages(geometry: &Geometry) -> bool {
    geometry.cages().next().is_some()
}

fn given_lettering(canvas: &Canvas, geometry: &Geometry) -> Lettering {
    canvas.digit_text(largest_share(geometry) * if has_cages(geometry) { 0.76 } else { 0.88 })
}

fn given_cells(puzzle: &Puzzle) -> impl Iterator<Item = (Cell, u8)> {
    let cells = puzzle.geometry().cells().iter().copied();
    cells.zip(puzzle.givens().iter().copied()).filter(|&(_, digit)| digit != 0)
}

pub fn givens(canvas: &mut Canvas, puzzle: &Puzzle) {
    let style = given_lettering(canvas, puzzle.geometry());
    for (cell, digit) in given_cells(puzzle) {
        canvas.text("given", canvas.symbol(digit), centre(cell), style);
    }
}

/// Shading tells givens apart even in a font that has no bold.
pub fn shade_givens(canvas: &mut Canvas, puzzle: &Puzzle) {
    let cells = Vec::from_iter(given_cells(puzzle).map(|(cell, _)| cell));
    if !cells.is_empty() {
        canvas.fill("shading", Outline::Loops(loops(&cells, 0.0)), Ink::Shade);
    }
}

pub fn answer(canvas: &mut Canvas, puzzle: &Puzzle, solution: &Grid) {
    let geometry = puzzle.geometry();
    let style =
        canvas.digit_text(largest_share(geometry) * if has_cages(geometry) { 0.76 } else { 0.9 });
    for &cell in geometry.cells() {
        let (class, digit, style) = match (puzzle.given(cell), solution.get(cell)) {
            (Some(digit), _) => ("given", digit, style.bold()),
            (None, Some(digit)) => ("solved", digit, style),
            (None, None) => continue,
        };
        canvas.text(class, canvas.symbol(digit.get()), centre(cell), style);
    }
}

/// Where pencil marks go in a cell: each digit has its own place, as on a telephone.
struct Keypad {
    columns: u8,
    rows: u8,
    /// From one mark to the next, in cells.
    pitch: [f32; 2],
    /// How far the pad sits below the middle of the cell, to clear a cage's sum.
    drop: f32,
    /// The largest font size at which marks stay apart, in cells.
    largest: f32,
}

impl Keypad {
    fn new(geometry: &Geometry) -> Self {
        let columns = (geometry.order() - 1).isqrt() + 1;
        let rows = geometry.order().div_ceil(columns);
        let (width, height, drop) =
            if has_cages(geometry) { (0.76, 0.6, 0.09) } else { (0.88, 0.88, 0.0) };
        let pitch = [width / f32::from(columns), height / f32::from(rows)];
        let widest = if geometry.order() > 9 { 1.35 } else { 0.8 };
        Self { columns, rows, pitch, drop, largest: (pitch[0] / widest).min(pitch[1] / 0.88) }
    }

    fn place(&self, cell: Cell, index: u8) -> Point {
        let offset = |place: u8, count: u8| f32::from(place) - f32::from(count - 1) / 2.0;
        let right = offset(index % self.columns, self.columns) * self.pitch[0];
        let down = offset(index / self.columns, self.rows) * self.pitch[1] + self.drop;
        along(centre(cell), [right, down], 1.0)
    }
}

/// The smallest cell that has room for pencil marks, as a multiple of the smallest font size.
pub fn cell_for_marks(geometry: &Geometry) -> f32 {
    1.0 / Keypad::new(geometry).largest
}

fn pencil(canvas: &mut Canvas, puzzle: &Puzzle, marks: impl Iterator<Item = (Cell, DigitSet)>) {
    let keypad = Keypad::new(puzzle.geometry());
    let style = canvas.small_text((0.8 * keypad.largest).min(0.23)).inked(Ink::Line);
    for (cell, digits) in marks.filter(|&(cell, _)| puzzle.given(cell).is_none()) {
        for digit in digits.iter() {
            canvas.text(
                "mark",
                canvas.symbol(digit.get()),
                keypad.place(cell, digit.get() - 1),
                style,
            );
        }
    }
}

/// The marks that are clues of the puzzle itself.
pub fn own_marks(canvas: &mut Canvas, puzzle: &Puzzle) {
    let geometry = puzzle.geometry();
    let marks = geometry.cells().iter().map(|&cell| (cell, puzzle.marks(cell)));
    pencil(canvas, puzzle, marks.filter(|&(_, digits)| digits != geometry.digits()));
}

/// Each cell's marks, less the givens that it may not repeat.
pub fn candidates(canvas: &mut Canvas, puzzle: &Puzzle) {
    let marks = Game::new(puzzle.clone()).candidates();
    pencil(canvas, puzzle, puzzle.geometry().cells().iter().copied().zip(marks));
}
