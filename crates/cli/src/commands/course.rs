//! The forms that a widely set software-engineering assignment fixes: `-c`, `-s`, `-n` and `-i`.

use std::ffi::OsString;

use ninefold::format::{Format, Status, Writer};
use ninefold::rate::Rater;
use ninefold::rules::Kind;
use ninefold::{Criteria, Digit, Geometry, Puzzle, QuickGrids};
use ninefold_api::course;
use ninefold_api::grids::require_grids;
use ninefold_api::kind::Boxes;
use ninefold_api::options::Whole;

use super::grids::write_numbered;
use super::solve::write_any;
use crate::chunk_output::puzzles;
use crate::chunk_size::LARGEST_CHUNK;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::generate_run::GenerateRun;
use crate::io::input::{Input, Inputs, Wanted};
use crate::options::Options;
use crate::pipeline::Run;
use crate::seed;
use crate::values;

const DEFAULT_CORNER: Digit = Digit::new(2).unwrap();

#[derive(clap::Args)]
#[command(next_help_heading = "Course forms, which write the grid format to sudoku.txt")]
#[command(group(clap::ArgGroup::new("form").args(["create", "solve", "count"])))]
pub struct Course {
    /// Write N different full grids
    #[arg(short = 'c', value_name = "N", value_parser = values::positive, allow_negative_numbers = true)]
    create: Option<u64>,
    /// With -c: the digit at the top left [default: 2]
    #[arg(long, value_name = "D", value_parser = values::digit, requires = "create", conflicts_with_all = ["solve", "count"])]
    corner: Option<Digit>,
    /// With -c or -n: the sequence to take them from [default: a fresh one]
    #[arg(long, value_name = "S", value_parser = values::number, requires = "form", conflicts_with = "solve")]
    seed: Option<u64>,
    /// Write a solution of each puzzle in FILE
    #[arg(short = 's', value_name = "FILE")]
    solve: Option<OsString>,
    /// Write N different puzzles, each with one solution
    #[arg(short = 'n', value_name = "N", value_parser = values::positive, allow_negative_numbers = true)]
    count: Option<u64>,
    /// With -m SIZE, -n COUNT and -o OUT: solve COUNT grids of that size, from 3 to 9, in IN
    #[arg(short = 'i', value_name = "IN", requires_all = ["mode", "count"], conflicts_with = "seed")]
    input: Option<OsString>,
    /// With -n: 1 for easy, 2 for medium, 3 for hard. With -i: the size
    #[arg(short = 'm', value_name = "M", value_parser = values::number, allow_negative_numbers = true)]
    #[arg(requires = "count", conflicts_with_all = ["create", "solve", "blanks", "unique"])]
    mode: Option<u64>,
    /// With -n: LO to HI blanks, within 20 to 55, and at least two in every box
    #[arg(short = 'r', value_name = "LO~HI", value_parser = blanks, allow_hyphen_values = true)]
    #[arg(requires = "count", conflicts_with_all = ["create", "solve"])]
    blanks: Option<Criteria>,
    /// With -n: one solution, which every puzzle has anyway
    #[arg(short = 'u', requires = "count", conflicts_with_all = ["create", "solve"])]
    unique: bool,
}

fn blanks(text: &str) -> Result<Criteria, &'static str> {
    let count = |text: &str| text.trim().parse().ok();
    let (low, high) = text.split_once(['~', '～', '-']).unwrap_or((text, text));
    let criteria = count(low).zip(count(high)).and_then(|(low, high)| course::of_blanks(low, high));
    criteria.ok_or("expected LO~HI with 20 <= LO <= HI <= 55")
}

impl Course {
    pub fn is_used(&self) -> bool {
        self.create.is_some() || self.solve.is_some() || self.count.is_some()
    }

    pub fn run(self, mut options: Options) -> Result<Exit, Failure> {
        if options.wants_same() || options.format().is_some_and(|format| format != Format::Grid) {
            return Err(Failure::refused(
                "-c, -s and -n write the grid format; `grids`, `solve` and `generate` write others",
            ));
        }
        let is_solving = self.solve.is_some() || self.input.is_some();
        if !is_solving && options.kind() != Kind::new() {
            return Err(Failure::refused(
                "-c and -n make classic grids; `grids` and `generate` make others",
            ));
        }
        options.output.get_or_insert_with(|| "sudoku.txt".into());
        // The course's grader runs on Windows, and insists on its line ends.
        let writer = Writer::new(Format::Grid).crlf(cfg!(windows));
        match (self.create, self.count) {
            (Some(count), _) => {
                let corner = self.corner.unwrap_or(DEFAULT_CORNER);
                let grids =
                    QuickGrids::new(seed::given_or_random(self.seed, options.quiet)?, corner)
                        .map_err(Failure::refused)?;
                let grids = grids.backend(options.backend).crlf(cfg!(windows));
                require_grids(0..count, grids.length())?;
                write_numbered(0..count, LARGEST_CHUNK, &writer, &options, |numbers, bytes| {
                    Ok(grids.write(numbers, bytes).map_err(Failure::refused)?)
                })
            }
            (_, Some(count)) if self.input.is_some() => {
                let Some(size @ 3..=9) = self.mode else {
                    return Err(Failure::refused("with -i, -m must be a size from 3 to 9"));
                };
                options.kind.size = Some(Whole(size));
                if size == 8 {
                    options.kind.r#box.get_or_insert(Boxes { rows: 4, columns: 2 });
                }
                solve(
                    &Inputs { arguments: Vec::from_iter(self.input) },
                    Some(count),
                    &writer,
                    &options,
                )
            }
            (_, Some(count)) => {
                let criteria = self.criteria()?;
                let generator_for = |seed| Ok(course::generator(criteria.clone(), seed));
                GenerateRun::new(generator_for, self.seed, 0..count, &options)?
                    .write(&writer, &Rater::new())
            }
            _ => solve(&Inputs { arguments: Vec::from_iter(self.solve) }, None, &writer, &options),
        }
    }

    fn criteria(&self) -> Result<Criteria, Failure> {
        match self.mode {
            Some(mode) => course::of_mode(mode)
                .ok_or_else(|| Failure::refused("-m must be 1 (easy), 2 (medium) or 3 (hard)")),
            None => Ok(self.blanks.clone().unwrap_or_else(course::of_any_blanks)),
        }
    }
}

fn solve(
    inputs: &Inputs,
    count: Option<u64>,
    writer: &Writer,
    options: &Options,
) -> Result<Exit, Failure> {
    let mut input = Input::open(inputs, Wanted::Puzzle, options)?;
    let solver = options.solver();
    input.require_puzzles()?;
    if let Some(count) = count {
        input.expect(count);
    }
    let run = Run::new(input, options)?;
    // The course solves the sudoku.txt that it has just made, in place.
    run.without_rewriting("solving", true)?;
    run.answer(writer, |records, out| {
        let answers = solver.solve_any_batch(puzzles(records));
        out.answer_each(records, answers, |out, record, puzzle, answer| {
            // The course wants a puzzle without a solution written back unchanged.
            if answer == Ok(None)
                && let Some(unchanged) = for_grid_format(puzzle)
            {
                out.puzzle(record, &unchanged);
                out.report_status(record, Status::NoSolution);
            } else {
                write_any(out, record, puzzle, answer);
            }
        });
    })
}

/// The same givens with standard boxes, if the grid format can hold that. The course's grids of
/// size 8 have other boxes, which the format has no way to state.
fn for_grid_format(puzzle: &Puzzle) -> Option<Puzzle> {
    let standard = Geometry::standard(puzzle.geometry().order()).ok()?;
    let puzzle = puzzle.with_geometry(&standard).ok()?;
    Format::Grid.can_hold(&puzzle).then_some(puzzle)
}
