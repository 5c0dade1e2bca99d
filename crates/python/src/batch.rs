//! Questions about many puzzles. Every row gets a status, and none raises.

use std::collections::HashMap;

use ninefold::equivalence::{Fingerprint, Transformation};
use ninefold::explain::Game;
use ninefold::format::Status;
use ninefold::{Budget, Puzzle};
use ninefold_api::candidates::shortfall;
use ninefold_api::equivalence::{By, CanonOptions, DedupeOptions};
use ninefold_api::explain::ExplainOptions;
use ninefold_api::generate::SeedOptions;
use ninefold_api::rate::RateOptions;
use ninefold_api::solve::{CountOptions, coded};
use ninefold_api::status::Code;
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::limits::Limits;
use crate::options::{self, Keywords};
use crate::ratings::rating_codes;
use crate::rows::{LANE_FILLING, Rows, Search, Statuses};
use crate::single::solver;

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
    rows.view(py, |rows| rows.answer_with_grids(py, search, |row| coded(row.found)))
}

#[pyfunction]
pub fn count_rows<'py>(
    py: Python<'py>,
    rows: &Rows,
    options: Keywords<'_, 'py>,
    limits: Limits,
) -> PyResult<Numbers<'py, i64>> {
    let limit = options::read::<CountOptions>(options)?.limit();
    let ask = |all: &[Puzzle], budget| solver(budget).count_batch(all, limit);
    let search = Search { limits, job_size: LANE_FILLING, ask };
    rows.view(py, |rows| {
        let mut counts = vec![-1; rows.len()];
        let statuses = rows.answer(py, search, &mut counts, |row, out| {
            let Ok(count) = row.found else { return Code::GaveUp };
            out[0] = count.get().try_into().unwrap_or(i64::MAX);
            Code::Ok
        })?;
        Ok((PyArray1::from_vec(py, counts), statuses))
    })
}

/// Each row's line of candidates, if all of them were decided.
#[pyfunction]
pub fn candidates_rows<'py>(
    py: Python<'py>,
    rows: &Rows,
    limits: Limits,
) -> PyResult<(Vec<Option<String>>, Statuses<'py>)> {
    let ask = |all: &[Puzzle], budget| solver(budget).candidates_batch(all);
    let search = Search { limits, job_size: 4 * FEW, ask };
    rows.view(py, |rows| {
        let mut lines = vec![None; rows.len()];
        let statuses = rows.answer(py, search, &mut lines, |row, out| {
            match shortfall(&row.found) {
                None => out[0] = Some(row.found.to_string()),
                Some(Status::NoSolution) => return Code::NoSolution,
                Some(_) => return Code::GaveUp,
            }
            Code::Ok
        })?;
        Ok((lines, statuses))
    })
}

#[pyfunction]
pub fn rate_rows<'py>(
    py: Python<'py>,
    rows: &Rows,
    options: Keywords<'_, 'py>,
    limits: Limits,
) -> PyResult<Numbers<'py, u16>> {
    let rater = options::read::<RateOptions>(options)?.rater().threads(1);
    let ask = |all: &[Puzzle], budget| rater.clone().budget(budget).rate_batch(all);
    let search = Search { limits, job_size: 4 * FEW, ask };
    rows.view(py, |rows| {
        let mut codes = vec![[0; 6]; rows.len()];
        let statuses = rows.answer(py, search, &mut codes, |row, out| {
            match row.found {
                Ok(rating) => out[0] = rating_codes(rating),
                Err(why) => return Code::of(&why),
            }
            Code::Ok
        })?;
        Ok((PyArray1::from_vec(py, codes.into_flattened()), statuses))
    })
}

/// Each row's path as JSON.
#[pyfunction]
pub fn explain_rows(
    py: Python<'_>,
    rows: &Rows,
    options: Keywords<'_, '_>,
    limits: Limits,
) -> PyResult<Vec<String>> {
    let tutor = options::read::<ExplainOptions>(options)?.tutor();
    let ask = |all: &[Puzzle], budget| {
        let tutor = tutor.clone().budget(budget);
        let games = all.iter().cloned().map(Game::new);
        games.map(|game| tutor.explain(&game).to_json(&game)).collect()
    };
    rows.view(py, |rows| {
        let mut paths = vec![String::new(); rows.len()];
        rows.answer(py, Search { limits, job_size: FEW, ask }, &mut paths, |row, out| {
            out[0] = row.found;
            Code::Ok
        })?;
        Ok(paths)
    })
}

#[pyfunction]
pub fn canonical_rows<'py>(
    py: Python<'py>,
    rows: &Rows,
    options: Keywords<'_, 'py>,
    limits: Limits,
) -> PyResult<Grids<'py>> {
    let by = options::read::<CanonOptions>(options)?.by.unwrap_or_default();
    let ask = |all: &[Puzzle], budget| match by {
        By::Puzzle => all.iter().map(Puzzle::canonical).collect(),
        By::Solution => solver(budget).canonical_by_solution_batch(all),
    };
    let job_size = if by == By::Solution { LANE_FILLING } else { 4 * FEW };
    let search = Search { limits, job_size, ask };
    rows.view(py, |rows| {
        rows.answer_with_grids(py, search, |row| match row.found {
            Ok(found) => (Code::Ok, Some(found.into_form())),
            Err(why) => (Code::of(&why), None),
        })
    })
}

/// The class of each row that has one.
fn classes<'py>(
    py: Python<'py>,
    rows: &Rows,
    options: &DedupeOptions,
    limits: Limits,
) -> PyResult<(Vec<Option<Fingerprint>>, Statuses<'py>)> {
    let ask = |all: &[Puzzle], budget| options.classes(all.iter(), &solver(budget));
    let search = Search { limits, job_size: 4 * FEW, ask };
    rows.view(py, |rows| {
        let mut with_drawings = vec![None; rows.len()];
        limits.spread(
            py,
            with_drawings.chunks_mut(4 * FEW).enumerate(),
            |(job, out), budget| {
                for (row, class) in (job * 4 * FEW..).zip(out) {
                    let Some(record) = rows.document(row) else { continue };
                    *class = options.class_with_drawings(&record, &solver(budget.clone()));
                }
            },
        )?;
        let mut classes = vec![None; rows.len()];
        let statuses = rows.answer(py, search, &mut classes, |row, out| {
            match with_drawings[row.number].unwrap_or(row.found) {
                Ok(class) => out[0] = Some(class),
                Err(why) => return Code::of(&why),
            }
            Code::Ok
        })?;
        Ok((classes, statuses))
    })
}

/// For the rows of all `parts` in turn, the number of the first row of the same class. A row that
/// has no class gets its own number. Rows are numbered through all the parts.
#[pyfunction]
pub fn dedupe_rows<'py>(
    py: Python<'py>,
    parts: Vec<Py<Rows>>,
    options: Keywords<'_, 'py>,
    limits: Limits,
) -> PyResult<Vec<Numbers<'py, i64>>> {
    let options = options::read::<DedupeOptions>(options)?;
    let mut first_of_class = HashMap::new();
    let mut number = 0;
    let mut answers = Vec::new();
    for part in parts {
        let (classes, statuses) = classes(py, part.get(), &options, limits)?;
        let mut firsts = Vec::with_capacity(classes.len());
        for class in classes {
            firsts.push(match class {
                Some(class) => *first_of_class.entry(class).or_insert(number),
                None => number,
            });
            number += 1;
        }
        answers.push((PyArray1::from_vec(py, firsts), statuses));
    }
    Ok(answers)
}

#[pyfunction]
pub fn shuffle_rows<'py>(
    py: Python<'py>,
    rows: &Rows,
    options: Keywords<'_, 'py>,
    fresh_seed: u64,
    start: u64,
    limits: Limits,
) -> PyResult<Grids<'py>> {
    let seed = options::read::<SeedOptions>(options)?.seed().unwrap_or(fresh_seed);
    rows.view(py, |rows| {
        rows.answer_with_grids(py, no_search(limits), |row| {
            let change = Transformation::random(seed, start.wrapping_add(row.number as u64));
            match change.apply(row.puzzle) {
                Ok(moved) => (Code::Ok, Some(moved)),
                Err(why) => (Code::of(&why), None),
            }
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
                    Some((answer, _)) if row.puzzle.verify(&answer).is_ok() => Code::Ok,
                    Some(_) => Code::Wrong,
                    None => Code::Unreadable,
                }
            })
        })
    })
}
