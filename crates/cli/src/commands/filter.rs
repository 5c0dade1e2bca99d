//! `sudoku filter`

use ninefold::format::Status;
use ninefold::{Criteria, Undecided};

use crate::criteria::CriteriaArgs;
use crate::failure::Failure;
use crate::io::input::{Input, Inputs, Wanted};
use crate::options::Options;
use crate::page::puzzles;
use crate::pipeline::Run;
use crate::report::Exit;

#[derive(clap::Args)]
pub struct Filter {
    #[command(flatten)]
    inputs: Inputs,
    /// Exactly one solution, which all the other conditions but --clues imply
    #[arg(long)]
    unique: bool,
    /// One solution, and no single clue can go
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
        let (writer, solver) = (run.passing_writer(), options.solver());
        run.select(
            &writer,
            |records| solver.meets_batch(puzzles(records), &criteria),
            |page, record, puzzle, meets| match meets {
                Ok(true) => page.puzzle(record, puzzle),
                Ok(false) => page.leave_out("left out"),
                Err(Undecided::GaveUp) => page.unanswered(record, Status::GaveUp),
                Err(why) => page.unsupported(record, why),
            },
        )
    }
}
