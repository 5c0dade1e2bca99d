//! Clues that sit between cells: dots, X and V, and quadruples.

use std::collections::BTreeMap;

use ninefold::rules::Rule;
use ninefold::{Cell, Geometry};

use super::canvas::{Canvas, along, centre, direction};
use crate::marks::{Cap, Ink, Outline, Point};

/// Where a clue about `cells` goes. Unless they simply surround that spot, fine dotted lines
/// lead from it to each of them.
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

pub fn pairs(canvas: &mut Canvas, geometry: &Geometry) {
    let mut clues = BTreeMap::<[Cell; 2], Vec<&Rule>>::new();
    for rule in geometry.rules() {
        if let Rule::Difference(pair, _) | Rule::Ratio(pair, _) | Rule::X(pair) | Rule::V(pair) =
            rule
        {
            clues.entry(*pair).or_default().push(rule);
        }
    }
    for (pair, rules) in clues {
        let middle = meeting_point(canvas, "dot", &pair, 2);
        let [x, y] = direction(centre(pair[0]), centre(pair[1]));
        for (place, rule) in rules.iter().enumerate() {
            let at = along(middle, [y, x], 0.4 * (place as f32 - (rules.len() - 1) as f32 / 2.0));
            match **rule {
                Rule::Difference(_, by) => dot(canvas, at, Ink::White, (by != 1).then_some(by)),
                Rule::Ratio(_, by) => dot(canvas, at, Ink::Black, (by != 2).then_some(by)),
                _ => {
                    let look = canvas.small_text(0.34).bold();
                    canvas.fill("xv", Outline::Circle(at, 0.55 * look.size), Ink::Paper);
                    canvas.text("xv", rule.name(), at, look);
                }
            }
        }
    }
}

fn dot(canvas: &mut Canvas, at: Point, ink: Ink, number: Option<u8>) {
    let look = canvas.small_text(0.22).bold();
    let radius = number.map_or(0.115, |number| look.size * if number > 9 { 0.85 } else { 0.65 });
    let rim = canvas.pen(Ink::Text, 0.024, Cap::Round);
    canvas.shape("dot", Outline::Circle(at, radius), Some(ink), Some(rim));
    if let Some(number) = number {
        let contrast = if ink == Ink::White { Ink::Black } else { Ink::White };
        canvas.text("dot", number, at, look.inked(contrast));
    }
}

pub fn quadruples(canvas: &mut Canvas, geometry: &Geometry) {
    for rule in geometry.rules() {
        let Rule::Quadruple { cells, digits } = rule else { continue };
        let at = meeting_point(canvas, "quadruple", cells, 4);
        let (look, rim) = (canvas.small_text(0.21), canvas.pen(Ink::Text, 0.02, Cap::Round));
        let radius = look.size * if geometry.order() > 9 { 1.7 } else { 1.25 };
        canvas.shape("quadruple", Outline::Circle(at, radius), Some(Ink::Paper), Some(rim));
        let rows = digits.chunks(2);
        let top = (rows.len() as f32 - 1.0) / -2.0;
        for (row, digits) in rows.enumerate() {
            let text = Vec::from_iter(digits.iter().map(ToString::to_string)).join(" ");
            let at = along(at, [0.0, 0.95 * look.size], top + row as f32);
            canvas.text("quadruple", text, at, look);
        }
    }
}
