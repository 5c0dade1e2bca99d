//! `sudoku shuffle`

use ninefold::equivalence::Transformation;

use crate::args;
use crate::failure::Failure;
use crate::io::input::{Input, Inputs, Wanted};
use crate::options::Options;
use crate::page::puzzles;
use crate::pipeline::Run;
use crate::report::Exit;

#[derive(clap::Args)]
pub struct Shuffle {
    #[command(flatten)]
    inputs: Inputs,
    /// The sequence of transformations [default: a fresh one, reported on standard error]
    #[arg(long, value_name = "S", value_parser = args::number, allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl Shuffle {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        let run = Run::new(Input::open(&self.inputs, Wanted::Everything, options)?, options)?;
        let (writer, seed) = (run.passing_writer(), options.seed(self.seed)?);
        run.answer(&writer, |records, page| {
            page.answer_each(records, puzzles(records), |page, record, _, _| {
                // Every record gets one answer, so the answer's place is also the record's.
                let disguise = Transformation::random(seed, page.index);
                match record.with_each_puzzle(|puzzle| disguise.apply(puzzle)) {
                    Ok(moved) => moved.puzzle().into_iter().for_each(|it| page.puzzle(&moved, it)),
                    Err(why) => page.unsupported(record, why),
                }
            });
        })
    }
}
