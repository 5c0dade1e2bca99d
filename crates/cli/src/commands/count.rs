//! `sudoku count`

use ninefold::format::{Record, Status, Value};
use ninefold::{Count as Counted, Puzzle};

use crate::args;
use crate::failure::Failure;
use crate::io::input::{Input, Inputs, Wanted};
use crate::options::Options;
use crate::page::{Page, caveat, clashes, puzzles};
use crate::pipeline::Run;
use crate::report::{Exit, Trouble};

#[derive(clap::Args)]
pub struct Count {
    #[command(flatten)]
    inputs: Inputs,
    /// Stop counting at N, and print `N+`
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = args::positive)]
    limit: u64,
}

impl Count {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        let format = options.tabular_format("count")?;
        let run = Run::new(Input::open(&self.inputs, Wanted::Puzzle, options)?, options)?;
        let writer = run.tabular_writer(format).columns(["puzzle", "count", "status"]);
        let solver = options.solver();
        run.answer(&writer, |records, page| {
            let counts = solver.count_batch(puzzles(records), self.limit);
            page.answer_each(records, counts, |page, record, puzzle, count| match count {
                Ok(count) => write_count(page, record, puzzle, count),
                Err(_) => page.unanswered(record, Status::GaveUp),
            });
        })
    }
}

fn write_count(page: &mut Page<'_>, record: &Record, puzzle: &Puzzle, count: Counted) {
    match (page.has_fields(), count) {
        (false, Counted::Exactly(count)) => page.row(&[Value::Integer(count)]),
        (false, _) => page.row(&[Value::Text(&count.to_string())]),
        (true, _) => {
            let status = if matches!(count, Counted::Exactly(_)) { "exact" } else { "at least" };
            page.row(&[Value::Puzzle(puzzle), Value::Integer(count.get()), Value::Text(status)]);
        }
    }
    if count.get() > 1 && record.may_hide_rules() {
        page.report(record, Trouble::notice("with drawings or rules text"), || {
            format!("several solutions{}", caveat(record))
        });
    }
    if let Some(clashes) = (count.get() == 0).then(|| clashes(puzzle)).flatten() {
        page.report(record, Trouble::notice("with clashing givens"), || clashes);
    }
}
