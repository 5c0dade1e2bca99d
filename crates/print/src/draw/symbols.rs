//! Rules about a single cell.

use ninefold::rules::Rule;
use ninefold::{Cell, Geometry};

use super::canvas::{Canvas, along, centre, chevron};
use crate::marks::{Cap, Ink, Outline};

pub fn parities(canvas: &mut Canvas, geometry: &Geometry) {
    for rule in geometry.rules() {
        let outline = match *rule {
            Rule::Odd(cell) => Outline::Circle(centre(cell), 0.4),
            Rule::Even(cell) => Outline::rectangle(centre(cell), [0.36; 2]),
            _ => continue,
        };
        canvas.fill("parity", outline, Ink::Tint);
    }
}

/// An inequality sign towards each neighbour that the rule speaks of.
pub fn extremes(canvas: &mut Canvas, geometry: &Geometry) {
    const SIZE: f32 = 0.1;
    let mut signs = Vec::new();
    for rule in geometry.rules() {
        let (cell, kind, outwards): (_, fn(Cell) -> Rule, f32) = match *rule {
            Rule::Minimum(cell) => (cell, Rule::Minimum, -1.0),
            Rule::Maximum(cell) => (cell, Rule::Maximum, 1.0),
            _ => continue,
        };
        for [right, down] in [[0, -1], [-1, 0], [1, 0], [0, 1]] {
            let row = cell.row().wrapping_add_signed(down);
            let other = Cell::new(row, cell.column().wrapping_add_signed(right));
            if geometry.position(other).is_some() && !geometry.rules().contains(&kind(other)) {
                let way = [right, down].map(f32::from);
                let tip = along(centre(cell), way, 0.38 + outwards * SIZE / 2.0);
                signs.push(chevron(tip, way.map(|step| step * outwards), SIZE));
            }
        }
    }
    canvas.stroke("extreme", signs, canvas.pen(Ink::Text, 0.028, Cap::Round));
}
