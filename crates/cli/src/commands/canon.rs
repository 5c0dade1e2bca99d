//! `sudoku canon`

use ninefold::Puzzle;
use ninefold::equivalence::{Canonical, NoForm};
use ninefold::format::{Record, Status, Value};

use crate::failure::Failure;
use crate::io::input::{Input, Inputs, Wanted};
use crate::kept::Kept;
use crate::options::Options;
use crate::page::{Page, puzzles};
use crate::pipeline::Run;
use crate::report::Exit;

/// The form is the `puzzle`, so that the next command of a pipeline reads that.
const COLUMNS: [&str; 5] = ["puzzle", "original", "automorphisms", "transformation", "status"];

#[derive(clap::Args)]
pub struct Canon {
    #[command(flatten)]
    inputs: Inputs,
    /// What to make smallest
    #[arg(long, value_name = "WHAT", default_value = "puzzle", ignore_case = true)]
    by: By,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum By {
    /// The puzzle's own line; it need not be proper
    Puzzle,
    /// Its only solution, so that puzzles from equivalent grids get the same solution
    Solution,
}

impl Canon {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        let run = Run::new(Input::open(&self.inputs, Wanted::Everything, options)?, options)?;
        let (kept, solver) = (Kept::of(&run.input), options.solver());
        let writer = run.writer().columns(kept.columns_after(&COLUMNS));
        let write = |page: &mut Page<'_>, record: &Record, puzzle: &Puzzle, found| match found {
            Ok(found) => write_form(page, record, puzzle, &found, &kept),
            Err(NoForm::NoSolution) => page.unanswered(record, Status::NoSolution),
            Err(NoForm::NotUnique) => page.unanswered(record, Status::NotUnique),
            Err(NoForm::GaveUp) => page.unanswered(record, Status::GaveUp),
            Err(why) => page.unsupported(record, why),
        };
        run.answer(&writer, |records, page| match self.by {
            By::Puzzle => {
                // Odd puzzles take milliseconds, and a chunk may hold thousands.
                let in_time = puzzles(records).take_while(|_| !options.is_overdue());
                page.answer_each(records, in_time.map(Puzzle::canonical), write);
            }
            By::Solution => {
                let forms = solver.canonical_by_solution_batch(puzzles(records));
                page.answer_each(records, forms, write);
            }
        })
    }
}

fn write_form(
    page: &mut Page<'_>,
    record: &Record,
    original: &Puzzle,
    found: &Canonical<Puzzle>,
    kept: &Kept,
) {
    // A solution that came with the puzzle has to move with it.
    let change = |puzzle: &Puzzle| found.transformation().apply(puzzle);
    let moved = record.solution().and_then(|_| record.with_each_puzzle(change).ok());
    let record = moved.as_ref().unwrap_or(record);
    if !page.has_fields() {
        return page.puzzle(record, found.form());
    }
    let transformation = found.transformation().to_string();
    let own = [
        Value::Puzzle(found.form()),
        Value::Puzzle(original),
        Value::Integer(found.automorphisms()),
        Value::Text(&transformation),
        Value::Text("minlex"),
    ];
    page.row(&own.into_iter().chain(kept.values(record)).collect::<Vec<_>>());
}
