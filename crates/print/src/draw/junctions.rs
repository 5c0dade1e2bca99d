//! Clues that sit between cells: dots, X and V, inequality signs and quadruples.

use std::collections::BTreeMap;

use ninefold::{Cell, Geometry};

use super::canvas::{Canvas, along, centre, chevron, direction};
use crate::clue::Clue;
use crate::primitives::{Cap, Ink, Outline, Point};

/// Where a clue about `cells` goes: their middle, if they are the `usual` number of cells around
/// an edge (2) or a corner (4). Otherwise it is the nearest corner, and this draws a dotted line
/// from there to each cell.
fn meeting_point(canvas: &mut Canvas, class: &'static str, cells: &[Cell], usual: usize) -> Point {
    let centres = Vec::from_iter(cells.iter().copied().map(centre));
    let share = 1.0 / cells.len() as f32;
    let middle = centres.iter().fold([0.0; 2], |sum, &point| along(sum, point, share));
    let offsets = centres.iter().map(|&point| along(point, middle, -1.0).map(f32::abs));
    let reach = offsets.map(|[x, y]| x + y).fold(0.0, f32::max);
    if cells.len() == usual && reach == usual as f32 / 4.0 {
        return middle;
    }
    // A corner, where it covers no digit.
    let corner = middle.map(f32::round);
    let leads = centres.iter().map(|&point| vec![corner, point]).collect();
    canvas.stroke(class, leads, canvas.pen(Ink::Line, 0.03, Cap::Round).dashed(0.001, 0.08));
    corner
}

/// Dots, letters and signs between two cells. Several on one edge stand side by side.
pub fn pairs(canvas: &mut Canvas, clues: &[Clue<'_>]) {
    let mut by_pair = BTreeMap::<[Cell; 2], Vec<&Clue<'_>>>::new();
    for clue in clues {
        if let Clue::Dot { pair, .. } | Clue::EdgeLetter(pair, _) | Clue::Sign(pair) = *clue {
            let [a, b] = pair;
            by_pair.entry([a.min(b), a.max(b)]).or_default().push(clue);
        }
    }
    for (pair, clues) in by_pair {
        let middle = meeting_point(canvas, "dot", &pair, 2);
        let [x, y] = direction(centre(pair[0]), centre(pair[1]));
        for (place, clue) in clues.iter().enumerate() {
            let at = along(middle, [y, x], 0.4 * (place as f32 - (clues.len() - 1) as f32 / 2.0));
            match **clue {
                Clue::Dot { ink, number, .. } => dot(canvas, at, ink, number),
                Clue::EdgeLetter(_, letter) => edge_letter(canvas, at, letter),
                Clue::Sign([from, to]) => sign(canvas, at, direction(centre(from), centre(to))),
                _ => {}
            }
        }
    }
}

fn edge_letter(canvas: &mut Canvas, at: Point, letter: char) {
    let style = canvas.small_text(0.34).bold();
    canvas.fill("xv", Outline::Circle(at, 0.55 * style.size), Ink::Paper);
    canvas.text("xv", letter, at, style);
}

/// An inequality sign that points the given `way`, in a gap in the cells' border.
fn sign(canvas: &mut Canvas, at: Point, way: Point) {
    const SIZE: f32 = 0.15;
    let half = way.map(|step| if step == 0.0 { SIZE + 0.04 } else { SIZE / 2.0 });
    canvas.fill("greater-than", Outline::rectangle(at, half), Ink::Paper);
    let strokes = vec![chevron(along(at, way, SIZE / 2.0), way, SIZE)];
    canvas.stroke("greater-than", strokes, canvas.pen(Ink::Text, 0.036, Cap::Round));
}

fn dot(canvas: &mut Canvas, at: Point, ink: Ink, number: Option<u8>) {
    let style = canvas.small_text(0.22).bold();
    let radius = number.map_or(0.115, |number| style.size * if number > 9 { 0.85 } else { 0.65 });
    let rim = canvas.pen(Ink::Text, 0.024, Cap::Round);
    canvas.shape("dot", Outline::Circle(at, radius), Some(ink), Some(rim));
    if let Some(number) = number {
        let contrast = if ink == Ink::White { Ink::Black } else { Ink::White };
        canvas.text("dot", number, at, style.inked(contrast));
    }
}

pub fn corner_digits(canvas: &mut Canvas, clues: &[Clue<'_>], geometry: &Geometry) {
    for clue in clues {
        let Clue::CornerDigits { cells, digits } = *clue else { continue };
        let at = meeting_point(canvas, "quadruple", cells, 4);
        let style = canvas.small_text(0.21);
        let rim = canvas.pen(Ink::Text, 0.02, Cap::Round);
        let radius = style.size * if geometry.order() > 9 { 1.7 } else { 1.25 };
        canvas.shape("quadruple", Outline::Circle(at, radius), Some(Ink::Paper), Some(rim));
        let rows = digits.chunks(2);
        let top = (rows.len() as f32 - 1.0) / -2.0;
        for (row, digits) in rows.enumerate() {
            let text =
                Vec::from_iter(digits.iter().map(|digit| canvas.symbol(digit.get()))).join(" ");
            let at = along(at, [0.0, 0.95 * style.size], top + row as f32);
            canvas.text("quadruple", text, at, style);
        }
    }
}
