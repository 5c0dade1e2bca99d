//! Questions about one puzzle. What has no answer raises.

use ninefold::equivalence::{NoForm, Transformation};
use ninefold::explain::{Depth, Game, GameError, Tutor};
use ninefold::rate::{Rater, Unrated};
use ninefold::{Budget, Count, Outcome, Solver, Verdict};
use pyo3::prelude::*;

use crate::errors::{gave_up, invalid, no_solution, not_unique, unreadable, unsupported};
use crate::limits::run_here;
use crate::puzzle::PyPuzzle;
use crate::status::{Status, rating_codes};

pub fn solver(budget: Budget) -> Solver {
    Solver::new().threads(1).budget(budget)
}

pub fn rater(budget: Budget, invariant: bool) -> Rater {
    Rater::new().threads(1).budget(budget).invariant(invariant)
}

#[pyfunction]
pub fn solve(
    py: Python<'_>,
    puzzle: &PyPuzzle,
    unique: bool,
    timeout: Option<f64>,
) -> PyResult<PyPuzzle> {
    match run_here(py, timeout, |budget| solver(budget).solve(&puzzle.0))? {
        Outcome::Multiple(_) if unique => Err(not_unique()),
        Outcome::Unique(grid) | Outcome::Multiple(grid) => Ok(PyPuzzle(grid.into())),
        Outcome::NoSolution => Err(no_solution(&puzzle.0)),
        Outcome::GaveUp => Err(gave_up()),
    }
}

#[pyfunction]
pub fn count(py: Python<'_>, puzzle: &PyPuzzle, limit: u64, timeout: Option<f64>) -> PyResult<u64> {
    let count = run_here(py, timeout, |budget| solver(budget).count(&puzzle.0, limit))?;
    count.map(Count::get).map_err(|_| gave_up())
}

#[pyfunction]
pub fn check(py: Python<'_>, puzzle: &PyPuzzle, timeout: Option<f64>) -> PyResult<(u8, String)> {
    match run_here(py, timeout, |budget| solver(budget).check(&puzzle.0))? {
        Verdict::Unique(_) => Ok((Status::Ok as u8, String::new())),
        Verdict::Multiple(ambiguity) => Ok((Status::NotUnique as u8, ambiguity.to_string())),
        Verdict::NoSolution(why) => Ok((Status::NoSolution as u8, why.to_string())),
        Verdict::GaveUp => Err(gave_up()),
    }
}

/// The first mistake in `answer`.
#[pyfunction]
pub fn verify(puzzle: &PyPuzzle, answer: &PyPuzzle) -> Option<String> {
    puzzle.0.verify(&answer.0).err().map(|mistake| mistake.to_string())
}

#[pyfunction]
pub fn rate(
    py: Python<'_>,
    puzzle: &PyPuzzle,
    invariant: bool,
    timeout: Option<f64>,
) -> PyResult<[u8; 5]> {
    let rating = run_here(py, timeout, |budget| rater(budget, invariant).rate(&puzzle.0))?;
    rating.map(rating_codes).map_err(|why| match why {
        Unrated::NoSolution => no_solution(&puzzle.0),
        Unrated::NotUnique => not_unique(),
        Unrated::GaveUp => gave_up(),
        _ => unsupported(why),
    })
}

#[pyfunction]
pub fn canonical(
    py: Python<'_>,
    puzzle: &PyPuzzle,
    by_solution: bool,
    timeout: Option<f64>,
) -> PyResult<PyPuzzle> {
    let found = run_here(py, timeout, |budget| match by_solution {
        true => solver(budget).canonical_by_solution(&puzzle.0),
        false => puzzle.0.canonical(),
    })?;
    found.map(|found| PyPuzzle(found.into_form())).map_err(|why| match why {
        NoForm::NoSolution => no_solution(&puzzle.0),
        NoForm::NotUnique => not_unique(),
        NoForm::GaveUp => gave_up(),
        _ => unsupported(why),
    })
}

#[pyfunction]
pub fn shuffle(puzzle: &PyPuzzle, seed: u64) -> PyResult<PyPuzzle> {
    Transformation::random(seed, 0).apply(&puzzle.0).map(PyPuzzle).map_err(unsupported)
}

/// A player's entries, and perhaps marks.
#[derive(FromPyObject)]
pub enum State {
    Text(String),
    Entries(Py<PyPuzzle>),
}

/// Whether `text` holds a player's position as well as a puzzle.
#[pyfunction]
pub fn is_saved_game(text: &str) -> PyResult<bool> {
    Ok(Game::from_saved(text).map_err(bad_game)?.is_some())
}

fn bad_game(error: GameError) -> PyErr {
    match error {
        GameError::Unreadable(error) => unreadable(&error),
        _ => invalid(error),
    }
}

fn tutor(ladder: &str) -> PyResult<Tutor> {
    Ok(Tutor::new().ladder(ladder.parse().map_err(invalid)?))
}

fn game(puzzle: &PyPuzzle, state: Option<State>) -> PyResult<Game> {
    let text = match state {
        None => return Ok(Game::new(puzzle.0.clone())),
        Some(State::Text(text)) => text,
        Some(State::Entries(entries)) => entries.get().0.to_string(),
    };
    Game::restore(puzzle.0.clone(), text).map_err(bad_game)
}

#[pyfunction]
pub fn hint(
    py: Python<'_>,
    puzzle: &PyPuzzle,
    state: Option<State>,
    ladder: &str,
    depth: u8,
    timeout: Option<f64>,
) -> PyResult<String> {
    let (game, tutor) = (game(puzzle, state)?, tutor(ladder)?);
    let depth = match depth {
        1 => Depth::Place,
        2 => Depth::Technique,
        _ => Depth::Step,
    };
    run_here(py, timeout, |budget| tutor.budget(budget).hint(&game).to_json(&game, depth))
}

#[pyfunction]
pub fn explain(
    py: Python<'_>,
    puzzle: &PyPuzzle,
    state: Option<State>,
    ladder: &str,
    timeout: Option<f64>,
) -> PyResult<String> {
    let (game, tutor) = (game(puzzle, state)?, tutor(ladder)?);
    run_here(py, timeout, |budget| tutor.budget(budget).explain(&game).to_json(&game))
}
