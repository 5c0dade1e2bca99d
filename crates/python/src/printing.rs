//! Sheets, books and figures.

use ninefold::Puzzle;
use ninefold_api::print::{PrintOptions, Target};
use ninefold_api::status::Unanswered;
use ninefold_print::{PrintError, Printed, Printer};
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
    puzzles: Vec<Puzzle>,
}

/// What was printed, and the warnings.
type Output<T> = PyResult<(T, Vec<String>)>;

fn not_printed(error: PrintError) -> PyErr {
    let PrintError::Refused(refusals) = error else { return invalid(error) };
    let named = Vec::from_iter(refusals.iter().take(NAMED_REFUSALS).map(ToString::to_string));
    let message = format!("nothing was printed: {}", named.join("; "));
    match refusals.first() {
        Some(first) => with_status(first.status(), message),
        None => invalid(message),
    }
}

impl PyPrinter {
    fn print<T: Send>(
        &self,
        py: Python<'_>,
        limits: Limits,
        lay_out: fn(&Printer, &[Puzzle]) -> Result<Printed<T>, PrintError>,
    ) -> Output<T> {
        let printer = self.printer.clone().threads(limits.threads());
        let printed =
            limits.run(py, |budget| lay_out(&printer.clone().budget(budget), &self.puzzles));
        let Printed { output, warnings, .. } = printed?.map_err(not_printed)?;
        Ok((output, warnings.iter().map(ToString::to_string).collect()))
    }
}

#[pymethods]
impl PyPrinter {
    /// `suffix` is that of the file to be written. A folder has none.
    #[new]
    fn new(
        puzzles: Vec<PyRef<'_, PyPuzzle>>,
        suffix: Option<&str>,
        options: Keywords<'_, '_>,
        font: Option<Vec<u8>>,
    ) -> PyResult<Self> {
        let target = match suffix {
            None => Target::Folder,
            Some(".svg") => Target::Svg,
            Some(_) => Target::Pdf,
        };
        let mut printer = options::read::<PrintOptions>(options)?.printer(target).map_err(raise)?;
        if let Some(font) = font {
            printer = printer.font(font);
        }
        Ok(Self { printer, puzzles: puzzles.iter().map(|puzzle| puzzle.0.clone()).collect() })
    }

    fn pdf(&self, py: Python<'_>, limits: Limits) -> Output<Vec<u8>> {
        self.print(py, limits, Printer::pdf)
    }

    /// The SVG of each puzzle and of its answer.
    fn figures(&self, py: Python<'_>, limits: Limits) -> Output<Vec<(String, Option<String>)>> {
        let (figures, warnings) = self.print(py, limits, Printer::figures)?;
        Ok((figures.into_iter().map(|figure| (figure.puzzle, figure.answer)).collect(), warnings))
    }
}
