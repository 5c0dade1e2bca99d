//! `sudoku generate`

use std::fs::File;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::format::{Format, Reader};
use ninefold::rules::Variant;
use ninefold::{Cell, Generator, Geometry, Puzzle, Symmetry};

use crate::criteria::CriteriaArgs;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::generate_run::{COLUMNS, GenerateRun};
use crate::io::output::refuse_to_overwrite;
use crate::numbering::Numbering;
use crate::options::Options;
use crate::values;

#[derive(clap::Args)]
pub struct Generate {
    /// How many
    #[arg(value_name = "N", default_value = "1", value_parser = values::positive)]
    #[arg(allow_negative_numbers = true)]
    count: u64,
    #[command(flatten)]
    numbering: Numbering,
    #[command(flatten)]
    criteria: CriteriaArgs,
    /// The symmetry of the clues' places
    #[arg(long, value_name = "NAME", default_value = "none", value_parser = symmetry())]
    #[arg(ignore_case = true)]
    symmetry: Symmetry,
    /// Put clues exactly where FILE has a digit, an x or a #
    #[arg(long, value_name = "FILE")]
    pattern: Option<PathBuf>,
    /// Every clue is needed, even with --symmetry, --clues, --pattern or a low --level
    #[arg(long)]
    minimal: bool,
}

fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::ALL.iter().map(|symmetry| symmetry.name()))
        .try_map(|name| name.parse::<Symmetry>())
}

impl Generate {
    pub fn run(self, options: &Options) -> Result<Exit, Failure> {
        let kind = options.kind();
        if let Some(file) = &self.pattern {
            refuse_to_overwrite(options, "--pattern", file)?;
        }
        let pattern = self.pattern.as_deref().map(read_pattern).transpose()?;
        let generator_for = |seed| {
            let criteria = self.criteria.criteria().minimal(self.minimal);
            let generator =
                Generator::new(seed).kind(kind).criteria(criteria).symmetry(self.symmetry);
            match &pattern {
                Some(cells) => generator.pattern(cells.clone()),
                None => generator,
            }
        };
        let empty = |it: Geometry| Puzzle::new(&it, &vec![0; it.cells().len()]).ok();
        // Regions and cages are drawn for each puzzle, so the kind's geometry does not show them.
        let fits_a_line = kind.variants().all(|it| it == Variant::Samurai)
            && kind.geometry().ok().and_then(empty).is_some_and(|it| Format::Line.can_hold(&it));
        let writer = options
            .writer(if fits_a_line { Format::Line } else { Format::Fpuzzles })
            .columns(COLUMNS);
        GenerateRun::new(
            generator_for,
            self.numbering.seed,
            self.numbering.numbers(self.count),
            options,
        )?
        .write(&writer)
    }
}

fn read_pattern(path: &Path) -> Result<Vec<Cell>, Failure> {
    let read = match path.to_str() {
        Some("-") => Reader::new(std::io::stdin()).read_pattern(),
        _ => File::open(path).and_then(|file| Reader::new(file).read_pattern()),
    };
    let pattern = read.map_err(|cause| Failure::read(path.display(), cause))?;
    pattern.map_err(|error| Failure::refused(format!("{}, {error}", path.display())))
}
