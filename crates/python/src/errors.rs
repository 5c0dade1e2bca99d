//! The package's exceptions, which are defined in Python.

use std::fmt::Display;

use ninefold::{Contradiction, Puzzle, format};
use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, import_exception};

import_exception!(ninefold._errors, GaveUp);
import_exception!(ninefold._errors, Impossible);
import_exception!(ninefold._errors, NoSolution);
import_exception!(ninefold._errors, NotUnique);
import_exception!(ninefold._errors, ParseError);
import_exception!(ninefold._errors, Unsupported);

pub fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn impossible(cause: impl Display) -> PyErr {
    Impossible::new_err(cause.to_string())
}

pub fn unsupported(cause: impl Display) -> PyErr {
    Unsupported::new_err(cause.to_string())
}

pub fn unreadable(error: &format::ParseError) -> PyErr {
    unreadable_at(error.message(), error.line(), error.column())
}

pub fn unreadable_at(cause: impl Display, line: u64, column: u64) -> PyErr {
    ParseError::new_err((cause.to_string(), line, column))
}

pub fn gave_up() -> PyErr {
    GaveUp::new_err("gave up: the timeout passed")
}

pub fn not_unique() -> PyErr {
    NotUnique::new_err("the puzzle has several solutions")
}

/// Names the clashing givens, if there are any.
pub fn no_solution(puzzle: &Puzzle) -> PyErr {
    NoSolution::new_err(match puzzle.clashes() {
        clashes if clashes.is_empty() => "the puzzle has no solution".into(),
        clashes => format!("the puzzle has no solution: {}", Contradiction::Clashes(clashes)),
    })
}
