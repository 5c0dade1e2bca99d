//! Shades a jigsaw's regions, so that no two neighbours have the same grey.

use ninefold::{Cell, Geometry, Shape};

use super::canvas::Canvas;
use super::trace::loops;
use crate::appearance;
use crate::clue::Clue;
use crate::primitives::{Ink, Outline};

/// Four are enough for any map whose regions are each in one piece.
const GREYS: [Option<Ink>; 4] = [None, Some(Ink::Mist), Some(Ink::Tint), Some(Ink::Band)];
/// Scattered regions may need more greys, which could take very long to prove.
const MOST_STEPS: u32 = 20_000;

/// Whether grey under the clue would hide it, or be taken for it.
fn needs_white(clue: &Clue<'_>) -> bool {
    !matches!(
        clue,
        Clue::Cage(_)
            | Clue::Outside { .. }
            | Clue::Dot { .. }
            | Clue::CornerDigits { .. }
            | Clue::Diagonal(_)
    )
}

pub fn shade(canvas: &mut Canvas, geometry: &Geometry) {
    if geometry.shape() != Shape::Jigsaw || appearance::clues(geometry).iter().any(needs_white) {
        return;
    }
    let count = usize::from(geometry.order());
    let region = |cell: Cell| geometry.position(cell).and(geometry.region(cell)).map(usize::from);
    let mut members = vec![Vec::new(); count];
    // Bit `b` of `neighbours[a]` is set if regions `a` and `b` share a side.
    let mut neighbours = vec![0u32; count];
    for &cell in geometry.cells() {
        let Some(own) = region(cell) else { continue };
        members[own].push(cell);
        let next =
            [Cell::new(cell.row() + 1, cell.column()), Cell::new(cell.row(), cell.column() + 1)];
        for other in next.into_iter().filter_map(region) {
            neighbours[own] |= 1 << other;
            neighbours[other] |= 1 << own;
        }
    }
    let mut chosen = Vec::new();
    // The darkest grey is used only where it must be.
    let is_coloured = (3..=GREYS.len()).any(|greys| {
        let mut steps_left = MOST_STEPS;
        colour(&neighbours, greys, &mut chosen, &mut steps_left)
    });
    if is_coloured {
        // Pencil shows best on light regions, so the lightest grey goes to the most.
        let mut by_use = [0, 1, 2, 3];
        by_use.sort_by_key(|&grey| chosen.iter().filter(|&&other| other != grey).count());
        for (grey, ink) in by_use.into_iter().zip(GREYS) {
            let Some(ink) = ink else { continue };
            for (cells, _) in members.iter().zip(&chosen).filter(|it| *it.1 == grey) {
                canvas.fill("region", Outline::Loops(loops(cells, 0.0)), ink);
            }
        }
    }
}

/// Extends `chosen` with one of the first `greys` for each further region, if that can be done.
fn colour(neighbours: &[u32], greys: usize, chosen: &mut Vec<usize>, steps: &mut u32) -> bool {
    let Some(touching) = neighbours.get(chosen.len()) else { return true };
    for grey in 0..greys {
        let clashes =
            chosen.iter().enumerate().any(|(at, &it)| it == grey && touching >> at & 1 == 1);
        if !clashes && *steps > 0 {
            *steps -= 1;
            chosen.push(grey);
            if colour(neighbours, greys, chosen, steps) {
                return true;
            }
            chosen.pop();
        }
    }
    false
}
