//! Puzzles that send searches astray, one library call each.

use anyhow::{Result, ensure};
use ninefold::{Backend, Outcome, Puzzle, Solver};
use ninefold_oracle::{Cells, Sampler, cells, classic_cases, line, solves};

use crate::harness::{Bench, micros, print_header, print_row, timed};

const EQUIVALENTS: usize = 2000;
const RANDOM_PUZZLES: usize = 120_000;

/// The best of a few times for one puzzle, and its outcome.
fn time(solver: &Solver, givens: &Cells) -> Result<(f64, Outcome)> {
    let puzzle = Puzzle::from_givens(givens)?;
    let (first, outcome) = timed(|| solver.solve(&puzzle));
    let is_right = outcome.solution().is_none_or(|grid| solves(givens, &cells(&grid.to_string())));
    ensure!(is_right, "wrong answer for {}", line(givens));
    Ok(((0..2).map(|_| timed(|| solver.solve(&puzzle)).0).fold(first, f64::min), outcome))
}

pub fn run(_: &Bench) -> Result<()> {
    print_header(&[
        "Back end",
        "Known traps: slowest, µs",
        "Random givens: mean, µs",
        "Random givens: slowest, µs",
    ]);
    for backend in Backend::available() {
        let (solver, mut sampler) = (Solver::new().backend(backend), Sampler::new(2));
        let mut slowest_trap: f64 = 0.0;
        for case in classic_cases() {
            for _ in 0..EQUIVALENTS {
                let (seconds, outcome) = time(&solver, &sampler.equivalent(&cells(case.puzzle)))?;
                let count = usize::from(outcome.solution().is_some())
                    + usize::from(matches!(outcome, Outcome::Multiple(_)));
                ensure!(
                    count == case.count.parse().unwrap_or(2).min(2),
                    "wrong count for {}",
                    case.puzzle
                );
                slowest_trap = slowest_trap.max(seconds);
            }
        }
        let (mut total, mut slowest) = (0.0, 0.0f64);
        for index in 0..RANDOM_PUZZLES {
            let (seconds, _) = time(&solver, &sampler.non_clashing(12 + index % 12))?;
            (total, slowest) = (total + seconds, slowest.max(seconds));
        }
        print_row(
            backend.name(),
            [micros(slowest_trap, 1), micros(total, RANDOM_PUZZLES), micros(slowest, 1)],
        );
    }
    Ok(())
}
