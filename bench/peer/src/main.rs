//! `peer JOB < LINES`: runs the `sudoku` crate on each line, in memory.
//! Prints the seconds that took, then the answers.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Instant;

use sudoku::Sudoku;

fn time<A: Display>(puzzles: &[Sudoku], job: impl Fn(Sudoku) -> Option<A>) -> io::Result<()> {
    let mut answers = Vec::with_capacity(puzzles.len());
    let started = Instant::now();
    answers.extend(puzzles.iter().copied().map(job));
    let seconds = started.elapsed().as_secs_f64();
    let mut out = io::BufWriter::new(io::stdout().lock());
    writeln!(out, "{seconds}")?;
    answers.iter().flatten().try_for_each(|answer| writeln!(out, "{answer}"))?;
    out.flush()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let lines = io::read_to_string(io::stdin())?;
    let puzzles = lines.lines().map(Sudoku::from_str_line).collect::<Result<Vec<_>, _>>()?;
    Ok(match std::env::args().nth(1).as_deref() {
        Some("solve") => time(&puzzles, Sudoku::solution),
        Some("count") => time(&puzzles, |puzzle| Some(puzzle.solutions_count_up_to(2))),
        Some("grids") => time(&puzzles, |_| Some(Sudoku::generate_solved())),
        Some("generate") => {
            time(&puzzles, |_| Some(Sudoku::generate_with_symmetry(sudoku::Symmetry::None)))
        }
        Some("canon") => time(&puzzles, |puzzle| Some(puzzle.canonicalized()?.0)),
        _ => Err(io::Error::other("expected solve, count, grids, generate or canon")),
    }?)
}
