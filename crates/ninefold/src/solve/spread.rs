//! Spreads one long search over the solver's threads.
//!
//! The general engine shares its own lanes out. The classic kernel cannot be paused, so a large
//! count is cut into parts, each of which is a puzzle of its own.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use ninefold_kernel::{Goal, Marks, Start, Stopped};

use super::Solver;
use super::backend::charge;
use crate::GaveUp;
use crate::budget::Meter;
use crate::parallel::{is_in_batch, map_each, thread_count};

/// A count that gets this far, which takes some milliseconds, starts again in parts.
const SOLUTIONS_ALONE: u64 = 50_000;
/// With a lower limit than this, starting again would cost more than threads gain.
pub(super) const LARGE_LIMIT: u64 = 5 * SOLUTIONS_ALONE;
/// Parts differ in size, so there are many for each thread.
const PARTS_PER_THREAD: usize = 32;
const MOST_PARTS: usize = 4096;

impl Solver {
    /// The most threads for one search; `None` means one a core. Under a work limit there is one,
    /// so that whether the search gives up does not depend on their timing.
    pub(super) fn threads_of_one_search(&self) -> Option<NonZeroUsize> {
        let may_spread =
            cfg!(feature = "parallel") && self.budget.allows(u64::MAX) && !is_in_batch();
        if may_spread { self.threads } else { Some(NonZeroUsize::MIN) }
    }

    /// Counts a classic puzzle's solutions up to `limit`, with threads if there are many.
    pub(super) fn count_large(
        &self,
        start: Start<'_>,
        limit: u64,
        meter: &mut Meter<'_>,
    ) -> Result<u64, GaveUp> {
        let mut count_alone = |limit| {
            let tally = self.backend.0.search(start, Goal::Count(limit), &mut charge(meter));
            tally.map(|tally| tally.count).map_err(|Stopped| GaveUp)
        };
        if self.threads_of_one_search() == Some(NonZeroUsize::MIN) || limit < LARGE_LIMIT {
            return count_alone(limit);
        }
        match count_alone(SOLUTIONS_ALONE)? {
            SOLUTIONS_ALONE => {
                let wanted = thread_count(self.threads).saturating_mul(PARTS_PER_THREAD);
                self.count_parts(&self.parts(start.marks(), wanted.min(MOST_PARTS)), limit, meter)
            }
            few => Ok(few),
        }
    }

    /// Cuts a puzzle into at least `wanted` parts. It must have that many solutions.
    fn parts(&self, marks: Marks, wanted: usize) -> Vec<Marks> {
        let mut parts = vec![marks];
        while parts.len() < wanted {
            parts = parts.iter().flat_map(|part| self.backend.0.split(part)).collect();
        }
        parts
    }

    /// A part's count is known only when it ends, so each stops at one thread's share of the limit.
    /// If the total then falls short, those that stopped are counted again.
    fn count_parts(
        &self,
        parts: &[Marks],
        limit: u64,
        meter: &mut Meter<'_>,
    ) -> Result<u64, GaveUp> {
        let (kernel, threads) = (self.backend.0, thread_count(self.threads));
        let share = limit.div_ceil(threads as u64);
        let (total, shared_meter) = (AtomicU64::new(0), Mutex::new(&mut *meter));
        let poll = |work| {
            let spent = shared_meter.lock().unwrap_or_else(PoisonError::into_inner).spend(work);
            if spent.is_ok() && total.load(Relaxed) < limit { Ok(()) } else { Err(Stopped) }
        };
        let count = |part: &Marks| {
            poll(0)?;
            let count = kernel.search(Start::Marks(part), Goal::Count(share), &mut &poll)?.count;
            total.fetch_add(count, Relaxed);
            Ok(count)
        };
        let counts = map_each(self.threads, parts, 1, count);
        let mut total = total.into_inner();
        for (part, count) in parts.iter().zip(counts) {
            if total < limit && count.map_err(|Stopped| GaveUp)? == share {
                total -= share;
                total += self.count_large(Start::Marks(part), limit - total, meter)?;
            }
        }
        Ok(total.min(limit))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parallel::map_runs;
    use crate::{Budget, Count, Puzzle};

    const LOOSE: &str =
        "..............3.....1.2.......5.7.....4...1...........5......73..2.1........4...9";

    #[test]
    fn a_count_in_parts_is_exact_at_any_limit() {
        let puzzle: Puzzle = LOOSE.parse().unwrap();
        let all = Solver::new().threads(1).count(&puzzle, u64::MAX).unwrap().get();
        assert!(all > LARGE_LIMIT);
        for (threads, limit) in [(2, u64::MAX), (3, all), (3, all + 1), (2, LARGE_LIMIT)] {
            let count = Solver::new().threads(threads).count(&puzzle, limit);
            assert_eq!(count, Ok(Count::new(all, limit)), "{threads} {limit}");
        }
    }

    #[test]
    fn parts_that_reach_their_share_are_counted_again() {
        let puzzle: Puzzle = LOOSE.parse().unwrap();
        let marks = Start::Givens(puzzle.as_classic().unwrap().givens).marks();
        let solver = Solver::new().threads(64);
        let all = solver.clone().threads(1).count(&puzzle, u64::MAX).unwrap().get();
        // With so few parts, most are larger than a share.
        let parts = solver.parts(marks, 4);
        for limit in [all - 1, all + 1] {
            let count = solver.count_parts(&parts, limit, &mut solver.budget.meter());
            assert_eq!(count, Ok(all.min(limit)));
        }
    }

    #[test]
    fn a_signal_stops_every_thread() {
        let polls = AtomicU64::new(0);
        let budget = Budget::new().stop_when(move || polls.fetch_add(1, Relaxed) > 2000);
        let empty = Puzzle::from_givens(&[0; 81]).unwrap();
        assert_eq!(Solver::new().threads(3).budget(budget).count(&empty, u64::MAX), Err(GaveUp));
    }

    #[test]
    fn a_work_limit_or_a_batch_leaves_a_search_one_thread() {
        let solver = Solver::new().threads(4);
        let threads = |solver: &Solver| thread_count(solver.threads_of_one_search());
        assert_eq!(threads(&solver), thread_count(solver.threads));
        assert_eq!(threads(&solver.clone().budget(Budget::new().work(1 << 40))), 1);
        assert_eq!(map_runs(solver.threads, &[(); 3], 1, |_| vec![threads(&solver)]), [1; 3]);
        assert_eq!(threads(&solver), thread_count(solver.threads));
    }
}
