//! Rating and explaining on one thread.

use std::fs;
use std::hint::black_box;

use anyhow::{Context, Result, ensure};
use ninefold::explain::{Game, Tutor};
use ninefold::logic::Technique;
use ninefold::rate::{Level, Rater, Score};
use ninefold::{Count, Criteria, Puzzle, Solver};
use ninefold_oracle::{Cells, Sampler, cells, corpus};

use crate::harness::{
    Bench, contest, contest_of_some, figure, micros, print_header, print_row, rival_micros, timed,
};

const RANDOM_PUZZLES: usize = 3000;

/// Takes clues from a random grid in a random order, wherever the solution stays unique.
fn random_minimal(sampler: &mut Sampler) -> Result<Cells> {
    let (mut givens, mut left) = (sampler.grid(), Vec::from_iter(0..81));
    while !left.is_empty() {
        let mut fewer = givens;
        fewer[left.swap_remove(sampler.below(left.len()))] = 0;
        if Solver::new().count(&Puzzle::from_givens(&fewer)?, 2).map(Count::get)? == 1 {
            givens = fewer;
        }
    }
    Ok(givens)
}

pub fn run(bench: &Bench) -> Result<()> {
    let mut sampler = Sampler::new(3);
    let random = (0..RANDOM_PUZZLES).map(|_| random_minimal(&mut sampler));
    let random = random.collect::<Result<Vec<_>>>()?;
    let stratified = fs::read_to_string(corpus("rated/stratified.tsv"))?;
    print_header(&["Set", "Ninefold, µs", "0.1.0, µs", "skfr, µs"]);
    race(bench, "Random minimal", &random)?;
    let stratified: Vec<Cells> = stratified.lines().map(cells).collect();
    race(bench, "stratified", &stratified)?;
    single_calls(&random)
}

/// The whole process, from a file to a file, in turn with the first release and skfr.
fn race(bench: &Bench, set: &str, puzzles: &[Cells]) -> Result<()> {
    bench.set_input(puzzles)?;
    let rate = || "rate in.txt --threads 1".to_owned();
    let (_, ratings) = bench.time(bench.sudoku(&rate()))?;
    let rated = ratings.lines().filter(|line| line.split('\t').count() == 6);
    ensure!(rated.count() == puzzles.len(), "ratings are missing");
    let same = |answers: &str| {
        ensure!(answers == ratings, "the ratings differ");
        Ok(())
    };
    let has_all = |answers: &str| {
        ensure!(answers.lines().count() == puzzles.len(), "skfr's ratings are missing");
        Ok(())
    };
    let times = contest_of_some(vec![
        Some(bench.ours(rate(), same)),
        bench.released(rate(), same),
        bench.guest("skfr", "rate", has_all),
    ])?;
    let ours = times[0].context("Ninefold did not run")?;
    let rivals = times[1..].iter().map(|&theirs| rival_micros(theirs, ours, puzzles.len()));
    print_row(set, [micros(ours, puzzles.len())].into_iter().chain(rivals));
    Ok(())
}

/// The Patterns Game's puzzles above 9.3, each rated once.
pub fn hardest(_: &Bench) -> Result<()> {
    let mut times = Vec::new();
    for line in fs::read_to_string(corpus("rated/patterns_game.tsv"))?.lines() {
        let published: Score = line.split('\t').nth(1).context("a rating is missing")?.parse()?;
        if published > "9.3".parse()? {
            let puzzle = Puzzle::from_givens(&cells(line))?;
            let (seconds, rating) = timed(|| Rater::new().rate(&puzzle));
            ensure!(rating?.er() == published, "another rating for {line}");
            times.push(seconds);
        }
    }
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let slowest = times.iter().copied().fold(0.0, f64::max);
    print_header(&["Rated above 9.3", "Mean, s", "Slowest, s"]);
    print_row(&format!("{} puzzles", times.len()), [mean, slowest].map(figure));
    Ok(())
}

/// One library call for each puzzle, its proof of uniqueness included.
fn single_calls(puzzles: &[Cells]) -> Result<()> {
    let games = puzzles.iter().map(|cells| Puzzle::from_givens(cells).map(Game::new));
    let games = games.collect::<Result<Vec<_>, _>>()?;
    let row = |name: &str, call: &dyn Fn(&Game)| {
        let times = contest(vec![Box::new(|| Ok(timed(|| games.iter().for_each(call)).0))])?;
        print_row(name, [micros(times[0], games.len())]);
        anyhow::Ok(())
    };
    print_header(&["Call on a random minimal puzzle", "µs"]);
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        let rater = Rater::new().up_to(*level.scores().end());
        row(&format!("Rate up to {level}"), &|game| _ = black_box(rater.rate(game.puzzle())))?;
    }
    for (name, rater) in
        [("Rate", Rater::new()), ("Rate, with minutes", Rater::new().minutes(true))]
    {
        row(name, &|game| _ = black_box(rater.rate(game.puzzle())))?;
    }
    // A filter rates nothing, so these two show the cost of the minutes more exactly.
    let solver = Solver::new().threads(1);
    for (name, criteria) in [
        ("Filter: unique", Criteria::new().unique(true)),
        ("Filter: unique, and its minutes", Criteria::new().minutes(..)),
    ] {
        row(name, &|game| _ = black_box(solver.meets(game.puzzle(), &criteria)))?;
    }
    let tutor = Tutor::new();
    for limit in [Technique::NakedSingle, Technique::XWing, Technique::XyChain] {
        row(&format!("Needs, up to {limit}"), &|it| {
            _ = black_box(tutor.needs(it.puzzle(), limit))
        })?;
    }
    row("First hint", &|game| _ = black_box(tutor.hint(game)))?;
    row("Explain", &|game| _ = black_box(tutor.explain(game)))
}
