//! Sheets, books and figures.

use ninefold::Puzzle;
use ninefold_print::{Fault, PrintError, Printed, Printer};
use pyo3::prelude::*;

use crate::errors::{GaveUp, NoSolution, NotUnique, invalid};
use crate::limits::Limits;
use crate::puzzle::PyPuzzle;

/// Refused puzzles that an exception names.
const NAMED_REFUSALS: usize = 5;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Style {
    paper: String,
    per_page: usize,
    book: bool,
    title: String,
    author: String,
    answers: bool,
    large_print: bool,
    marks: bool,
    font: Option<Vec<u8>>,
}

#[pyclass(frozen, name = "Printer", module = "ninefold._native")]
pub struct PyPrinter {
    printer: Printer,
    puzzles: Vec<Puzzle>,
}

/// What was printed, and the warnings.
type Output<T> = PyResult<(T, Vec<String>)>;

fn raise(error: PrintError) -> PyErr {
    let PrintError::Refused(refusals) = error else { return invalid(error) };
    let named = Vec::from_iter(refusals.iter().take(NAMED_REFUSALS).map(ToString::to_string));
    let message = format!("nothing was printed: {}", named.join("; "));
    match refusals.first().map(|refusal| refusal.fault) {
        Some(Fault::NoSolution) => NoSolution::new_err(message),
        Some(Fault::NotUnique) => NotUnique::new_err(message),
        _ => GaveUp::new_err(message),
    }
}

impl PyPrinter {
    fn print<T: Send>(
        &self,
        py: Python<'_>,
        limits: Limits,
        press: fn(&Printer, &[Puzzle]) -> Result<Printed<T>, PrintError>,
    ) -> Output<T> {
        let printer = self.printer.clone().threads(limits.threads());
        let printed =
            limits.run(py, |budget| press(&printer.clone().budget(budget), &self.puzzles));
        let Printed { output, warnings, .. } = printed?.map_err(raise)?;
        Ok((output, warnings.iter().map(ToString::to_string).collect()))
    }
}

#[pymethods]
impl PyPrinter {
    #[new]
    fn new(puzzles: Vec<PyRef<'_, PyPuzzle>>, style: Style) -> PyResult<Self> {
        let printer = Printer::new()
            .paper(style.paper.parse().map_err(invalid)?)
            .per_page(style.per_page)
            .book(style.book)
            .title(&style.title)
            .author(&style.author)
            .answers(style.answers)
            .large_print(style.large_print)
            .marks(style.marks);
        let printer = style.font.into_iter().fold(printer, Printer::font);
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
