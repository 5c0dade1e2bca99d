//! `sudoku rate`

use ninefold::Puzzle;
use ninefold::format::{Record, Status, Value, Writer};
use ninefold::logic::Technique;
use ninefold::rate::{Rater, Rating, Unrated};

use crate::failure::Failure;
use crate::io::input::{Input, Inputs, Wanted};
use crate::options::Options;
use crate::page::{Page, puzzles};
use crate::pipeline::Run;
use crate::report::Exit;

const COLUMNS: [&str; 8] = ["puzzle", "rating", "ep", "ed", "level", "technique", "status", "note"];

#[derive(clap::Args)]
pub struct Rate {
    #[command(flatten)]
    inputs: Inputs,
}

impl Rate {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        let format = options.tabular_format("rate")?;
        let input = Input::open(&self.inputs, Wanted::Everything, options)?;
        let kept = own_fields(&input);
        let columns = COLUMNS.map(String::from).into_iter().chain(kept.iter().map(|it| column(it)));
        let writer = Writer::new(format).columns(columns);
        // The threads are already spent on running chunks side by side.
        let rater = Rater::new().backend(options.backend).budget(options.budget()).threads(1);
        Run::new(input, options)?.answer(&writer, |records, page| {
            let ratings = rater.rate_batch(puzzles(records));
            page.answer_each(records, ratings, |page, record, puzzle, rating| match rating {
                Ok(rating) => write_rating(page, record, puzzle, rating, &kept),
                Err(Unrated::NoSolution) => page.unanswered(record, Status::NoSolution),
                Err(Unrated::NotUnique) => page.unanswered(record, Status::NotUnique),
                Err(_) => page.unanswered(record, Status::GaveUp),
            });
        })
    }
}

/// The names of the other fields of CSV or JSON input, which keep their columns.
fn own_fields(input: &Input<'_>) -> Vec<String> {
    let first = input.sample().iter().find(|record| record.puzzle().is_some());
    first.into_iter().flat_map(Record::fields).map(|(name, _)| name.to_owned()).collect()
}

/// The column for one of the input's fields.
fn column(field: &str) -> String {
    if COLUMNS.contains(&field) { format!("input_{field}") } else { field.to_owned() }
}

fn text(text: &str) -> Value<'_> {
    if text.is_empty() { Value::Empty } else { Value::Text(text) }
}

fn write_rating(
    page: &mut Page<'_>,
    record: &Record,
    puzzle: &Puzzle,
    rating: Rating,
    kept: &[String],
) {
    let mut values = vec![Value::Puzzle(puzzle)];
    values
        .extend([rating.er(), rating.ep(), rating.ed()].map(|score| Value::Decimal(score.into())));
    values.push(Value::Text(rating.level().name()));
    values.push(Value::Text(rating.hardest().map_or("none", Technique::name)));
    if page.has_fields() {
        let has_columns = |(name, _)| kept.iter().any(|it| it == name);
        let is_in_columns = record.fields().next().is_some() && record.fields().all(has_columns);
        values.extend([Value::Text("rated"), text(if is_in_columns { "" } else { record.note() })]);
        let field = |name: &String| record.fields().find(|field| field.0 == name);
        values.extend(kept.iter().map(|name| text(field(name).map_or("", |field| field.1))));
    } else if !record.note().is_empty() {
        values.extend(record.note().split('\t').map(Value::Text));
    }
    page.row(&values);
}
