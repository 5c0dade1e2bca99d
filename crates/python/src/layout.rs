//! Puzzles as square arrays of bytes. A samurai's square has zeros outside its grids.

use ninefold::rules::Variant;
use ninefold::{Cell, Geometry, Puzzle};
use pyo3::prelude::*;

use crate::errors::{invalid, unsupported};
use crate::kind::PyKind;

/// The geometry of a `kind` of puzzle in a square with this `side`.
pub fn geometry(kind: &PyKind, side: u8) -> PyResult<Geometry> {
    if !kind.0.has_fixed_geometry() {
        return Err(unsupported("an array has no place for cages or regions; use Puzzle objects"));
    }
    let plain = if kind.0.variants().any(|variant| variant == Variant::Samurai) {
        Geometry::samurai().clone()
    } else {
        Geometry::standard(side).map_err(invalid)?
    };
    if plain.side() != side {
        return Err(invalid(format_args!("a samurai takes 21x21 cells; found {side}x{side}")));
    }
    let blank = Puzzle::new(&plain, &vec![0; plain.cells().len()]).map_err(invalid)?;
    Ok(kind.0.apply(&blank).map_err(invalid)?.geometry().clone())
}

/// How many bytes the square has.
pub fn area(geometry: &Geometry) -> usize {
    usize::from(geometry.side()).pow(2)
}

fn place(geometry: &Geometry, cell: Cell) -> usize {
    usize::from(cell.row()) * usize::from(geometry.side()) + usize::from(cell.column())
}

pub fn read(geometry: &Geometry, square: &[u8]) -> Result<Puzzle, String> {
    if square.len() == geometry.cells().len() {
        return Puzzle::new(geometry, square).map_err(|error| error.to_string());
    }
    let givens = Vec::from_iter(geometry.cells().iter().map(|&cell| square[place(geometry, cell)]));
    let filled = |cells: &[u8]| cells.iter().filter(|&&digit| digit != 0).count();
    if filled(&givens) < filled(square) {
        return Err("a cell outside the samurai's five grids is not 0".into());
    }
    Puzzle::new(geometry, &givens).map_err(|error| error.to_string())
}

/// Writes the digits of the geometry's cells into a zeroed square.
#[inline]
pub fn write(geometry: &Geometry, digits: &[u8], square: &mut [u8]) {
    if square.len() == digits.len() {
        square.copy_from_slice(digits);
        return;
    }
    for (&cell, &digit) in geometry.cells().iter().zip(digits) {
        square[place(geometry, cell)] = digit;
    }
}
