//! The package's exceptions, which are defined in Python.

use std::fmt::Display;

use ninefold::format::Status;
use ninefold::{Contradiction, Puzzle};
use ninefold_api::status::Unanswered;
use ninefold_api::{Cause, Failure};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::{PyErr, import_exception};

import_exception!(ninefold._errors, GaveUp);
import_exception!(ninefold._errors, Impossible);
import_exception!(ninefold._errors, NoSolution);
import_exception!(ninefold._errors, NotUnique);
import_exception!(ninefold._errors, ParseError);
import_exception!(ninefold._errors, Unsupported);

/// The exception for a refused request.
pub fn raise(failure: impl Into<Failure>) -> PyErr {
    let Failure { cause, message } = failure.into();
    match cause {
        Cause::WrongType => PyTypeError::new_err(message),
        Cause::BadOption | Cause::Unreadable(None) => PyValueError::new_err(message),
        Cause::Unreadable(Some((line, column))) => ParseError::new_err((message, line, column)),
        Cause::Impossible => Impossible::new_err(message),
        Cause::Unsupported => Unsupported::new_err(message),
        Cause::GaveUp => GaveUp::new_err(message),
    }
}

pub fn invalid(cause: impl Display) -> PyErr {
    raise(Failure::bad_option(cause))
}

pub fn impossible(cause: impl Display) -> PyErr {
    raise(Failure::impossible(cause))
}

/// The exception for a status that stands in the place of an answer.
pub fn with_status(status: Status, message: impl Display) -> PyErr {
    let message = message.to_string();
    match status {
        Status::NoSolution => NoSolution::new_err(message),
        Status::NotUnique => NotUnique::new_err(message),
        Status::GaveUp => GaveUp::new_err(message),
        _ => Unsupported::new_err(message),
    }
}

/// The exception for a puzzle that got no answer.
pub fn unanswered(puzzle: &Puzzle, reason: &impl Unanswered) -> PyErr {
    match reason.status() {
        Status::NoSolution => no_solution(puzzle),
        Status::GaveUp => gave_up(),
        status => with_status(status, reason),
    }
}

pub fn unsupported(cause: impl Display) -> PyErr {
    with_status(Status::Unsupported, cause)
}

pub fn gave_up() -> PyErr {
    with_status(Status::GaveUp, "gave up: the timeout passed")
}

pub fn not_unique() -> PyErr {
    with_status(Status::NotUnique, "the puzzle has several solutions")
}

/// Names the clashing givens, if there are any.
pub fn no_solution(puzzle: &Puzzle) -> PyErr {
    NoSolution::new_err(match puzzle.clashes() {
        clashes if clashes.is_empty() => "the puzzle has no solution".into(),
        clashes => format!("the puzzle has no solution: {}", Contradiction::Clashes(clashes)),
    })
}
