//! SudokuPad's cages, which are killer or sum cages, unseen groups of different digits, or mere outlines.

use std::collections::BTreeSet;

use super::board::{Board, whole};
use super::metadata;
use crate::format::codecs::draft::{Draft, extra_house};
use crate::json::Json;
use crate::rules::Rule;
use crate::sort::StableSort;
use crate::{Cell, Geometry, HouseKind};

/// If `has_no_rows`, rows and columns are houses only where cages say so.
pub fn read(
    json: &Json,
    board: &Board,
    has_no_rows: bool,
    draft: &mut Draft,
) -> Result<(), String> {
    let has_cells =
        |json: &&Json| !json["cells"].items().is_empty() && metadata::entry_in(json).is_none();
    let cages = json["cages"].items().iter().filter(has_cells);
    let cages: Vec<Cage> = cages.map(|json| Cage::new(json, board, draft)).collect();
    // One cage that repeats a digit shows that others like it may do so too.
    let may_repeat = cages.iter().any(|it| it.unique.is_none() && it.evidence == Evidence::Repeats);
    let mut caged_lines = BTreeSet::new();
    for cage in cages {
        if cage.unique == Some(true) && is_line(&cage.cells, draft.outline()) {
            caged_lines.insert(cage.cells.clone());
        }
        match cage.sum_with_repeats(may_repeat) {
            Some(sum) => draft.rules.push(Rule::SumCage { cells: cage.cells, sum }),
            None => read_cage(cage, board, draft),
        }
    }
    if has_no_rows && caged_lines.len() < 2 * board.size {
        return Err("SudokuPad's \"norowcol\", by which digits may repeat in a row or column, is \
                    not supported"
            .into());
    }
    Ok(())
}

fn is_line(cells: &[Cell], grid: &Geometry) -> bool {
    grid.houses().any(|(house, others)| {
        matches!(house.kind(), HouseKind::Row | HouseKind::Column) && others == cells
    })
}

struct Cage<'a> {
    json: &'a Json,
    /// It is empty if the cage reaches outside the grid.
    cells: Vec<Cell>,
    /// What is written in its corner.
    label: String,
    /// The label, if that is a number.
    number: Option<u16>,
    /// Whether its digits differ, if it says so.
    unique: Option<bool>,
    is_hidden: bool,
    evidence: Evidence,
}

/// What the stated solution shows of a cage's number.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Evidence {
    NoSolution,
    /// It is the sum of different digits.
    Differs,
    /// It is the sum, and a digit repeats.
    Repeats,
    NotTheSum,
}

impl<'a> Cage<'a> {
    fn new(json: &'a Json, board: &Board, draft: &Draft) -> Self {
        let mut cells = board.cells(&json["cells"]).unwrap_or_default();
        cells.stable_sort();
        cells.dedup();
        let label = json["value"].to_plain_text().trim().to_owned();
        let number = whole(&label.as_str().into()).filter(|&sum: &u16| sum > 0);
        let unique =
            if let Json::Bool(is_unique) = json["unique"] { Some(is_unique) } else { None };
        let is_hidden = json["hidden"] == Json::Bool(true)
            || matches!(json["type"].as_str(), Some("rowcol" | "disjoint"));
        let evidence = evidence(&cells, number, draft);
        Self { json, cells, label, number, unique, is_hidden, evidence }
    }

    /// The sum that SudokuPad's checker is given.
    fn checked_sum(&self) -> Option<u16> {
        whole(&self.json["sum"]).filter(|&sum| sum > 0)
    }

    /// Its sum, if it is a sum cage. A number alone may mean anything, such as a product.
    fn sum_with_repeats(&self, may_repeat: bool) -> Option<u16> {
        let is_sum = match self.evidence {
            Evidence::Differs | Evidence::Repeats => true,
            Evidence::NoSolution => self.number == self.checked_sum(),
            Evidence::NotTheSum => false,
        };
        let allows_repeats = self.unique.map_or(may_repeat, |is_unique| !is_unique);
        self.number
            .filter(|_| is_sum && allows_repeats && !self.is_hidden && !self.cells.is_empty())
    }
}

fn evidence(cells: &[Cell], number: Option<u16>, draft: &Draft) -> Evidence {
    let Some(solution) = &draft.solution else { return Evidence::NoSolution };
    let digits = Vec::from_iter(draft.outline().positions(cells).map(|at| u16::from(solution[at])));
    if number != Some(digits.iter().sum()) {
        Evidence::NotTheSum
    } else if BTreeSet::from_iter(&digits).len() < digits.len() {
        Evidence::Repeats
    } else {
        Evidence::Differs
    }
}

/// Reads any but a sum cage.
fn read_cage(cage: Cage, board: &Board, draft: &mut Draft) {
    let checked_sum = cage.checked_sum();
    let Cage { json: cage, cells, label, number: sum, unique, is_hidden, evidence } = cage;
    // Older killers do not say that their cages are unique, but neither do decorations.
    let looks_like_killer =
        !is_hidden && sum.is_some() && matches!(evidence, Evidence::NoSolution | Evidence::Differs);
    let is_rule = (1..=board.size).contains(&cells.len()) && unique.unwrap_or(looks_like_killer);
    if !is_rule {
        if is_hidden {
            draft.may_hide_rules |= unique == Some(true);
        } else {
            draft.drawings.cage(&board.points(cage["cells"].items(), 0.5), &label);
        }
        return;
    }
    if sum.is_none() && (is_hidden || cage["style"].as_str() == Some("extraregion")) {
        let is_stated = cage["type"].as_str() == Some("disjoint")
            && draft.rules.contains(&Rule::DisjointGroups);
        if !is_stated {
            draft.rules.extend(different_digits(cells, draft.outline()));
        }
        return;
    }
    if sum.is_none() && !label.is_empty() {
        draft.drawings.cage(&board.points(cage["cells"].items(), 0.5), &label);
    }
    draft.rules.push(Rule::Cage { cells, sum: sum.or(checked_sum) });
}

/// The rule that `cells` differ, unless they are a house already.
fn different_digits(cells: Vec<Cell>, grid: &Geometry) -> Option<Rule> {
    let is_house = grid.houses().any(|(_, house)| house == cells);
    (!is_house).then(|| extra_house(cells, grid.order()))
}
