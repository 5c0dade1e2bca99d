//! `sudoku convert`

use ninefold::format::{Format, Writer};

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
        let mut writer = run.writer();
        let mut sample = run.input.sample().iter().filter(|record| record.puzzle().is_some());
        let needs_marks = |puzzle| !writer.format().can_hold(puzzle);
        if options.format.is_none()
            && sample.clone().any(|record| record.puzzle().is_some_and(needs_marks))
        {
            writer = Writer::new(Format::Sukaku);
        }
        if let Some(record) = sample.next() {
            writer = writer.columns_for(record);
        }
        run.answer(&writer, |records, page| {
            page.answer_each(records, puzzles(records), |page, record, puzzle, _| {
                page.puzzle(record, puzzle)
            });
        })
    }
}
