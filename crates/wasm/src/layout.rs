//! What a page needs to draw a puzzle, and to change its givens.

use ninefold::explain::GameError;
use ninefold::rules::Rule;
use ninefold::{Cell, Digit, DigitSet, House, Puzzle};
use ninefold_print::{Underlay, rule_sentences};
use ninefold_wasm_boundary::failure::Failure;
use ninefold_wasm_boundary::options::{Options, Reading, expected, whole};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{Reply, place};

#[wasm_bindgen]
pub fn layout(puzzle: &str) -> Reply {
    let puzzle: Puzzle = puzzle.parse()?;
    let geometry = puzzle.geometry();
    let cell = |(&cell, peers): (&Cell, Vec<usize>)| {
        let mut object = place(cell);
        object["given"] = puzzle.given(cell).map_or(0, Digit::get).into();
        object["peers"] = peers.into();
        object
    };
    let house = |(house, cells): (House, &[Cell])| {
        let cells = Value::from_iter(cells.iter().filter_map(|&cell| geometry.position(cell)));
        json!({ "kind": house.kind().name(), "number": house.index() + 1, "cells": cells })
    };
    let symbols: String = geometry.digits().iter().map(Digit::symbol).collect();
    let underlay = Underlay::new(geometry);
    let reply = json!({
        "puzzle": puzzle.to_text(),
        "size": geometry.order(),
        "side": geometry.side(),
        "symbols": symbols,
        "cells": Value::from_iter(geometry.cells().iter().zip(geometry.peers()).map(cell)),
        "houses": Value::from_iter(geometry.houses().map(house)),
        "rules": rule_sentences(geometry),
        "hasMarks": puzzle.has_marks(),
        "hasCages": geometry.rules().iter().any(|it| matches!(it, Rule::Cage { .. })),
        "underlay": {
            "svg": underlay.svg(),
            "viewBox": underlay.view_box(),
            "cell": Underlay::CELL,
        },
    });
    Ok(reply.to_string())
}

#[wasm_bindgen]
pub fn edit(puzzle: &str, options: &str) -> Result<String, Failure> {
    let puzzle: Puzzle = puzzle.parse()?;
    let geometry = puzzle.geometry();
    let change = |given: &Value| -> Reading<(usize, DigitSet)> {
        let (side, order) = (geometry.side().into(), geometry.order().into());
        let [row, column] = ["row", "column"].map(|name| whole::<u8>(1, side)(&given[name]));
        let cell = Cell::new(row? - 1, column? - 1);
        let at = geometry.position(cell).ok_or_else(|| GameError::NoSuchCell(cell).to_string())?;
        let digit = Digit::new(whole(0, order)(&given["digit"])?);
        Ok((at, digit.map_or(geometry.digits(), DigitSet::from)))
    };
    let changes = Options::new(options, &["givens"])?.get("givens", |list| {
        let list = list.as_array().ok_or_else(|| expected("a list", list))?;
        list.iter().map(change).collect::<Reading<Vec<_>>>()
    })?;
    let mut marks = Vec::from_iter(geometry.cells().iter().map(|&cell| puzzle.marks(cell)));
    changes.into_iter().flatten().for_each(|(at, digits)| marks[at] = digits);
    Ok(Puzzle::new_marked(geometry, &marks).map_err(Failure::impossible)?.to_text())
}
