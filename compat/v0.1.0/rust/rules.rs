//! Kinds of puzzle, and the rules of variants.

use ninefold::rules::{Heading, Kind, KindError, Ray, Rule, RuleError, Variant};
use ninefold::{Geometry, Mistake, Solver};

use crate::*;

#[test]
fn kinds() {
    let named = [
        (Variant::X, "x"),
        (Variant::Windoku, "windoku"),
        (Variant::Jigsaw, "jigsaw"),
        (Variant::Killer, "killer"),
        (Variant::AntiKnight, "anti-knight"),
        (Variant::Samurai, "samurai"),
        (Variant::AntiKing, "anti-king"),
        (Variant::Disjoint, "disjoint"),
        (Variant::NonConsecutive, "non-consecutive"),
    ];
    check_names(Variant::ALL, Variant::name, &named);

    let kind = Kind::new().variant(Variant::AntiKing).variant(Variant::X);
    assert_eq!(joined(kind.variants()), "x anti-king");
    let geometry = kind.geometry().unwrap();
    assert_eq!(geometry.rules(), [Rule::FallingDiagonal, Rule::RisingDiagonal, Rule::AntiKing]);
    assert_eq!(kind.apply(&puzzle(HARD)).unwrap().geometry(), &geometry);
    assert_eq!(&geometry.without_rules(), Geometry::classic());
    assert!(matches!(Kind::default().size(7).boxes(2, 3).geometry(), Err(KindError { .. })));
}

#[test]
fn rays() {
    use Heading::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    for heading in [Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight] {
        // `Heading` is closed, so this needs no wildcard.
        let step = match heading {
            Up => (-1, 0),
            Down => (1, 0),
            Left => (0, -1),
            Right => (0, 1),
            UpLeft => (-1, -1),
            UpRight => (-1, 1),
            DownLeft => (1, -1),
            DownRight => (1, 1),
        };
        assert_eq!(heading.step(), step);
    }
    assert_eq!(
        joined(Ray { first: cell(13), heading: DownLeft }.cells(Geometry::classic())),
        "r1c3 r2c2 r3c1"
    );
}

fn with_rule(rule: Rule) -> Result<Puzzle, RuleError> {
    let geometry = Geometry::standard(4).unwrap().with_rules([rule])?;
    Ok(Puzzle::new(&geometry, &[0; 16]).unwrap())
}

/// How many 4x4 grids obey the rule.
fn count(rule: Rule) -> u64 {
    assert!(!rule.name().is_empty() && !rule.to_string().is_empty());
    Solver::new().count(&with_rule(rule).unwrap(), 1000).unwrap().get()
}

#[test]
fn every_rule_keeps_its_meaning() {
    let row = Ray { first: cell(21), heading: Heading::Right };
    let diagonal = Ray { first: cell(13), heading: Heading::DownLeft };
    let line = || cells(&[12, 13, 23]);
    let pair = [cell(12), cell(13)];
    assert_eq!(count(Rule::FallingDiagonal), 48);
    assert_eq!(count(Rule::RisingDiagonal), 48);
    assert_eq!(count(Rule::DisjointGroups), 168);
    assert_eq!(count(Rule::ExtraRegion(cells(&[22, 23, 32, 33]))), 168);
    assert_eq!(count(Rule::AntiKnight), 24);
    assert_eq!(count(Rule::AntiKing), 0);
    assert_eq!(count(Rule::NonConsecutive), 0);
    assert_eq!(count(Rule::NegativeRatio), 0);
    assert_eq!(count(Rule::NegativeXv), 8);
    assert_eq!(count(Rule::Cage { cells: line(), sum: Some(7) }), 36);
    assert_eq!(count(Rule::Cage { cells: line(), sum: None }), 144);
    assert_eq!(count(Rule::LittleKiller(diagonal, 6)), 48);
    assert_eq!(count(Rule::Sandwich(row, 5)), 48);
    assert_eq!(count(Rule::XSum(row, 6)), 48);
    assert_eq!(count(Rule::Skyscraper(row, 2)), 132);
    assert_eq!(count(Rule::Thermometer(line())), 24);
    assert_eq!(count(Rule::SlowThermometer(cells(&[12, 23, 24]))), 72);
    assert_eq!(count(Rule::Arrow { bulb: cells(&[12]), line: line() }), 24);
    assert_eq!(count(Rule::Palindrome(line())), 144);
    assert_eq!(count(Rule::Between(line())), 48);
    assert_eq!(count(Rule::Whisper { line: line(), gap: 2 }), 96);
    assert_eq!(count(Rule::Renban(line())), 72);
    assert_eq!(count(Rule::RegionSum(line())), 24);
    assert_eq!(count(Rule::Zipper(line())), 48);
    assert_eq!(count(Rule::Difference(pair, 1)), 144);
    assert_eq!(count(Rule::Ratio(pair, 2)), 96);
    assert_eq!(count(Rule::V(pair)), 96);
    assert_eq!(count(Rule::Odd(cell(11))), 144);
    assert_eq!(count(Rule::Even(cell(11))), 144);
    assert_eq!(count(Rule::Minimum(cell(22))), 78);
    assert_eq!(count(Rule::Maximum(cell(12))), 84);
    assert_eq!(count(Rule::Clone { cells: cells(&[11, 12]), copies: cells(&[33, 34]) }), 48);
    assert_eq!(
        count(Rule::Quadruple {
            cells: cells(&[22, 23, 32, 33]),
            digits: vec![digit(1), digit(4)]
        }),
        220
    );
    assert_eq!(count(Rule::RowIndex(cell(12))), 144);
    assert_eq!(count(Rule::ColumnIndex(cell(12))), 144);
    assert_eq!(count(Rule::BoxIndex(cell(12))), 144);

    // These need a larger grid.
    let geometry = Geometry::classic()
        .with_rules([Rule::Windoku, Rule::Entropic(line()), Rule::X(pair)])
        .unwrap();
    assert_eq!(
        empty().with_geometry(&geometry).unwrap().solve().solution().unwrap().to_string(),
        "128345679345679128679128345432896751516734892897251463263517984981462537754983216"
    );
}

#[test]
fn broken_rules() {
    let outside = Rule::Odd(cell(99));
    assert_eq!(with_rule(outside.clone()).unwrap_err().rule(), &outside);
    let even = with_rule(Rule::Even(cell(11))).unwrap();
    assert_eq!(even.verify(&solution(SMALL).into()), Err(Mistake::Breaks(Rule::Even(cell(11)))));
}
