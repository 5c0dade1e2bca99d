//! `sudoku solve`, and the bare `sudoku` of online judges.

use std::io::{IsTerminal, Write};

use ninefold::format::{Record, Status, Value};
use ninefold::{GaveUp, Grid, Outcome, Puzzle};

use crate::failure::Failure;
use crate::io::input::{Input, Inputs, Wanted};
use crate::options::Options;
use crate::page::{Page, caveat, puzzles};
use crate::pipeline::Run;
use crate::report::{Exit, Trouble};

pub const COLUMNS: [&str; 3] = ["puzzle", "solution", "status"];

#[derive(clap::Args, Default)]
pub struct Solve {
    #[command(flatten)]
    inputs: Inputs,
    /// Stop at the first solution found
    #[arg(long, conflicts_with = "unique")]
    any: bool,
    /// Answer `not unique` where there are several
    #[arg(long)]
    unique: bool,
}

/// Solves standard input, or shows help if nothing is coming from there.
pub fn run_bare(options: &Options) -> Result<Exit, Failure> {
    if !std::io::stdin().is_terminal() {
        let input = Input::open(&Inputs::default(), Wanted::Puzzle, options)?;
        if !input.sample().is_empty() {
            return Solve::default().solve(input, options);
        }
    }
    let _ = write!(std::io::stderr(), "{}", crate::args::short_help());
    Ok(Exit::Error)
}

impl Solve {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        self.solve(Input::open(&self.inputs, Wanted::Puzzle, options)?, options)
    }

    fn solve(&self, input: Input<'_>, options: &Options) -> Result<Exit, Failure> {
        let (run, solver) = (Run::new(input, options)?, options.solver());
        let writer = run.writer().columns(COLUMNS);
        run.answer(&writer, |records, page| {
            if self.any {
                page.answer_each(records, solver.solve_any_batch(puzzles(records)), write_any);
            } else {
                let outcomes = solver.solve_batch(puzzles(records));
                page.answer_each(records, &outcomes, |page, record, puzzle, outcome| {
                    self.write_outcome(page, record, puzzle, outcome);
                });
            }
        })
    }

    fn write_outcome(
        &self,
        page: &mut Page<'_>,
        record: &Record,
        puzzle: &Puzzle,
        outcome: &Outcome,
    ) {
        match outcome {
            Outcome::Unique(solution) => write_solution(page, puzzle, solution, "unique"),
            Outcome::Multiple(_) if self.unique => page.unanswered(record, Status::NotUnique),
            Outcome::Multiple(smallest) => {
                write_solution(page, puzzle, smallest, "multiple");
                let trouble = Trouble::notice("with several solutions");
                page.report(record, trouble, || {
                    format!("several solutions; printed the smallest{}", caveat(record))
                });
            }
            Outcome::NoSolution => page.unanswered(record, Status::NoSolution),
            Outcome::GaveUp => page.unanswered(record, Status::GaveUp),
        }
    }
}

/// Writes a solution that may not be the only one.
pub fn write_any(
    page: &mut Page<'_>,
    record: &Record,
    puzzle: &Puzzle,
    answer: Result<Option<Grid>, GaveUp>,
) {
    match answer {
        Ok(Some(solution)) => write_solution(page, puzzle, &solution, "solved"),
        Ok(None) => page.unanswered(record, Status::NoSolution),
        Err(GaveUp) => page.unanswered(record, Status::GaveUp),
    }
}

fn write_solution(page: &mut Page<'_>, puzzle: &Puzzle, solution: &Grid, status: &str) {
    if page.has_fields() {
        page.row(&[Value::Puzzle(puzzle), Value::Grid(solution), Value::Text(status)]);
    } else {
        page.grid(solution);
    }
}
