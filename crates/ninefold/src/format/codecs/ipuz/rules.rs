//! The regions and rules that a document states: its kinds, boxes, zones and cages.

use crate::format::codecs::codec::Fault;
use crate::format::codecs::draft::extra_house;
use crate::format::parse::origin;
use crate::format::parse::refusal::{quoted, unsupported};
use crate::json::Json;
use crate::rules::Rule;
use crate::sort::StableSort;
use crate::{Cell, Geometry};

/// The keys whose rules this codec reads.
pub const KEYS: [&str; 6] = ["kind", "boxes", "zones", "cages", "diagonals", "styles"];

const KINDS: [&str; 8] = [
    "sudoku",
    "wordoku",
    "latinsquare",
    "diagonalsudoku",
    "hypersudoku",
    "jigsawsudoku",
    "killersudoku",
    "calcudoku",
];

/// The last part of each kind, as `hypersudoku` is of `http://ipuz.org/sudoku/hypersudoku#1`.
pub fn kinds(json: &Json) -> Result<Vec<&str>, String> {
    let mut kinds = Vec::new();
    for address in json["kind"].items().iter().chain([&json["kind"]]).filter_map(Json::as_str) {
        let kind = address.rsplit('/').next().unwrap_or(address);
        let kind = kind.split_once('#').map_or(kind, |(kind, _version)| kind);
        if !address.contains("ipuz.org/sudoku") || !KINDS.contains(&kind) {
            return Err(unsupported(&format!("the ipuz kind {}", quoted(kind))));
        }
        kinds.push(kind);
    }
    Ok(kinds)
}

/// The `usual` grid with the document's regions and rules.
pub fn geometry(json: &Json, kinds: &[&str], usual: &Geometry) -> Result<Geometry, Fault> {
    let size = usual.order();
    let (mut zones, cages) = zones_and_cages(json, size)?;
    let is = |kind: &str| kinds.contains(&kind);
    let says_no_boxes = json["boxes"] == Json::Bool(false);
    let is_calcudoku = is("calcudoku") || says_no_boxes && !is("killersudoku");
    let lacks_boxes = is("latinsquare") || is("calcudoku") && json["boxes"] != Json::Bool(true);
    let mut base = usual.clone();
    if says_no_boxes || lacks_boxes || is("jigsawsudoku") {
        base = match take_regions(&mut zones, size) {
            Some(jigsaw) => jigsaw,
            None if is("jigsawsudoku") => {
                return Err(Fault::new("zones", "expected \"zones\" that hold each cell once"));
            }
            None => Geometry::latin(size).map_err(|why| Fault::new("boxes", why))?,
        };
    } else if let Some(jigsaw) = take_regions(&mut zones.clone(), size)
        && json["boxes"].is_null()
        && jigsaw != *usual
    {
        let why = "it is unclear whether the \"zones\" replace the boxes; set \"boxes\" to say so";
        return Err(Fault::new("zones", why));
    }
    let is_house = |zone: &[Cell]| base.houses().any(|(_, cells)| cells == zone);
    zones.retain(|zone| !is_house(zone));

    let mut rules = Vec::new();
    if is("diagonalsudoku") || json["diagonals"] == Json::Bool(true) {
        rules.extend([Rule::FallingDiagonal, Rule::RisingDiagonal]);
    } else if !matches!(json["diagonals"], Json::Null | Json::Bool(false)) {
        return Err(Fault::new("diagonals", "expected true or false in \"diagonals\""));
    }
    if is("hypersudoku") && zones.is_empty() {
        rules.push(Rule::Windoku);
    }
    for zone in zones {
        rules.push(zone_rule(zone, size).map_err(|why| Fault::new("zones", why))?);
    }
    if let Some(kind) = ["killersudoku", "calcudoku"].into_iter().find(|kind| is(kind))
        && cages.is_empty()
    {
        return Err(Fault::new("kind", format!("expected \"cages\" in a {kind}, found none")));
    }
    for (cells, cage) in cages.into_iter().zip(json["cages"].items()) {
        let rule =
            if is_calcudoku { calcudoku_cage(cells, cage) } else { killer_cage(cells, cage) };
        rules.push(rule.map_err(|why| Fault::new("cages", why))?);
    }
    base.with_rules(rules).map_err(|why| Fault::new("kind", why))
}

/// Takes the first zones out of the list, if they divide the grid into regions.
fn take_regions(zones: &mut Vec<Vec<Cell>>, size: u8) -> Option<Geometry> {
    let width = usize::from(size);
    let mut labels = vec![None; width * width];
    for (label, zone) in (0..).zip(zones.get(..width)?) {
        for cell in zone {
            let at = usize::from(cell.row()) * width + usize::from(cell.column());
            if labels[at].replace(label).is_some() {
                return None;
            }
        }
    }
    let labels: Vec<u8> = labels.into_iter().collect::<Option<_>>()?;
    let jigsaw = Geometry::jigsaw(&labels).ok()?;
    zones.drain(..width);
    Some(jigsaw)
}

fn zone_rule(cells: Vec<Cell>, size: u8) -> Result<Rule, String> {
    if cells.len() != usize::from(size) {
        return Err(format!("expected \"zones\" of {size} cells, found one of {}", cells.len()));
    }
    Ok(extra_house(cells, size))
}

fn killer_cage(cells: Vec<Cell>, cage: &Json) -> Result<Rule, String> {
    Ok(Rule::Cage { cells, sum: cage_sum(cage)? })
}

/// Digits may repeat in it. Without an operator, its value may be any result of arithmetic.
fn calcudoku_cage(cells: Vec<Cell>, cage: &Json) -> Result<Rule, String> {
    match cage_sum(cage)? {
        Some(sum) if cells.len() == 1 || cage["operator"].as_str() == Some("+") => {
            Ok(Rule::SumCage { cells, sum })
        }
        _ => Err(unsupported("a calcudoku's cage without a value and the operator \"+\"")),
    }
}

fn cage_sum(cage: &Json) -> Result<Option<u16>, String> {
    if let Some(operator) = cage["operator"].as_str().filter(|&it| it != "+" && !it.is_empty()) {
        return Err(unsupported(&format!("the operator {} in \"cages\"", quoted(operator))));
    }
    let sum = match &cage["value"] {
        Json::Null => None,
        value => {
            let sum = value.to_string().trim_matches('"').parse::<u16>();
            Some(sum.map_err(|_| "expected a sum as each value in \"cages\"")?)
        }
    };
    Ok(sum.filter(|&sum| sum > 0))
}

/// The cells of each zone or cage, in reading order.
type Groups = Vec<Vec<Cell>>;

/// Programs differ in whether they count from 0 or 1, so all the groups together must show it.
fn zones_and_cages(json: &Json, size: u8) -> Result<(Groups, Groups), Fault> {
    let as_written = |key: &str| {
        let groups = match &json[key] {
            Json::Null => Some(Vec::new()),
            list => list.as_array().and_then(|groups| groups.iter().map(group).collect()),
        };
        groups.ok_or_else(|| {
            Fault::new(
                key,
                format!("expected a list with \"cells\" or a \"rect\" for each of {key:?}"),
            )
        })
    };
    let zones: Vec<Vec<(u8, u8)>> = as_written("zones")?;
    let cages: Vec<Vec<(u8, u8)>> = as_written("cages")?;
    let pairs = zones.iter().chain(&cages).flatten();
    let numbers = pairs.flat_map(|&(row, column)| [row, column]).map(usize::from);
    let first = origin::first_number(numbers, size.into());
    let placed = |key: &str, groups: &[Vec<(u8, u8)>]| {
        let cell = |&(row, column): &(u8, u8)| {
            let first = first.ok_or(origin::UNCLEAR)? as u8;
            if row.max(column) - first >= size {
                return Err("a cell lies outside the grid");
            }
            Ok(Cell::new(row - first, column - first))
        };
        let groups: Result<Groups, &str> =
            groups.iter().map(|group| group.iter().map(cell).collect()).collect();
        groups.map_err(|why| Fault::new(key, format!("in {key:?}: {why}")))
    };
    Ok((placed("zones", &zones)?, placed("cages", &cages)?))
}

/// The row and column of each cell, in reading order. The document has the column first.
fn group(group: &Json) -> Option<Vec<(u8, u8)>> {
    const LARGEST_SIZE: u64 = 25;
    let numbers = |list: &Json| -> Option<Vec<u8>> {
        let number = |item: &Json| Some(item.as_u64().filter(|&it| it <= LARGEST_SIZE)? as u8);
        list.as_array()?.iter().map(number).collect()
    };
    let mut cells = Vec::new();
    if let Some(rectangle) = group.get("rect") {
        let [left, top, right, bottom] = numbers(rectangle)?[..] else { return None };
        for row in top..=bottom {
            cells.extend((left..=right).map(|column| (row, column)));
        }
    }
    for cell in group["cells"].items() {
        let [column, row] = numbers(cell)?[..] else { return None };
        cells.push((row, column));
    }
    cells.stable_sort();
    cells.dedup();
    (!cells.is_empty() && group.get("line").is_none()).then_some(cells)
}
