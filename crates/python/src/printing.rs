//! Sheets, books and figures.

use std::path::PathBuf;

use ninefold::{Budget, Puzzle};
use ninefold_api::print::plan::Plan;
use ninefold_api::print::{FigureOptions, PrintOptions, Target, fonts, item};
use ninefold_api::status::Unanswered;
use ninefold_print::{Document, Figure, Item, PrintError, Printed, Printer, Section, Warning};
use pyo3::prelude::*;

use crate::errors::{invalid, raise, with_status};
use crate::limits::Limits;
use crate::options::{self, Keywords};
use crate::puzzle::PyPuzzle;

/// Refused puzzles that an exception names.
const NAMED_REFUSALS: usize = 5;

#[pyclass(frozen, name = "Printer", module = "ninefold._native")]
pub struct PyPrinter {
    printer: Printer,
    sections: Vec<Section>,
    /// Figures are PNG if there is one, and otherwise SVG.
    dpi: Option<u16>,
    /// What gathering a plan's puzzles had to say.
    warnings: Vec<String>,
}

/// A puzzle's own title, author and rules text.
#[derive(FromPyObject)]
enum OwnText {
    /// The text that the puzzle was read from, which may be empty.
    Source(String),
    Parts(String, String, String),
}

impl OwnText {
    fn beside(&self, puzzle: Puzzle) -> Item {
        match self {
            Self::Source(text) => item(puzzle, text),
            Self::Parts(title, author, rules) => {
                Item::from(puzzle).title(title).author(author).rules_text(rules)
            }
        }
    }
}

/// What was printed, and the warnings.
type Output<T> = PyResult<(T, Vec<String>)>;
/// A file, and perhaps a second that goes with it.
type Files = (Vec<u8>, Option<Vec<u8>>);

impl PyPrinter {
    fn not_printed(&self, error: PrintError) -> PyErr {
        let refusals = match error {
            PrintError::Refused(refusals) => refusals,
            PrintError::MissingGlyph { .. } => {
                return invalid(format!(
                    "{error}; {}",
                    fonts::advice(&self.printer, &self.sections)
                ));
            }
            _ => return invalid(error),
        };
        let named = Vec::from_iter(refusals.iter().take(NAMED_REFUSALS).map(ToString::to_string));
        let message = format!("nothing was printed: {}", named.join("; "));
        match refusals.first() {
            Some(first) => with_status(first.status(), message),
            None => invalid(message),
        }
    }

    fn print<T: Send>(
        &self,
        py: Python<'_>,
        limits: Limits,
        lay_out: impl Fn(&Printer, &[Section]) -> Result<Printed<T>, PrintError> + Sync,
    ) -> Output<T> {
        let printer = self.printer.clone().threads(limits.threads());
        let printed =
            limits.run(py, |budget| lay_out(&printer.clone().budget(budget), &self.sections));
        let Printed { output, warnings, .. } = printed?.map_err(|it| self.not_printed(it))?;
        Ok((output, [self.warnings.clone(), Warning::summarize(&warnings)].concat()))
    }
}

fn with_font(printer: Printer, font: Option<Vec<u8>>) -> Printer {
    match font {
        Some(font) => printer.font(font),
        None => printer,
    }
}

fn files<T: Into<Vec<u8>>>(figures: Vec<Figure<T>>) -> Vec<Files> {
    figures.into_iter().map(|it| (it.puzzle.into(), it.answer.map(Into::into))).collect()
}

#[pymethods]
impl PyPrinter {
    /// `suffix` is that of the file to be written. A folder has none.
    #[new]
    fn new(
        puzzles: Vec<(PyRef<'_, PyPuzzle>, OwnText)>,
        suffix: Option<&str>,
        options: Keywords<'_, '_>,
        font: Option<Vec<u8>>,
    ) -> PyResult<Self> {
        let target = match suffix {
            None => Target::Folder,
            Some(".svg") => Target::Svg,
            Some(".png") => Target::Png,
            Some(_) => Target::Pdf,
        };
        let (own, figure) = options::read::<(PrintOptions, FigureOptions)>(options)?;
        let printer = own.printer(target).and_then(|printer| figure.apply(printer, target));
        let items = puzzles.iter().map(|(puzzle, text)| text.beside(puzzle.0.clone()));
        Ok(Self {
            printer: with_font(printer.map_err(raise)?, font),
            sections: vec![Section::new(items)],
            dpi: figure.png_dpi(target),
            warnings: Vec::new(),
        })
    }

    /// Reads a plan and gathers its puzzles. `book` and `cover` are the files to be written.
    #[staticmethod]
    fn of_plan(
        py: Python<'_>,
        path: PathBuf,
        book: PathBuf,
        cover: Option<PathBuf>,
        options: Keywords<'_, '_>,
        font: Option<Vec<u8>>,
        limits: Limits,
    ) -> PyResult<Self> {
        let plan = Plan::read(&path, options::read(options)?).map_err(raise)?;
        plan.refuse_to_replace([&*book].into_iter().chain(cover.as_deref())).map_err(raise)?;
        let printer = plan.printer(cover.is_some()).map_err(raise)?;
        let printer = with_font(printer, font);
        let outline = Self { printer, sections: plan.outline(), dpi: None, warnings: Vec::new() };
        outline.printer.check(&outline.sections).map_err(|error| outline.not_printed(error))?;
        let gather = |budget: Budget| plan.gather(&budget, limits.threads());
        let gathered = limits.run(py, gather)?.map_err(raise)?;
        Ok(Self { sections: gathered.sections, warnings: gathered.warnings, ..outline })
    }

    /// The PDF, and that of its cover.
    fn pdf(&self, py: Python<'_>, limits: Limits) -> Output<Files> {
        let (Document { pdf, cover, .. }, warnings) = self.print(py, limits, Printer::document)?;
        Ok(((pdf, cover), warnings))
    }

    /// The picture of each puzzle and of its answer.
    fn figures(&self, py: Python<'_>, limits: Limits) -> Output<Vec<Files>> {
        if let Some(dpi) = self.dpi {
            let (figures, warnings) =
                self.print(py, limits, |it, sections| it.png(sections, dpi))?;
            return Ok((files(figures), warnings));
        }
        let (figures, warnings) = self.print(py, limits, Printer::svg)?;
        Ok((files(figures), warnings))
    }
}
