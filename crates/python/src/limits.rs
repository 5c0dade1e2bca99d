//! Runs work without the GIL, within a timeout, and until Ctrl-C.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use ninefold::Budget;
use ninefold_api::limits::{LimitOptions, Seconds};
use pyo3::prelude::*;

use crate::options::{self, Keywords};

/// How often Python's signal handlers get to run. Each time takes the GIL.
const SIGNAL_PERIOD: Duration = Duration::from_millis(50);

/// A batch's threads (one a core if absent), and its seconds for each puzzle.
#[derive(Clone, Copy, FromPyObject)]
pub struct Limits(Option<usize>, Option<f64>);

/// Reads the options `threads` and `timeout`, into the pair that becomes [`Limits`].
#[pyfunction]
pub fn limits(options: Keywords<'_, '_>) -> PyResult<(Option<usize>, Option<f64>)> {
    let limits: LimitOptions = options::read(options)?;
    let timeout = limits.timeout.map(|seconds| seconds.0).filter(|seconds| seconds.is_finite());
    Ok((limits.threads().map(NonZeroUsize::get), timeout))
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// At shutdown there is no interpreter left to ask.
fn check_signals() -> PyResult<()> {
    Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()))
}

fn timed(seconds: Option<f64>) -> Budget {
    LimitOptions { threads: None, timeout: seconds.map(Seconds) }.budget()
}

/// Runs a search on this thread, since starting another takes longer than most puzzles do.
pub fn run_here<R: Send>(
    py: Python<'_>,
    timeout: Option<f64>,
    search: impl FnOnce(Budget) -> R + Send,
) -> PyResult<R> {
    // When signals were last checked, and the exception that one of them raised.
    let watch = Arc::new(Mutex::new((Instant::now(), Ok(()))));
    let watched = Arc::clone(&watch);
    let budget = timed(timeout).stop_when(move || {
        let (checked, signals) = &mut *lock(&watched);
        if signals.is_ok() && checked.elapsed() >= SIGNAL_PERIOD {
            *signals = check_signals();
            *checked = Instant::now();
        }
        signals.is_err()
    });
    let result = py.detach(|| search(budget));
    std::mem::replace(&mut lock(&watch).1, Ok(())).map(|()| result)
}

impl Limits {
    pub fn threads(self) -> usize {
        self.0.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZeroUsize::get))
    }

    /// A job size of at most `largest` that shares `count` things evenly among the threads.
    pub fn job_size(self, count: usize, largest: usize) -> usize {
        (count / self.threads().saturating_mul(4)).clamp(largest.div_ceil(16), largest)
    }

    /// Does `jobs` on other threads, while this one watches for signals: Python delivers them
    /// to its main thread alone.
    pub fn spread<J>(
        self,
        py: Python<'_>,
        jobs: impl ExactSizeIterator<Item = J> + Send,
        work: impl Fn(J, &Budget) + Sync,
    ) -> PyResult<()> {
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = Arc::clone(&stop);
        let budget = timed(self.1).stop_when(move || stopped.load(Relaxed));
        let (workers, jobs) = (self.threads().min(jobs.len()), Mutex::new(jobs));
        let next_job = || lock(&jobs).next().filter(|_| !stop.load(Relaxed));
        let serve = || std::iter::from_fn(next_job).for_each(|job| work(job, &budget));
        py.detach(|| {
            thread::scope(|scope| {
                let (running, all_ended) = mpsc::channel::<()>();
                for worker in 0..workers {
                    let running = running.clone();
                    let started = thread::Builder::new().spawn_scoped(scope, move || {
                        serve();
                        drop(running);
                    });
                    match started {
                        Err(cause) if worker == 0 => return Err(cause.into()),
                        Err(_) => break,
                        Ok(_) => {}
                    }
                }
                drop(running);
                while all_ended.recv_timeout(SIGNAL_PERIOD) == Err(RecvTimeoutError::Timeout) {
                    check_signals().inspect_err(|_| stop.store(true, Relaxed))?;
                }
                Ok(())
            })
        })
    }

    /// Runs one task that starts threads of its own.
    pub fn run<R: Send>(self, py: Python<'_>, task: impl Fn(Budget) -> R + Sync) -> PyResult<R> {
        let mut result = None;
        self.spread(py, [&mut result].into_iter(), |slot, budget| {
            *slot = Some(task(budget.clone()));
        })?;
        Ok(result.expect("only a signal skips the job"))
    }
}
