//! Lets a grid be drawn in cells, whatever its place and size.

use std::sync::Arc;

use ninefold::Cell;

use crate::primitives::{Anchor, Cap, Ink, Lettering, Outline, Pen, Point, Primitive};

/// The thinnest line and the smallest font sizes that are legible, in the units of the output.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub line: f32,
    /// Sums, pencil marks and other small text.
    pub text: f32,
    /// The digit that fills a cell.
    pub digit: f32,
}

impl Limits {
    pub const SCREEN: Self = Self { line: 1.0, text: 9.0, digit: 11.0 };
}

/// Takes every position and length in cells, from the grid's top left corner.
pub struct Canvas {
    pub primitives: Vec<Primitive>,
    /// What stands for the digits, unless they are numbers.
    pub symbols: Option<Arc<[String]>>,
    origin: Point,
    cell: f32,
    limits: Limits,
}

pub fn centre(cell: Cell) -> Point {
    [f32::from(cell.column()) + 0.5, f32::from(cell.row()) + 0.5]
}

/// The point `distance` times `way` from `from`.
pub fn along(from: Point, way: Point, distance: f32) -> Point {
    [from[0] + way[0] * distance, from[1] + way[1] * distance]
}

/// The step of length 1 from one point towards another, or rightwards if they are the same.
pub fn direction(from: Point, to: Point) -> Point {
    let [x, y] = along(to, from, -1.0);
    // Unlike `hypot`, a square root is the same on every platform.
    let length = (x * x + y * y).sqrt();
    if length > 0.0 { [x / length, y / length] } else { [1.0, 0.0] }
}

/// An arrowhead whose barbs reach `size` back from `tip`, and as far to each side.
pub fn chevron(tip: Point, way: Point, size: f32) -> Vec<Point> {
    let barb = |side| along(along(tip, way, -size), [-way[1], way[0]], side);
    vec![barb(size), tip, barb(-size)]
}

impl Canvas {
    pub fn new(origin: Point, cell: f32, limits: Limits) -> Self {
        Self { primitives: Vec::new(), symbols: None, origin, cell, limits }
    }

    pub fn symbol(&self, digit: u8) -> String {
        match &self.symbols {
            Some(symbols) => symbols[usize::from(digit) - 1].clone(),
            None => digit.to_string(),
        }
    }

    /// A pen of this width, or the thinnest that is allowed.
    pub fn pen(&self, ink: Ink, width: f32, cap: Cap) -> Pen {
        Pen::new(ink, width.max(self.limits.line / self.cell), cap)
    }

    /// Centred text of this size, or the smallest that is allowed.
    pub fn small_text(&self, size: f32) -> Lettering {
        Lettering::new(size.max(self.limits.text / self.cell), Anchor::Middle)
    }

    /// As [`small_text`](Self::small_text), for the digit that fills a cell.
    pub fn digit_text(&self, size: f32) -> Lettering {
        Lettering::new(size.max(self.limits.digit / self.cell), Anchor::Middle)
    }

    pub fn stroke(&mut self, class: &'static str, lines: Vec<Vec<Point>>, pen: Pen) {
        if !lines.is_empty() {
            self.shape(class, Outline::Lines(lines), None, Some(pen));
        }
    }

    pub fn fill(&mut self, class: &'static str, outline: Outline, ink: Ink) {
        self.shape(class, outline, Some(ink), None);
    }

    pub fn shape(
        &mut self,
        class: &'static str,
        mut outline: Outline,
        fill: Option<Ink>,
        pen: Option<Pen>,
    ) {
        let place = |point: &mut Point| *point = along(self.origin, *point, self.cell);
        match &mut outline {
            Outline::Lines(lines) | Outline::Loops(lines) => {
                lines.iter_mut().flatten().for_each(place);
            }
            Outline::Circle(middle, radius) => {
                place(middle);
                *radius *= self.cell;
            }
        }
        let pen = pen.map(|pen| Pen {
            width: (pen.width * self.cell).max(self.limits.line),
            dash: pen.dash.map(|lengths| lengths.map(|length| length * self.cell)),
            ..pen
        });
        self.primitives.push(Primitive::Shape { class, outline, fill, pen });
    }

    pub fn text(&mut self, class: &'static str, text: impl ToString, at: Point, style: Lettering) {
        let lettering = Lettering { size: (style.size * self.cell).max(self.limits.text), ..style };
        let at = along(self.origin, at, self.cell);
        self.primitives.push(Primitive::text(class, text, at, lettering));
    }
}
