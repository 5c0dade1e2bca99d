//! `sudoku minimize`

use ninefold::NotMinimized;
use ninefold::format::Status;

use crate::args;
use crate::failure::Failure;
use crate::io::input::{Input, Inputs, Wanted};
use crate::options::Options;
use crate::page::puzzles;
use crate::pipeline::Run;
use crate::report::Exit;

#[derive(clap::Args)]
pub struct Minimize {
    #[command(flatten)]
    inputs: Inputs,
    /// Chooses the order in which clues are tried
    #[arg(long, value_name = "S", default_value = "0", value_parser = args::number)]
    #[arg(allow_negative_numbers = true)]
    seed: u64,
}

impl Minimize {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        let run = Run::new(Input::open(&self.inputs, Wanted::Everything, options)?, options)?;
        let (writer, solver) = (run.passing_writer(), options.solver());
        run.answer(&writer, |records, page| {
            let minimal = solver.minimize_batch(puzzles(records), self.seed);
            page.answer_each(records, minimal, |page, record, _, minimal| match minimal {
                Ok(minimal) => page.puzzle(record, &minimal),
                Err(NotMinimized::NoSolution) => page.unanswered(record, Status::NoSolution),
                Err(NotMinimized::NotUnique) => page.unanswered(record, Status::NotUnique),
                Err(_) => page.unanswered(record, Status::GaveUp),
            });
        })
    }
}
