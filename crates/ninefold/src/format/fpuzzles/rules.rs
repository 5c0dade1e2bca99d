//! Reads the rules that a document lists under each key.

use serde_json::Value;

use super::{NEGATIVES, usual_gap};
use crate::rules::{Heading, Ray, Rule};
use crate::{Cell, Digit, Geometry};

type Read<T> = Result<T, String>;
type Reader = fn(&Geometry, &Value) -> Read<Vec<Rule>>;

/// What reads one item of the list under `key`.
pub(super) fn reader(key: &str) -> Option<Reader> {
    Some(match key {
        "negative" => negative,
        "extraregion" => |_, it| Ok(vec![Rule::ExtraRegion(cells(&it["cells"])?)]),
        "killercage" => {
            |_, it| Ok(vec![Rule::Cage { cells: cells(&it["cells"])?, sum: value(it)? }])
        }
        "littlekillersum" => |grid, it| outside(grid, it, Rule::LittleKiller),
        "sandwichsum" => |grid, it| outside(grid, it, Rule::Sandwich),
        "xsum" => |grid, it| outside(grid, it, Rule::XSum),
        "skyscraper" => |grid, it| outside(grid, it, Rule::Skyscraper),
        "thermometer" => |_, it| lines(it, Rule::Thermometer),
        "slowthermometer" => |_, it| lines(it, Rule::SlowThermometer),
        "palindrome" => |_, it| lines(it, Rule::Palindrome),
        "betweenline" => |_, it| lines(it, Rule::Between),
        "renban" => |_, it| lines(it, Rule::Renban),
        "regionsumline" => |_, it| lines(it, Rule::RegionSum),
        "entropicline" => |_, it| lines(it, Rule::Entropic),
        "zipperline" => |_, it| lines(it, Rule::Zipper),
        "whispers" => |grid, it| {
            let gap = value(it)?.unwrap_or(usual_gap(grid.order()));
            lines(it, |line| Rule::Whisper { line, gap })
        },
        "arrow" => |_, it| {
            let bulb = cells(&it["cells"])?;
            lines(it, |line| Rule::Arrow { bulb: bulb.clone(), line })
        },
        "difference" => |_, it| Ok(vec![Rule::Difference(pair(it)?, value(it)?.unwrap_or(1))]),
        "ratio" => |_, it| Ok(vec![Rule::Ratio(pair(it)?, value(it)?.unwrap_or(2))]),
        "xv" => |_, it| match it["value"].as_str() {
            Some("X" | "x") => Ok(vec![Rule::X(pair(it)?)]),
            Some("V" | "v") => Ok(vec![Rule::V(pair(it)?)]),
            _ => Err(format!("expected X or V, found {}", shown(&it["value"]))),
        },
        "odd" => |_, it| Ok(vec![Rule::Odd(cell(&it["cell"])?)]),
        "even" => |_, it| Ok(vec![Rule::Even(cell(&it["cell"])?)]),
        "minimum" => |_, it| Ok(vec![Rule::Minimum(cell(&it["cell"])?)]),
        "maximum" => |_, it| Ok(vec![Rule::Maximum(cell(&it["cell"])?)]),
        "clone" => |_, it| {
            Ok(vec![Rule::Clone { cells: cells(&it["cells"])?, copies: cells(&it["cloneCells"])? }])
        },
        "quadruple" => |_, it| {
            let digit =
                |it: &Value| Digit::new(number(it)?).ok_or(format!("expected a digit, found {it}"));
            let digits =
                it["values"].as_array().into_iter().flatten().map(digit).collect::<Read<_>>()?;
            Ok(vec![Rule::Quadruple { cells: cells(&it["cells"])?, digits }])
        },
        "rowindexer" => |_, it| Ok(cells(&it["cells"])?.into_iter().map(Rule::RowIndex).collect()),
        "columnindexer" => {
            |_, it| Ok(cells(&it["cells"])?.into_iter().map(Rule::ColumnIndex).collect())
        }
        "boxindexer" => |_, it| Ok(cells(&it["cells"])?.into_iter().map(Rule::BoxIndex).collect()),
        _ => return None,
    })
}

/// A value for a message: short, and without control codes.
pub(super) fn shown(value: &Value) -> String {
    match value {
        Value::Null => "nothing".into(),
        _ => value.to_string().chars().take(32).filter(|c| !c.is_control()).collect(),
    }
}

/// Numbers are as often written as text.
pub(super) fn number<T: TryFrom<u64>>(value: &Value) -> Read<T> {
    let any: Option<f64> = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let whole = any.filter(|it| *it >= 0.0 && it.fract() == 0.0).map(|it| it as u64);
    whole
        .and_then(|it| it.try_into().ok())
        .ok_or_else(|| format!("expected a small whole number, found {}", shown(value)))
}

/// The item's number, if it has one.
fn value<T: TryFrom<u64>>(item: &Value) -> Read<Option<T>> {
    let value = &item["value"];
    if value.is_null() || value == "" { Ok(None) } else { number(value).map(Some) }
}

/// The row and column of a name such as `R1C2`. Both count from 1, and 0 is outside the grid.
fn place(name: &Value) -> Read<[u8; 2]> {
    let parsed = name.as_str().and_then(|name| {
        let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some([row.parse().ok()?, column.parse().ok()?])
    });
    parsed.ok_or_else(|| format!("expected a cell such as R1C2, found {}", shown(name)))
}

fn cell(name: &Value) -> Read<Cell> {
    match place(name)? {
        [row, column] if row > 0 && column > 0 => Ok(Cell::new(row - 1, column - 1)),
        [row, column] => Err(format!("r{row}c{column} is outside the grid")),
    }
}

fn cells(names: &Value) -> Read<Vec<Cell>> {
    names
        .as_array()
        .ok_or_else(|| format!("expected a list of cells, found {}", shown(names)))?
        .iter()
        .map(cell)
        .collect()
}

fn pair(item: &Value) -> Read<[Cell; 2]> {
    cells(&item["cells"])?
        .try_into()
        .map_err(|all: Vec<_>| format!("expected 2 cells, found {}", all.len()))
}

fn lines(item: &Value, rule: impl Fn(Vec<Cell>) -> Rule) -> Read<Vec<Rule>> {
    let lines = item["lines"].as_array().ok_or("expected \"lines\", found none")?;
    lines.iter().map(|line| cells(line).map(&rule)).collect()
}

fn negative(_: &Geometry, word: &Value) -> Read<Vec<Rule>> {
    let found = NEGATIVES.iter().find(|(name, _)| word == name);
    found
        .map(|(_, rule)| vec![rule.clone()])
        .ok_or_else(|| format!("the rule {} is not supported", shown(word)))
}

/// A clue outside the grid. One without a number says nothing.
fn outside(grid: &Geometry, item: &Value, rule: fn(Ray, u16) -> Rule) -> Read<Vec<Rule>> {
    let ([row, column], beyond) = (place(&item["cell"])?, grid.order() + 1);
    let heading = match item["direction"].as_str() {
        Some("UL") => Heading::UpLeft,
        Some("UR") => Heading::UpRight,
        Some("DL") => Heading::DownLeft,
        Some("DR") => Heading::DownRight,
        _ if row == 0 => Heading::Down,
        _ if column == 0 => Heading::Right,
        _ if row == beyond => Heading::Up,
        _ => Heading::Left,
    };
    let (down, right) = heading.step();
    let first = row.checked_add_signed(down - 1).zip(column.checked_add_signed(right - 1));
    let (row, column) =
        first.ok_or_else(|| format!("the clue at r{row}c{column} points away from the grid"))?;
    let ray = Ray { first: Cell::new(row, column), heading };
    Ok(value(item)?.map(|number| rule(ray, number)).into_iter().collect())
}
