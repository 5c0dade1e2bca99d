//! Reading puzzles from pictures.

use ninefold_api::scan::reply;
use pyo3::prelude::*;

/// The JSON of every grid in a file's bytes, or in pixels if their width and height are given.
#[pyfunction]
pub fn scan(py: Python<'_>, bytes: &[u8], size: Option<(usize, usize)>) -> String {
    py.detach(|| reply(bytes, size))
}
