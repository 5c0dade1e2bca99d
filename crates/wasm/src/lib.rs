//! The npm package's main module: everything but printing.
#![allow(missing_docs, reason = "the exports are private to the package, and `js/` documents it")]

mod generating;
mod kind;
mod layout;
mod reading;
mod solving;
mod teaching;

use ninefold::{Backend, Cell, Digit, DigitSet};
use ninefold_wasm_boundary::failure::Failure;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// JSON, or a refusal.
type Reply = Result<String, Failure>;

/// The highest whole number that JavaScript holds exactly.
const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;
/// The most puzzles in one reply, which must fit in the module's memory.
const MOST_AT_ONCE: u64 = 100_000;

#[wasm_bindgen]
pub fn backend() -> String {
    Backend::default().name().into()
}

fn place(cell: Cell) -> Value {
    json!({ "row": cell.row() + 1, "column": cell.column() + 1 })
}

fn places(cells: Vec<Cell>) -> Value {
    cells.into_iter().map(place).collect()
}

fn digits(set: DigitSet) -> Value {
    set.iter().map(Digit::get).collect()
}
