//! The JSON of f-puzzles.com, which is the common format of variants, and the links that hold it.

pub(super) mod link;
mod read;
mod rules;
mod write;

pub(super) use read::{is_key, read};
pub(super) use write::write;

use crate::rules::Rule;
use crate::{Cell, Digit, Geometry};

/// The document that a puzzle came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Document {
    /// It is written again whole while the puzzle has this geometry, and else just its drawings and text.
    json: String,
    geometry: Geometry,
    /// The values that a player has written in.
    pub entries: Vec<(Cell, Digit)>,
    /// Whether it has drawings or text, which may stand for further rules.
    pub may_hide_rules: bool,
}

impl Document {
    pub fn bytes(&self) -> usize {
        self.json.len()
    }

    pub fn rules_text(&self) -> Option<String> {
        let json: serde_json::Value = serde_json::from_str(&self.json).ok()?;
        let text = json["ruleset"].as_str()?;
        (Some(text) != summary(&self.geometry).as_deref()).then(|| text.to_owned())
    }
}

/// The keys that are true or false.
const SWITCHES: [(&str, Rule); 6] = [
    ("diagonal-", Rule::FallingDiagonal),
    ("diagonal+", Rule::RisingDiagonal),
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
    ("disjointgroups", Rule::DisjointGroups),
    ("nonconsecutive", Rule::NonConsecutive),
];

/// The words that `negative` lists.
const NEGATIVES: [(&str, Rule); 2] = [("ratio", Rule::NegativeRatio), ("xv", Rule::NegativeXv)];

/// The whisper's gap that goes without saying.
fn usual_gap(order: u8) -> u8 {
    order.div_ceil(2)
}

/// The rules text for a player, since a page may show no sign of some rules.
fn summary(geometry: &Geometry) -> Option<String> {
    let mut names: Vec<&str> = geometry.rules().iter().map(Rule::name).collect();
    names.dedup();
    (!names.is_empty()).then(|| format!("Sudoku with: {}.", names.join(", ")))
}

/// The name of the place `down` rows and `right` columns from `cell`. Row and column 0 are outside.
fn place_name(cell: Cell, (down, right): (i8, i8)) -> String {
    let [row, column] = [(cell.row(), down), (cell.column(), right)]
        .map(|(at, by)| i16::from(at) + i16::from(by) + 1);
    format!("R{row}C{column}")
}
