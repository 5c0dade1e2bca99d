//! Sequences of puzzles and of full grids.

use std::fmt::Display;
use std::ops::{Bound, Range};
use std::str::FromStr;

use ninefold::format::Reader;
use ninefold::logic::Technique;
use ninefold::rate::{Level, Score};
use ninefold::{Criteria, Digit, GaveUp, Generated, Generator, Geometry, Grids};
use numpy::{PyReadwriteArray1, PyReadwriteArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::errors::{gave_up, impossible, invalid, unreadable};
use crate::kind::PyKind;
use crate::layout;
use crate::limits::Limits;
use crate::puzzle::PyPuzzle;
use crate::rows::LANE_FILLING;
use crate::status::Status;

/// The lowest and the highest value, as text. An end that is absent is open.
type Ends = (Option<String>, Option<String>);

/// What the puzzles must be.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Order {
    level: Option<Ends>,
    rating: Option<Ends>,
    clues: Option<Ends>,
    technique: Option<String>,
    symmetry: String,
    pattern: Option<String>,
    minimal: bool,
}

fn bounds<T: FromStr<Err: Display> + Ord>(
    name: &str,
    ends: Ends,
) -> PyResult<(Bound<T>, Bound<T>)> {
    let bound = |end: Option<String>| match end {
        None => Ok(Bound::Unbounded),
        Some(text) => (text.parse().map(Bound::Included))
            .map_err(|error| invalid(format_args!("{name}={text}: {error}"))),
    };
    match (bound(ends.0)?, bound(ends.1)?) {
        (Bound::Included(low), Bound::Included(high)) if low > high => {
            Err(invalid(format_args!("{name}: the lower end comes first")))
        }
        bounds => Ok(bounds),
    }
}

fn technique(name: &str) -> PyResult<Technique> {
    let rungs = Technique::PLAYERS_LADDER.iter().copied();
    rungs.clone().find(|rung| rung.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names = Vec::from_iter(rungs.map(Technique::name)).join(", ");
        invalid(format_args!("technique must be one of {names}; found {name:?}"))
    })
}

impl Order {
    fn place(self, mut generator: Generator) -> PyResult<Generator> {
        let mut criteria = Criteria::new().minimal(self.minimal);
        if let Some(ends) = self.level {
            criteria = criteria.levels(bounds::<Level>("level", ends)?);
        }
        if let Some(ends) = self.rating {
            criteria = criteria.rating(bounds::<Score>("rating", ends)?);
        }
        if let Some(ends) = self.clues {
            criteria = criteria.clues(bounds::<usize>("clues", ends)?);
        }
        if let Some(name) = self.technique {
            criteria = criteria.technique(technique(&name)?);
        }
        if let Some(text) = self.pattern {
            let cells = Reader::new(text.as_bytes()).read_pattern()?;
            generator = generator.pattern(cells.map_err(|error| unreadable(&error))?);
        }
        Ok(generator.criteria(criteria).symmetry(self.symmetry.parse().map_err(invalid)?))
    }
}

fn numbers(start: u64, count: usize) -> Range<u64> {
    start..start.saturating_add(count as u64)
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
    fn new(seed: u64, kind: &PyKind, order: Order) -> PyResult<Self> {
        let generator = order.place(Generator::new(seed).kind(kind.0))?;
        Ok(Self { generator, kind: PyKind(kind.0) })
    }

    fn check(&self, py: Python<'_>, start: u64, count: usize) -> PyResult<()> {
        py.detach(|| self.generator.check(numbers(start, count))).map_err(impossible)
    }

    fn array_side(&self) -> PyResult<u8> {
        array_side(&self.kind)
    }

    fn puzzles(
        &self,
        py: Python<'_>,
        start: u64,
        count: usize,
        limits: Limits,
    ) -> PyResult<Vec<PyPuzzle>> {
        let made = self.make(py, numbers(start, count), limits)?.into_iter();
        made.map(|made| made.map(|made| PyPuzzle(made.into())).map_err(|_| gave_up())).collect()
    }

    /// Fills zeroed arrays, a number to a row.
    fn fill(
        &self,
        py: Python<'_>,
        start: u64,
        mut puzzles: PyReadwriteArray2<'_, u8>,
        mut solutions: PyReadwriteArray2<'_, u8>,
        mut statuses: PyReadwriteArray1<'_, u8>,
        limits: Limits,
    ) -> PyResult<()> {
        let (area, made) =
            (puzzles.shape()[1], self.make(py, numbers(start, statuses.len()), limits)?);
        let squares = puzzles.as_slice_mut()?.chunks_mut(area);
        let squares = squares.zip(solutions.as_slice_mut()?.chunks_mut(area));
        for ((made, status), (puzzle, solution)) in
            made.iter().zip(statuses.as_slice_mut()?).zip(squares)
        {
            let Ok(made) = made else {
                *status = Status::GaveUp as u8;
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
}

impl PyGrids {
    /// Makes a grid for each `width` slots of `out`.
    fn make<T: Send>(
        &self,
        py: Python<'_>,
        start: u64,
        (out, width): (&mut [T], usize),
        limits: Limits,
        store: impl Fn(ninefold::Grid, &mut [T]) + Sync,
    ) -> PyResult<()> {
        let count = out.len() / width;
        self.check(start, count)?;
        let is_classic = self.kind.0.geometry().as_ref().is_ok_and(Geometry::is_classic);
        let size = if is_classic { limits.job_size(count, LANE_FILLING) } else { 1 };
        limits.spread(py, out.chunks_mut(size * width).enumerate(), |(job, out), budget| {
            let grids = self.grids.clone().budget(budget.clone());
            let grids = grids.range(numbers(start + (job * size) as u64, out.len() / width));
            for (grid, slots) in grids.into_iter().flatten().zip(out.chunks_mut(width)) {
                store(grid, slots);
            }
        })
    }
}

#[pymethods]
impl PyGrids {
    #[new]
    fn new(py: Python<'_>, seed: u64, kind: &PyKind, corner: Option<u8>) -> PyResult<Self> {
        let corner = corner.and_then(Digit::new);
        let grids = corner.into_iter().try_fold(Grids::new(seed), Grids::corner);
        let grids = py.detach(|| grids?.threads(1).kind(kind.0)).map_err(impossible)?;
        Ok(Self { grids, kind: PyKind(kind.0) })
    }

    fn check(&self, start: u64, count: usize) -> PyResult<()> {
        match self.grids.length() {
            length if numbers(start, count).end <= length => Ok(()),
            length => Err(impossible(format_args!(
                "the sequence has only {length} grids, numbered from 0"
            ))),
        }
    }

    fn array_side(&self) -> PyResult<u8> {
        array_side(&self.kind)
    }

    fn puzzles(
        &self,
        py: Python<'_>,
        start: u64,
        count: usize,
        limits: Limits,
    ) -> PyResult<Vec<Option<PyPuzzle>>> {
        let mut grids = Vec::from_iter((0..count).map(|_| None));
        self.make(py, start, (&mut grids, 1), limits, |grid, slot| {
            slot[0] = Some(PyPuzzle(grid.into()));
        })?;
        Ok(grids)
    }

    /// Fills a zeroed array, a number to a row.
    fn fill(
        &self,
        py: Python<'_>,
        start: u64,
        mut grids: PyReadwriteArray2<'_, u8>,
        limits: Limits,
    ) -> PyResult<()> {
        let area = grids.shape()[1];
        self.make(py, start, (grids.as_slice_mut()?, area), limits, |grid, square| {
            layout::write(grid.geometry(), grid.digits(), square);
        })
    }
}
