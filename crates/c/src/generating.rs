//! Full grids and puzzles, into arrays.

use std::ffi::c_char;
use std::ops::Range;

use ninefold::rules::Kind;
use ninefold::{Grids, NotGenerated};
use ninefold_api::Failure;
use ninefold_api::calls::Limits;
use ninefold_api::generate::{GenerateOptions, SequenceOptions};
use ninefold_api::grids::GridsOptions;
use ninefold_api::options::set_from_object;

use crate::limits::{NinefoldLimits, Running};
use crate::pointers::{self, GridArray};
use crate::status::{
    Fault, NINEFOLD_GAVE_UP, NINEFOLD_INTERNAL_ERROR, NINEFOLD_OK, NinefoldStatus, as_result, guard,
};

/// Makes `count` different full grids. A seed yields the same ones everywhere, in every version.
/// `options` is the JSON of the other options of `grids`, such as `{"start": 100, "corner": 2}`.
/// The grids are plain: other boxes and variants need `ninefold_call`.
/// With `NINEFOLD_GAVE_UP`, the grids that were not made are all zeros.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_grids(
    seed: u64,
    options: *const c_char,
    cells: usize,
    count: usize,
    grids: *mut u8,
    limits: *const NinefoldLimits,
) -> NinefoldStatus {
    guard(|| {
        // SAFETY: the header's rules for pointers.
        let (options, out, limits) = unsafe {
            let out = GridArray::new("grids", grids, cells, count)?;
            (pointers::options(options)?, out, Running::start(limits))
        };
        let options = set_from_object(GridsOptions::default(), options)?;
        let numbers = numbers(&options.sequence, count)?;
        let grids = Grids::new(seed).budget(limits.budget()).threads(limits.threads());
        let grids = options.select(grids, kind(out), count as u64)?;
        let mut status = NINEFOLD_OK;
        for (first, numbers) in chunks(numbers) {
            match grids.range(numbers.clone()) {
                Ok(made) => {
                    (first..).zip(&made).for_each(|(at, it)| out.write(at, Some(it.digits())))
                }
                Err(NotGenerated::GaveUp) => {
                    status = NINEFOLD_GAVE_UP;
                    (first..).zip(numbers).for_each(|(at, _)| out.write(at, None));
                }
                Err(why) => return Err(Failure::impossible(why).into()),
            }
        }
        as_result(status)
    })
}

/// Makes `count` puzzles that have one solution each. A seed yields the same ones everywhere, in
/// every version. `options` is the JSON of the other options of `generate`, such as
/// `{"level": "hard", "symmetry": "rotate180"}`. The puzzles are plain: other boxes, variants and
/// links need `ninefold_call`. With `NINEFOLD_GAVE_UP`, the puzzles that were not made are all zeros.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_generate(
    seed: u64,
    options: *const c_char,
    cells: usize,
    count: usize,
    puzzles: *mut u8,
    solutions: *mut u8,
    limits: *const NinefoldLimits,
) -> NinefoldStatus {
    guard(|| {
        // SAFETY: the header's rules for pointers.
        let (options, puzzles, solutions, limits) = unsafe {
            let puzzles = GridArray::new("puzzles", puzzles, cells, count)?;
            let solutions = GridArray::new("solutions", solutions, cells, count)?;
            (pointers::options(options)?, puzzles, solutions, Running::start(limits))
        };
        let options = set_from_object(GenerateOptions::default(), options)?;
        let numbers = numbers(&options.sequence, count)?;
        let generator = options.generator(kind(puzzles), seed)?;
        let generator = generator.budget(limits.budget()).threads(limits.threads());
        generator.check(numbers.clone()).map_err(Failure::impossible)?;
        let mut status = NINEFOLD_OK;
        for (first, numbers) in chunks(numbers) {
            let results = generator.range(numbers).map_err(Failure::impossible)?;
            for (index, made) in (first..).zip(&results) {
                let made = made.as_ref().inspect_err(|_| status = NINEFOLD_GAVE_UP).ok();
                solutions.write(index, made.map(|it| it.solution().digits()));
                puzzles.write(index, made.map(|it| it.puzzle().givens()));
            }
        }
        as_result(status)
    })
}

fn kind(grids: GridArray) -> Kind {
    Kind::new().size(grids.size())
}

fn numbers(sequence: &SequenceOptions, count: usize) -> Result<Range<u64>, Fault> {
    if sequence.seed().is_some() {
        return Err(Fault::bad_argument("seed: it is an argument of this call, and not an option"));
    }
    Ok(sequence.numbers(count as u64))
}

/// Stretches of `numbers`, each with the index of its first.
pub(crate) fn chunks(numbers: Range<u64>) -> impl Iterator<Item = (usize, Range<u64>)> {
    let Range { start, end } = numbers;
    let chunk = move |first: u64| first..end.min(first.saturating_add(crate::CHUNK as u64));
    numbers.step_by(crate::CHUNK).map(move |first| ((first - start) as usize, chunk(first)))
}

/// A seed from the system.
pub(crate) fn fresh_seed() -> Result<u64, Fault> {
    getrandom::u64().map_err(|why| {
        Fault::new(NINEFOLD_INTERNAL_ERROR, format_args!("cannot draw a seed: {why}"))
    })
}
