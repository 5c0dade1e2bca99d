//! The public puzzle sets, on one thread, with uniqueness proved.

use anyhow::{Result, ensure};
use ninefold::{Backend, Outcome, Puzzle, Solver};
use ninefold_oracle::Cells;

use crate::harness::{
    Bench, Contestant, contest, equivalents, figure, micros, print_header, print_row, timed, verify,
};

/// Each set, and the time of the best of tdoku, Schoku and the `sudoku` crate as a share of the
/// crate's. Only the crate is in a registry, so it stands in for the other two.
pub const SETS: [(&str, f64); 6] = [
    ("kaggle", 0.88),
    ("unbiased", 1.0),
    ("17_clue", 0.95),
    ("top1465", 0.75),
    ("hardest_11plus", 0.79),
    ("hardest_1106", 0.73),
];

fn header() {
    let backends = Backend::available().map(|backend| format!("{backend}, µs"));
    print_header(&Vec::from_iter(
        ["Set", "Crate, µs", "Best peer, µs"].map(String::from).into_iter().chain(backends),
    ));
}

/// `times` are the crate's and then each back end's.
fn row(set: &str, share: f64, times: &[f64], puzzles: usize) {
    let best_peer = times[0] * share;
    let ours = times[1..]
        .iter()
        .map(|&ours| format!("{} ({}x)", micros(ours, puzzles), figure(best_peer / ours)));
    print_row(set, [times[0], best_peer].map(|time| micros(time, puzzles)).into_iter().chain(ours));
}

pub fn whole_process(bench: &Bench) -> Result<()> {
    let race = |puzzles: &[Cells], job: &str, command: &str, check: &dyn Fn(&str) -> Result<()>| {
        bench.set_input(puzzles)?;
        let ours = Backend::available().map(|backend| {
            bench.ours(format!("{command} in.txt --threads 1 --backend {backend}"), check)
        });
        contest([bench.peer(job, check)].into_iter().chain(ours).collect())
    };
    header();
    for (set, share) in SETS {
        let puzzles = equivalents(set)?;
        let times =
            race(&puzzles, "solve", "solve --unique", &|answers| verify(&puzzles, answers))?;
        row(set, share, &times, puzzles.len());
    }
    let puzzles = equivalents("serg")?;
    let times = race(&puzzles, "count", "count --limit 2", &|counts| {
        ensure!(counts.replace('+', "") == "2\n".repeat(puzzles.len()), "a count is wrong");
        Ok(())
    })?;
    row("serg, counting to 2", 1.0, &times, puzzles.len());
    bench.set_input(&puzzles[..1])?;
    let start = contest(vec![bench.ours("count --limit 2 in.txt --threads 1".into(), |count| {
        ensure!(count == "2+\n", "the count is wrong");
        Ok(())
    })])?;
    println!("\nA process for one puzzle takes {} µs.", micros(start[0], 1));
    Ok(())
}

/// One library call for each puzzle.
pub fn single_calls(bench: &Bench) -> Result<()> {
    in_memory(bench, |solver, puzzles| puzzles.iter().map(|puzzle| solver.solve(puzzle)).collect())
}

/// One library call for each set: the whole process less its start, reading and writing.
pub fn batches(bench: &Bench) -> Result<()> {
    in_memory(bench, |solver, puzzles| solver.solve_batch(puzzles))
}

fn in_memory(bench: &Bench, solve: fn(&Solver, &[Puzzle]) -> Vec<Outcome>) -> Result<()> {
    header();
    for (set, share) in SETS {
        let mut cells = equivalents(set)?;
        if set == "hardest_11plus" {
            cells = cells.into_iter().step_by(16).collect();
        }
        bench.set_input(&cells)?;
        let puzzles =
            cells.iter().map(|cells| Puzzle::from_givens(cells)).collect::<Result<Vec<_>, _>>()?;
        let (cells, puzzles) = (&cells, &puzzles);
        let ours = Backend::available().map(|backend| -> Contestant<'_> {
            let solver = Solver::new().backend(backend).threads(1);
            Box::new(move || {
                let (seconds, outcomes) = timed(|| solve(&solver, puzzles));
                let line = |outcome: &Outcome| match outcome {
                    Outcome::Unique(grid) => format!("{grid}\n"),
                    other => format!("{other:?}\n"),
                };
                verify(cells, &outcomes.iter().map(line).collect::<String>()).map(|()| seconds)
            })
        });
        let peer = bench.peer("solve", |answers| verify(cells, answers));
        row(set, share, &contest([peer].into_iter().chain(ours).collect())?, cells.len());
    }
    Ok(())
}
