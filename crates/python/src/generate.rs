//! Sequences of puzzles and of full grids.

use std::ops::Range;

use ninefold::{GaveUp, Generated, Generator, Geometry, Grids};
use ninefold_api::generate::GenerateOptions;
use ninefold_api::grids::GridsOptions;
use ninefold_api::status::Code;
use numpy::{PyReadwriteArray1, PyReadwriteArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::errors::{gave_up, impossible, raise};
use crate::kind::PyKind;
use crate::layout;
use crate::limits::Limits;
use crate::options::{self, Keywords};
use crate::puzzle::{PyGenerated, PyPuzzle};
use crate::rows::LANE_FILLING;

/// `count` numbers of a sequence, from the one that is `offset` after `start`.
fn numbers(start: u64, offset: usize, count: usize) -> Range<u64> {
    let first = start.saturating_add(offset as u64);
    first..first.saturating_add(count as u64)
}

/// The side of the arrays that hold this kind of puzzle, if arrays can.
fn array_side(kind: &PyKind) -> PyResult<u8> {
    let side = kind.0.geometry().map_err(impossible)?.side();
    layout::geometry(kind, side).map(|_| side)
}

#[pyclass(frozen, name = "Generator", module = "ninefold._native")]
pub struct PyGenerator {
    generator: Generator,
    kind: PyKind,
    #[pyo3(get)]
    seed: u64,
    start: u64,
}

impl PyGenerator {
    fn make(
        &self,
        py: Python<'_>,
        numbers: Range<u64>,
        limits: Limits,
    ) -> PyResult<Vec<Result<Generated, GaveUp>>> {
        let generator = self.generator.clone().threads(limits.threads());
        let made = limits.run(py, |budget| generator.clone().budget(budget).range(numbers.clone()));
        made?.map_err(impossible)
    }
}

#[pymethods]
impl PyGenerator {
    #[new]
    fn new(
        py: Python<'_>,
        count: u64,
        kind: &PyKind,
        options: Keywords<'_, '_>,
        fresh_seed: u64,
    ) -> PyResult<Self> {
        let options: GenerateOptions = options::read(options)?;
        let seed = options.sequence.seed().unwrap_or(fresh_seed);
        let numbers = options.sequence.numbers(count);
        let generator = options.generator(kind.0, seed).map_err(raise)?;
        py.detach(|| generator.check(numbers.clone())).map_err(impossible)?;
        Ok(Self { generator, kind: PyKind(kind.0), seed, start: numbers.start })
    }

    fn array_side(&self) -> PyResult<u8> {
        array_side(&self.kind)
    }

    fn puzzles<'py>(
        &self,
        py: Python<'py>,
        offset: usize,
        count: usize,
        limits: Limits,
    ) -> PyResult<Vec<Bound<'py, PyGenerated>>> {
        let made = self.make(py, numbers(self.start, offset, count), limits)?.into_iter();
        made.map(|made| PyGenerated::new(py, made.map_err(|_| gave_up())?)).collect()
    }

    /// The first `count` puzzles with their solutions, or `None` where the search gave up.
    fn solved_puzzles(
        &self,
        py: Python<'_>,
        count: usize,
        limits: Limits,
    ) -> PyResult<Vec<Option<(PyPuzzle, PyPuzzle)>>> {
        let pair = |made: Generated| {
            (PyPuzzle(made.puzzle().clone()), PyPuzzle(made.solution().clone().into()))
        };
        let made = self.make(py, numbers(self.start, 0, count), limits)?;
        Ok(made.into_iter().map(|made| made.ok().map(pair)).collect())
    }

    /// Fills zeroed arrays, a number to a row.
    fn fill(
        &self,
        py: Python<'_>,
        offset: usize,
        mut puzzles: PyReadwriteArray2<'_, u8>,
        mut solutions: PyReadwriteArray2<'_, u8>,
        mut statuses: PyReadwriteArray1<'_, u8>,
        limits: Limits,
    ) -> PyResult<()> {
        let area = puzzles.shape()[1];
        let made = self.make(py, numbers(self.start, offset, statuses.len()), limits)?;
        let squares = puzzles.as_slice_mut()?.chunks_mut(area);
        let squares = squares.zip(solutions.as_slice_mut()?.chunks_mut(area));
        for ((made, status), (puzzle, solution)) in
            made.iter().zip(statuses.as_slice_mut()?).zip(squares)
        {
            let Ok(made) = made else {
                *status = Code::GaveUp as u8;
                continue;
            };
            layout::write(made.puzzle().geometry(), made.puzzle().givens(), puzzle);
            layout::write(made.puzzle().geometry(), made.solution().digits(), solution);
        }
        Ok(())
    }
}

#[pyclass(frozen, name = "Grids", module = "ninefold._native")]
pub struct PyGrids {
    grids: Grids,
    kind: PyKind,
    start: u64,
}

impl PyGrids {
    /// Makes a grid for each `width` slots of `out`.
    fn make<T: Send>(
        &self,
        py: Python<'_>,
        offset: usize,
        (out, width): (&mut [T], usize),
        limits: Limits,
        store: impl Fn(ninefold::Grid, &mut [T]) + Sync,
    ) -> PyResult<()> {
        let count = out.len() / width;
        let is_classic = self.kind.0.geometry().as_ref().is_ok_and(Geometry::is_classic);
        let size = if is_classic { limits.job_size(count, LANE_FILLING) } else { 1 };
        limits.spread(py, out.chunks_mut(size * width).enumerate(), |(job, out), budget| {
            let grids = self.grids.clone().budget(budget.clone());
            let grids = grids.range(numbers(self.start, offset + job * size, out.len() / width));
            for (grid, slots) in grids.into_iter().flatten().zip(out.chunks_mut(width)) {
                store(grid, slots);
            }
        })
    }
}

#[pymethods]
impl PyGrids {
    #[new]
    fn new(
        py: Python<'_>,
        count: u64,
        kind: &PyKind,
        options: Keywords<'_, '_>,
        fresh_seed: u64,
    ) -> PyResult<Self> {
        let options: GridsOptions = options::read(options)?;
        let all = Grids::new(options.sequence.seed().unwrap_or(fresh_seed)).threads(1);
        let grids = py.detach(|| options.select(all, kind.0, count)).map_err(raise)?;
        Ok(Self { grids, kind: PyKind(kind.0), start: options.sequence.numbers(count).start })
    }

    fn array_side(&self) -> PyResult<u8> {
        array_side(&self.kind)
    }

    fn puzzles(
        &self,
        py: Python<'_>,
        offset: usize,
        count: usize,
        limits: Limits,
    ) -> PyResult<Vec<Option<PyPuzzle>>> {
        let mut grids = Vec::from_iter((0..count).map(|_| None));
        self.make(py, offset, (&mut grids, 1), limits, |grid, slot| {
            slot[0] = Some(PyPuzzle(grid.into()));
        })?;
        Ok(grids)
    }

    /// Fills a zeroed array, a number to a row.
    fn fill(
        &self,
        py: Python<'_>,
        offset: usize,
        mut grids: PyReadwriteArray2<'_, u8>,
        limits: Limits,
    ) -> PyResult<()> {
        let area = grids.shape()[1];
        self.make(py, offset, (grids.as_slice_mut()?, area), limits, |grid, square| {
            layout::write(grid.geometry(), grid.digits(), square);
        })
    }
}
