//! Lays out grids of every size and shape. Classic digits have quicker ways, in `classic`.

use super::style::Style;
use crate::format::{Format, Symbols};
use crate::{Cell, Geometry, Shape};

/// The text of each place in the grid's square, in reading order: `-` where there is no cell.
fn texts(geometry: &Geometry, digits: &[u8], text: impl Fn(u8) -> String) -> Vec<String> {
    let side = geometry.side();
    let places = (0..side).flat_map(|row| (0..side).map(move |column| Cell::new(row, column)));
    places.map(|it| geometry.position(it).map_or("-".into(), |at| text(digits[at]))).collect()
}

fn symbol(digit: u8, symbols: Symbols, blank: u8) -> u8 {
    digit.checked_sub(1).map_or(blank, |at| symbols.alphabet()[usize::from(at)])
}

/// One character a cell.
pub fn cells(out: &mut Vec<u8>, geometry: &Geometry, digits: &[u8], symbols: Symbols) {
    if geometry.shape() == Shape::Samurai {
        let (start, side) = (out.len(), usize::from(geometry.side()));
        out.resize(start + side * side, b'-');
        for (cell, &digit) in geometry.cells().iter().zip(digits) {
            let place = usize::from(cell.row()) * side + usize::from(cell.column());
            out[start + place] = symbol(digit, symbols, b'.');
        }
    } else {
        out.extend(digits.iter().map(|&digit| symbol(digit, symbols, b'.')));
    }
}

/// One row a line: spaced for `grid`, tight for `rows`, and otherwise boxed.
pub fn rows(style: &Style, out: &mut Vec<u8>, geometry: &Geometry, digits: &[u8]) {
    let symbols = style.symbols.unwrap_or(Symbols::Digits);
    let has_zeros = style.format != Format::Pretty && symbols == Symbols::Digits;
    let texts = texts(geometry, digits, |digit| match (style.format, style.symbols) {
        (Format::Grid, None) => digit.to_string(),
        _ => char::from(symbol(digit, symbols, if has_zeros { b'0' } else { b'.' })).into(),
    });
    let separator = match style.format {
        Format::Grid => " ",
        Format::Rows => "",
        _ => return boxed(style, out, geometry, &texts),
    };
    for row in texts.chunks(geometry.side().into()) {
        style.line(out, &row.join(separator));
    }
}

/// Writes a text for each place in the grid's square, with borders around the boxes.
pub fn boxed(style: &Style, out: &mut Vec<u8>, geometry: &Geometry, texts: &[String]) {
    let side = usize::from(geometry.side());
    let (height, width) = match geometry.shape() {
        Shape::Boxes { height, width } => (height.into(), width.into()),
        Shape::Samurai => (3, 3),
        Shape::Latin | Shape::Jigsaw => (side, side),
    };
    let widest = |at| texts[at..].iter().step_by(side).map(String::len).max().unwrap_or(1);
    let widths: Vec<usize> = (0..side).map(widest).collect();
    let dashes = |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + width + 1);
    let border = format!("+{}+", widths.chunks(width).map(dashes).collect::<Vec<_>>().join("+"));
    for band in texts.chunks(side * height) {
        style.line(out, &border);
        for row in band.chunks(side) {
            for (column, text) in row.iter().enumerate() {
                if column % width == 0 {
                    out.extend_from_slice(b"| ");
                }
                out.extend_from_slice(text.as_bytes());
                out.resize(out.len() + widths[column] - text.len() + 1, b' ');
            }
            style.line(out, "|");
        }
    }
    style.line(out, &border);
}
