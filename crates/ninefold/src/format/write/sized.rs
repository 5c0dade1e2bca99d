//! Lays out grids of every size and shape. Classic digits have quicker ways, in `layout`.

use super::Writer;
use crate::format::Format;
use crate::{Cell, Digit, Geometry, Shape};

/// The text of each place in the grid's square, in reading order: `-` where there is no cell.
fn texts(geometry: &Geometry, digits: &[u8], text: impl Fn(u8) -> String) -> Vec<String> {
    let side = geometry.side();
    let places = (0..side).flat_map(|row| (0..side).map(move |column| Cell::new(row, column)));
    places.map(|it| geometry.position(it).map_or("-".into(), |at| text(digits[at]))).collect()
}

fn symbols(geometry: &Geometry, digits: &[u8], blank: char) -> Vec<String> {
    texts(geometry, digits, |digit| Digit::new(digit).map_or(blank, Digit::symbol).into())
}

/// One character a cell.
pub(super) fn cells(out: &mut Vec<u8>, geometry: &Geometry, digits: &[u8]) {
    if geometry.shape() == Shape::Samurai {
        return out.extend(symbols(geometry, digits, '.').concat().bytes());
    }
    out.extend(digits.iter().map(|&digit| Digit::new(digit).map_or('.', Digit::symbol) as u8));
}

impl Writer {
    /// The formats that hold digits of any size, one row a line.
    pub(super) fn sized(&self, out: &mut Vec<u8>, geometry: &Geometry, digits: &[u8]) {
        let (texts, separator) = match self.format {
            Format::Grid => (texts(geometry, digits, |digit| digit.to_string()), " "),
            Format::Rows => (symbols(geometry, digits, '0'), ""),
            _ => return self.boxed(out, geometry, &symbols(geometry, digits, '.')),
        };
        texts.chunks(geometry.side().into()).for_each(|row| self.line(out, &row.join(separator)));
    }

    /// Writes a text for each place in the grid's square, with borders around the boxes.
    pub(super) fn boxed(&self, out: &mut Vec<u8>, geometry: &Geometry, texts: &[String]) {
        let side = usize::from(geometry.side());
        let (height, width) = match geometry.shape() {
            Shape::Boxes { height, width } => (height.into(), width.into()),
            Shape::Samurai => (3, 3),
            Shape::Latin | Shape::Jigsaw => (side, side),
        };
        let widest = |at| texts[at..].iter().step_by(side).map(String::len).max().unwrap_or(1);
        let widths: Vec<usize> = (0..side).map(widest).collect();
        let dashes = |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + width + 1);
        let border =
            format!("+{}+", widths.chunks(width).map(dashes).collect::<Vec<_>>().join("+"));
        for band in texts.chunks(side * height) {
            self.line(out, &border);
            for row in band.chunks(side) {
                for (column, text) in row.iter().enumerate() {
                    if column % width == 0 {
                        out.extend_from_slice(b"| ");
                    }
                    out.extend_from_slice(text.as_bytes());
                    out.resize(out.len() + widths[column] - text.len() + 1, b' ');
                }
                self.line(out, "|");
            }
        }
        self.line(out, &border);
    }
}
