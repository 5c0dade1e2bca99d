//! Shares one search among threads, once it has gone on for a while.
//!
//! Each thread runs lanes of its own, in short time slices. Between slices it reports what it
//! found, and gives half of its positions to a thread that has none.

use std::num::NonZeroUsize;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::search::{Lanes, Progress, Quota};
use crate::digits::Solution;
use crate::work::{Meter, Stopped};

/// The units of work before other threads are started: a few milliseconds.
const WORK_ALONE: u64 = 5000;
/// The units of work in a time slice.
const SLICE: u64 = 500;

/// A search on the calling thread, which alone reports to a meter, and on any helpers. They work on
/// while it is paused, and end when it is dropped.
pub struct ParallelLanes<'a> {
    own: &'a mut Lanes,
    shared: Arc<Shared>,
    threads: Option<NonZeroUsize>,
    has_started_helpers: bool,
    helpers: Vec<JoinHandle<()>>,
    work: u64,
}

struct Shared {
    limit: u64,
    kept: usize,
    pool: Mutex<Pool>,
    changed: Condvar,
}

#[derive(Default)]
struct Pool {
    found: u64,
    solutions: Vec<Solution>,
    /// Parts of the search that wait for a thread.
    parts: Vec<Lanes>,
    /// How many parts are unfinished, whether they wait or not.
    unfinished: usize,
    helpers: usize,
    is_over: bool,
}

impl<'a> ParallelLanes<'a> {
    /// Shares out `lanes`, which have not run since they were reset. It counts up to `limit`, and
    /// keeps up to `kept` of the solutions. It has up to `threads` in all; `None` means one a core.
    pub fn new(
        lanes: &'a mut Lanes,
        limit: u64,
        kept: usize,
        threads: Option<NonZeroUsize>,
    ) -> Self {
        let is_over = lanes.is_exhausted() || limit == 0;
        let pool = Mutex::new(Pool { unfinished: 1, is_over, ..Pool::default() });
        let shared = Arc::new(Shared { limit, kept, pool, changed: Condvar::new() });
        Self {
            own: lanes,
            shared,
            threads,
            has_started_helpers: false,
            helpers: Vec::new(),
            work: 0,
        }
    }

    /// Searches on, until this thread has done `work` units.
    pub fn run(&mut self, work: u64, meter: Meter<'_>) -> Result<Progress, Stopped> {
        let end = self.work.saturating_add(work);
        while self.work < end && !self.shared.pool().is_over {
            let slice = SLICE.min(end - self.work);
            let meter = &mut |units| {
                self.work += units;
                meter(units)
            };
            if !self.own.is_exhausted() {
                self.shared.run_slice(self.own, slice, meter)?;
            } else if let Some(part) = self.shared.next_part() {
                *self.own = part;
            } else {
                let has_lost_helper = self.helpers.iter().any(JoinHandle::is_finished);
                assert!(!has_lost_helper || self.shared.pool().is_over, "a search thread panicked");
                meter(1)?;
            }
            // A split would end the restarts, which gain more than threads do.
            if !self.has_started_helpers && self.work >= WORK_ALONE && !self.own.may_restart() {
                self.start_helpers();
            }
        }
        Ok(if self.shared.pool().is_over { Progress::Done } else { Progress::Paused })
    }

    /// How many solutions have been found. It may be more than the limit.
    pub fn found(&self) -> u64 {
        self.shared.pool().found
    }

    /// The solutions that were kept.
    pub fn into_solutions(self) -> Vec<Solution> {
        std::mem::take(&mut self.shared.pool().solutions)
    }

    fn start_helpers(&mut self) {
        self.has_started_helpers = true;
        let threads = self.threads.or_else(|| thread::available_parallelism().ok());
        for _ in 1..threads.map_or(1, NonZeroUsize::get) {
            let shared = Arc::clone(&self.shared);
            // If no thread can be started, those that are running do the work.
            let Ok(helper) = thread::Builder::new().spawn(move || shared.help()) else { break };
            self.helpers.push(helper);
        }
        self.shared.pool().helpers = self.helpers.len();
    }
}

impl Drop for ParallelLanes<'_> {
    fn drop(&mut self) {
        self.shared.pool().is_over = true;
        self.shared.changed.notify_all();
        for helper in self.helpers.drain(..) {
            // A panic has been reported by `run` if it mattered.
            let _ = helper.join();
        }
    }
}

impl Shared {
    fn pool(&self) -> MutexGuard<'_, Pool> {
        self.pool.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `lanes`, which have positions left, for `work` units. Then reports, and shares them out.
    fn run_slice(&self, lanes: &mut Lanes, work: u64, meter: Meter<'_>) -> Result<(), Stopped> {
        let (before, pool) = (lanes.found(), self.pool());
        let limit = before.saturating_add(self.limit.saturating_sub(pool.found));
        let quota = Quota { limit, kept: self.kept - pool.solutions.len(), work };
        drop(pool);
        let outcome = lanes.run(quota, meter);

        let mut pool = self.pool();
        pool.found += lanes.found() - before;
        pool.solutions.append(&mut lanes.take_solutions());
        pool.solutions.truncate(self.kept);
        pool.unfinished -= usize::from(lanes.is_exhausted());
        if pool.unfinished == 0 || pool.found >= self.limit {
            pool.is_over = true;
            self.changed.notify_all();
        } else if pool.unfinished <= pool.helpers
            && let Some(part) = lanes.split()
        {
            pool.parts.push(part);
            pool.unfinished += 1;
            self.changed.notify_one();
        }
        outcome.map(drop)
    }

    /// A part of the search, if one comes soon enough for the caller to heed its meter in time.
    fn next_part(&self) -> Option<Lanes> {
        let is_waiting = |pool: &mut Pool| pool.parts.is_empty() && !pool.is_over;
        let waited =
            self.changed.wait_timeout_while(self.pool(), Duration::from_millis(1), is_waiting);
        waited.unwrap_or_else(PoisonError::into_inner).0.parts.pop()
    }

    fn help(&self) {
        let mut own: Option<Lanes> = None;
        while !self.pool().is_over {
            match &mut own {
                Some(lanes) if !lanes.is_exhausted() => {
                    self.run_slice(lanes, SLICE, &mut |_| Ok(()))
                        .expect("the meter never stops it");
                }
                _ => own = self.next_part(),
            }
        }
    }
}
