//! Writes a puzzle as a document.

use serde_json::{Value, json};

use super::read::{DRAWINGS, says_nothing};
use super::{Document, NEGATIVES, SWITCHES, place_name, summary, usual_gap};
use crate::format::capacity::is_implied;
use crate::rules::{Heading, Ray, Rule};
use crate::{Cell, Digit, Geometry, HouseKind, Puzzle};

/// The puzzle must be one square. It keeps the text and the drawings of `source`.
pub(in crate::format) fn write(
    puzzle: &Puzzle,
    source: Option<&Document>,
    solution: Option<&[u8]>,
) -> String {
    let geometry = puzzle.geometry();
    let mut json = source.and_then(|it| serde_json::from_str(&it.json).ok()).unwrap_or(Value::Null);
    if source.is_none_or(|it| it.geometry != *geometry) {
        let old = std::mem::replace(&mut json, without_givens(geometry));
        for key in ["title", "author", "ruleset"].into_iter().filter(|key| old[key].is_string()) {
            json[key] = old[key].clone();
        }
        for key in DRAWINGS {
            let drawn = old[key].as_array().into_iter().flatten();
            drawn
                .filter(|it| it["fromConstraint"].is_null())
                .for_each(|it| append(&mut json[key], it.clone()));
        }
    }
    for &cell in geometry.cells() {
        let place = &mut json["grid"][usize::from(cell.row())][usize::from(cell.column())];
        let mut fields = place.as_object().cloned().unwrap_or_default();
        let (marks, was_given) = (puzzle.marks(cell), !says_nothing(&place["given"]));
        fields.retain(|key, _| {
            key != "givenPencilMarks" && !(was_given && (key == "value" || key == "given"))
        });
        match puzzle.given(cell) {
            Some(digit) => {
                fields.extend([("value".into(), digit.get().into()), ("given".into(), true.into())])
            }
            None if marks == geometry.digits() => {}
            None => {
                _ = fields.insert("givenPencilMarks".into(), marks.iter().map(Digit::get).collect())
            }
        }
        *place = fields.into();
    }
    if let Some(digits) = solution {
        json["solution"] = digits.into();
    }
    // JSON leaves the higher control codes unescaped, and terminals obey some.
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    let text = json.to_string();
    if text.contains(char::is_control) { text.chars().map(escape).collect() } else { text }
}

fn without_givens(geometry: &Geometry) -> Value {
    let region = |geometry: &Geometry, cell: Cell| geometry.region(cell).unwrap_or(cell.row());
    let is_usual = is_implied(geometry);
    let cell = |&cell: &Cell| {
        if is_usual { json!({}) } else { json!({ "region": region(geometry, cell) }) }
    };
    let rows = geometry.cells().chunks(geometry.order().into());
    let grid: Value = rows.map(|row| row.iter().map(cell).collect::<Value>()).collect();
    let mut json = json!({ "size": geometry.order(), "grid": grid });
    if let Some(text) = summary(geometry) {
        json["ruleset"] = text.into();
    }
    for rule in geometry.rules() {
        if let Some((key, _)) = SWITCHES.iter().find(|(_, switch)| switch == rule) {
            json[key] = true.into();
        }
        for (key, item) in items(rule, geometry).into_iter().chain(drawing(rule)) {
            append(&mut json[key], item);
        }
    }
    json
}

fn append(list: &mut Value, item: Value) {
    match list {
        Value::Array(items) => items.push(item),
        missing => *missing = json!([item]),
    }
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|&cell| place_name(cell, (0, 0))).collect()
}

/// Where the ray's clue stands.
fn clue_name(ray: Ray) -> String {
    let (down, right) = ray.heading.step();
    place_name(ray.first, (-down, -right))
}

/// What the rule adds to the document's lists.
fn items(rule: &Rule, geometry: &Geometry) -> Vec<(&'static str, Value)> {
    let group = |cells: &[Cell]| json!({ "cells": names(cells) });
    let line = |line: &[Cell]| json!({ "lines": [names(line)] });
    let lone = |cell: &Cell| json!({ "cell": place_name(*cell, (0, 0)) });
    let valued = |mut item: Value, value: Option<u16>| {
        value.into_iter().for_each(|value| item["value"] = value.to_string().into());
        item
    };
    let unusual = |value: &u8, usual: u8| (*value != usual).then_some(u16::from(*value));
    let outside = |ray: &Ray, value: &u16| valued(json!({ "cell": clue_name(*ray) }), Some(*value));
    vec![match rule {
        Rule::Windoku => {
            let windows = geometry.houses().filter(|(house, _)| house.kind() == HouseKind::Window);
            return windows.map(|(_, cells)| ("extraregion", group(cells))).collect();
        }
        Rule::ExtraRegion(cells) => ("extraregion", group(cells)),
        Rule::Cage { cells, sum } => ("killercage", valued(group(cells), *sum)),
        Rule::LittleKiller(ray, sum) => {
            let mut item = outside(ray, sum);
            item["cells"] = names(&ray.cells(geometry));
            item["direction"] = json!(match ray.heading {
                Heading::UpLeft => "UL",
                Heading::UpRight => "UR",
                Heading::DownLeft => "DL",
                _ => "DR",
            });
            ("littlekillersum", item)
        }
        Rule::Sandwich(ray, sum) => ("sandwichsum", outside(ray, sum)),
        Rule::XSum(ray, sum) => ("xsum", outside(ray, sum)),
        Rule::Skyscraper(ray, seen) => ("skyscraper", outside(ray, seen)),
        Rule::Thermometer(cells) => ("thermometer", line(cells)),
        Rule::SlowThermometer(cells) => ("slowthermometer", line(cells)),
        Rule::Arrow { bulb, line } => {
            ("arrow", json!({ "lines": [names(line)], "cells": names(bulb) }))
        }
        Rule::Palindrome(cells) => ("palindrome", line(cells)),
        Rule::Between(cells) => ("betweenline", line(cells)),
        Rule::Whisper { line: cells, gap } => {
            ("whispers", valued(line(cells), unusual(gap, usual_gap(geometry.order()))))
        }
        Rule::Renban(cells) => ("renban", line(cells)),
        Rule::RegionSum(cells) => ("regionsumline", line(cells)),
        Rule::Entropic(cells) => ("entropicline", line(cells)),
        Rule::Zipper(cells) => ("zipperline", line(cells)),
        Rule::Difference(pair, by) => ("difference", valued(group(pair), unusual(by, 1))),
        Rule::Ratio(pair, ratio) => ("ratio", valued(group(pair), unusual(ratio, 2))),
        Rule::X(pair) => ("xv", json!({ "cells": names(pair), "value": "X" })),
        Rule::V(pair) => ("xv", json!({ "cells": names(pair), "value": "V" })),
        Rule::Odd(cell) => ("odd", lone(cell)),
        Rule::Even(cell) => ("even", lone(cell)),
        Rule::Minimum(cell) => ("minimum", lone(cell)),
        Rule::Maximum(cell) => ("maximum", lone(cell)),
        Rule::Clone { cells, copies } => {
            ("clone", json!({ "cells": names(cells), "cloneCells": names(copies) }))
        }
        Rule::Quadruple { cells, digits } => {
            let values: Value = digits.iter().map(|digit| digit.get()).collect();
            ("quadruple", json!({ "cells": names(cells), "values": values }))
        }
        Rule::RowIndex(cell) => ("rowindexer", group(&[*cell])),
        Rule::ColumnIndex(cell) => ("columnindexer", group(&[*cell])),
        Rule::BoxIndex(cell) => ("boxindexer", group(&[*cell])),
        Rule::NegativeRatio | Rule::NegativeXv => {
            let words = NEGATIVES.iter().filter(|(_, negative)| negative == rule);
            return words.map(|(word, _)| ("negative", json!(word))).collect();
        }
        Rule::FallingDiagonal
        | Rule::RisingDiagonal
        | Rule::DisjointGroups
        | Rule::AntiKnight
        | Rule::AntiKing
        | Rule::NonConsecutive => return Vec::new(),
    }]
}

/// Pages show the newer rules only if they come with a drawing.
fn drawing(rule: &Rule) -> Option<(&'static str, Value)> {
    let line = |cells: &[Cell], colour| {
        ("line", json!({ "lines": [names(cells)], "outlineC": colour, "width": 0.25 }))
    };
    let (key, mut item) = match rule {
        Rule::SlowThermometer(cells) => line(cells, "#7FA8E8"),
        Rule::Whisper { line: cells, .. } => line(cells, "#67C667"),
        Rule::Renban(cells) => line(cells, "#D080D0"),
        Rule::RegionSum(cells) => line(cells, "#40B8F0"),
        Rule::Entropic(cells) => line(cells, "#F8C098"),
        Rule::Zipper(cells) => line(cells, "#C0A8E8"),
        Rule::XSum(ray, value) | Rule::Skyscraper(ray, value) => (
            "text",
            json!({ "cells": [clue_name(*ray)], "value": value.to_string(), "fontC": "#000000", "size": 0.7 }),
        ),
        Rule::RowIndex(cell) | Rule::ColumnIndex(cell) | Rule::BoxIndex(cell) => {
            ("cage", json!({ "cells": names(&[*cell]), "outlineC": "#C04040", "fontC": "#000000" }))
        }
        _ => return None,
    };
    item["fromConstraint"] = rule.name().into();
    Some((key, item))
}
