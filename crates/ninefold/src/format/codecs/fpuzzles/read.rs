//! Reads a document, and sorts its keys into rules, drawings and the rest.

use super::drawings::Footprint;
use super::rules::{DRAWINGS, Key, SWITCHES};
use super::values::{Read, items, number, says_nothing, unsupported_rule, withholds_value};
use super::{caption, grid, metadata};
use crate::format::codecs::codec::Fault;
use crate::format::parse::found::Found;
use crate::format::record::{Document, Drawing, Original};
use crate::json::Json;
use crate::rules::Rule;
use crate::{Geometry, Puzzle};

/// The keys that are about the puzzle, or about an editor, and state no rule.
const REMARKS: [&str; 13] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "metadata",
    "id",
    "source",
    "successMessage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

/// Tells a document from an object whose `grid` is rows of digits.
pub fn has_objects_for_cells(json: &Json) -> bool {
    let first_cell = json["grid"].items().first().and_then(|row| row.items().first());
    // The lenient scanner gives an empty object as an empty list.
    matches!(first_cell, Some(Json::Object(_) | Json::Array(_)))
}

pub fn document(json: &Json) -> Result<Found, Fault> {
    let plain = grid::puzzle(json).map_err(|message| Fault::new("grid", message))?;
    let mut rules = rules_in_metadata(json)?;
    for (key, value) in json.members().iter().filter(|(_, value)| !says_nothing(value)) {
        rules
            .extend(rules_under(key, value, plain.geometry()).map_err(|why| Fault::new(key, why))?);
    }
    let geometry = plain.geometry().with_rules(rules).map_err(|error| Fault::new("size", error))?;
    let puzzle = plain.with_geometry(&geometry).map_err(|error| Fault::new("grid", error))?;
    let entries = grid::entries(json, &geometry);
    let document = text_and_drawings(json, &puzzle);
    Ok(Found {
        solution: solution(json, &geometry).map(Ok),
        fields: document.fields(),
        progress: (!entries.is_empty()).then_some(Ok(entries)),
        document: Some(Box::new(document)),
        ..Found::of(Ok(puzzle))
    })
}

/// The rules that one key states. They are checked here, so that a fault can be placed at its key.
fn rules_under(key: &str, value: &Json, grid: &Geometry) -> Read<Vec<Rule>> {
    let mut rules = Vec::new();
    if let Some(known) = Key::named(key) {
        for item in items(value) {
            rules.extend((known.read)(grid, item).map_err(|why| format!("in {key:?}: {why}"))?);
        }
    } else if let Some((_, rule)) = SWITCHES.iter().find(|(name, _)| *name == key) {
        rules.push(rule.clone());
    } else if DRAWINGS.contains(&key) || REMARKS.contains(&key) {
        return Ok(rules);
    } else {
        return Err(unsupported_rule(&key.into()));
    }
    grid.with_rules(rules.clone()).map_err(|error| error.to_string())?;
    Ok(rules)
}

/// The rules that SudokuPad's checker takes from the metadata.
fn rules_in_metadata(json: &Json) -> Result<Vec<Rule>, Fault> {
    if metadata::is_on(json, "norowcol") {
        let message = "\"norowcol\" lets digits repeat in rows and columns, which is not supported";
        return Err(Fault::new("size", message));
    }
    let switched_on = SWITCHES.into_iter().filter(|(name, _)| metadata::is_on(json, name));
    Ok(switched_on.map(|(_, rule)| rule).collect())
}

/// The first full grid that the document gives as its solution. Setters also give partial ones.
fn solution(json: &Json, geometry: &Geometry) -> Option<Puzzle> {
    let full_grid = |stated: &Json| {
        let digits = solution_digits(stated).filter(|digits| !digits.contains(&0))?;
        Puzzle::new(geometry, &digits).ok()
    };
    full_grid(&json["solution"])
        .or_else(|| metadata::values(json, "solution").iter().find_map(full_grid))
}

/// A list of digits or of rows, or a text of digits with or without commas.
fn solution_digits(stated: &Json) -> Option<Vec<u8>> {
    match stated.as_str() {
        Some(text) if text.contains(',') => {
            text.split(',').map(|digit| digit.trim().parse().ok()).collect()
        }
        Some(text) => {
            let symbols = text.chars().filter(|c| !c.is_whitespace());
            symbols.map(|c| Some(c.to_digit(10)? as u8)).collect()
        }
        None => stated.items().iter().flat_map(items).map(|digit| number(digit).ok()).collect(),
    }
}

/// What the setter added to the puzzle. The title, sentences and drawings that we write are not that.
fn text_and_drawings(json: &Json, puzzle: &Puzzle) -> Document {
    let geometry = puzzle.geometry();
    let whole_text = metadata::rules_text(json);
    let rules_text = caption::setters_part(&whole_text, puzzle);
    let stated_rules = Footprint::of_rules(geometry);
    let mut drawings = Vec::new();
    let mut has_drawings = metadata::is_on(json, "bgimage");
    for key in DRAWINGS.into_iter().filter(|&key| !says_nothing(&json[key])) {
        for item in items(&json[key]).iter().filter(|it| !stated_rules.covers_generated(key, it)) {
            match metadata::in_cage(item).filter(|_| key == "cage") {
                Some(("title" | "author" | "rules" | "solution", _)) => continue,
                Some(_) => {}
                None => has_drawings = true,
            }
            drawings.push(Drawing { key, json: item.to_string() });
        }
    }
    let is_shaded =
        grid::cells(json).any(|cell| !says_nothing(&cell["c"]) || !says_nothing(&cell["cArray"]));
    Document {
        title: metadata::text(json, "title").filter(|title| *title != caption::title(puzzle)),
        author: metadata::text(json, "author"),
        rules_text: rules_text.map(str::to_owned),
        drawings,
        may_hide_rules: has_drawings || is_shaded || rules_text.is_some() || has_open_clue(json),
        original: Some(Original { json: json.to_string(), geometry: geometry.clone() }),
    }
}

/// Whether some clue is there without the value that would make it a rule, so that only the setter
/// knows what it demands.
fn has_open_clue(json: &Json) -> bool {
    let mut lists = json.members().iter().filter(|(key, _)| Key::named(key).is_some());
    lists.any(|(_, list)| items(list).iter().any(withholds_value))
        || items(&json["xv"]).iter().any(|it| !says_nothing(it) && says_nothing(&it["value"]))
}
