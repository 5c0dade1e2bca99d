//! Clues in a single cell.

use ninefold::{Cell, Geometry};

use super::canvas::{Canvas, along, centre, chevron};
use crate::clue::{Clue, Parity};
use crate::primitives::{Cap, Ink, Outline};

pub fn parities(canvas: &mut Canvas, clues: &[Clue<'_>]) {
    for clue in clues {
        let outline = match *clue {
            Clue::Parity(cell, Parity::Circle) => Outline::Circle(centre(cell), 0.4),
            Clue::Parity(cell, Parity::Square) => Outline::rectangle(centre(cell), [0.36; 2]),
            _ => continue,
        };
        canvas.fill("parity", outline, Ink::Tint);
    }
}

/// The inequality signs of [`Clue::Chevrons`].
pub fn chevrons(canvas: &mut Canvas, clues: &[Clue<'_>], geometry: &Geometry) {
    const SIZE: f32 = 0.1;
    let mut marked = Vec::new();
    for clue in clues {
        if let Clue::Chevrons { cell, outwards } = *clue {
            marked.push((cell, outwards));
        }
    }
    let mut signs = Vec::new();
    for &(cell, outwards) in &marked {
        let sense = if outwards { 1.0 } else { -1.0 };
        for [right, down] in [[0, -1], [-1, 0], [1, 0], [0, 1]] {
            let row = cell.row().wrapping_add_signed(down);
            let neighbour = Cell::new(row, cell.column().wrapping_add_signed(right));
            if geometry.position(neighbour).is_some() && !marked.contains(&(neighbour, outwards)) {
                let way = [right, down].map(f32::from);
                let tip = along(centre(cell), way, 0.38 + sense * SIZE / 2.0);
                signs.push(chevron(tip, way.map(|step| step * sense), SIZE));
            }
        }
    }
    canvas.stroke("extreme", signs, canvas.pen(Ink::Text, 0.028, Cap::Round));
}
