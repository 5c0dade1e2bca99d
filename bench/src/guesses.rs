//! How much searching the public sets take, with uniqueness proved. Unlike times, these counts are
//! the same on every run and machine, so they show what a change does to the search itself.

use std::fs::File;

use anyhow::{Context, Result, ensure};
use ninefold::format::Reader;
use ninefold::{Backend, Outcome, Puzzle, Solver};
use ninefold_engine::Work;
use ninefold_kernel::count_guesses;
use ninefold_oracle::corpus;

use crate::harness::{Bench, equivalents, print_header, print_row};
use crate::sets;
use crate::variants::sets::{HARD_16, HARD_25, KILLER_HARD};

pub fn run(_: &Bench) -> Result<()> {
    classic_sets()?;
    variant_sets()
}

fn classic_sets() -> Result<()> {
    let mut header = vec!["Guesses a puzzle".to_owned(), "Single calls".to_owned()];
    header.extend(Backend::available().map(|backend| format!("Batch, {backend}")));
    print_header(&header);
    // Work is counted on the thread that does it, so there is only this one.
    let solver = Solver::new().threads(1);
    for (set, _) in sets::SETS {
        let mut puzzles = Vec::new();
        for cells in equivalents(set)? {
            puzzles.push(Puzzle::from_givens(&cells)?);
        }
        let mut runs = vec![count_guesses(|| puzzles.iter().map(|it| solver.solve(it)).collect())];
        for backend in Backend::available() {
            runs.push(count_guesses(|| solver.clone().backend(backend).solve_batch(&puzzles)));
        }
        let mut row = Vec::new();
        for (outcomes, guesses) in runs {
            ensure_unique(set, &outcomes)?;
            row.push(mean(guesses, puzzles.len()));
        }
        print_row(set, row);
    }
    Ok(())
}

fn variant_sets() -> Result<()> {
    print_header(&["Set", "Guesses a puzzle", "Learner's conflicts a puzzle"]);
    for set in [KILLER_HARD, HARD_16, HARD_25] {
        let mut puzzles = Vec::new();
        for record in Reader::new(File::open(corpus(&format!("variants/{set}")))?) {
            puzzles.push(record?.puzzle().context("a record is not a puzzle")?.clone());
        }
        let (outcomes, work) = Work::measure(|| Solver::new().threads(1).solve_batch(&puzzles));
        ensure_unique(set, &outcomes)?;
        print_row(set, [work.guesses, work.learner_conflicts].map(|it| mean(it, puzzles.len())));
    }
    Ok(())
}

fn ensure_unique(set: &str, outcomes: &[Outcome]) -> Result<()> {
    let all_unique = outcomes.iter().all(|outcome| matches!(outcome, Outcome::Unique(_)));
    ensure!(all_unique, "a puzzle of {set} was not solved");
    Ok(())
}

fn mean(total: u64, puzzles: usize) -> String {
    format!("{:.1}", total as f64 / puzzles as f64)
}
