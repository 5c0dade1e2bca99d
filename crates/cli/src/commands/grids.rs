//! `sudoku grids`

use std::ops::Range;

use ninefold::format::{Format, Value, Writer};
use ninefold::{NotGenerated, run_in_order};
use ninefold_api::grids::GridsOptions;

use crate::chunk_output::has_fields;
use crate::chunk_size::LARGEST_CHUNK;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::flags::Flags;
use crate::io::interrupt;
use crate::io::output::Output;
use crate::io::progress::Progress;
use crate::io::suffix;
use crate::messages::say;
use crate::options::Options;
use crate::seed;
use crate::values;

#[derive(clap::Args)]
pub struct Grids {
    /// How many
    #[arg(value_name = "N", value_parser = values::positive, allow_negative_numbers = true)]
    count: u64,
    #[command(flatten)]
    request: Flags<GridsOptions>,
}

impl Grids {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        let seed = seed::given_or_random(self.request.sequence.seed(), options.quiet)?;
        let run = options.clone();
        let budget = options.budget().stop_when(move || run.is_stopped());
        let all = ninefold::Grids::new(seed).backend(options.backend).budget(budget).threads(1);
        let grids = self.request.select(all, options.kind(), self.count)?;
        options.refuse_same("grids")?;
        let writer = options.writer(Format::Line).columns(["solution", "seed", "number"]);
        let seed = seed.to_string();
        let geometry = options.kind().geometry().map_err(Failure::refused)?;
        // Other kinds of grid take far longer each, so their chunks are smaller.
        let chunk_size =
            if geometry.is_classic() { LARGEST_CHUNK } else { 4096 / geometry.cells().len() };
        let numbers = self.request.sequence.numbers(self.count);
        let start = numbers.start;
        write_numbered(numbers, chunk_size, &writer, options, |numbers, bytes| {
            for (number, grid) in numbers.clone().zip(grids.range(numbers)?) {
                if has_fields(&writer) {
                    writer.row(
                        bytes,
                        &[Value::Grid(&grid), Value::Text(&seed), Value::Integer(number)],
                    );
                } else {
                    writer.grid(bytes, number - start, &grid).map_err(Failure::refused)?;
                }
            }
            Ok(())
        })
    }
}

/// What ends a run of grids early.
pub enum Halt {
    /// By a time limit or a signal.
    Stopped,
    Failed(Failure),
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<NotGenerated> for Halt {
    fn from(why: NotGenerated) -> Self {
        if why == NotGenerated::GaveUp { Self::Stopped } else { Failure::refused(why).into() }
    }
}

#[derive(Default)]
struct Chunk {
    numbers: Range<u64>,
    bytes: Vec<u8>,
    halt: Option<Halt>,
}

/// Makes the grids with these `numbers` in parallel, and writes them in order. Each call of
/// `make` appends the text of up to `chunk_size` of them.
pub fn write_numbered(
    numbers: Range<u64>,
    chunk_size: usize,
    writer: &Writer,
    options: &Options,
    make: impl Fn(Range<u64>, &mut Vec<u8>) -> Result<(), Halt> + Sync,
) -> Result<Exit, Failure> {
    // What has gone to standard output is safe already.
    if options.output.is_some() {
        interrupt::enable_graceful_stop();
    }
    let mut output = Output::open(options, &[])?;
    suffix::note_misfit(options, writer.format());
    let wanted = numbers.end - numbers.start;
    let mut next = numbers.start;
    let mut written = 0;
    let progress = Progress::start(options.quiet, move || Some(wanted));
    output.write_with(|bytes| writer.begin(bytes))?;
    let ended = run_in_order(
        options.threads(),
        |chunk: &mut Chunk| {
            chunk.numbers = next..numbers.end.min(next + chunk_size as u64);
            next = chunk.numbers.end;
            Ok(!chunk.numbers.is_empty() && !options.is_stopped())
        },
        |Chunk { numbers, bytes, halt }| {
            bytes.clear();
            *halt = make(numbers.clone(), bytes).err();
        },
        |Chunk { numbers, bytes, halt }| {
            if let Some(halt) = halt.take() {
                return Err(halt);
            }
            written += numbers.end - numbers.start;
            progress.update(written, written);
            Ok(output.write(bytes)?)
        },
    );
    drop(progress);
    if let Err(Halt::Failed(failure)) = ended {
        return Err(failure);
    }
    output.write_with(|bytes| writer.end(bytes))?;
    if written == wanted {
        return output.finish(Exit::Answered);
    }
    let cause =
        if interrupt::stop_code().is_some() { "interrupted" } else { "the time limit passed" };
    let (missing, first) = (wanted - written, numbers.start + written);
    // This is the only sign that the output is short, so even a quiet run gives it.
    say(format_args!(
        "{cause}: {missing} of {wanted} grids are missing, the first being number {first}"
    ));
    output.finish_short(written)
}
