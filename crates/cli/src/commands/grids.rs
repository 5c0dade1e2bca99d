//! `sudoku grids`

use std::ops::Range;

use ninefold::format::{Format, Value, Writer};
use ninefold::{Digit, Impossible, run_in_order};

use crate::args;
use crate::failure::Failure;
use crate::io::output::Output;
use crate::io::progress::Progress;
use crate::options::Options;
use crate::pace::LARGEST_CHUNK;
use crate::report::Exit;

#[derive(clap::Args)]
pub struct Grids {
    /// How many
    #[arg(value_name = "N", value_parser = args::positive, allow_negative_numbers = true)]
    count: u64,
    /// The sequence to take them from [default: a fresh one, reported on standard error]
    #[arg(long, value_name = "S", value_parser = args::number, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The number of the first grid in that sequence
    #[arg(long, value_name = "I", default_value = "0", value_parser = args::number)]
    #[arg(allow_negative_numbers = true)]
    start: u64,
    /// The digit at the top left of every grid
    #[arg(long, value_name = "D", value_parser = args::digit)]
    corner: Option<Digit>,
}

impl Grids {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        let seed = options.seed(self.seed)?;
        let mut grids = ninefold::Grids::new(seed).backend(options.backend).threads(1);
        if let Some(corner) = self.corner {
            grids = grids.corner(corner).map_err(Failure::refused)?;
        }
        let grids = grids.kind(options.kind()).map_err(Failure::refused)?;
        let writer = options.writer(Format::Line).columns(["solution", "seed", "number"]);
        let (format, seed) = (writer.format(), seed.to_string());
        let first = &grids.range(0..1).map_err(Failure::refused)?[0];
        writer.grid(&mut Vec::new(), 0, first).map_err(Failure::refused)?;
        // Other grids take far longer each.
        let chunk =
            if first.geometry().is_classic() { LARGEST_CHUNK } else { 4096 / first.digits().len() };
        let numbers = self.start..self.start.saturating_add(self.count);
        write_numbered(numbers, (grids.length(), chunk), &writer, options, |numbers, bytes| {
            for (number, grid) in numbers.clone().zip(grids.range(numbers)?) {
                if matches!(format, Format::Csv | Format::Jsonl) {
                    writer.row(
                        bytes,
                        &[Value::Grid(&grid), Value::Text(&seed), Value::Integer(number)],
                    );
                } else {
                    let written = writer.grid(bytes, number - self.start, &grid);
                    written.expect("the format held the first grid");
                }
            }
            Ok(())
        })
    }
}

/// Writes the grids with `numbers`, of a sequence that has `length`, on every core and in order.
/// `make` appends the text of up to `chunk_size` of them.
pub fn write_numbered(
    numbers: Range<u64>,
    (length, chunk_size): (u64, usize),
    writer: &Writer,
    options: &Options,
    make: impl Fn(Range<u64>, &mut Vec<u8>) -> Result<(), Impossible> + Sync,
) -> Result<Exit, Failure> {
    if numbers.end > length {
        return Err(Failure::refused(format!(
            "the sequence has only {length} grids, numbered from 0"
        )));
    }
    let mut output = Output::open(options, &[])?;
    let (wanted, mut next, mut written) = (numbers.end - numbers.start, numbers.start, 0);
    let progress = Progress::start(options.quiet, move || Some(wanted));
    output.write_with(|bytes| writer.begin(bytes))?;
    run_in_order(
        options.threads(),
        |(chunk, _): &mut (Range<u64>, Vec<u8>)| {
            *chunk = next..numbers.end.min(next + chunk_size as u64);
            next = chunk.end;
            Ok(!chunk.is_empty() && !options.is_overdue())
        },
        |(chunk, bytes)| {
            bytes.clear();
            make(chunk.clone(), bytes).expect("the range was checked against the length");
        },
        |(chunk, bytes)| {
            written += chunk.end - chunk.start;
            progress.update(written, written);
            output.write(bytes)
        },
    )?;
    drop(progress);
    output.write_with(|bytes| writer.end(bytes))?;
    if written < wanted {
        options.note(format_args!(
            "the time limit passed: {} of {wanted} grids are missing",
            wanted - written
        ));
    }
    output.finish(if written < wanted { Exit::Unanswered } else { Exit::Answered })
}
