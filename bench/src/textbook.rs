//! The two textbook backtrackers. One puzzle can take them minutes, so each runs in a child
//! process that is stopped after a fixed time.

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ninefold_oracle::{Cells, cells, every_digit, legal_digits, line};

use crate::harness::{Bench, equivalents, micros, print_header, print_row, verify};
use crate::sets::SETS;

const ALLOWED: Duration = Duration::from_secs(3);

type Backtracker = fn(&Cells, usize) -> Vec<Cells>;
const BACKTRACKERS: [(&str, Backtracker); 2] =
    [("--every-digit", every_digit), ("--legal-digits", legal_digits)];

/// If `arguments` make this process a child, solves standard input. Each line has a solution and
/// the seconds spent so far.
pub fn serve(arguments: &[String]) -> Option<Result<()>> {
    let (_, solve) = BACKTRACKERS.into_iter().find(|(flag, _)| arguments == [*flag])?;
    let mut spent = Duration::ZERO;
    Some(io::stdin().lines().try_for_each(|puzzle| {
        let (puzzle, started) = (cells(&puzzle?), Instant::now());
        let solutions = solve(&puzzle, 2);
        spent += started.elapsed();
        ensure!(solutions.len() == 1, "not a proper puzzle");
        Ok(io::stdout()
            .write_all(format!("{} {}\n", line(&solutions[0]), spent.as_secs_f64()).as_bytes())?)
    }))
}

pub fn run(bench: &Bench) -> Result<()> {
    print_header(&["Set", "Every digit, µs (puzzles)", "Legal digits, µs (puzzles)"]);
    for (set, _) in SETS {
        let puzzles = equivalents(set)?;
        bench.set_input(&puzzles)?;
        let figures = BACKTRACKERS.iter().map(|(flag, _)| measure(bench, flag, &puzzles));
        print_row(set, figures.collect::<Result<Vec<_>>>()?);
    }
    Ok(())
}

fn measure(bench: &Bench, flag: &str, puzzles: &[Cells]) -> Result<String> {
    let (input, out) = (File::open(bench.path("in.txt"))?, bench.path("textbook.txt"));
    let mut child = Command::new(std::env::current_exe()?)
        .arg(flag)
        .stdin(input)
        .stdout(File::create(&out)?)
        .spawn()?;
    std::thread::sleep(ALLOWED);
    child.kill()?;
    child.wait()?;
    let printed = fs::read_to_string(out)?;
    let (solutions, times): (Vec<&str>, Vec<&str>) =
        printed.lines().filter_map(|line| line.split_once(' ')).unzip();
    verify(&puzzles[..solutions.len()], &solutions.join("\n"))?;
    Ok(match times.last() {
        Some(spent) => format!("{} ({})", micros(spent.parse()?, times.len()), times.len()),
        None => format!("over {}", ALLOWED.as_micros()),
    })
}
