//! Limits and counts the work of searches.

use std::cell::Cell;

/// Is told of work every so often, and may stop the search. A unit is one branch of the search, or
/// other work that takes as long.
pub type Meter<'a> = &'a mut dyn FnMut(u64) -> Result<(), Stopped>;

/// A [`Meter`] ended the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Exact counts of what searches did, for benchmarks and tests. No search depends on them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// Guesses of the depth-first search and of the lanes, each in a cell with several candidates.
    pub guesses: u64,
    /// Conflicts that clause learning met.
    pub learner_conflicts: u64,
    /// Learned clauses that were deleted again as being of little use.
    pub deleted_clauses: u64,
}

thread_local! {
    /// Callers reach the engine through `ninefold`, whose interface has no place for these counts.
    static TOTAL: Cell<Work> = Cell::default();
}

impl Work {
    /// Runs `job`, and counts the work of the searches that it runs and drops on this thread.
    pub fn measure<R>(job: impl FnOnce() -> R) -> (R, Self) {
        let earlier = TOTAL.take();
        let result = job();
        let work = TOTAL.get();
        earlier.record();
        (result, work)
    }

    /// Adds these counts to the thread's total.
    pub(crate) fn record(self) {
        let mut total = TOTAL.get();
        total.guesses += self.guesses;
        total.learner_conflicts += self.learner_conflicts;
        total.deleted_clauses += self.deleted_clauses;
        TOTAL.set(total);
    }
}
