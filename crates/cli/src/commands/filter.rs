//! `sudoku filter`

use ninefold::format::Status;
use ninefold::{Criteria, Undecided};

use crate::chunk_output::puzzles;
use crate::criteria::CriteriaArgs;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::io::input::{Input, Inputs, Wanted};
use crate::options::Options;
use crate::pipeline::Run;

#[derive(clap::Args)]
pub struct Filter {
    #[command(flatten)]
    inputs: Inputs,
    /// Exactly one solution, which all the other conditions but --clues imply
    #[arg(long)]
    unique: bool,
    /// One solution, and every clue is needed for that
    #[arg(long)]
    minimal: bool,
    #[command(flatten)]
    wanted: CriteriaArgs,
}

impl Filter {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        let criteria = self.wanted.criteria().unique(self.unique).minimal(self.minimal);
        if criteria == Criteria::new() && self.wanted.clues.is_none() {
            return Err(Failure::refused(
                "filter needs a condition: --unique, --minimal, --level, --rating, --technique or --clues",
            ));
        }
        let run = Run::new(Input::open(&self.inputs, Wanted::Everything, options)?, options)?;
        let writer = run.passing_writer();
        let solver = options.solver();
        run.select(
            &writer,
            |records| solver.meets_batch(puzzles(records), &criteria),
            |out, record, puzzle, meets| match meets {
                Ok(true) => out.puzzle(record, puzzle),
                Ok(false) => out.leave_out("left out"),
                Err(Undecided::GaveUp) => out.unanswered(record, Status::GaveUp),
                Err(why) => out.unsupported(record, why),
            },
        )
    }
}
