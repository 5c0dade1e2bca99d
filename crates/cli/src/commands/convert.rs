//! `sudoku convert`

use crate::failure::Failure;
use crate::io::input::{Input, Inputs, Wanted};
use crate::options::Options;
use crate::page::puzzles;
use crate::pipeline::Run;
use crate::report::Exit;

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    inputs: Inputs,
}

impl Convert {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        let run = Run::new(Input::open(&self.inputs, Wanted::Everything, options)?, options)?;
        let writer = run.passing_writer();
        run.answer(&writer, |records, page| {
            page.answer_each(records, puzzles(records), |page, record, puzzle, _| {
                page.puzzle(record, puzzle)
            });
        })
    }
}
