//! `sudoku scan`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use ninefold::format::{Format, Status, Value, Writer};
use ninefold::run_in_order;
use ninefold_api::reply::json;
use ninefold_api::scan::Scan as Reply;
use ninefold_vision::{Scan as Grid, ScanError};

use crate::chunk_output::has_fields;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::io::output::{Output, refuse_to_overwrite};
use crate::io::source::Source;
use crate::io::{pictures, suffix};
use crate::messages::note;
use crate::options::Options;

#[derive(clap::Args)]
pub struct Scan {
    /// JPEG, PNG or WebP files [default: standard input, also named -]
    #[arg(value_name = "PICTURE")]
    pictures: Vec<PathBuf>,
}

/// One picture on its way through the threads.
#[derive(Default)]
struct Job {
    path: PathBuf,
    /// It is `None` if `--time-limit` passed before the picture was read.
    grids: Option<Result<Grids, Failure>>,
}

type Grids = Vec<Result<Grid, ScanError>>;

impl Scan {
    pub fn run(mut self, options: &Options) -> Result<Exit, Failure> {
        options.refuse_same("scan")?;
        if self.pictures.is_empty() {
            if io::stdin().is_terminal() {
                return Err(Failure::refused("name a picture, as in: sudoku scan photo.jpg"));
            }
            self.pictures.push("-".into());
        }
        for path in self.pictures.iter().filter(|&path| path != Path::new("-")) {
            path.metadata().map_err(|cause| Failure::read(path.display(), cause))?;
            refuse_to_overwrite(options, "scan", path)?;
        }
        let writer =
            options.writer(Format::Line).columns(["file", "puzzle", "digits", "status", "note"]);
        let mut output = Output::open(options, &[])?;
        suffix::note_misfit(options, writer.format());
        output.write_with(|bytes| writer.begin(bytes))?;

        let (total, mut missed) = (self.pictures.len(), 0);
        let mut paths = self.pictures.into_iter();
        let (mut index, mut exit) = (0, Exit::Answered);
        run_in_order(
            options.threads(),
            |job: &mut Job| Ok(paths.next().map(|path| job.path = path).is_some()),
            |job| job.grids = scan(&Source::of_option(&job.path), options),
            |job| {
                let name = Source::of_option(&job.path).name();
                let Some(grids) = job.grids.take().transpose()? else {
                    output.write_with(|bytes| write_gave_up(&writer, bytes, index, &name))?;
                    index += 1;
                    missed += 1;
                    return Ok(());
                };
                pictures::report(&name, &grids, options.quiet);
                let mut bytes = Vec::new();
                for grid in &grids {
                    write(&writer, &mut bytes, index, &name, grid)?;
                    index += 1;
                    exit = if grid.is_ok() { exit } else { Exit::Error };
                }
                output.write(&bytes)
            },
        )?;
        output.write_with(|bytes| writer.end(bytes))?;
        if missed > 0 {
            let message =
                format!("the time limit passed: {missed} of {total} pictures were not read");
            note(options.quiet, message);
            exit = exit.max(Exit::Unanswered);
        }
        output.finish(exit)
    }
}

fn scan(source: &Source, options: &Options) -> Option<Result<Grids, Failure>> {
    if options.is_overdue() {
        return None;
    }
    let grids = source.open(options).and_then(|opened| pictures::scan(opened.bytes));
    match grids.map_err(|cause| source.failure(cause, options)) {
        Err(Failure::OutOfTime { .. }) => None,
        grids => Some(grids),
    }
}

fn write_gave_up(writer: &Writer, out: &mut Vec<u8>, index: u64, file: &str) {
    use Value::{Empty, Text};
    if has_fields(writer) {
        writer.row(out, &[Text(file), Empty, Empty, Text(Status::GaveUp.name()), Empty]);
    } else {
        writer.status(out, index, Status::GaveUp);
    }
}

fn write(
    writer: &Writer,
    out: &mut Vec<u8>,
    index: u64,
    file: &str,
    grid: &Result<Grid, ScanError>,
) -> Result<(), Failure> {
    use Value::{Empty, Puzzle, Text};
    // A line of digits cannot tell 3x2 boxes from the usual 2x3, but a link can.
    let has_tall_boxes = grid.as_ref().is_ok_and(|scan| !Format::Line.can_hold(&scan.puzzle()));
    match (writer.format(), grid) {
        (Format::Jsonl, _) => {
            let fields = json(&Reply::from(grid));
            // Other commands take the boxes from this field.
            let width = if has_tall_boxes { "\"box_width\":2," } else { "" };
            out.extend(format!("{{\"file\":{},{width}{}\n", json(&file), &fields[1..]).bytes());
        }
        (Format::Line, Ok(scan)) if has_tall_boxes => {
            out.extend((scan.digits().to_text() + "\n").bytes());
        }
        (Format::Csv, Ok(scan)) => {
            let (puzzle, digits) = (scan.puzzle(), scan.digits());
            let warnings: Vec<String> = scan.warnings().iter().map(ToString::to_string).collect();
            let note = warnings.join("; ");
            writer.row(out, &[Text(file), Puzzle(&puzzle), Puzzle(&digits), Empty, Text(&note)]);
        }
        (Format::Csv, Err(why)) => {
            let status = Text(Status::Unreadable.name());
            writer.row(out, &[Text(file), Empty, Empty, status, Text(&why.to_string())]);
        }
        (_, Ok(scan)) => writer
            .puzzle(out, index, &scan.digits(), None)
            .map_err(|refusal| Failure::refused(format!("{file}: {refusal}")))?,
        (_, Err(_)) => writer.status(out, index, Status::Unreadable),
    }
    Ok(())
}
