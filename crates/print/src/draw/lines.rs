//! Lines through cells. Each kind has a pattern of its own, since there is no colour to tell by.

use std::collections::BTreeSet;

use ninefold::rules::Rule;
use ninefold::{Cell, Geometry};

use super::canvas::{Canvas, along, centre, chevron, direction};
use crate::marks::{Cap, Ink, Outline, Pen, Point};

const BULB: f32 = 0.38;

/// A line in one cell is a stroke of no length, which a round pen draws as a dot.
fn through(cells: &[Cell]) -> Vec<Point> {
    cells.iter().cycle().take(cells.len().max(2)).copied().map(centre).collect()
}

/// The broad lines, which lie under everything but shading.
pub fn bands(canvas: &mut Canvas, geometry: &Geometry) {
    let round = |width| Pen::new(Ink::Band, width, Cap::Round);
    let mut strokes = Vec::new();
    for rule in geometry.rules() {
        let mut add = |class, cells: &[Cell], pen| strokes.push((class, through(cells), pen));
        match rule {
            Rule::Thermometer(line) | Rule::SlowThermometer(line) => {
                add("thermometer", line, round(0.26));
            }
            Rule::Whisper { line, .. } => add("whisper", line, round(0.24)),
            Rule::Palindrome(line) => add("palindrome", line, round(0.11)),
            Rule::Renban(line) => {
                add("renban", line, round(0.34));
                add("renban", line, Pen { ink: Ink::Paper, ..round(0.2) });
            }
            Rule::RegionSum(line) => add("region-sum", line, round(0.14).dashed(0.2, 0.25)),
            Rule::Entropic(line) => add("entropic", line, round(0.17).dashed(0.001, 0.249)),
            Rule::Zipper(line) => {
                add("zipper", line, Pen { cap: Cap::Butt, ..round(0.28).dashed(0.06, 0.065) });
                add("zipper", line, round(0.08));
            }
            _ => {}
        }
    }
    // Where lines share a stretch, the narrower stays in sight.
    strokes.sort_by(|a, b| b.2.width.total_cmp(&a.2.width));
    for (class, line, pen) in strokes {
        canvas.stroke(class, vec![line], pen);
    }
    for rule in geometry.rules() {
        if let Rule::Thermometer(line) | Rule::SlowThermometer(line) = rule {
            canvas.fill("thermometer", Outline::Circle(centre(line[0]), BULB), Ink::Band);
            if let Rule::SlowThermometer(_) = rule {
                canvas.fill("thermometer", Outline::Circle(centre(line[0]), 0.28), Ink::Paper);
            }
        }
    }
}

/// The thin lines: diagonals, arrows and between lines.
pub fn wires(canvas: &mut Canvas, geometry: &Geometry) {
    let (pen, side) = (canvas.pen(Ink::Wire, 0.035, Cap::Round), f32::from(geometry.side()));
    let diagonal = canvas.pen(Ink::Wire, 0.025, Cap::Butt);
    let mut bulbs = Vec::new();
    for rule in geometry.rules() {
        match rule {
            Rule::FallingDiagonal => {
                canvas.stroke("diagonal", vec![vec![[0.0; 2], [side; 2]]], diagonal);
            }
            Rule::RisingDiagonal => {
                canvas.stroke("diagonal", vec![vec![[0.0, side], [side, 0.0]]], diagonal);
            }
            Rule::Arrow { bulb, line } => {
                let shaft = through(line);
                let [from, tip] = [2, 1].map(|back| shaft[shaft.len() - back]);
                canvas.stroke("arrow", vec![shaft, chevron(tip, direction(from, tip), 0.15)], pen);
                bulbs.push(("arrow", &bulb[..]));
            }
            Rule::Between(line) => {
                canvas.stroke("between", vec![through(line)], pen);
                bulbs.extend([&line[..1], &line[line.len() - 1..]].map(|end| ("between", end)));
            }
            _ => {}
        }
    }
    // Last, because several lines may start under one bulb.
    for (class, cells) in bulbs {
        if let [cell] = *cells {
            canvas.shape(class, Outline::Circle(centre(cell), BULB), Some(Ink::Paper), Some(pen));
        } else {
            for (ink, rim) in [(pen.ink, pen.width), (Ink::Paper, -pen.width)] {
                let pen = Pen::new(ink, 2.0 * BULB + rim, Cap::Round);
                canvas.stroke(class, vec![through(cells)], pen);
            }
        }
    }
}

/// Whether whisper lines differ in their gaps, so that each must show its own.
pub fn has_several_gaps(geometry: &Geometry) -> bool {
    let gap = |rule: &Rule| if let Rule::Whisper { gap, .. } = rule { Some(*gap) } else { None };
    geometry.rules().iter().filter_map(gap).collect::<BTreeSet<_>>().len() > 1
}

pub fn gaps(canvas: &mut Canvas, geometry: &Geometry) {
    for rule in geometry.rules().iter().take_while(|_| has_several_gaps(geometry)) {
        if let Rule::Whisper { line, gap } = rule {
            let (line, look) = (through(line), canvas.small_text(0.24).bold());
            let at = along(line[0], direction(line[0], line[1]), 0.5);
            canvas.fill("whisper", Outline::Circle(at, 0.75 * look.size), Ink::Band);
            canvas.text("whisper", gap, at, look);
        }
    }
}
