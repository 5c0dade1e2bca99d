//! `sudoku check`

mod finding;
mod repeats;
mod row;

use std::ffi::OsString;
use std::sync::Arc;

use ninefold::Verdict;
use ninefold::format::{Content, Record};
use ninefold_api::check::CheckOptions;

use self::finding::{Facts, Finding};
use self::repeats::{Place, Repeats};
use self::row::COLUMNS;
use crate::chunk_output::{hidden_rules_caveat, puzzles};
use crate::exit::Exit;
use crate::failure::Failure;
use crate::flags::Flags;
use crate::io::input::{Input, Inputs, Wanted};
use crate::io::output::{Output, refuse_to_overwrite};
use crate::messages::note;
use crate::options::Options;
use crate::pipeline::Run;

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    inputs: Inputs,
    /// Check that each record of FILE answers the puzzle in the same place
    #[arg(long, value_name = "FILE", conflicts_with = "spare")]
    solutions: Option<OsString>,
    /// Check that no record (with --solutions: no answer) equals an earlier one
    #[arg(long)]
    distinct: bool,
    #[command(flatten)]
    request: Flags<CheckOptions>,
}

/// What must be gathered for a chunk in the input's order, before it is checked in parallel.
#[derive(Default)]
struct Context {
    /// One for each record, until the file of answers runs out.
    answers: Vec<Record>,
    answers_source: Arc<str>,
    /// For each record, with `--distinct`: where it was seen before.
    earlier: Vec<Option<Place>>,
}

impl Check {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        let usual = options.tabular_writer("check")?;
        let (input, mut answers) = self.open(options)?;
        let output = Output::open(options, &Vec::from_iter([&input].into_iter().chain(&answers)))?;
        let mut repeats = Repeats::new();
        let mut has_spare_answers = false;
        let mut run = Run::with_output(input, output, options);
        let solver = run.solver();
        let columns = match self.solutions {
            Some(_) => &COLUMNS[..4],
            None if self.request.wants_spare() => &COLUMNS[..],
            None => &COLUMNS[..COLUMNS.len() - 1],
        };
        let writer = run.answering(usual, columns)?;
        let exit = run.answer_with(
            &writer,
            |records, source, context: &mut Context| {
                if let Some(answers) = &mut answers {
                    // After the last puzzle, one more read shows whether answers are left over.
                    read_answers(answers, records.len().max(1), context)?;
                    has_spare_answers = context.answers.len() > records.len();
                }
                if self.distinct {
                    context.earlier = match answers {
                        Some(_) => repeats.add(&context.answers, &context.answers_source),
                        None => repeats.add(records, source),
                    };
                }
                Ok(())
            },
            |records, context, out| {
                // An answer is judged by the verdict alone, which takes less time.
                let (verdicts, diagnoses) = match self.solutions {
                    Some(_) => (solver.check_batch(puzzles(records)), Vec::new()),
                    None => (Vec::new(), solver.diagnose_batch(puzzles(records))),
                };
                let diagnosed = diagnoses.iter().map(|it| (&it.verdict, Some(it)));
                let mut found = verdicts.iter().map(|verdict| (verdict, None)).chain(diagnosed);
                for (at, record) in records.iter().enumerate() {
                    if let Some(puzzle) = record.puzzle()
                        && let Some((verdict, diagnosis)) = found.next()
                    {
                        let spare = self.wants_spare(verdict).then(|| solver.spare(puzzle).ok());
                        let facts = Facts { puzzle, verdict, diagnosis, spare: spare.flatten() };
                        row::write(out, record, &facts, &self.judge(record, &facts, context, at));
                    } else {
                        out.write_placeholder(record);
                    }
                }
            },
        )?;
        if has_spare_answers {
            note(options.quiet, "there are more answers than puzzles");
            return Ok(exit.max(Exit::Unanswered));
        }
        Ok(exit)
    }

    /// The puzzles, and the answers if there is a file of them.
    fn open<'a>(&self, options: &'a Options) -> Result<(Input<'a>, Option<Input<'a>>), Failure> {
        if self.inputs.reads_stdin() && self.solutions.as_ref().is_some_and(|file| file == "-") {
            return Err(Failure::refused(
                "standard input cannot hold both the puzzles and the answers",
            ));
        }
        let open_answers = |file: &OsString| {
            refuse_to_overwrite(options, "--solutions", file)?;
            Input::open(&Inputs { arguments: vec![file.clone()] }, Wanted::Answer, options)
        };
        let answers = self.solutions.as_ref().map(open_answers).transpose()?;
        let input = Input::open(&self.inputs, Wanted::Everything, options)?;
        input.require_puzzles()?;
        input.note_symbols();
        Ok((input, answers))
    }

    fn wants_spare(&self, verdict: &Verdict) -> bool {
        self.request.wants_spare() && matches!(verdict, Verdict::Unique(_))
    }

    fn judge(&self, record: &Record, facts: &Facts<'_>, context: &Context, at: usize) -> Finding {
        let Facts { puzzle, verdict, .. } = *facts;
        let of_puzzle = || match self.wants_spare(verdict) {
            true => Finding::of_puzzle(facts).with_spare(facts.spare.as_ref()),
            false => Finding::of_puzzle(facts),
        };
        let finding = match (&self.solutions, record.solution()) {
            (Some(_), _) => {
                let answer = context.answers.get(at).map(Record::content);
                Finding::of_answer(puzzle, verdict, answer, &context.answers_source)
            }
            (None, Some(stated)) if matches!(verdict, Verdict::Unique(_)) => {
                let stated = Content::from(stated.cloned().map_err(Clone::clone));
                Finding::of_answer(puzzle, verdict, Some(&stated), "its solution").or(of_puzzle())
            }
            (None, _) if matches!(verdict, Verdict::Multiple(_) | Verdict::NoSolution(_)) => {
                of_puzzle().with_remark(hidden_rules_caveat(record))
            }
            (None, _) => of_puzzle(),
        };
        match context.earlier.get(at) {
            Some(Some(earlier)) => finding.or(Finding::duplicate(earlier)),
            _ => finding,
        }
    }
}

fn read_answers(
    answers: &mut Input<'_>,
    count: usize,
    context: &mut Context,
) -> Result<(), Failure> {
    context.answers.clear();
    let mut missing = count;
    while missing > 0 && answers.read(&mut context.answers, missing)? > 0 {
        missing = count - context.answers.len();
    }
    context.answers_source = answers.name().clone();
    Ok(())
}
