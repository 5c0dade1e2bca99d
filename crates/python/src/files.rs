//! Reading and writing the library's formats. Python opens the files.

use std::io;
use std::sync::Mutex;

use ninefold::format::{Reader, Writer};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::errors::{invalid, unsupported};
use crate::kind::PyKind;
use crate::limits::lock;
use crate::puzzle::{PyPuzzle, puzzle_of};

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

#[pyclass(frozen, name = "Reader", module = "ninefold._native")]
pub struct PyReader(Mutex<Reader<Source>>);

#[pymethods]
impl PyReader {
    #[new]
    fn new(
        read: Py<PyAny>,
        kind: &PyKind,
        format: Option<&str>,
        symbols: Option<&str>,
        solutions: bool,
    ) -> PyResult<Self> {
        let mut reader = Reader::new(Source(read)).kind(kind.0);
        if let Some(name) = format {
            reader = reader.format(name.parse().map_err(invalid)?);
        }
        if let Some(name) = symbols {
            reader = reader.symbols(name.parse().map_err(invalid)?);
        }
        Ok(Self(Mutex::new(if solutions {
            reader.prefer_solutions()
        } else {
            reader.skip_notes()
        })))
    }

    /// The next puzzle, until the end. After a `ParseError`, reading can go on.
    fn next(&self) -> PyResult<Option<PyPuzzle>> {
        let record = lock(&self.0).next().transpose()?;
        record.map(|record| puzzle_of(record).map(PyPuzzle)).transpose()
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

    fn puzzle(&self, index: u64, puzzle: &PyPuzzle) -> PyResult<Vec<u8>> {
        let mut bytes = Vec::new();
        self.0.puzzle(&mut bytes, index, &puzzle.0, None).map_err(unsupported)?;
        Ok(bytes)
    }
}
