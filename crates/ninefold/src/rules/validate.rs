//! Checks rules against a grid, and puts them in the one form that equal rules share.

use super::groups::{windows, without_repeats};
use super::{Ray, Rule};
use crate::{Cell, Geometry, Shape};

/// A house's index is one byte.
const MOST_EXTRA_REGIONS: usize = 256;
/// These rules take up to a millisecond a cell to compile, which no budget interrupts. This leaves
/// room for a clue at each end of every line of the largest grid.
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

pub(crate) fn checked(geometry: &Geometry, mut rules: Vec<Rule>) -> Result<Vec<Rule>, RuleError> {
    for rule in &mut rules {
        fits(rule, geometry).map_err(|reason| RuleError { rule: rule.clone(), reason })?;
        sort_sets(rule);
    }
    // Most formats can only spell windoku out.
    let windows: Vec<Rule> = windows(geometry).into_iter().map(Rule::ExtraRegion).collect();
    let has_windows = !windows.is_empty() && windows.iter().all(|it| rules.contains(it));
    if has_windows || rules.contains(&Rule::Windoku) {
        rules.retain(|rule| !windows.contains(rule));
        rules.push(Rule::Windoku);
    }
    rules.sort();
    rules.dedup();
    let is_region = |rule: &Rule| usize::from(matches!(rule, Rule::ExtraRegion(_)));
    at_most(&rules, MOST_EXTRA_REGIONS, "extra regions", is_region)?;
    let what = "cells in renbans, between lines, sandwiches, X-sums and skyscrapers";
    at_most(&rules, MOST_SEQUENCE_CELLS, what, |rule| match rule {
        Rule::Renban(line) | Rule::Between(line) => line.len(),
        Rule::Sandwich(..) | Rule::XSum(..) | Rule::Skyscraper(..) => geometry.order().into(),
        _ => 0,
    })?;
    Ok(rules)
}

/// Refuses the rule with which there are more than `most` of `what`.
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

/// Sorts the lists whose order says nothing.
fn sort_sets(rule: &mut Rule) {
    match rule {
        Rule::ExtraRegion(cells) | Rule::Cage { cells, .. } | Rule::Arrow { bulb: cells, .. } => {
            cells.sort();
        }
        Rule::Difference(pair, _) | Rule::Ratio(pair, _) | Rule::X(pair) | Rule::V(pair) => {
            pair.sort();
        }
        Rule::Quadruple { cells, digits } => {
            cells.sort();
            digits.sort();
        }
        _ => {}
    }
}

fn require(is_met: bool, reason: &str) -> Result<(), String> {
    if is_met { Ok(()) } else { Err(reason.into()) }
}

fn fits(rule: &Rule, geometry: &Geometry) -> Result<(), String> {
    let (order, shape) = (geometry.order(), geometry.shape());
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
        Rule::DisjointGroups => require(matches!(shape, Shape::Boxes { .. }), "it needs boxes"),
        Rule::RegionSum(_) | Rule::BoxIndex(_) if shape == Shape::Latin => {
            Err("it needs boxes or regions".into())
        }
        Rule::ExtraRegion(cells) | Rule::Cage { cells, .. } => is_set(cells, order.into()),
        Rule::Renban(line) => is_set(&without_repeats(line), order.into()),
        Rule::LittleKiller(ray, _) => crosses(*ray, geometry, true),
        Rule::Sandwich(ray, _) | Rule::XSum(ray, _) | Rule::Skyscraper(ray, _) => {
            crosses(*ray, geometry, false)
        }
        Rule::Arrow { bulb, line } => {
            is_set(bulb, 3)?;
            require(bulb.len() == 1 || order <= 9, "a pill needs a grid of at most nine digits")?;
            require(line.len() > 1, "expected a line of at least two cells")?;
            require(bulb.contains(&line[0]), "its line does not start in its bulb")
        }
        Rule::Difference(_, 0) | Rule::Ratio(_, 0) => {
            Err("expected a number from 1, found 0".into())
        }
        Rule::Difference(pair, _) | Rule::Ratio(pair, _) | Rule::X(pair) | Rule::V(pair) => {
            is_set(pair, 2)
        }
        Rule::Clone { cells, copies } if cells.len() != copies.len() => {
            Err(format!("expected {} copies of its cells, found {}", cells.len(), copies.len()))
        }
        Rule::Quadruple { cells, digits } => {
            is_set(cells, 4)?;
            require(digits.len() <= cells.len(), "it has more digits than cells")?;
            let high = digits.iter().find(|digit| digit.get() > order);
            high.map_or(Ok(()), |it| Err(format!("expected digits from 1 to {order}, found {it}")))
        }
        _ => require(rule.listed_cells().next().is_some(), "it has no cells"),
    }
}

/// Checks that there are 1 to `most` cells, all different.
fn is_set(cells: &[Cell], most: usize) -> Result<(), String> {
    require(!cells.is_empty(), "it has no cells")?;
    if cells.len() > most {
        return Err(format!("expected at most {most} cells, found {}", cells.len()));
    }
    let repeated = (1..cells.len()).find(|&at| cells[..at].contains(&cells[at]));
    repeated.map_or(Ok(()), |at| Err(format!("{} is listed twice", cells[at])))
}

fn crosses(ray: Ray, geometry: &Geometry, diagonally: bool) -> Result<(), String> {
    let (down, right) = ray.heading.step();
    let way = if diagonally { "it must run diagonally" } else { "it must follow a row or column" };
    require((down != 0 && right != 0) == diagonally, way)?;
    require(geometry.step(ray.first, (-down, -right)).is_none(), "it must start at the edge")
}
