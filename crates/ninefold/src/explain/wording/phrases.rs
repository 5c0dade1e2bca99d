//! Lists of cells, digits and houses, as English.

use crate::list::{and, or};
use crate::logic::{Candidate, Step};
use crate::sort::StableSort;
use crate::{Cell, DigitSet, House};

/// "rows 2 and 5", or "row 2 and box 5".
pub(crate) fn houses(houses: &[House]) -> String {
    let kind = houses.first().map_or("", |house| house.kind().name());
    // Diagonals and a samurai's lines go by more than their number.
    let is_numbered = |house: &House| house.to_string() == format!("{kind} {}", house.index() + 1);
    if houses.len() < 2 || !houses.iter().all(is_numbered) {
        return and(houses);
    }
    let plural = if kind.ends_with('x') { "es" } else { "s" };
    format!("{kind}{plural} {}", and(houses.iter().map(|house| house.index() + 1)))
}

/// The cells of `candidates`, each once, in reading order.
pub(crate) fn cells_of(candidates: &[Candidate]) -> Vec<Cell> {
    by_cell(candidates).into_iter().map(|(cell, _)| cell).collect()
}

pub(crate) fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}

/// The digits of each cell, in reading order.
fn by_cell(candidates: &[Candidate]) -> Vec<(Cell, DigitSet)> {
    let mut sorted = candidates.to_vec();
    sorted.stable_sort();
    sorted.chunk_by(|a, b| a.cell == b.cell).map(|same| (same[0].cell, digits_of(same))).collect()
}

/// The values of each key. Keys come in the order of their first appearance.
pub(super) fn grouped<K: PartialEq, V>(
    items: impl IntoIterator<Item = (K, V)>,
) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in items {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

/// Gathers the cells that have the same digits.
fn by_digits(candidates: &[Candidate]) -> Vec<(DigitSet, Vec<Cell>)> {
    grouped(by_cell(candidates).into_iter().map(|(cell, digits)| (digits, cell)))
}

/// Joins clauses that may hold lists themselves.
pub(super) fn clauses(clauses: Vec<String>, last_word: &str) -> String {
    match clauses.split_last() {
        Some((last, rest @ [_, ..])) => format!("{}, {last_word} {last}", rest.join(", ")),
        _ => clauses.concat(),
    }
}

/// "r1c1 or r1c2 is 3, or r5c5 is 4": one of `candidates` is true.
pub(super) fn one_of(candidates: &[Candidate]) -> String {
    let clause = |(digits, cells): (DigitSet, _)| format!("{} is {}", or(cells), or(digits.iter()));
    clauses(by_digits(candidates).into_iter().map(clause).collect(), "or")
}

/// "r1c1 and r1c2 cannot be 3, and r5c5 cannot be 4".
pub(super) fn none_of(candidates: &[Candidate]) -> String {
    let clause =
        |(digits, cells): (DigitSet, _)| format!("{} cannot be {}", and(cells), or(digits.iter()));
    clauses(by_digits(candidates).into_iter().map(clause).collect(), "and")
}

/// What a step changes.
pub(super) fn outcome(step: &Step) -> String {
    match step.placements() {
        [] => none_of(step.eliminations()),
        placements => one_of(placements),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rule;
    use crate::{Geometry, HouseKind};

    fn two(geometry: &Geometry, kind: HouseKind, from: usize) -> String {
        let all = geometry.houses().map(|(house, _)| house).filter(|house| house.kind() == kind);
        houses(&Vec::from_iter(all.skip(from).take(2)))
    }

    #[test]
    fn houses_in_a_list_keep_their_names() {
        let rules = [Rule::FallingDiagonal, Rule::RisingDiagonal, Rule::DisjointGroups];
        let ruled = Geometry::classic().with_rules(rules).unwrap();
        assert_eq!(two(&ruled, HouseKind::Box, 3), "boxes 4 and 5");
        assert_eq!(two(&ruled, HouseKind::DisjointGroup, 0), "disjoint groups 1 and 2");
        assert_eq!(
            two(&ruled, HouseKind::Diagonal, 0),
            "the falling diagonal and the rising diagonal"
        );
        assert_eq!(
            two(Geometry::samurai(), HouseKind::Row, 9),
            "row 1 of the top right grid and row 2 of the top right grid"
        );
    }
}
