//! What Ninefold's own page needs to draw a puzzle and to play it. `js/board.ts` has the types.
//!
//! Nothing here reads or writes a puzzle's text, so that the classic module can do without the formats.

use ninefold::explain::{Game, GameError};
use ninefold::logic::Technique;
use ninefold::rules::Rule;
use ninefold::{Cell, Digit, DigitSet, House, Puzzle};
use ninefold_api::options::{OptionValue, Whole};
use ninefold_api::{Failure, reply};
use ninefold_print::{Underlay, rule_sentences};
use ninefold_wasm_boundary::{Reply, Thrown};
use serde_json::{Value, json};

/// The cells, houses, rules and drawing of a puzzle, which is written as `text`.
pub fn layout(puzzle: &Puzzle, text: &str) -> String {
    let geometry = puzzle.geometry();
    let cell = |(&cell, peers): (&Cell, Vec<usize>)| {
        let mut object = json!(reply::Cell::from(cell));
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
        "puzzle": text,
        "size": geometry.order(),
        "side": geometry.side(),
        "symbols": symbols,
        "hasArithmetic": geometry.rules().iter().any(is_arithmetic),
        "cells": Value::from_iter(geometry.cells().iter().zip(geometry.peers()).map(cell)),
        "houses": Value::from_iter(geometry.houses().map(house)),
        "rules": rule_sentences(geometry),
        "hasMarks": puzzle.has_marks(),
        "hasCages": geometry.rules().iter().any(|it| matches!(it, Rule::Cage { .. } | Rule::SumCage { .. })),
        "underlay": {
            "svg": underlay.svg(),
            "viewBox": underlay.view_box(),
            "cell": Underlay::CELL,
        },
    });
    reply.to_string()
}

/// Whether a rule is about the values of digits, and not only about which are the same.
fn is_arithmetic(rule: &Rule) -> bool {
    use Rule::*;
    !matches!(
        rule,
        FallingDiagonal
            | RisingDiagonal
            | Windoku
            | DisjointGroups
            | ExtraRegion(_)
            | AntiKnight
            | AntiKing
            | Cage { sum: None, .. }
            | Palindrome(_)
            | Clone { .. }
    )
}

/// The puzzle with the `givens` of `changes` set, or removed where the digit is 0.
pub fn edit(puzzle: &Puzzle, changes: &str) -> Result<Puzzle, Thrown> {
    let geometry = puzzle.geometry();
    let changes: Value = serde_json::from_str(changes).map_err(Failure::bad_option)?;
    let mut marks = Vec::from_iter(geometry.cells().iter().map(|&cell| puzzle.marks(cell)));
    for given in items(&changes["givens"]) {
        let cell = cell(given)?;
        let at = geometry.position(cell).ok_or(GameError::NoSuchCell(cell))?;
        marks[at] = digit(&given["digit"])?.map_or(geometry.digits(), DigitSet::from);
    }
    Ok(Puzzle::new_marked(geometry, &marks).map_err(Failure::impossible)?)
}

/// What can be seen without searching, once the `entries` and `marks` of `progress` are written.
pub fn inspect(puzzle: Puzzle, progress: &str) -> Reply {
    let progress: Value = serde_json::from_str(progress).map_err(Failure::bad_option)?;
    let mut game = Game::new(puzzle);
    for entry in items(&progress["entries"]) {
        game.set_entry(cell(entry)?, digit(&entry["digit"])?)?;
    }
    for marks in items(&progress["marks"]) {
        let digits = items(&marks["digits"]).filter_map(|mark| digit(mark).transpose());
        game.set_marks(cell(marks)?, digits.collect::<Result<_, _>>()?)?;
    }
    let digits = |set: DigitSet| Value::from_iter(set.iter().map(Digit::get));
    let reply = json!({
        "clashes": reply::cells(game.clashing_cells()),
        "candidates": Value::from_iter(game.candidates().into_iter().map(digits)),
    });
    Ok(reply.to_string())
}

/// A missing list is an empty one.
fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn cell(item: &Value) -> Result<Cell, Failure> {
    let index = |name| Whole::<1, 25>::read(&item[name]).map(|Whole(number)| number as u8 - 1);
    Ok(Cell::new(index("row")?, index("column")?))
}

/// None for 0.
fn digit(value: &Value) -> Result<Option<Digit>, Failure> {
    Whole::<0, 25>::read(value).map(|Whole(digit)| Digit::new(digit as u8))
}

/// Every technique, with edition 2's ladder first.
pub fn techniques() -> String {
    let ladder = ninefold::Edition::Second.players_ladder();
    let others = Technique::ALL.iter().filter(|technique| !ladder.contains(technique));
    let describe = |technique: &Technique| {
        json!({
            "name": technique.name(),
            "title": technique.title(),
            "summary": technique.summary(),
            "onPlayersLadder": ladder.contains(technique),
        })
    };
    Value::from_iter(ladder.iter().chain(others).map(describe)).to_string()
}
