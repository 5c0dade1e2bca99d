//! `sudoku rate`

use ninefold::Puzzle;
use ninefold::format::{Record, Status, Value};
use ninefold::logic::Technique;
use ninefold::rate::{Rater, Rating, Unrated};

use crate::failure::Failure;
use crate::io::input::{Input, Inputs, Wanted};
use crate::kept::Kept;
use crate::options::Options;
use crate::page::{Page, puzzles};
use crate::pipeline::Run;
use crate::report::Exit;

const COLUMNS: [&str; 7] = ["puzzle", "rating", "ep", "ed", "level", "technique", "status"];

#[derive(clap::Args)]
pub struct Rate {
    #[command(flatten)]
    inputs: Inputs,
    /// Rate the minlex form, so that equivalent puzzles get the same rating
    #[arg(long)]
    invariant: bool,
}

impl Rate {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        let format = options.tabular_format("rate")?;
        let run = Run::new(Input::open(&self.inputs, Wanted::Everything, options)?, options)?;
        let kept = Kept::of(&run.input);
        let writer = run.tabular_writer(format).columns(kept.columns_after(&COLUMNS));
        // The threads are already spent on running chunks side by side.
        let rater = Rater::new().backend(options.backend).budget(options.budget()).threads(1);
        let rater = rater.invariant(self.invariant);
        run.answer(&writer, |records, page| {
            let ratings = rater.rate_batch(puzzles(records));
            page.answer_each(records, ratings, |page, record, puzzle, rating| match rating {
                Ok(rating) => write_rating(page, record, puzzle, rating, &kept),
                Err(Unrated::NoSolution) => page.unanswered(record, Status::NoSolution),
                Err(Unrated::NotUnique) => page.unanswered(record, Status::NotUnique),
                Err(why @ Unrated::NoMinlexForm) => page.unsupported(record, why),
                Err(_) => page.unanswered(record, Status::GaveUp),
            });
        })
    }
}

fn write_rating(
    page: &mut Page<'_>,
    record: &Record,
    puzzle: &Puzzle,
    rating: Rating,
    kept: &Kept,
) {
    let mut values = vec![Value::Puzzle(puzzle)];
    values
        .extend([rating.er(), rating.ep(), rating.ed()].map(|score| Value::Decimal(score.into())));
    values.push(Value::Text(rating.level().name()));
    values.push(Value::Text(rating.hardest().map_or("none", Technique::name)));
    if page.has_fields() {
        values.push(Value::Text("rated"));
        values.extend(kept.values(record));
    } else if !record.note().is_empty() {
        values.extend(record.note().split('\t').map(Value::Text));
    }
    page.row(&values);
}
