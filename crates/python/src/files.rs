//! Reading and writing the library's formats. Python opens the files.

use std::io;
use std::sync::Mutex;

use ninefold::format::{Edit, Reader, Rewriter, Writer};
use ninefold_api::read::{ReadOptions, puzzle_of};
use ninefold_api::replacing::loses_nothing;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::errors::{invalid, raise, unsupported};
use crate::kind::PyKind;
use crate::limits::lock;
use crate::options::{self, Keywords};
use crate::puzzle::{PyGenerated, PyPuzzle};

/// A Python function that returns up to so many bytes.
struct Source(Py<PyAny>);

impl io::Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = Python::attach(|py| -> PyResult<usize> {
            let chunk = self.0.bind(py).call1((buffer.len(),))?;
            Ok(chunk.cast::<PyBytes>()?.as_bytes().read(buffer)?)
        });
        read.map_err(io::Error::other)
    }
}

/// A puzzle, whether it may hide rules, and its title, author and rules text if it has any.
type Found = (PyPuzzle, bool, Option<(String, String, String)>);

#[pyclass(frozen, name = "Reader", module = "ninefold._native")]
pub struct PyReader(Mutex<Reader<Source>>);

#[pymethods]
impl PyReader {
    #[new]
    fn new(
        read: Py<PyAny>,
        kind: &PyKind,
        options: Keywords<'_, '_>,
        solutions: bool,
    ) -> PyResult<Self> {
        let reader = options::read::<ReadOptions>(options)?.reader(Source(read), kind.0);
        Ok(Self(Mutex::new(if solutions { reader.prefer_solutions() } else { reader })))
    }

    /// The next puzzle, until the end. After a `ParseError`, reading can go on.
    fn next(&self) -> PyResult<Option<Found>> {
        let Some(record) = lock(&self.0).next().transpose()? else { return Ok(None) };
        let may_hide_rules = record.may_hide_rules();
        let [title, author] = [record.title(), record.author()].map(|it| it.map(str::to_owned));
        let parts = [title, author, record.rules_text()];
        let has_text = parts.iter().any(Option::is_some);
        let own_text = has_text.then(|| parts.map(Option::unwrap_or_default).into());
        Ok(Some((PyPuzzle(puzzle_of(record).map_err(raise)?), may_hide_rules, own_text)))
    }
}

/// Gives back a file's own text, record by record.
#[pyclass(frozen, name = "Copier", module = "ninefold._native")]
pub struct PyCopier(Mutex<(Reader<Source>, Rewriter)>);

#[pymethods]
impl PyCopier {
    #[new]
    fn new(read: Py<PyAny>, kind: &PyKind, options: Keywords<'_, '_>) -> PyResult<Self> {
        let reader = options::read::<ReadOptions>(options)?.reader(Source(read), kind.0);
        Ok(Self(Mutex::new((reader.keep_text(), Rewriter::new([""; 0])))))
    }

    /// The text of the next record, until the end. One that is no puzzle is always kept.
    fn next(&self, keeps: bool) -> PyResult<Option<Vec<u8>>> {
        let (reader, rewriter) = &mut *lock(&self.0);
        let Some(record) = reader.next().transpose()? else { return Ok(None) };
        if let Some(container) = reader.container() {
            return Err(unsupported(format_args!("{container} is read but never written")));
        }
        let edit =
            if keeps || record.puzzle().is_none() { Edit::keep() } else { Edit::leave_out() };
        let mut bytes = Vec::new();
        rewriter.write(&mut bytes, &record, &edit).map_err(unsupported)?;
        Ok(Some(bytes))
    }

    /// The format of the records so far.
    fn format(&self) -> Option<&'static str> {
        lock(&self.0).0.found_format().map(|format| format.name())
    }
}

#[pyclass(frozen, name = "Writer", module = "ninefold._native")]
pub struct PyWriter(Writer);

#[pymethods]
impl PyWriter {
    #[new]
    fn new(format: &str) -> PyResult<Self> {
        Ok(Self(Writer::new(format.parse().map_err(invalid)?).columns(["puzzle"])))
    }

    /// What comes before the first puzzle, and after the last.
    fn ends(&self) -> (Vec<u8>, Vec<u8>) {
        let (mut head, mut tail) = (Vec::new(), Vec::new());
        self.0.begin(&mut head);
        self.0.end(&mut tail);
        (head, tail)
    }

    /// Whether a file holds nothing that would be lost if this writer replaced it.
    fn can_replace(
        &self,
        read: Py<PyAny>,
        kind: &PyKind,
        options: Keywords<'_, '_>,
    ) -> PyResult<bool> {
        let reader = options::read::<ReadOptions>(options)?.reader(Source(read), kind.0);
        Ok(loses_nothing(reader, Some(&self.0))?)
    }

    fn puzzle(&self, index: u64, puzzle: &Bound<'_, PyPuzzle>) -> PyResult<Vec<u8>> {
        let (bare, mut bytes) = (&puzzle.get().0, Vec::new());
        let written = match puzzle.cast::<PyGenerated>() {
            Ok(made) => self.0.puzzle_with_solution(&mut bytes, index, bare, &made.get().0),
            Err(_) => self.0.puzzle(&mut bytes, index, bare, None),
        };
        written.map_err(unsupported)?;
        Ok(bytes)
    }
}
