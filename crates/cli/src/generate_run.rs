//! Runs a generator on every core, and keeps what it has found if it is stopped.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use ninefold::format::{DropsRule, Status, Value, Writer};
use ninefold::rate::{Rater, Rating};
use ninefold::{Budget, Generated, Generator, Impossible, run_in_order};

use crate::chunk_output::has_fields;
use crate::chunk_size::ChunkSizer;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::io::interrupt;
use crate::io::output::Output;
use crate::io::progress::Progress;
use crate::io::suffix;
use crate::messages::{note, say};
use crate::options::Options;
use crate::seed;

/// The `status` is filled in only for a number whose puzzle was not found.
pub const COLUMNS: [&str; 8] =
    ["puzzle", "solution", "clues", "rating", "level", "seed", "number", "status"];

/// A chunk's last few searches cannot fill the kernel's lanes, so chunks should be long.
const CHUNK_TIME: Duration = Duration::from_millis(250);
/// How long searches may go on once the run is stopped. Unless the requested puzzles are rare,
/// that lets them all finish, so that the numbers written have no gap.
const GRACE_PERIOD: Duration = Duration::from_millis(500);
/// How long a run may find nothing before it says so.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct GenerateRun<'a> {
    generator: Generator,
    seed: String,
    numbers: Range<u64>,
    options: &'a Options,
    /// No puzzle has been found yet, and the run has not said so.
    is_waiting: Arc<AtomicBool>,
}

#[derive(Default)]
struct Chunk {
    numbers: Range<u64>,
    /// One for each number, unless its search was cut short.
    made: Vec<Option<(Generated, Option<Rating>)>>,
    was_stopped: bool,
    /// Set if the search showed that the request cannot be met.
    refusal: Option<Impossible>,
}

/// What has been written.
#[derive(Default)]
struct Written {
    records: u64,
    puzzles: u64,
    first_missing: Option<u64>,
}

impl<'a> GenerateRun<'a> {
    /// `generator_for` builds the generator for a seed. An impossible request is refused before a
    /// seed is drawn.
    pub fn new(
        generator_for: impl Fn(u64) -> Result<Generator, ninefold_api::Failure>,
        seed: Option<u64>,
        numbers: Range<u64>,
        options: &'a Options,
    ) -> Result<Self, Failure> {
        generator_for(0)?.check(numbers.clone()).map_err(Failure::refused)?;
        let seed = seed::given_or_random(seed, options.quiet)?;
        let is_waiting = Arc::new(AtomicBool::new(true));
        let budget = budget(options, Arc::clone(&is_waiting));
        let generator = generator_for(seed)?.backend(options.backend).budget(budget).threads(1);
        Ok(Self { generator, seed: seed.to_string(), numbers, options, is_waiting })
    }

    /// Where the format has fields, `rater` supplies the rating.
    pub fn write(&self, writer: &Writer, rater: &Rater) -> Result<Exit, Failure> {
        let Self { numbers, options, .. } = self;
        interrupt::enable_graceful_stop();
        let mut output = Output::open(options, &[])?;
        suffix::note_misfit(options, writer.format());
        let wanted = numbers.end - numbers.start;
        let mut next = numbers.start;
        let sizer = ChunkSizer::aiming_at(CHUNK_TIME);
        let mut written = Written::default();
        let threads = options.threads().or(std::thread::available_parallelism().ok());
        let progress = Progress::start(options.quiet, move || Some(wanted));
        output.write_with(|bytes| writer.begin(bytes))?;
        run_in_order(
            threads,
            |chunk: &mut Chunk| {
                let share = (numbers.end - next).div_ceil(threads.map_or(1, usize::from) as u64);
                chunk.numbers = next..next + share.min(sizer.next_size() as u64);
                next = chunk.numbers.end;
                Ok(!chunk.numbers.is_empty() && !options.is_stopped())
            },
            |chunk| {
                sizer.measure(chunk.numbers.clone().count(), || self.make(chunk, writer, rater))
            },
            |chunk| {
                if let Some(refusal) = &chunk.refusal {
                    return Err(Failure::refused(refusal));
                }
                let mut bytes = Vec::new();
                self.print(chunk, writer, &mut written, &mut bytes).map_err(Failure::refused)?;
                progress.update(written.records, written.puzzles);
                output.write(&bytes)
            },
        )?;
        drop(progress);
        output.write_with(|bytes| writer.end(bytes))?;
        self.finish(output, &written)
    }

    fn make(&self, chunk: &mut Chunk, writer: &Writer, rater: &Rater) {
        let made = self.generator.range(chunk.numbers.clone()).unwrap_or_else(|refusal| {
            chunk.refusal = Some(refusal);
            Vec::new()
        });
        if made.iter().any(Result::is_ok) {
            self.is_waiting.store(false, Relaxed);
        }
        let rater = rater.clone().backend(self.options.backend).threads(1);
        let rated = made.iter().flatten().filter(|_| has_fields(writer)).map(Generated::puzzle);
        let mut ratings = rater.rate_batch(rated).into_iter().map(Result::ok);
        let mut with_rating = |generated| (generated, ratings.next().flatten());
        chunk.made = made.into_iter().map(|made| made.ok().map(&mut with_rating)).collect();
        chunk.was_stopped = self.options.is_stopped();
    }

    fn print(
        &self,
        chunk: &Chunk,
        writer: &Writer,
        written: &mut Written,
        bytes: &mut Vec<u8>,
    ) -> Result<(), DropsRule> {
        for (number, made) in chunk.numbers.clone().zip(&chunk.made) {
            let Some((generated, rating)) = made else {
                written.first_missing.get_or_insert(number);
                if !chunk.was_stopped {
                    self.print_gap(number, writer, written.records, bytes);
                    written.records += 1;
                }
                continue;
            };
            let puzzle = generated.puzzle();
            match rating {
                Some(rating) => writer.row(
                    bytes,
                    &[
                        Value::Puzzle(puzzle),
                        Value::Grid(generated.solution()),
                        Value::Integer(puzzle.clue_count() as u64),
                        Value::Decimal(rating.er().into()),
                        Value::Text(rating.level().name()),
                        Value::Text(&self.seed),
                        Value::Integer(number),
                    ],
                ),
                None => writer.puzzle_with_solution(
                    bytes,
                    written.records,
                    puzzle,
                    generated.solution(),
                )?,
            }
            written.records += 1;
            written.puzzles += 1;
        }
        Ok(())
    }

    fn print_gap(&self, number: u64, writer: &Writer, index: u64, bytes: &mut Vec<u8>) {
        if !has_fields(writer) {
            writer.status(bytes, index, Status::GaveUp);
            return;
        }
        let field = |column| match column {
            "seed" => Value::Text(&self.seed),
            "number" => Value::Integer(number),
            "status" => Value::Text(Status::GaveUp.name()),
            _ => Value::Empty,
        };
        writer.row(bytes, &COLUMNS.map(field));
    }

    fn finish(&self, output: Output, written: &Written) -> Result<Exit, Failure> {
        let wanted = self.numbers.end - self.numbers.start;
        if written.puzzles == wanted {
            return output.finish(Exit::Answered);
        }
        let cause = match interrupt::stop_code() {
            Some(_) => "interrupted",
            None if self.options.is_overdue() => "the time limit passed",
            None if self.options.has_timeout() => "the timeout passed",
            None => "a grid had no further puzzle to give",
        };
        let first = written.first_missing.unwrap_or(self.numbers.start + written.puzzles);
        let missing = wanted - written.puzzles;
        // This is the only sign that the output is short, so even a quiet run gives it.
        say(format_args!(
            "{cause}: {missing} of {wanted} puzzles are missing, the first being number {first}"
        ));
        if written.records < wanted || written.puzzles == 0 {
            output.finish_short(written.puzzles)
        } else {
            output.finish(Exit::Unanswered)
        }
    }
}

/// The budget of the options, which also ends a grace period after the run is stopped. Searches
/// poll it all the time, so it also speaks up if the run `is_waiting` for long.
fn budget(options: &Options, is_waiting: Arc<AtomicBool>) -> Budget {
    let run = options.clone();
    let patience_ends = Instant::now() + PATIENCE;
    let first_seen_stopped = OnceLock::new();
    options.budget().stop_when(move || {
        if is_waiting.load(Relaxed)
            && Instant::now() >= patience_ends
            && is_waiting.swap(false, Relaxed)
        {
            note_delay(run.quiet);
        }
        run.is_stopped() && first_seen_stopped.get_or_init(Instant::now).elapsed() >= GRACE_PERIOD
    })
}

fn note_delay(quiet: bool) {
    let message = format!(
        "no puzzle found in {} s: such puzzles may be slow to make, rare or impossible. \
         The search goes on until Ctrl-C or --time-limit",
        PATIENCE.as_secs()
    );
    note(quiet, message);
}
