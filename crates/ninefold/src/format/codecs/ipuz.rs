//! Writes the JSON of ipuz.org. It is read as any other object with a puzzle in it.

use super::codec::Output;
use super::text::nothing;
use crate::format::capacity::{Capacity, Clues, Sizes};
use crate::json::{Json, object};

pub const OUTPUT: Output = Output {
    suffix: Some("ipuz"),
    capacity: Capacity { sizes: Sizes::NineByNine, clues: Clues::Givens },
    is_multiline: false,
    begin: nothing,
    puzzle: |style, out, puzzle, source| {
        let mut json = document(puzzle.givens());
        if let Some(solution) = source.and_then(|record| record.solution_of(puzzle)) {
            json.set("solution", rows(solution.givens()));
        }
        style.line(out, &json.to_string());
    },
    grid: |style, out, grid| style.line(out, &document(grid.digits()).to_string()),
    status: |style, out, status| {
        // A document needs a grid even where it only carries a status.
        let mut json = document(&[0; 81]);
        json.set("ninefold:status", status.name());
        style.line(out, &json.to_string());
    },
    end: nothing,
};

fn rows(digits: &[u8]) -> Json {
    digits.chunks(9).map(|row| row.iter().copied().collect::<Json>()).collect()
}

fn document(givens: &[u8]) -> Json {
    object! {
        "version" => "http://ipuz.org/v2",
        "kind" => Json::from_iter(["http://ipuz.org/sudoku#1"]),
        "charset" => "123456789",
        "boxes" => true,
        "puzzle" => rows(givens),
    }
}
