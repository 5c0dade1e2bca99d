//! `sudoku print`

mod destination;

use std::ffi::OsString;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use ninefold::format::{Content, Status, Symbols};
use ninefold_api::options::Options as _;
use ninefold_api::print::plan::Plan;
use ninefold_api::print::{FigureOptions, PrintOptions, Target, fonts};
use ninefold_api::status::Unanswered;
use ninefold_print::{Cover, Fault, Figure, Item, PrintError, Printed, Printer, Section, Warning};

use self::destination::{Destination, has_ending, write, write_folder};
use crate::chunk_size::LARGEST_CHUNK;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::flags::Flags;
use crate::io::input::{Input, Inputs, Wanted};
use crate::io::output::Output;
use crate::io::progress::Progress;
use crate::malloc_tuning;
use crate::messages::{note, say};
use crate::options::Options;
use crate::report::{Diagnostics, Report};

#[derive(clap::Args)]
pub struct Print {
    #[command(flatten)]
    inputs: Inputs,
    /// Print the book that this TOML file describes. Flags take the place of its options
    #[arg(long, value_name = "FILE", conflicts_with = "arguments")]
    plan: Option<PathBuf>,
    /// Also write the book's wrap-around cover to this PDF file
    #[arg(long, value_name = "FILE")]
    cover: Option<PathBuf>,
    /// Use this TrueType or OpenType font
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// Use the wording in this Fluent file in place of the language's own
    #[arg(long, value_name = "FILE")]
    messages: Option<PathBuf>,
    #[command(flatten)]
    request: Flags<PrintOptions>,
    #[command(flatten)]
    figure: Flags<FigureOptions>,
    /// Leave the answers out of a PDF
    #[arg(long, conflicts_with = "answers")]
    no_answers: bool,
    /// Leave out each puzzle's own title, author and rules text
    #[arg(long, conflicts_with = "own-text")]
    no_own_text: bool,
    /// Leave out a book's page on how to play
    #[arg(long, conflicts_with = "how-to-play")]
    no_how_to_play: bool,
    /// Leave bookmarks and metadata out of a PDF, as some printers ask
    #[arg(long, conflicts_with = "bookmarks")]
    no_bookmarks: bool,
    /// Make a picture of the grid alone
    #[arg(long, conflicts_with = "caption")]
    no_caption: bool,
}

/// A printer with its puzzles, and where the result goes.
struct Job<'a> {
    printer: Printer,
    sections: Vec<Section>,
    /// Where each puzzle came from.
    places: Vec<String>,
    destination: Destination<'a>,
}

impl Print {
    pub fn run(mut self, options: &Options) -> Result<Exit, Failure> {
        self.complete_request(options)?;
        let target = destination::target(options)?;
        let mut report = Report::new(options.quiet);
        let job = match self.plan.clone() {
            Some(plan) => self.job_of_plan(&plan, target, options)?,
            None => self.job_of_input(target, options, &mut report)?,
        };
        if report.exit() != Exit::Answered {
            let is_plan = |input: &OsString| has_ending(Path::new(input), "toml");
            if self.inputs.arguments.iter().any(is_plan) {
                say("a book's plan is given as --plan FILE");
            }
            return Ok(nothing_written(&report));
        }
        let Job { printer, sections, places, destination } = job;
        malloc_tuning::release_large_blocks();
        let total = places.len() as u64;
        let progress = Progress::start(options.quiet, move || Some(total));
        let printer = printer.progress(move |done| progress.update(done as u64, done as u64));
        match print(&printer, &sections, destination, self.figure.png_dpi(target.1)) {
            Ok(written) => warn(&Warning::summarize(&written?), options),
            Err(PrintError::Refused(refusals)) => {
                let mut diagnostics = Diagnostics::default();
                let are_drafts = refusals.iter().all(|it| it.fault == Fault::NotUnique);
                for refusal in refusals {
                    let place = &places[refusal.puzzle - 1];
                    diagnostics.add(refusal.status().into(), || format!("{place}: {refusal}"));
                }
                report.add(0, diagnostics);
                if are_drafts {
                    say("--drafts prints a puzzle with several solutions too");
                }
                return Ok(nothing_written(&report));
            }
            Err(error) => {
                return Err(match error.puzzle() {
                    Some(puzzle) => Failure::refused(format!("{}: {error}", places[puzzle - 1])),
                    None => self.explain(&error, &printer, &sections),
                });
            }
        }
        Ok(Exit::Answered)
    }

    /// Moves what the command's own flags say into the request.
    fn complete_request(&mut self, options: &Options) -> Result<(), Failure> {
        let request = &mut *self.request;
        for (is_off, option) in [
            (self.no_answers, &mut request.answers),
            (self.no_own_text, &mut request.own_text),
            (self.no_how_to_play, &mut request.how_to_play),
            (self.no_bookmarks, &mut request.bookmarks),
            (self.no_caption, &mut self.figure.caption),
        ] {
            if is_off {
                *option = Some(false);
            }
        }
        if let Some(symbols) = options.input.symbols {
            request.alphabet.get_or_insert(symbols.into());
        }
        if let Some(path) = &self.messages {
            let name = path.display();
            let text = fs::read_to_string(path).map_err(|cause| Failure::read(&name, cause))?;
            let refuse = |why| Failure::refused(format!("{name}, {why}"));
            request.set("messages", &text.into()).map_err(refuse)?;
        }
        Ok(())
    }

    fn job_of_plan<'a>(
        &mut self,
        path: &Path,
        target: (&'a Path, Target),
        options: &Options,
    ) -> Result<Job<'a>, Failure> {
        if target.1 != Target::Pdf {
            return Err(Failure::refused("a plan needs -o FILE.pdf"));
        }
        if *options.kind != Default::default() {
            return Err(Failure::refused(
                "with a plan, each section has its own size, box and variant",
            ));
        }
        let plan = Plan::read(path, (*self.request).clone())?;
        plan.refuse_to_replace([target.0].into_iter().chain(self.cover.as_deref()))?;
        let printer = plan.printer(self.cover.is_some())?;
        let printer = self.equip(printer, target.1, options)?;
        // From here on, the font's path only names it in messages.
        self.font = self.font.take().or(plan.font().map(Path::to_owned));
        let outline = plan.outline();
        printer.check(&outline).map_err(|error| self.explain(&error, &printer, &outline))?;
        let destination = Destination::open(target, self.cover.as_deref(), &[])?;
        let gathered = plan.gather(&options.budget(), threads(options))?;
        warn(&gathered.warnings, options);
        if plan.has_cover() && self.cover.is_none() {
            note(options.quiet, "the plan has a cover, which --cover FILE.pdf would write");
        }
        Ok(Job { printer, sections: gathered.sections, places: gathered.places, destination })
    }

    fn job_of_input<'a>(
        &self,
        target: (&'a Path, Target),
        options: &Options,
        report: &mut Report,
    ) -> Result<Job<'a>, Failure> {
        let mut printer = self.equip(self.request.printer(target.1)?, target.1, options)?;
        if self.cover.is_some() {
            if self.request.book != Some(true) {
                return Err(Failure::refused("--cover needs --book or --plan"));
            }
            printer = printer.cover(Cover::new());
        }
        // The input may take long to come. SVG leaves fonts to the program that opens it.
        if target.1 == Target::Pdf || self.figure.png_dpi(target.1).is_some() {
            printer.check(&[]).map_err(|error| self.explain(&error, &printer, &[]))?;
        }
        // Letters are recognised without the flag, so it can ask for them on the page alone.
        let mut reading = options.clone();
        reading.input.symbols.take_if(|symbols| *symbols == Symbols::Letters);
        let mut input = Input::open(&self.inputs, Wanted::Everything, &reading)?;
        input.require_puzzles()?;
        let destination = Destination::open(target, self.cover.as_deref(), &[&input])?;
        let (items, places) = read(&mut input, report)?;
        let count = items.len();
        if matches!(destination, Destination::Picture(_)) && count > 1 {
            let file = if target.1 == Target::Svg { "an SVG" } else { "a PNG" };
            return Err(Failure::refused(format!(
                "{file} file holds one puzzle, and there are {count}: give -o FOLDER/ or -o FILE.pdf"
            )));
        }
        Ok(Job { printer, sections: vec![Section::new(items)], places, destination })
    }

    /// Adds the options of figures, the limits and the font.
    fn equip(
        &self,
        printer: Printer,
        target: Target,
        options: &Options,
    ) -> Result<Printer, Failure> {
        let printer = self.figure.apply(printer, target)?;
        let printer =
            printer.budget(options.budget()).backend(options.backend).threads(threads(options));
        let Some(font) = &self.font else { return Ok(printer) };
        Ok(printer.font(fs::read(font).map_err(|cause| Failure::read(font.display(), cause))?))
    }

    fn explain(&self, error: &PrintError, printer: &Printer, sections: &[Section]) -> Failure {
        Failure::refused(match (error, &self.font) {
            (PrintError::Font(_), Some(font)) => format!("{}: {error}", font.display()),
            (PrintError::MissingGlyph { .. }, _) => {
                format!("{error} with --font FILE; {}", fonts::advice(printer, sections))
            }
            _ => error.to_string(),
        })
    }
}

fn threads(options: &Options) -> usize {
    options.threads().map_or(0, NonZeroUsize::get)
}

/// The warnings, once the files are written.
type Written = Result<Vec<Warning>, Failure>;

/// Figures are PNG if there is a `dpi`.
fn print(
    printer: &Printer,
    sections: &[Section],
    destination: Destination<'_>,
    dpi: Option<u16>,
) -> Result<Written, PrintError> {
    Ok(match (destination, dpi) {
        (Destination::Pdf { book, cover }, _) => {
            let Printed { output, warnings, .. } = printer.document(sections)?;
            let mut files = [(book, output.pdf)].into_iter().chain(cover.zip(output.cover));
            files.try_for_each(|(file, pdf)| write(file, &pdf)).map(|()| warnings)
        }
        (Destination::Picture(file), Some(dpi)) => write_picture(file, printer.png(sections, dpi)?),
        (Destination::Picture(file), None) => write_picture(file, printer.svg(sections)?),
        (Destination::Folder(folder), Some(dpi)) => {
            let printed = printer.png(sections, dpi)?;
            write_folder(folder, &printed.output, "png").map(|()| printed.warnings)
        }
        (Destination::Folder(folder), None) => {
            let printed = printer.svg(sections)?;
            write_folder(folder, &printed.output, "svg").map(|()| printed.warnings)
        }
    })
}

fn write_picture(file: Output, printed: Printed<Vec<Figure<impl AsRef<[u8]>>>>) -> Written {
    write(file, printed.output[0].puzzle.as_ref()).map(|()| printed.warnings)
}

/// The puzzles of the input, and where each was.
fn read(input: &mut Input<'_>, report: &mut Report) -> Result<(Vec<Item>, Vec<String>), Failure> {
    let (mut items, mut places) = (Vec::new(), Vec::new());
    let mut records = Vec::new();
    let mut number = 0;
    let mut diagnostics = Diagnostics::default();
    while input.read(&mut records, LARGEST_CHUNK)? > 0 {
        for record in records.drain(..) {
            number += 1;
            let place = format!("{}, line {}", input.name(), record.line());
            items.extend(Item::from_record(&record));
            match record.into_content() {
                Content::Puzzle(_) => places.push(place),
                Content::Status(status) => diagnostics.add(status.into(), || {
                    format!("{place}: puzzle {number} is missing: {status}")
                }),
                Content::Error(error) => diagnostics.add(Status::Unreadable.into(), || {
                    format!("{}, {error} (puzzle {number})", input.name())
                }),
            }
        }
    }
    if input.was_cut_short() {
        let message = || format!("{}: the time limit passed before its end", input.name());
        diagnostics.add(Status::GaveUp.into(), message);
    }
    report.add(number, diagnostics);
    Ok((items, places))
}

fn warn(warnings: &[String], options: &Options) {
    for warning in warnings {
        note(options.quiet, format_args!("warning: {warning}"));
    }
}

fn nothing_written(report: &Report) -> Exit {
    report.print_totals();
    say("nothing was printed: every puzzle must have exactly one solution");
    report.exit()
}
