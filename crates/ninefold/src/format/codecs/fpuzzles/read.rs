//! Reads a document's grid, and sorts its keys into rules, drawings and the rest.

use super::rules::{self, DRAWINGS, Key, SWITCHES, shows_a_stated_rule};
use super::values::{Read, number, says_nothing, shown, unsupported_rule};
use crate::format::codecs::codec::Fault;
use crate::format::parse::found::Found;
use crate::format::record::{
    Column, Document, Drawing, Fields, Meaning, Move, Original, Progress, ValueType,
};
use crate::json::Json;
use crate::rules::Rule;
use crate::{Cell, Digit, DigitSet, Geometry, Puzzle};

/// The keys that are about the puzzle, or about an editor, and state no rule.
const REMARKS: [&str; 12] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "id",
    "source",
    "successMessage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];
const CELL_KEYS: [&str; 12] = [
    "value",
    "given",
    "region",
    "givenPencilMarks",
    "c",
    "cArray",
    "highlight",
    "highlightArray",
    "centerPencilMarks",
    "cornerPencilMarks",
    "candidates",
    "parity",
];

/// Tells a document from an object whose `grid` is rows of digits.
pub fn has_objects_for_cells(json: &Json) -> bool {
    let first_cell = json["grid"].items().first().and_then(|row| row.items().first());
    // The lenient scanner gives an empty object as an empty list.
    matches!(first_cell, Some(Json::Object(_) | Json::Array(_)))
}

pub fn lists_rules_or_drawings(key: &str) -> bool {
    DRAWINGS.contains(&key) || Key::named(key).is_some()
}

pub fn document(json: &Json) -> Result<Found, Fault> {
    let plain = grid(json).map_err(|message| fault("grid", message))?;
    let mut rules = Vec::new();
    for (key, value) in json.members().iter().filter(|(_, value)| !says_nothing(value)) {
        rules.extend(rules_under(key, value, plain.geometry()).map_err(|why| fault(key, why))?);
    }
    for (&cell, fields) in plain.geometry().cells().iter().zip(cells(json)) {
        rules.extend(parity(cell, &fields["parity"]).map_err(|why| fault("grid", why))?);
    }
    let geometry = plain.geometry().with_rules(rules).map_err(|error| fault("size", error))?;
    let puzzle = plain.with_geometry(&geometry).map_err(|error| fault("grid", error))?;
    let entries = entries(json, &geometry);
    Ok(Found {
        solution: solution(json, &geometry).map(Ok),
        fields: title_and_author(json),
        progress: (!entries.is_empty()).then_some(Ok(entries)),
        document: Some(Box::new(text_and_drawings(json, geometry))),
        ..Found::of(Ok(puzzle))
    })
}

fn fault(key: &str, message: impl ToString) -> Fault {
    Fault { key: key.into(), message: message.to_string() }
}

fn cells(json: &Json) -> impl Iterator<Item = &Json> {
    json["grid"].items().iter().flat_map(Json::items)
}

/// A lone item counts as a list of one.
fn items(value: &Json) -> &[Json] {
    value.as_array().unwrap_or(std::slice::from_ref(value))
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

fn parity(cell: Cell, value: &Json) -> Read<Option<Rule>> {
    match value.as_str().map(str::to_lowercase).as_deref() {
        Some("odd") => Ok(Some(Rule::Odd(cell))),
        Some("even") => Ok(Some(Rule::Even(cell))),
        _ if says_nothing(value) => Ok(None),
        _ => Err(format!("in {cell}: expected Odd or Even, found {}", shown(value))),
    }
}

/// The values that are not given.
fn entries(json: &Json, geometry: &Geometry) -> Progress {
    let entry = |(&cell, fields): (&Cell, &Json)| {
        if fields["value"].is_null() || !says_nothing(&fields["given"]) {
            return None;
        }
        Some(Move::Entry(cell, Digit::new(number(&fields["value"]).ok()?)?))
    };
    geometry.cells().iter().zip(cells(json)).filter_map(entry).collect()
}

fn solution(json: &Json, geometry: &Geometry) -> Option<Puzzle> {
    let digit =
        |value: &Json| value.as_u64().or_else(|| value.as_str()?.parse().ok())?.try_into().ok();
    let digits: Vec<u8> = json["solution"].as_array()?.iter().map(digit).collect::<Option<_>>()?;
    Puzzle::new(geometry, &digits).ok()
}

fn title_and_author(json: &Json) -> Fields {
    let field = |name| {
        Some((Column::new(name, Meaning::Other, ValueType::Text), json[name].as_str()?.to_owned()))
    };
    ["title", "author"].into_iter().filter_map(field).collect()
}

fn text_and_drawings(json: &Json, geometry: Geometry) -> Document {
    let text = |key| json[key].as_str().map(str::to_owned);
    let mut drawings = Vec::new();
    let mut has_drawings = false;
    for key in DRAWINGS.into_iter().filter(|&key| !says_nothing(&json[key])) {
        has_drawings |= !items(&json[key]).iter().all(shows_a_stated_rule);
        let own = json[key].items().iter().filter(|item| !shows_a_stated_rule(item));
        drawings.extend(own.map(|item| Drawing { key, json: item.to_string() }));
    }
    let is_rules_text_ours = text("ruleset") == rules::summary(&geometry);
    let has_text = !says_nothing(&json["ruleset"]) && !is_rules_text_ours;
    let is_shaded = cells(json).any(|cell| !says_nothing(&cell["c"]));
    Document {
        title: text("title"),
        author: text("author"),
        rules_text: text("ruleset"),
        is_rules_text_ours,
        drawings,
        may_hide_rules: has_drawings || has_text || is_shaded,
        original: Some(Original { json: json.to_string(), geometry }),
    }
}

/// The givens, marks and regions.
fn grid(json: &Json) -> Read<Puzzle> {
    let size = number(&json["size"]).map_err(|why| format!("in \"size\": {why}"))?;
    let usual = Geometry::standard(size).map_err(|error| error.to_string())?;
    let rows = json["grid"].items();
    if rows.len() != usize::from(size) {
        return Err(format!("expected {size} rows in \"grid\", found {}", rows.len()));
    }
    let widths = rows.iter().map(|row| row.items().len());
    if let Some((row, found)) = (1..).zip(widths).find(|&(_, found)| found != rows.len()) {
        return Err(format!("expected {size} cells in row {row}, found {found}"));
    }
    let mut marks = Vec::new();
    let mut regions = Vec::new();
    for (&cell, json) in usual.cells().iter().zip(cells(json)) {
        let within = |why: String| format!("in {cell}: {why}");
        if !matches!(json, Json::Object(_)) && !says_nothing(json) {
            return Err(within(format!("expected an object, found {}", shown(json))));
        }
        for (key, value) in json.members() {
            if !CELL_KEYS.contains(&key.as_str()) && !says_nothing(value) {
                return Err(within(unsupported_rule(&key.as_str().into())));
            }
        }
        marks.push(candidates(json, &usual).map_err(within)?);
        regions.push(match json.get("region") {
            None => usual.region(cell).unwrap_or(cell.row()),
            Some(Json::Null) => return Err(within("a cell in no region is not supported".into())),
            Some(region) => number(region).map_err(within)?,
        });
    }
    let geometry = Geometry::jigsaw(&regions).map_err(|error| error.to_string())?;
    Puzzle::new_marked(&geometry, &marks).map_err(|error| error.to_string())
}

/// A value is a clue only if it is given. Otherwise it is a player's entry.
fn candidates(cell: &Json, geometry: &Geometry) -> Read<DigitSet> {
    let size = geometry.order();
    let digit = |value: &Json| {
        let digit = number(value).ok().and_then(Digit::new).filter(|it| it.get() <= size);
        digit.ok_or_else(|| format!("expected a digit from 1 to {size}, found {}", shown(value)))
    };
    let value = &cell["value"];
    if !says_nothing(&cell["given"]) && !says_nothing(value) && value.as_u64() != Some(0) {
        return digit(value).map(DigitSet::from);
    }
    match cell["givenPencilMarks"].items() {
        [] => Ok(geometry.digits()),
        marks => marks.iter().map(digit).collect(),
    }
}
