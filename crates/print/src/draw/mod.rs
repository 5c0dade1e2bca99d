//! Turns a grid and its clues into primitives. `appearance.rs` says which clues a rule has.

pub mod areas;
mod cages;
mod canvas;
pub mod digits;
mod grid;
mod junctions;
mod lines;
mod outside;
pub mod regions;
mod symbols;
mod trace;

pub use canvas::{Canvas, Limits};
use ninefold::Geometry;

use crate::appearance;
use crate::clue::Clue;

/// The smallest cell that has room for a clue and a digit, as a multiple of the smallest font size.
const CELL_FOR_CLUES: f32 = 2.8;

/// Draws everything but the digits, from the bottom layer up.
pub fn board(canvas: &mut Canvas, geometry: &Geometry) {
    let clues = appearance::clues(geometry);
    areas::shading(canvas, &clues);
    symbols::parities(canvas, &clues);
    lines::bands(canvas, &clues);
    lines::thin_lines(canvas, &clues);
    grid::cell_borders(canvas, geometry);
    symbols::chevrons(canvas, &clues, geometry);
    cages::with_sums(canvas, &clues);
    areas::tags(canvas, &clues);
    lines::band_numbers(canvas, &clues);
    junctions::pairs(canvas, &clues);
    junctions::corner_digits(canvas, &clues, geometry);
    outside::numbers(canvas, &clues);
}

fn cages(geometry: &Geometry) -> Vec<Clue<'_>> {
    let mut clues = appearance::clues(geometry);
    clues.retain(|clue| matches!(clue, Clue::Cage(_)));
    clues
}

/// Draws the grid and its cages. Where cells are too small for sums, cages are bare outlines.
pub fn answer_board(canvas: &mut Canvas, geometry: &Geometry) {
    grid::cell_borders(canvas, geometry);
    let cages = cages(geometry);
    if canvas.small_text(0.0).size * CELL_FOR_CLUES <= 1.0 {
        cages::with_sums(canvas, &cages);
    } else {
        cages::outlines(canvas, &cages);
    }
}

/// As [`cell_for_clues`], for the outlines of an answer's cages.
pub fn cell_for_cage_outlines(geometry: &Geometry) -> f32 {
    if cages(geometry).is_empty() { 0.0 } else { 2.0 }
}

/// The smallest cell that has room for clues, as a multiple of the smallest font size.
pub fn cell_for_clues(geometry: &Geometry) -> f32 {
    if geometry.rules().is_empty() { 0.0 } else { CELL_FOR_CLUES }
}

/// The left, top, width and height of the grid with its outside clues, in cells.
pub fn extent(geometry: &Geometry) -> [f32; 4] {
    outside::extent(&appearance::clues(geometry), geometry.side())
}

/// The left, top, width and height of all that is drawn for a grid whose corner is at 0, 0.
pub fn view_box(geometry: &Geometry, cell: f32) -> [f32; 4] {
    let [left, top, width, height] = extent(geometry).map(|cells| cells * cell);
    let border = (cell / 16.0).ceil();
    [left - border, top - border, width + 2.0 * border, height + 2.0 * border]
}
