//! The small module that Ninefold's own page starts with: enough to draw and play a classic puzzle.
#![allow(missing_docs, reason = "the exports are private to the page, and `js/` documents them")]

use ninefold::Puzzle;
use ninefold_api::solve::Outcome;
use ninefold_api::{Failure, reply};
use ninefold_wasm_board as board;
use ninefold_wasm_boundary::Reply;
use wasm_bindgen::prelude::*;

/// The page sends only lines of 81 digits and dots here.
fn puzzle(line: &str) -> Result<Puzzle, Failure> {
    let givens = Vec::from_iter(line.bytes().map(|symbol| symbol.saturating_sub(b'0')));
    Puzzle::from_givens(&givens).map_err(Failure::impossible)
}

#[wasm_bindgen]
pub fn layout(line: &str) -> Reply {
    Ok(board::layout(&puzzle(line)?, line))
}

#[wasm_bindgen]
pub fn edit(line: &str, changes: &str) -> Reply {
    Ok(board::edit(&puzzle(line)?, changes)?.to_string())
}

#[wasm_bindgen]
pub fn inspect(line: &str, progress: &str) -> Reply {
    board::inspect(puzzle(line)?, progress)
}

#[wasm_bindgen]
pub fn solve(line: &str) -> Reply {
    Ok(reply::json(&Outcome::from(puzzle(line)?.solve())))
}

#[wasm_bindgen]
pub fn techniques() -> String {
    board::techniques()
}
