//! Rating and explaining on one thread.

use std::fs;
use std::hint::black_box;

use anyhow::{Result, ensure};
use ninefold::explain::{Game, Tutor};
use ninefold::logic::Technique;
use ninefold::rate::{Level, Rater};
use ninefold::{Count, Puzzle, Solver};
use ninefold_oracle::{Cells, Sampler, cells, corpus};

use crate::harness::{Bench, contest, figure, lines, micros, print_header, print_row, timed};

const RANDOM_PUZZLES: usize = 4000;

/// Unless skfr is a guest, its recorded times for one puzzle are [scaled](Bench::yardstick).
const SKFR_RANDOM_MICROS: f64 = 1250.0;
const SKFR_STRATIFIED_MICROS: f64 = 5800.0;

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
    print_header(&["Set", "skfr, µs", "Ninefold, µs"]);
    race(bench, "Random minimal", &random, SKFR_RANDOM_MICROS)?;
    let stratified: Vec<Cells> = stratified.lines().map(cells).collect();
    race(bench, "stratified", &stratified, SKFR_STRATIFIED_MICROS)?;
    single_calls(&random)
}

/// The whole process, from a file to a file, in turn with skfr or the yardstick.
fn race(bench: &Bench, set: &str, puzzles: &[Cells], skfr_micros: f64) -> Result<()> {
    fs::write(bench.path("rate.txt"), lines(puzzles))?;
    let all_rated = |answers: &str| {
        let rated = answers.lines().filter(|line| line.split('\t').count() == 6);
        ensure!(rated.count() == puzzles.len(), "ratings are missing");
        Ok(())
    };
    bench.set_input(puzzles)?;
    let has_all = |answers: &str| {
        ensure!(answers.lines().count() == puzzles.len(), "skfr's ratings are missing");
        Ok(())
    };
    let (peer, scale) = match bench.guest("skfr", "rate", has_all) {
        Some(skfr) => (skfr, 1e6 / puzzles.len() as f64),
        None => (bench.yardstick()?, skfr_micros),
    };
    let times = contest(vec![peer, bench.ours("rate rate.txt --threads 1".to_owned(), all_rated)])?;
    let skfr = scale * times[0];
    let ours = times[1] * 1e6 / puzzles.len() as f64;
    print_row(set, [figure(skfr), format!("{} ({}x)", figure(ours), figure(skfr / ours))]);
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
    let tutor = Tutor::new();
    for limit in [Technique::NakedSingle, Technique::XWing, Technique::XyChain] {
        row(&format!("Needs, up to {limit}"), &|it| {
            _ = black_box(tutor.needs(it.puzzle(), limit))
        })?;
    }
    row("First hint", &|game| _ = black_box(tutor.hint(game)))?;
    row("Explain", &|game| _ = black_box(tutor.explain(game)))
}
