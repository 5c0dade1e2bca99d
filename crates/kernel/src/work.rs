//! Limits and counts the work of searches.

use std::cell::Cell;

/// Is told of work every so often, and may stop the search. A unit is one guess, or other work that
/// takes as long. The amounts are estimates; [`count_guesses`] is exact.
pub type Meter<'a> = &'a mut dyn FnMut(u64) -> Result<(), Stopped>;

/// The single-puzzle kernel's guesses between reports to a meter.
pub(crate) const GUESSES_PER_REPORT: u32 = 32;

/// A [`Meter`] ended the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

thread_local! {
    /// Callers reach the kernels through `ninefold`, whose interface has no place for this count.
    static GUESSES: Cell<u64> = const { Cell::new(0) };
}

/// Runs `job`, and counts the guesses that the kernels make for it on this thread. A guess is the
/// choice of a cell to branch on, when propagation is stuck. This is for benchmarks and tests.
pub fn count_guesses<R>(job: impl FnOnce() -> R) -> (R, u64) {
    let before = GUESSES.get();
    let result = job();
    (result, GUESSES.get() - before)
}

pub(crate) fn record_guesses(guesses: u64) {
    GUESSES.set(GUESSES.get() + guesses);
}
