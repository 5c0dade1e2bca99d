//! `filter`

use ninefold_oracle::cells;

use crate::common::*;

/// Minimal puzzles, each with Sudoku Explainer's ER, EP and ED.
const RATED: &str = include_str!("../../../ninefold/tests/data/rated.tsv");

fn rated_lines(is_wanted: impl Fn(f64, usize) -> bool) -> String {
    let kept = RATED.lines().filter(|line| {
        let clues = cells(line).iter().filter(|&&digit| digit != 0).count();
        is_wanted(line.split('\t').nth(1).unwrap().parse().unwrap(), clues)
    });
    lines(&kept.collect::<Vec<_>>())
}

#[test]
fn conditions_combine_and_lines_stay_whole() {
    type Wanted = fn(f64, usize) -> bool;
    let cases: [(&str, Wanted); 7] = [
        ("--minimal", |_, _| true),
        ("--level easy --threads 1", |er, _| er == 1.5),
        ("--level Medium-hard --threads 3", |er, _| (1.7..=4.4).contains(&er)),
        ("--rating 4.2", |er, _| er == 4.2),
        ("--rating 6.6+ --clues 24", |er, clues| er >= 6.6 && clues == 24),
        ("--rating 2~3.4 --level hard --unique", |er, _| (2.6..=3.4).contains(&er)),
        ("--technique Hidden_Single --clues 25-", |er, clues| er <= 1.5 && clues >= 25),
    ];
    for (arguments, is_wanted) in cases {
        let expected = rated_lines(is_wanted);
        assert!(!expected.is_empty(), "{arguments}");
        run(&format!("filter {arguments}"), RATED).prints(0, &expected);
    }
}

#[test]
fn a_puzzle_that_fails_a_condition_is_no_error() {
    let input = lines(&[CLASHING, PROPER, TWO_WAYS, SOLVED]);
    let unique = lines(&[PROPER, SOLVED]);
    run("filter --unique", &input).prints(0, &unique).says("4 records: 2 left out");
    run("filter --level beginner+", &input).prints(0, &unique);
    run("filter --minimal", &input).prints(0, &lines(&[PROPER]));
    run("filter --clues 0-20", &input).prints(0, &lines(&[CLASHING, PROPER]));
    run("filter --clues 5", &input).prints(0, "");
}

#[test]
fn empty_lines_fall_only_between_the_grids_that_stay() {
    let blocks = |lines: &[&str]| Vec::from_iter(lines.iter().map(|it| block(it, " "))).join("\n");
    let input = blocks(&[TWO_WAYS, PROPER, CLASHING].repeat(100));
    run("filter --unique --threads 3", &input).prints(0, &blocks(&[PROPER; 100]));
}

#[test]
fn records_that_cannot_be_judged_say_so() {
    run("filter --unique", &lines(&[PROPER, &PROPER[1..], TWO_WAYS]))
        .prints(2, &lines(&[PROPER, "unreadable"]))
        .says("line 2");
    let hardest = RATED.lines().last().unwrap();
    run("filter --rating 8-11 --timeout 0.000001", hardest).prints(1, "gave up\n");
}

#[test]
fn bad_conditions_are_explained() {
    for (arguments, message) in [
        ("", "needs a condition"),
        ("--level evil", "expected beginner, easy"),
        ("--level easy,hard", "such as easy-hard"),
        ("--level hard-easy", "as in easy-hard"),
        ("--rating 7.25", "at most one decimal"),
        ("--rating 9-7", "as in 7.0-9.0"),
        ("--clues -5", "LO is missing"),
        ("--clues 20-30-40", "a number of clues"),
        ("--technique swordfis", "similar ones are swordfish, finned-swordfish"),
        ("--technique x-cycle", "not on the players' ladder; the rungs are full-house"),
    ] {
        run(&format!("filter {arguments}"), PROPER).prints(2, "").says(message);
    }
}
