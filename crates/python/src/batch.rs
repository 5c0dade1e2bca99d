//! Questions about many puzzles. Every row gets a status, and none raises.

use ninefold::equivalence::Transformation;
use ninefold::explain::{Game, Tutor};
use ninefold::{Budget, Outcome, Puzzle};
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::limits::Limits;
use crate::rows::{LANE_FILLING, Rows, Search, Statuses};
use crate::single::{rater, solver};
use crate::status::{Status, rating_codes};

/// Rows in a job where one may take long, or where the work does not poll for Ctrl-C.
const FEW: usize = 16;

type Grids<'py> = (Bound<'py, PyAny>, Statuses<'py>);
type Numbers<'py, T> = (Bound<'py, PyArray1<T>>, Statuses<'py>);

/// For work that is done row by row, with no search beforehand.
fn no_search(limits: Limits) -> Search<impl Fn(&[Puzzle], Budget) -> Vec<()>> {
    Search { limits, job_size: LANE_FILLING, ask: |all: &[Puzzle], _| vec![(); all.len()] }
}

#[pyfunction]
pub fn solve_rows<'py>(py: Python<'py>, rows: &Rows, limits: Limits) -> PyResult<Grids<'py>> {
    let ask = |all: &[Puzzle], budget| solver(budget).solve_batch(all);
    let search = Search { limits, job_size: LANE_FILLING, ask };
    rows.view(py, |rows| {
        rows.answer_with_grids(py, search, |row| match row.found {
            Outcome::Unique(grid) => (Status::Ok, Some(grid)),
            Outcome::Multiple(grid) => (Status::NotUnique, Some(grid)),
            Outcome::NoSolution => (Status::NoSolution, None),
            Outcome::GaveUp => (Status::GaveUp, None),
        })
    })
}

#[pyfunction]
pub fn count_rows<'py>(
    py: Python<'py>,
    rows: &Rows,
    limit: u64,
    limits: Limits,
) -> PyResult<Numbers<'py, i64>> {
    let ask = |all: &[Puzzle], budget| solver(budget).count_batch(all, limit);
    let search = Search { limits, job_size: LANE_FILLING, ask };
    rows.view(py, |rows| {
        let mut counts = vec![-1; rows.len()];
        let statuses = rows.answer(py, search, &mut counts, |row, out| {
            let Ok(count) = row.found else { return Status::GaveUp };
            out[0] = count.get().try_into().unwrap_or(i64::MAX);
            Status::Ok
        })?;
        Ok((PyArray1::from_vec(py, counts), statuses))
    })
}

#[pyfunction]
pub fn rate_rows<'py>(
    py: Python<'py>,
    rows: &Rows,
    invariant: bool,
    limits: Limits,
) -> PyResult<Numbers<'py, u8>> {
    let ask = |all: &[Puzzle], budget| rater(budget, invariant).rate_batch(all);
    let search = Search { limits, job_size: 4 * FEW, ask };
    rows.view(py, |rows| {
        let mut codes = vec![[0; 5]; rows.len()];
        let statuses = rows.answer(py, search, &mut codes, |row, out| {
            let stored = row.found.map(|rating| out[0] = rating_codes(rating));
            stored.map_or_else(Status::from, |()| Status::Ok)
        })?;
        Ok((PyArray1::from_vec(py, codes.into_flattened()), statuses))
    })
}

/// Each row's path as JSON.
#[pyfunction]
pub fn explain_rows(py: Python<'_>, rows: &Rows, limits: Limits) -> PyResult<Vec<String>> {
    let ask = |all: &[Puzzle], budget| {
        let tutor = Tutor::new().budget(budget);
        let games = all.iter().cloned().map(Game::new);
        games.map(|game| tutor.explain(&game).to_json(&game)).collect()
    };
    rows.view(py, |rows| {
        let mut paths = vec![String::new(); rows.len()];
        rows.answer(py, Search { limits, job_size: FEW, ask }, &mut paths, |row, out| {
            out[0] = row.found;
            Status::Ok
        })?;
        Ok(paths)
    })
}

#[pyfunction]
pub fn canonical_rows<'py>(
    py: Python<'py>,
    rows: &Rows,
    by_solution: bool,
    limits: Limits,
) -> PyResult<Grids<'py>> {
    let ask = |all: &[Puzzle], budget| match by_solution {
        true => solver(budget).canonical_by_solution_batch(all),
        false => all.iter().map(Puzzle::canonical).collect(),
    };
    let search = Search { limits, job_size: if by_solution { LANE_FILLING } else { 4 * FEW }, ask };
    rows.view(py, |rows| {
        rows.answer_with_grids(py, search, |row| match row.found {
            Ok(found) => (Status::Ok, Some(found.into_form())),
            Err(why) => (why.into(), None),
        })
    })
}

#[pyfunction]
pub fn shuffle_rows<'py>(
    py: Python<'py>,
    rows: &Rows,
    seed: u64,
    start: u64,
    limits: Limits,
) -> PyResult<Grids<'py>> {
    rows.view(py, |rows| {
        rows.answer_with_grids(py, no_search(limits), |row| {
            let change = Transformation::random(seed, start.wrapping_add(row.number as u64));
            change
                .apply(row.puzzle)
                .map_or((Status::Unsupported, None), |it| (Status::Ok, Some(it)))
        })
    })
}

#[pyfunction]
pub fn verify_rows<'py>(
    py: Python<'py>,
    rows: &Rows,
    answers: &Rows,
    limits: Limits,
) -> PyResult<Statuses<'py>> {
    rows.view(py, |rows| {
        answers.view(py, |answers| {
            rows.answer(py, no_search(limits), &mut vec![(); rows.len()], |row, _| {
                match answers.get(row.number) {
                    Some((answer, _)) if row.puzzle.verify(&answer).is_ok() => Status::Ok,
                    Some(_) => Status::Wrong,
                    None => Status::Unreadable,
                }
            })
        })
    })
}
