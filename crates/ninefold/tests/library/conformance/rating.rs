//! Agreement with Sudoku Explainer 1.2.1 on the public rated sets.
//!
//! With `--nocapture`, these print the figures that `docs/rating.md` publishes.

use std::collections::BTreeMap;
use std::time::Instant;

use crate::steps;
use ninefold::Puzzle;
use ninefold::explain::Ladder;
use ninefold::rate::{Rating, Score};
use ninefold_oracle::{cells, corpus, solves};

/// Our rating beside the published ER and, where known, EP and ED.
struct Outcome {
    ours: Rating,
    published: Vec<Score>,
}

impl Outcome {
    fn is_exact(&self) -> bool {
        [self.ours.er(), self.ours.ep(), self.ours.ed()].starts_with(&self.published)
    }
}

fn read(file: &str) -> String {
    std::fs::read_to_string(corpus(&format!("rated/{file}"))).unwrap()
}

fn published(line: &str) -> Vec<Score> {
    line.split('\t').skip(1).map(|score| score.parse().unwrap()).collect()
}

/// Rates the puzzles of `file` whose published ER, in tenths, is `wanted`.
fn rate_set(file: &str, wanted: impl Fn(u8) -> bool) -> Vec<Outcome> {
    let text = read(file);
    let started = Instant::now();
    let mut outcomes = Vec::new();
    for line in text.lines() {
        let published = published(line);
        if wanted(published[0].tenths()) {
            let ours = Puzzle::from_givens(&cells(line)).unwrap().rate().unwrap();
            outcomes.push(Outcome { ours, published });
        }
    }
    let mut misses = BTreeMap::new();
    for outcome in outcomes.iter().filter(|outcome| !outcome.is_exact()) {
        *misses.entry(outcome.ours.hardest().unwrap().name()).or_insert(0) += 1;
    }
    let (count, time) = (outcomes.len(), started.elapsed());
    println!("{file}: {count} puzzles in {time:.1?}; disagreements by technique: {misses:?}");
    outcomes
}

fn assert_exact(what: &str, outcomes: &[Outcome]) {
    let agreeing = outcomes.iter().filter(|outcome| outcome.is_exact()).count();
    println!("{what}: {agreeing} of {}", outcomes.len());
    assert!(agreeing > 0);
    assert_eq!(agreeing, outcomes.len(), "{what}");
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn unbiased() {
    let outcomes = rate_set("unbiased.tsv", |_| true);
    assert_exact("unbiased, ER exact", &outcomes);
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn stratified() {
    let outcomes = rate_set("stratified.tsv", |_| true);
    assert_exact("stratified, ER, EP and ED exact", &outcomes);
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn patterns_game_up_to_9_3() {
    let outcomes = rate_set("patterns_game.tsv", |er| er <= 93);
    assert_exact("patterns game to 9.3, ER, EP and ED exact", &outcomes);
}

/// Every eighth rating, or all of them if `SUDOKU_ALL` is set.
#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn patterns_game_above_9_3() {
    let all = super::takes_all();
    let outcomes = rate_set("patterns_game.tsv", |er| er > 93 && (all || er % 8 == 5));
    assert_exact("patterns game above 9.3, ER, EP and ED exact", &outcomes);
}

/// Of the sample, every puzzle up to 9.3, and every fortieth above. One in eight has its justifications checked.
#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn no_step_of_the_ladder_contradicts_the_solution() {
    for file in ["unbiased.tsv", "stratified.tsv", "patterns_game.tsv"] {
        for (at, line) in read(file).lines().step_by(super::stride()).enumerate() {
            if published(line)[0].tenths() <= 93 || at % 40 == 0 {
                let puzzle = Puzzle::from_givens(&cells(line)).unwrap();
                let solution = cells(&puzzle.solve().solution().unwrap().to_string());
                assert!(solves(&cells(line), &solution));
                steps::assert_path(Ladder::Se, puzzle.into(), &solution, at % 8 == 0);
            }
        }
    }
}
