//! Clues outside the grid.

use super::canvas::{Canvas, along, centre, chevron, direction};
use crate::clue::{Clue, NumberFrame};
use crate::primitives::{Cap, Ink, Outline, Point};

struct Placed {
    number: u16,
    frame: NumberFrame,
    at: Point,
    /// One step towards the grid.
    step: Point,
}

/// Finds a spot for each number. If its own is taken, it moves further out in line with its ray.
fn placed(clues: &[Clue<'_>]) -> Vec<Placed> {
    let mut placed = Vec::<Placed>::new();
    for clue in clues {
        let Clue::Outside { ray, number, frame } = *clue else { continue };
        let (down, right) = ray.heading.step();
        let step = [right, down].map(f32::from);
        let mut at = along(centre(ray.first), step, -1.0);
        while placed.iter().any(|other| other.at == at) {
            at = along(at, step, -1.0);
        }
        placed.push(Placed { number, frame, at, step });
    }
    placed
}

/// The left, top, width and height, in cells, of a grid of this `side` with its outside clues.
pub fn extent(clues: &[Clue<'_>], side: u8) -> [f32; 4] {
    let [mut left, mut top] = [0.0_f32; 2];
    let [mut right, mut bottom] = [f32::from(side); 2];
    for Placed { at: [x, y], .. } in placed(clues) {
        left = left.min(x - 0.5);
        top = top.min(y - 0.5);
        right = right.max(x + 0.5);
        bottom = bottom.max(y + 0.5);
    }
    [left, top, right - left, bottom - top]
}

pub fn numbers(canvas: &mut Canvas, clues: &[Clue<'_>]) {
    let pen = canvas.pen(Ink::Text, 0.024, Cap::Round);
    for Placed { number, frame, mut at, step } in placed(clues) {
        let outline = match frame {
            NumberFrame::Plain => None,
            NumberFrame::Circle => Some(Outline::Circle(at, 0.39)),
            NumberFrame::Square => Some(Outline::rectangle(at, [0.36; 2])),
            NumberFrame::Arrow => {
                let [tail, tip] = [0.2, 0.41].map(|distance| along(at, step, distance));
                let head = chevron(tip, direction(tail, tip), 0.09);
                at = along(at, step, -0.06);
                Some(Outline::Lines(vec![vec![tail, tip], head]))
            }
        };
        if let Some(outline) = outline {
            canvas.shape("outside", outline, None, Some(pen));
        }
        let size = if frame == NumberFrame::Plain && number < 100 { 0.48 } else { 0.4 };
        canvas.text("outside", number, at, canvas.small_text(size));
    }
}
