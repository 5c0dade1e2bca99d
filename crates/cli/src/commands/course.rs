//! The forms that a widely set software-engineering assignment fixes: `-c N` and `-s FILE`.

use std::ffi::OsString;

use ninefold::format::{Format, Status, Writer};
use ninefold::{Digit, QuickGrids};

use super::grids::write_numbered;
use super::solve::write_any;
use crate::args;
use crate::failure::Failure;
use crate::io::input::{Input, Inputs, Wanted};
use crate::options::Options;
use crate::page::puzzles;
use crate::pipeline::Run;
use crate::report::Exit;

const DEFAULT_CORNER: Digit = Digit::new(2).unwrap();

#[derive(clap::Args)]
#[command(next_help_heading = "Course forms, which write the grid format to sudoku.txt")]
pub struct Course {
    /// Write N different full grids
    #[arg(short = 'c', value_name = "N", value_parser = args::positive, allow_negative_numbers = true)]
    create: Option<u64>,
    /// With -c: the digit at the top left [default: 2]
    #[arg(long, value_name = "D", value_parser = args::digit, requires = "create", conflicts_with = "solve")]
    corner: Option<Digit>,
    /// With -c: the sequence to take them from [default: a fresh one]
    #[arg(long, value_name = "S", value_parser = args::number, requires = "create", conflicts_with = "solve")]
    seed: Option<u64>,
    /// Write a solution of each puzzle in FILE
    #[arg(short = 's', value_name = "FILE", conflicts_with = "create")]
    solve: Option<OsString>,
}

impl Course {
    pub fn is_used(&self) -> bool {
        self.create.is_some() || self.solve.is_some()
    }

    pub fn run(self, mut options: Options) -> Result<Exit, Failure> {
        if options.format.is_some_and(|format| format != Format::Grid) {
            return Err(Failure::refused(
                "-c and -s write the grid format; `grids` and `solve` write the others",
            ));
        }
        options.output.get_or_insert_with(|| "sudoku.txt".into());
        // The course's grader runs on Windows, and insists on its line ends.
        let writer = Writer::new(Format::Grid).crlf(cfg!(windows));
        match self.create {
            Some(count) => {
                let corner = self.corner.unwrap_or(DEFAULT_CORNER);
                let grids = QuickGrids::new(options.seed(self.seed)?, corner);
                let grids = grids.backend(options.backend).crlf(cfg!(windows));
                write_numbered(0..count, grids.length(), &writer, &options, |numbers, bytes| {
                    grids.write(numbers, bytes)
                })
            }
            None => solve(&Inputs { arguments: Vec::from_iter(self.solve) }, &writer, &options),
        }
    }
}

fn solve(inputs: &Inputs, writer: &Writer, options: &Options) -> Result<Exit, Failure> {
    let (input, solver) = (Input::open(inputs, Wanted::Puzzle, options)?, options.solver());
    input.require_puzzles()?;
    Run::new(input, options)?.answer(writer, |records, page| {
        let answers = solver.solve_any_batch(puzzles(records));
        page.answer_each(records, answers, |page, record, puzzle, answer| {
            if answer == Ok(None) && Format::Grid.can_hold(puzzle) {
                page.puzzle(record, puzzle);
                page.report_status(record, Status::NoSolution);
            } else {
                write_any(page, record, puzzle, answer);
            }
        });
    })
}
