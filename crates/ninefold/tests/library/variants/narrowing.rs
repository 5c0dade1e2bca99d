//! Variant ratings rest on how each rule is compiled and narrowed, which is frozen.

use std::collections::BTreeSet;

use ninefold::Puzzle;

/// ER, EP, ED and the hardest technique as the first release gave them, and a puzzle as f-puzzles
/// JSON. The puzzles are 6x6, each with random clues of one sort and no spare given.
const RATED: &str = include_str!("../../data/rated_variants.tsv");

#[test]
fn variant_ratings_are_the_first_releases() {
    let mut changed = Vec::new();
    let mut rule_names = BTreeSet::new();
    for (number, line) in (1..).zip(RATED.lines()) {
        let (expected, json) = line.rsplit_once('\t').unwrap();
        let puzzle: Puzzle = json.parse().unwrap();
        let rating = puzzle.rate().unwrap();
        let hardest = rating.hardest().unwrap().name();
        let found = format!("{}\t{}\t{}\t{hardest}", rating.er(), rating.ep(), rating.ed());
        if found != expected {
            changed.push(format!("line {number}: {found}, was {expected}"));
        }
        rule_names.extend(puzzle.geometry().rules().iter().map(|rule| rule.name()));
    }
    assert!(changed.is_empty(), "{}", changed.join("\n"));
    // The first release had 31 rules that say more than that cells differ.
    assert_eq!(rule_names.len(), 31, "{rule_names:?}");
}
