//! The parts that replies share. A reply is JSON, and TypeScript's types are made from it.

use ninefold::Digit;
use serde::Serialize;

/// The most puzzles or records in one reply, which must fit in a WebAssembly module's memory.
pub(crate) const MOST_ITEMS: u64 = 100_000;

/// Declares types that are written as JSON, and that tests can describe in TypeScript.
macro_rules! reply {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[allow(missing_docs, reason = "comments here are for those who read the JSON")]
        $item
    )*};
}
pub(crate) use reply;

reply! {
    /// Rows and columns count from 1.
    pub struct Cell {
        row: u8,
        column: u8,
    }

    /// A digit in a cell.
    pub struct Candidate {
        row: u8,
        column: u8,
        digit: u8,
    }
}

impl From<ninefold::Cell> for Cell {
    fn from(cell: ninefold::Cell) -> Self {
        Self { row: cell.row() + 1, column: cell.column() + 1 }
    }
}

impl From<(ninefold::Cell, Digit)> for Candidate {
    fn from((cell, digit): (ninefold::Cell, Digit)) -> Self {
        let Cell { row, column } = cell.into();
        Self { row, column, digit: digit.get() }
    }
}

/// Cells as a reply has them.
pub fn cells(cells: Vec<ninefold::Cell>) -> Vec<Cell> {
    cells.into_iter().map(Cell::from).collect()
}

/// A reply as text.
pub fn json(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("a reply has only string keys")
}
