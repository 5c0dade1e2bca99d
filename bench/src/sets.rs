//! The public puzzle sets, on one thread, with uniqueness proved.

use anyhow::{Result, ensure};
use ninefold::{Backend, Outcome, Puzzle, Solver};
use ninefold_oracle::Cells;

use crate::harness::{
    Bench, Contestant, contest, equivalents, figure, micros, print_header, print_row, timed, verify,
};

/// Each set, and the time of the best of tdoku, Schoku and the `sudoku` crate as a share of the
/// crate's. Only the crate is in a registry, so it stands in unless the other two are guests.
pub const SETS: [(&str, f64); 6] = [
    ("kaggle", 0.88),
    ("unbiased", 1.0),
    ("17_clue", 0.95),
    ("top1465", 0.75),
    ("hardest_11plus", 0.79),
    ("hardest_1106", 0.73),
];

const GUESTS: [&str; 2] = ["tdoku", "schoku"];

type Check<'a> = &'a dyn Fn(&str) -> Result<()>;

fn header() {
    let backends = Backend::available().map(|backend| format!("{backend}, µs"));
    let peers = ["Set", "Crate, µs", "tdoku, µs", "Schoku, µs"].map(String::from);
    print_header(&Vec::from_iter(peers.into_iter().chain(backends)));
}

/// Races `ours`, one for each back end, against the peers on `in.txt`, and prints a row.
fn race<'a>(
    bench: &'a Bench,
    (set, share, puzzles): (&str, f64, usize),
    (job, check): (&'a str, Check<'a>),
    ours: impl Iterator<Item = Contestant<'a>>,
) -> Result<()> {
    let guests = GUESTS.iter().filter(|_| job == "solve");
    let guests: Vec<_> = guests.filter_map(|name| bench.guest(name, job, check)).collect();
    let guests = if guests.len() == GUESTS.len() { guests } else { Vec::new() };
    let peers = 1 + guests.len();
    let times = contest([bench.peer(job, check)].into_iter().chain(guests).chain(ours).collect())?;
    let (peers, ours) = times.split_at(peers);
    let best = match peers {
        [only] => only * share,
        all => all.iter().copied().fold(f64::MAX, f64::min),
    };
    let peers = (0..=GUESTS.len()).map(|at| peers.get(at).map(|&time| micros(time, puzzles)));
    let ours = ours.iter().map(|&it| format!("{} ({}x)", micros(it, puzzles), figure(best / it)));
    print_row(set, peers.map(Option::unwrap_or_default).chain(ours));
    Ok(())
}

pub fn whole_process(bench: &Bench) -> Result<()> {
    let row = |set, share, puzzles: &[Cells], job, command, check: Check<'_>| {
        bench.set_input(puzzles)?;
        let ours = Backend::available().map(|backend| {
            bench.ours(format!("{command} in.txt --threads 1 --backend {backend}"), check)
        });
        race(bench, (set, share, puzzles.len()), (job, check), ours)
    };
    header();
    for (set, share) in SETS {
        let puzzles = equivalents(set)?;
        row(set, share, &puzzles, "solve", "solve --unique", &|answers| verify(&puzzles, answers))?;
    }
    let puzzles = equivalents("serg")?;
    row("serg, counting to 2", 1.0, &puzzles, "count", "count --limit 2", &|counts| {
        ensure!(counts.replace('+', "") == "2\n".repeat(puzzles.len()), "a count is wrong");
        Ok(())
    })?;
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
        race(bench, (set, share, cells.len()), ("solve", &|answers| verify(cells, answers)), ours)?;
    }
    Ok(())
}
