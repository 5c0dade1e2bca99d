//! Reads a document's grid, and sorts its keys into rules, drawings and the rest.

use serde_json::{Map, Value};

use super::rules::{self, number, shown};
use super::{Document, SWITCHES, summary};
use crate::rules::Rule;
use crate::{Cell, Digit, DigitSet, Geometry, Puzzle};

/// These change nothing that a solver knows, but a setter may have meant a rule by them.
pub(super) const DRAWINGS: [&str; 7] =
    ["cage", "line", "text", "circle", "rectangle", "fogofwar", "foglight"];
/// These are about the puzzle, or about an editor.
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

/// What is wrong, and under which key.
pub(in crate::format) struct Fault {
    pub key: String,
    pub message: String,
}

/// Whether the key holds a document's rules or drawings.
pub(in crate::format) fn is_key(key: &str) -> bool {
    DRAWINGS.contains(&key) || rules::reader(key).is_some()
}

pub(super) fn says_nothing(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        _ => false,
    }
}

pub(in crate::format) fn read(json: &Value) -> Result<(Puzzle, Document), Fault> {
    let fault = |key: &str, message: String| Fault { key: key.into(), message };
    let plain = grid(json).map_err(|message| fault("grid", message))?;
    let (mut all, mut has_drawings) = (Vec::new(), false);
    for (key, value) in json.as_object().into_iter().flatten().filter(|(_, it)| !says_nothing(it)) {
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let first = all.len();
        if let Some(read) = rules::reader(key) {
            for item in items {
                all.extend(
                    read(plain.geometry(), item)
                        .map_err(|why| fault(key, format!("in {key:?}: {why}")))?,
                );
            }
        } else if let Some((_, rule)) = SWITCHES.iter().find(|(name, _)| name == key) {
            all.push(rule.clone());
        } else if DRAWINGS.contains(&key.as_str()) {
            has_drawings |= items.iter().any(|item| item["fromConstraint"].is_null());
        } else if !REMARKS.contains(&key.as_str()) {
            return Err(fault(
                key,
                format!("the rule {} is not supported", shown(&key.as_str().into())),
            ));
        }
        // Checked key by key, so that a fault has a place.
        plain
            .geometry()
            .with_rules(all[first..].to_vec())
            .map_err(|error| fault(key, error.to_string()))?;
    }
    for (&cell, fields) in plain.geometry().cells().iter().zip(cells(json)) {
        all.extend(match fields["parity"].as_str().map(str::to_lowercase).as_deref() {
            Some("odd") => Some(Rule::Odd(cell)),
            Some("even") => Some(Rule::Even(cell)),
            _ if says_nothing(&fields["parity"]) => None,
            _ => {
                return Err(fault(
                    "grid",
                    format!("in {cell}: expected Odd or Even, found {}", shown(&fields["parity"])),
                ));
            }
        });
    }
    let entry = |(&cell, fields): (&Cell, &Value)| {
        Some((cell, Digit::new(number(&fields["value"]).ok()?)?))
            .filter(|_| says_nothing(&fields["given"]))
    };
    let entries = plain.geometry().cells().iter().zip(cells(json)).filter_map(entry).collect();
    let geometry =
        plain.geometry().with_rules(all).map_err(|error| fault("size", error.to_string()))?;
    let puzzle =
        plain.with_geometry(&geometry).map_err(|error| fault("grid", error.to_string()))?;
    let has_text = !says_nothing(&json["ruleset"])
        && json["ruleset"].as_str() != summary(&geometry).as_deref();
    let is_shaded = cells(json).any(|cell| !says_nothing(&cell["c"]));
    let may_hide_rules = has_drawings || has_text || is_shaded;
    Ok((puzzle, Document { json: json.to_string(), geometry, entries, may_hide_rules }))
}

fn cells(json: &Value) -> impl Iterator<Item = &Value> {
    json["grid"].as_array().into_iter().flatten().filter_map(Value::as_array).flatten()
}

/// The givens, marks and regions.
fn grid(json: &Value) -> Result<Puzzle, String> {
    let usual =
        Geometry::standard(number(&json["size"]).map_err(|why| format!("in \"size\": {why}"))?);
    let usual = usual.map_err(|error| error.to_string())?;
    let order = usize::from(usual.order());
    let rows = json["grid"].as_array().map_or(&[][..], Vec::as_slice);
    if rows.len() != order {
        return Err(format!("expected {order} rows in \"grid\", found {}", rows.len()));
    }
    let widths = rows.iter().map(|row| row.as_array().map_or(0, Vec::len));
    if let Some((row, found)) = (1..).zip(widths).find(|&(_, found)| found != order) {
        return Err(format!("expected {order} cells in row {row}, found {found}"));
    }
    let (mut marks, mut regions) = (Vec::new(), Vec::new());
    for (&cell, json) in usual.cells().iter().zip(cells(json)) {
        let within = |why: String| format!("in {cell}: {why}");
        let empty = Map::new();
        let fields = json.as_object().or(says_nothing(json).then_some(&empty));
        let fields =
            fields.ok_or_else(|| within(format!("expected an object, found {}", shown(json))))?;
        if let Some((key, _)) =
            fields.iter().find(|(key, it)| !CELL_KEYS.contains(&key.as_str()) && !says_nothing(it))
        {
            return Err(within(format!(
                "the rule {} is not supported",
                shown(&key.as_str().into())
            )));
        }
        marks.push(candidates(json, &usual).map_err(within)?);
        regions.push(match fields.get("region") {
            None => usual.region(cell).unwrap_or(cell.row()),
            Some(Value::Null) => return Err(within("a cell in no region is not supported".into())),
            Some(region) => number(region).map_err(within)?,
        });
    }
    let geometry = Geometry::jigsaw(&regions).map_err(|error| error.to_string())?;
    Puzzle::new_marked(&geometry, &marks).map_err(|error| error.to_string())
}

/// A value is a clue only if it is given. Otherwise it is a player's entry.
fn candidates(cell: &Value, geometry: &Geometry) -> Result<DigitSet, String> {
    let digit = |value: &Value| {
        let digit =
            number(value).ok().and_then(Digit::new).filter(|it| it.get() <= geometry.order());
        digit.ok_or_else(|| {
            format!("expected a digit from 1 to {}, found {}", geometry.order(), shown(value))
        })
    };
    match cell["givenPencilMarks"].as_array().filter(|marks| !marks.is_empty()) {
        _ if !says_nothing(&cell["given"])
            && !says_nothing(&cell["value"])
            && cell["value"] != 0 =>
        {
            digit(&cell["value"]).map(DigitSet::from)
        }
        Some(marks) => marks.iter().map(digit).collect(),
        None => Ok(geometry.digits()),
    }
}
