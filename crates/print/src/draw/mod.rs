//! Turns a grid and its rules into marks.
//!
//! To draw a new rule, add it to the file for its kind, and give it a sentence in `sentences.rs`
//! that says how it looks.

pub mod areas;
mod canvas;
pub mod digits;
mod grid;
mod junctions;
pub mod lines;
pub mod outside;
mod symbols;
mod trace;

pub use canvas::{Canvas, Limits};
use ninefold::Geometry;

/// Everything but the digits, from the bottom layer up.
pub fn board(canvas: &mut Canvas, geometry: &Geometry) {
    areas::shading(canvas, geometry);
    symbols::parities(canvas, geometry);
    lines::bands(canvas, geometry);
    lines::wires(canvas, geometry);
    grid::rulings(canvas, geometry);
    symbols::extremes(canvas, geometry);
    areas::cages(canvas, geometry);
    areas::tags(canvas, geometry);
    lines::gaps(canvas, geometry);
    junctions::pairs(canvas, geometry);
    junctions::quadruples(canvas, geometry);
    outside::clues(canvas, geometry);
}

/// How many times the size of the smallest text a cell must be, for its clues to have room.
pub fn cell_for_clues(geometry: &Geometry) -> f32 {
    if geometry.rules().is_empty() { 0.0 } else { 2.8 }
}

/// The left, top, width and height of all that is drawn for a grid whose corner is at 0, 0.
pub fn view_box(geometry: &Geometry, cell: f32) -> [f32; 4] {
    let [left, top, width, height] = outside::extent(geometry).map(|cells| cells * cell);
    let border = (cell / 16.0).ceil();
    [left - border, top - border, width + 2.0 * border, height + 2.0 * border]
}
