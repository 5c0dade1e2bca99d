//! Checks rules against a grid, and normalises them so that equivalent lists compare equal.

use super::groups::{windows, without_repeats};
use super::{Ray, Rule};
use crate::sort::StableSort;
use crate::{Cell, Geometry, Shape};

/// An extra region may be a house, and a house's index is one byte.
const MOST_EXTRA_REGIONS: usize = 256;
/// Renbans, nabners, between and lockout lines, sandwiches, X-sums and skyscrapers take up to a
/// millisecond a cell to compile, and no budget interrupts that. This limit on their cells still
/// allows a clue at each end of every row and column of the largest grid.
const MOST_SEQUENCE_CELLS: usize = 3000;

/// Why a rule does not fit a grid. It displays as "the cage at r1c9: r1c10 is outside the grid".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{rule}: {reason}")]
pub struct RuleError {
    rule: Rule,
    reason: String,
}

impl RuleError {
    /// The rule at fault.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }
}

/// `rules` in sorted order and without repeats, or the first that does not fit `geometry`.
pub(crate) fn checked(geometry: &Geometry, mut rules: Vec<Rule>) -> Result<Vec<Rule>, RuleError> {
    for rule in &mut rules {
        check_fit(rule, geometry).map_err(|reason| RuleError { rule: rule.clone(), reason })?;
        sort_sets(rule);
    }
    // Most formats write windoku as extra regions, so a full set of those becomes the one rule.
    let windows: Vec<Rule> = windows(geometry).into_iter().map(Rule::ExtraRegion).collect();
    let has_windows = !windows.is_empty() && windows.iter().all(|it| rules.contains(it));
    if has_windows || rules.contains(&Rule::Windoku) {
        rules.retain(|rule| !windows.contains(rule));
        rules.push(Rule::Windoku);
    }
    rules.stable_sort();
    rules.dedup();
    let is_region = |rule: &Rule| usize::from(matches!(rule, Rule::ExtraRegion(_)));
    at_most(&rules, MOST_EXTRA_REGIONS, "extra regions", is_region)?;
    let what =
        "cells in renbans, nabners, between and lockout lines, sandwiches, X-sums and skyscrapers";
    at_most(&rules, MOST_SEQUENCE_CELLS, what, |rule| match rule {
        Rule::Renban(line)
        | Rule::Nabner(line)
        | Rule::Between(line)
        | Rule::Lockout { line, .. } => line.len(),
        Rule::Sandwich(..) | Rule::XSum(..) | Rule::Skyscraper(..) => geometry.order().into(),
        _ => 0,
    })?;
    Ok(rules)
}

/// Adds up `count` over the rules, and refuses the rule that takes the total above `most`.
fn at_most(
    rules: &[Rule],
    most: usize,
    what: &str,
    count: impl Fn(&Rule) -> usize,
) -> Result<(), RuleError> {
    let mut total = 0;
    for rule in rules {
        total += count(rule);
        if total > most {
            let reason = format!("expected at most {most} {what}, found more");
            return Err(RuleError { rule: rule.clone(), reason });
        }
    }
    Ok(())
}

/// Sorts those of a rule's lists whose order has no meaning.
fn sort_sets(rule: &mut Rule) {
    match rule {
        Rule::ExtraRegion(cells)
        | Rule::Cage { cells, .. }
        | Rule::SumCage { cells, .. }
        | Rule::Arrow { bulb: cells, .. } => {
            cells.stable_sort();
        }
        Rule::Difference(pair, _) | Rule::Ratio(pair, _) | Rule::X(pair) | Rule::V(pair) => {
            pair.stable_sort();
        }
        Rule::Quadruple { cells, digits } => {
            cells.stable_sort();
            digits.stable_sort();
        }
        _ => {}
    }
}

fn require(is_met: bool, reason: &str) -> Result<(), String> {
    if is_met { Ok(()) } else { Err(reason.into()) }
}

fn check_fit(rule: &Rule, geometry: &Geometry) -> Result<(), String> {
    let size = geometry.order();
    let shape = geometry.shape();
    require(shape != Shape::Samurai, "a samurai takes no further rules")?;
    if let Some(cell) = rule.listed_cells().find(|&cell| geometry.position(cell).is_none()) {
        return Err(format!("{cell} is outside the grid"));
    }
    match rule {
        Rule::FallingDiagonal
        | Rule::RisingDiagonal
        | Rule::AntiKnight
        | Rule::AntiKing
        | Rule::NonConsecutive
        | Rule::NegativeRatio
        | Rule::NegativeXv => Ok(()),
        Rule::Windoku => require(!windows(geometry).is_empty(), "it needs square boxes"),
        Rule::DisjointGroups | Rule::RegionSum(_) | Rule::BoxIndex(_) if shape == Shape::Latin => {
            Err("it needs boxes or regions".into())
        }
        Rule::DisjointGroups => Ok(()),
        Rule::ExtraRegion(cells) | Rule::Cage { cells, .. } => check_distinct(cells, size.into()),
        Rule::SumCage { cells, .. } => check_distinct(cells, geometry.cells().len()),
        Rule::GreaterThan([a, b]) => {
            require(geometry.adjacent(*a).any(|it| it == *b), "its cells must share a side")
        }
        Rule::Renban(line) | Rule::Nabner(line) => {
            check_distinct(&without_repeats(line), size.into())
        }
        Rule::LittleKiller(ray, _) => check_ray(*ray, geometry, true),
        Rule::Sandwich(ray, _) | Rule::XSum(ray, _) | Rule::Skyscraper(ray, _) => {
            check_ray(*ray, geometry, false)
        }
        Rule::Arrow { bulb, line } => {
            check_distinct(bulb, 3)?;
            require(bulb.len() == 1 || size <= 9, "a pill needs a grid of at most nine digits")?;
            require(line.len() > 1, "expected a line of at least two cells")?;
            require(bulb.contains(&line[0]), "its line does not start in its bulb")
        }
        Rule::DoubleArrow(line) => require(line.len() > 2, "expected a cell between its ends"),
        Rule::Difference(_, 0) | Rule::Ratio(_, 0) => {
            Err("expected a number from 1, found 0".into())
        }
        Rule::Difference(pair, _) | Rule::Ratio(pair, _) | Rule::X(pair) | Rule::V(pair) => {
            check_distinct(pair, 2)
        }
        Rule::Clone { cells, copies } if cells.len() != copies.len() => {
            Err(format!("expected {} copies of its cells, found {}", cells.len(), copies.len()))
        }
        Rule::Quadruple { cells, digits } => {
            check_distinct(cells, 4)?;
            require(digits.len() <= cells.len(), "it has more digits than cells")?;
            match digits.iter().find(|digit| digit.get() > size) {
                Some(digit) => Err(format!("expected digits from 1 to {size}, found {digit}")),
                None => Ok(()),
            }
        }
        _ => require(rule.is_clue(), "it has no cells"),
    }
}

/// Checks that there are 1 to `most` cells, all different.
fn check_distinct(cells: &[Cell], most: usize) -> Result<(), String> {
    require(!cells.is_empty(), "it has no cells")?;
    if cells.len() > most {
        return Err(format!("expected at most {most} cells, found {}", cells.len()));
    }
    for (at, cell) in cells.iter().enumerate() {
        if cells[..at].contains(cell) {
            return Err(format!("{cell} is listed twice"));
        }
    }
    Ok(())
}

fn check_ray(ray: Ray, geometry: &Geometry, diagonally: bool) -> Result<(), String> {
    let (down, right) = ray.heading.step();
    let way = if diagonally { "it must run diagonally" } else { "it must follow a row or column" };
    require((down != 0 && right != 0) == diagonally, way)?;
    require(geometry.step(ray.first, (-down, -right)).is_none(), "it must start at the edge")
}
