//! The shared C library's plain calls, against the same calls in Rust. Both go from an array of
//! digits to an array of answers, on one thread.

use std::ffi::{c_char, c_void};
use std::ptr;

use anyhow::{Result, ensure};
use libloading::{Library, library_filename};
use ninefold::rate::Rater;
use ninefold::{Generator, Grids, Outcome, Puzzle, Solver};
use ninefold_oracle::Cells;

use crate::harness::{
    Bench, cargo_build, contest, figure, here, many_equivalents, micros, print_header, print_row,
    timed,
};

type Limits = *const c_void;
type NewLimits = unsafe extern "C" fn(u32, u32) -> Limits;
type Solve = unsafe extern "C" fn(*const Cells, usize, *mut Cells, Limits) -> i32;
type Batch<T> = unsafe extern "C" fn(*const Cells, usize, usize, *mut T, *mut i32, Limits) -> i32;
type CountBatch =
    unsafe extern "C" fn(*const Cells, usize, usize, u64, *mut u64, *mut i32, Limits) -> i32;
type MakeGrids = unsafe extern "C" fn(u64, *const c_char, usize, usize, *mut Cells, Limits) -> i32;
type Generate =
    unsafe extern "C" fn(u64, *const c_char, usize, usize, *mut Cells, *mut Cells, Limits) -> i32;

/// Three ratings and a level, of which only the first is compared.
#[derive(Clone, Copy)]
#[repr(C)]
struct Rating([f64; 3], i32);

impl PartialEq for Rating {
    fn eq(&self, other: &Self) -> bool {
        self.0[0] == other.0[0]
    }
}

/// Prints a row. Each side fills `count` answers, which must be the same.
fn race<T: Clone + PartialEq>(
    (job, count, blank): (&str, usize, T),
    rust: impl Fn(&mut [T]),
    mut c: impl FnMut(&mut [T]),
) -> Result<()> {
    let [mut by_rust, mut by_c] = [(); 2].map(|()| vec![blank.clone(); count]);
    let times = contest(vec![
        Box::new(|| Ok(timed(|| rust(&mut by_rust)).0)),
        Box::new(|| Ok(timed(|| c(&mut by_c)).0)),
    ])?;
    ensure!(
        by_rust == by_c && !by_c.contains(&blank),
        "the answers to {job} differ, or are missing"
    );
    let share = figure(times[0] / times[1]) + "x";
    print_row(job, [micros(times[0], count), micros(times[1], count), share]);
    Ok(())
}

fn puzzle(cells: &Cells) -> Puzzle {
    Puzzle::from_givens(cells).expect("the sets have only digits")
}

fn puzzles(set: &[Cells]) -> Vec<Puzzle> {
    set.iter().map(puzzle).collect()
}

fn keep(outcome: Outcome, out: &mut Cells) {
    if let Outcome::Unique(grid) = outcome {
        out.copy_from_slice(grid.digits());
    }
}

pub fn run(_: &Bench) -> Result<()> {
    let root = here().join("..");
    cargo_build(&root, &["--release", "-p", "ninefold-c"], "")?;
    print_header(&["Job", "Rust, µs", "C, µs", "C's speed"]);
    // SAFETY: the library is ours. The types above are its header's, and every array has the length
    // that is passed with it.
    unsafe {
        let library = Library::new(root.join("target/release").join(library_filename("ninefold")))?;
        let limits = library.get::<NewLimits>(b"ninefold_limits_new")?(1, 0);
        answering(&library, limits)?;
        making(&library, limits)
    }
}

unsafe fn answering(library: &Library, limits: Limits) -> Result<()> {
    const COUNT: usize = 400_000;
    const RATED: usize = 2000;
    let (solver, rater) = (Solver::new().threads(1), Rater::new().threads(1));
    let set = many_equivalents("unbiased", COUNT)?;
    let mut statuses = vec![0; COUNT];
    let (first, statuses) = (set.as_ptr(), statuses.as_mut_ptr());
    // SAFETY: as in `run`.
    unsafe {
        let solve = library.get::<Solve>(b"ninefold_solve")?;
        race(
            ("Solve, a call each", COUNT / 2, [0; 81]),
            |out| set.iter().zip(out).for_each(|(it, out)| keep(solver.solve(&puzzle(it)), out)),
            |out| set.iter().zip(out).for_each(|(it, out)| _ = solve(it, 81, out, limits)),
        )?;
        let solve = library.get::<Batch<Cells>>(b"ninefold_solve_batch")?;
        race(
            ("Solve a batch", COUNT, [0; 81]),
            |out| {
                let outcomes = solver.solve_batch(&puzzles(&set));
                outcomes.into_iter().zip(out).for_each(|(it, out)| keep(it, out));
            },
            |out| _ = solve(first, 81, COUNT, out.as_mut_ptr(), statuses, limits),
        )?;
        let count = library.get::<CountBatch>(b"ninefold_count_batch")?;
        race(
            ("Count a batch", COUNT, 0),
            |out| {
                for (count, out) in solver.count_batch(&puzzles(&set), 2).into_iter().zip(out) {
                    *out = count.map_or(0, ninefold::Count::get);
                }
            },
            |out| _ = count(first, 81, COUNT, 2, out.as_mut_ptr(), statuses, limits),
        )?;
        let rate = library.get::<Batch<Rating>>(b"ninefold_rate_batch")?;
        race(
            ("Rate a batch", RATED, Rating([0.0; 3], 0)),
            |out| {
                for (rating, out) in rater.rate_batch(&puzzles(&set[..RATED])).into_iter().zip(out)
                {
                    out.0[0] = rating.map_or(0.0, |it| it.er().into());
                }
            },
            |out| _ = rate(first, 81, RATED, out.as_mut_ptr(), statuses, limits),
        )
    }
}

unsafe fn making(library: &Library, limits: Limits) -> Result<()> {
    const GRIDS: usize = 150_000;
    const PUZZLES: usize = 15_000;
    let mut solutions = vec![[0; 81]; PUZZLES];
    let (no_options, solutions) = (ptr::null(), solutions.as_mut_ptr());
    // SAFETY: as in `run`.
    unsafe {
        let grids = library.get::<MakeGrids>(b"ninefold_grids")?;
        race(
            ("Full grids", GRIDS, [0; 81]),
            |out| {
                let grids = Grids::new(1).threads(1).range(0..GRIDS as u64).unwrap_or_default();
                grids.iter().zip(out).for_each(|(grid, out)| out.copy_from_slice(grid.digits()));
            },
            |out| _ = grids(1, no_options, 81, GRIDS, out.as_mut_ptr(), limits),
        )?;
        let generate = library.get::<Generate>(b"ninefold_generate")?;
        race(
            ("Minimal puzzles", PUZZLES, [0; 81]),
            |out| {
                let made =
                    Generator::new(1).threads(1).range(0..PUZZLES as u64).unwrap_or_default();
                for (made, out) in made.iter().flatten().zip(out) {
                    out.copy_from_slice(made.puzzle().givens());
                }
            },
            |out| _ = generate(1, no_options, 81, PUZZLES, out.as_mut_ptr(), solutions, limits),
        )
    }
}
