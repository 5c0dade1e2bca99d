//! The Rust side of `bench/python/batch.py`: times the library's batch calls, with no Python.
//!
//! Each line of input is `TASK THREADS FILE`, where the file has 81 bytes for each puzzle. Each
//! line of output has the seconds that the call took, and how many puzzles it answered.

use std::error::Error;
use std::time::Instant;
use std::{fs, io};

use ninefold::rate::Rater;
use ninefold::{Generator, Outcome, Puzzle, Solver};

fn timed<A>(call: impl FnOnce() -> Vec<A>, is_answer: impl Fn(&A) -> bool) -> (f64, usize) {
    let started = Instant::now();
    let answers = call();
    (started.elapsed().as_secs_f64(), answers.iter().filter(|it| is_answer(it)).count())
}

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let line = line?;
        let [task, threads, file] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            return Err("expected TASK THREADS FILE".into());
        };
        let (threads, cells) = (threads.parse()?, fs::read(file)?);
        let puzzles = cells.chunks(81).map(Puzzle::from_givens).collect::<Result<Vec<_>, _>>()?;
        let (solver, numbers) = (Solver::new().threads(threads), 0..puzzles.len() as u64);
        let (seconds, answered) = match task {
            "solve" => {
                timed(|| solver.solve_batch(&puzzles), |it| matches!(it, Outcome::Unique(_)))
            }
            "count" => timed(|| solver.count_batch(&puzzles, 2), Result::is_ok),
            "rate" => timed(|| Rater::new().threads(threads).rate_batch(&puzzles), Result::is_ok),
            "generate" => {
                let generator = Generator::new(1).threads(threads);
                timed(|| generator.range(numbers).unwrap_or_default(), Result::is_ok)
            }
            _ => return Err(format!("no task {task}").into()),
        };
        println!("{seconds} {answered}");
    }
    Ok(())
}
