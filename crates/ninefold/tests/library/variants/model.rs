//! Geometries, rules and puzzles as data.

use ninefold::format::{Format, Writer};
use ninefold::rules::{Heading, Ray, Rule};
use ninefold::{Cell, Geometry, Puzzle, Shape, Solver};

use super::{brute, cells, digits};

fn standard(size: u8) -> Geometry {
    Geometry::standard(size).unwrap()
}

fn house_names(geometry: &Geometry) -> Vec<String> {
    geometry.houses().map(|(house, _)| house.to_string()).collect()
}

#[test]
fn a_classic_puzzle_stays_small() {
    assert!(size_of::<Puzzle>() <= 96 && size_of::<ninefold::Outcome>() <= 96);
}

#[test]
fn every_house_of_every_shape_has_a_cell_for_each_digit() {
    let rules = [Rule::Windoku, Rule::DisjointGroups, Rule::RisingDiagonal];
    let ruled = [4, 9, 16, 25].map(|size| standard(size).with_rules(rules.clone()).unwrap());
    let others = [Geometry::samurai().clone(), Geometry::boxed(4, 2).unwrap()];
    for geometry in (3..=25).map(standard).chain(ruled).chain(others) {
        for (house, cells) in geometry.houses() {
            assert_eq!(cells.len(), usize::from(geometry.order()), "{house} of {geometry:?}");
            assert!(cells.is_sorted_by(|a, b| a < b), "{house} of {geometry:?}");
            assert!(cells.iter().all(|&it| geometry.cells()[geometry.position(it).unwrap()] == it));
        }
    }
}

#[test]
fn standard_boxes_are_near_square_and_wide() {
    let boxes = |height, width| Shape::Boxes { height, width };
    let shapes = [6, 7, 8, 12, 24].map(|size| standard(size).shape());
    assert_eq!(shapes, [boxes(2, 3), Shape::Latin, boxes(2, 4), boxes(3, 4), boxes(4, 6)]);
    for size in [0, 2, 26] {
        let message = Geometry::standard(size).unwrap_err().to_string();
        assert_eq!(message, format!("expected a size from 3 to 25, found {size}"));
    }
    assert!(Geometry::boxed(16, 16).is_err());
}

#[test]
fn a_samurai_has_five_grids_that_share_four_boxes() {
    let samurai = Geometry::samurai();
    assert_eq!((samurai.cells().len(), samurai.houses().count()), (369, 45 + 45 + 41));
    assert_eq!(house_names(samurai)[18], "row 7 of the centre grid");
    let line = Puzzle::new(samurai, &[0; 369]).unwrap().to_string();
    assert_eq!((line.len(), &line[..21]), (441, ".........---........."));
}

#[test]
fn one_thing_said_in_two_ways_is_equal() {
    assert_eq!(Geometry::jigsaw(&digits("7733773311551155")), Ok(standard(4)));
    assert_eq!(Geometry::jigsaw(&digits("123123123")), Geometry::latin(3));
    let window = standard(4).with_rules([Rule::ExtraRegion(cells("33 22 23 32")), Rule::AntiKing]);
    assert_eq!(window, standard(4).with_rules([Rule::AntiKing, Rule::Windoku, Rule::AntiKing]));
    let nine = Puzzle::new(&Geometry::boxed(3, 3).unwrap(), &[0; 81]).unwrap();
    assert!(nine.is_classic() && nine == Puzzle::from_givens(&[0; 81]).unwrap());
}

#[test]
fn what_does_not_fit_is_refused_by_place() {
    let uneven = Geometry::jigsaw(&digits("1112112233443344")).unwrap_err();
    assert_eq!(uneven.to_string(), "expected 4 cells in the region of r1c1, found 5");
    let high = Puzzle::new(&standard(3), &digits("....4....")).unwrap_err();
    assert_eq!(high.to_string(), "r2c2 holds 4; expected a digit from 1 to 3, or a blank");
    let cage = |text| Rule::Cage { cells: cells(text), sum: None };
    let inside = Ray { first: Cell::new(1, 1), heading: Heading::Right };
    for (rule, message) in [
        (cage("15 16"), "the cage at r1c5: r1c6 is outside the grid"),
        (cage("11 12 11"), "the cage at r1c1: r1c1 is listed twice"),
        (cage("11 12 13 14 15 25"), "the cage at r1c1: expected at most 5 cells, found 6"),
        (Rule::Windoku, "the windoku rule: it needs square boxes"),
        (
            Rule::DoubleArrow(vec![Cell::new(0, 0), Cell::new(0, 1)]),
            "the double arrow at r1c1: expected a cell between its ends",
        ),
        (Rule::Zipper(Vec::new()), "the zipper line: it has no cells"),
        (Rule::Sandwich(inside, 5), "the sandwich sum at r2c2: it must start at the edge"),
        (
            Rule::Arrow { bulb: cells("11"), line: cells("12 13") },
            "the arrow at r1c1: its line does not start in its bulb",
        ),
    ] {
        assert_eq!(standard(5).with_rules([rule]).unwrap_err().to_string(), message);
    }
}

#[test]
fn peers_follow_the_rules_and_none_is_listed_twice() {
    // Positions count in reading order, so these are the peers of r1c2.
    assert_eq!(standard(4).peers()[1], [0, 2, 3, 4, 5, 9, 13]);
    let anti_king = standard(4).with_rules([Rule::AntiKing]).unwrap();
    assert_eq!(anti_king.peers()[1], [0, 2, 3, 4, 5, 6, 9, 13]);
}

#[test]
fn an_answer_is_held_to_the_puzzles_rules() {
    let answer = Puzzle::new(&standard(4), &digits("1234341221434321")).unwrap();
    let verdict = |rule| {
        let puzzle = Puzzle::new(&standard(4).with_rules([rule]).unwrap(), &[0; 16]).unwrap();
        puzzle.verify(&answer).map_err(|mistake| mistake.to_string())
    };
    assert_eq!(verdict(Rule::Thermometer(cells("11 12 13"))), Ok(()));
    let falling = verdict(Rule::Thermometer(cells("13 12")));
    assert_eq!(falling.unwrap_err(), "the digits break the thermometer at r1c3");
    assert_eq!(verdict(Rule::FallingDiagonal).unwrap_err(), "r1c1 and r4c4 are both 1");
    let classic = Puzzle::from_givens(&[0; 81]).unwrap().verify(&answer).unwrap_err();
    assert_eq!(classic.to_string(), "the answer has 16 cells, but the puzzle has 81");
}

#[test]
fn formats_hold_other_sizes_or_refuse_them() {
    let written = |format, puzzle: &Puzzle| {
        let mut out = Vec::new();
        let result = Writer::new(format).puzzle(&mut out, 0, puzzle, None);
        result.map_or_else(|error| error.to_string(), |()| String::from_utf8(out).unwrap())
    };
    let small = Puzzle::new(&standard(4), &digits("1......2.3.....4")).unwrap();
    assert_eq!(written(Format::Grid, &small), "1 0 0 0\n0 0 0 2\n0 3 0 0\n0 0 0 4\n");
    assert!(written(Format::Pretty, &small).starts_with("+-----+-----+\n| 1 . | . . |\n"));
    assert!(
        written(Format::Sdk, &small).starts_with("the sdk format would drop this puzzle's size")
    );
    let large = Puzzle::new(&standard(16), &[16; 256]).unwrap();
    assert_eq!(written(Format::Line, &large), "G".repeat(256) + "\n");
    let knight = small.with_geometry(&standard(4).with_rules([Rule::AntiKnight]).unwrap()).unwrap();
    assert!(written(Format::Line, &knight).contains("would drop this puzzle's anti-knight rule"));
    let latin = small.with_geometry(&Geometry::latin(4).unwrap()).unwrap();
    assert!(written(Format::Rows, &latin).contains("would drop this puzzle's shape"));
}

/// The solutions of a grid of size 4 or 6 with `rules`, after checking them against brute force.
/// Size 6 gets its first two rows, which leaves some hundreds of grids.
fn checked_solutions(size: u8, rules: &[Rule]) -> Vec<Vec<u8>> {
    let geometry = standard(size).with_rules(rules.to_vec()).unwrap();
    let mut givens = if size == 6 { digits("123456456123") } else { Vec::new() };
    givens.resize(geometry.cells().len(), 0);
    let puzzle = Puzzle::new(&geometry, &givens).unwrap();
    let found: Vec<Vec<u8>> =
        Solver::new().solutions(&puzzle).map(|grid| grid.unwrap().digits().to_vec()).collect();
    assert_eq!(found, brute::solutions(&puzzle), "{rules:?} at size {size}");
    found
}

#[test]
fn every_sample_rule_agrees_with_brute_force() {
    let plain_counts = [4, 6].map(|size| (size, checked_solutions(size, &[]).len()));
    for rule in Rule::samples() {
        let mut rules_some_out = false;
        for (size, plain_count) in plain_counts {
            if size != 6 || rule != Rule::Windoku {
                let count = checked_solutions(size, std::slice::from_ref(&rule)).len();
                rules_some_out |= count < plain_count;
            }
        }
        assert!(rules_some_out, "{rule:?} tests nothing");
    }
}

#[test]
fn a_negative_ratio_forbids_the_ratios_of_the_puzzles_dots() {
    let black = |names, ratio| Rule::Ratio(cells(names).try_into().unwrap(), ratio);
    let white = |names, difference| Rule::Difference(cells(names).try_into().unwrap(), difference);
    // The givens have a 1 beside a 2, so there would be no solution if doubles were forbidden.
    for (mut rules, count) in [
        (vec![black("22 32", 5), black("43 53", 5)], 14),
        (vec![black("24 34", 5), black("23 24", 6)], 2),
        (vec![black("22 32", 5), white("43 53", 4)], 14),
    ] {
        rules.push(Rule::NegativeRatio);
        assert_eq!(checked_solutions(6, &rules).len(), count, "{rules:?}");
    }
}
