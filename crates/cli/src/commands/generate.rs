//! `sudoku generate`

use std::path::{Path, PathBuf};

use ninefold::format::{Format, Reader};
use ninefold::rate::Rater;
use ninefold::rules::Kind;
use ninefold::{Cell, Puzzle};
use ninefold_api::generate::{GenerateOptions, Pattern};

use crate::exit::Exit;
use crate::failure::Failure;
use crate::flags::Flags;
use crate::generate_run::{COLUMNS, GenerateRun};
use crate::io::output::refuse_to_overwrite;
use crate::io::source::Source;
use crate::messages::note;
use crate::options::Options;
use crate::values;

#[derive(clap::Args)]
pub struct Generate {
    /// How many
    #[arg(value_name = "N", default_value = "1", value_parser = values::positive)]
    #[arg(allow_negative_numbers = true)]
    count: u64,
    #[command(flatten)]
    request: Flags<GenerateOptions>,
    /// Put clues exactly where FILE has a digit, an x or a #
    #[arg(long, value_name = "FILE")]
    pattern: Option<PathBuf>,
}

impl Generate {
    pub fn run(mut self, options: &Options) -> Result<Exit, Failure> {
        options.refuse_same("generate")?;
        if let Some(file) = &self.pattern {
            refuse_to_overwrite(options, "--pattern", file)?;
            self.request.pattern = Some(Pattern(read_pattern(file, options)?));
        }
        let kind = options.kind();
        let format = if fits_a_line(kind) { Format::Line } else { Format::Fpuzzles };
        let GenerateOptions { sequence, criteria, .. } = &*self.request;
        let generator_for = |seed| self.request.generator(kind, seed);
        let rater = Rater::new().edition(criteria.edition.edition());
        let run = GenerateRun::new(
            generator_for,
            sequence.seed(),
            sequence.numbers(self.count),
            options,
        )?;
        if let Some(caveat) = self.request.caveat(kind) {
            note(options.quiet, caveat);
        }
        run.write(&options.writer(format).columns(COLUMNS), &rater)
    }
}

/// Whether a line of cells says everything about a puzzle of this kind.
fn fits_a_line(kind: Kind) -> bool {
    let Ok(geometry) = kind.geometry() else { return false };
    let empty = Puzzle::new(&geometry, &vec![0; geometry.cells().len()]);
    kind.has_fixed_geometry() && empty.is_ok_and(|empty| Format::Line.can_hold(&empty))
}

fn read_pattern(path: &Path, options: &Options) -> Result<Vec<Cell>, Failure> {
    let source = Source::of_option(path);
    let read = source.open(options).and_then(|opened| Reader::new(opened.bytes).read_pattern());
    let pattern = read.map_err(|cause| source.failure(cause, options))?;
    pattern.map_err(|error| Failure::refused(format!("{}, {error}", path.display())))
}
