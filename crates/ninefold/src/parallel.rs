//! Spreads a stream of work over threads and keeps its order.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};

/// Chunks in flight for each thread, so that one slow chunk does not idle the others at once.
const CHUNKS_PER_THREAD: usize = 3;

/// How many threads to use: those asked for, or one a core.
pub(crate) fn thread_count(asked: Option<NonZeroUsize>) -> usize {
    if !cfg!(feature = "parallel") {
        return 1;
    }
    asked.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
}

/// Works through a stream on several threads, keeping its order and using bounded memory.
///
/// A *chunk* is a value of your own type `C` that holds some input, and then the results for it.
///
/// - `read` fills a chunk, and returns false, with nothing read, at the end of the stream.
/// - `work` runs on up to `threads` chunks at once. `None` means one thread a core.
/// - `write` gets the finished chunks one at a time, in the order in which they were read.
///
/// Each may be called on any of the threads. A chunk that has been written is passed to `read`
/// again as it is, so that its buffers can be reused. Only a few chunks a thread exist at a time.
///
/// An error ends the run and is returned. If it is from `read`, the chunks before it are still
/// written. A panic in any of the three also ends the run, and this function then panics.
///
/// Without the `parallel` feature, everything runs on the caller's thread.
///
/// ```
/// let mut next = 0;
/// let mut squares = Vec::new();
/// ninefold::run_in_order(
///     None,
///     |chunk: &mut u64| {
///         *chunk = next;
///         next += 1;
///         Ok::<_, ()>(next <= 4)
///     },
///     |chunk| *chunk *= *chunk,
///     |chunk| Ok(squares.push(*chunk)),
/// )?;
/// assert_eq!(squares, [0, 1, 4, 9]);
/// # Ok::<(), ()>(())
/// ```
#[doc(hidden)]
pub fn run_in_order<C: Default + Send, E: Send>(
    threads: Option<NonZeroUsize>,
    mut read: impl FnMut(&mut C) -> Result<bool, E> + Send,
    work: impl Fn(&mut C) + Sync,
    mut write: impl FnMut(&mut C) -> Result<(), E> + Send,
) -> Result<(), E> {
    let threads = thread_count(threads);
    let pipeline = Pipeline {
        source: Mutex::new(Source { read: &mut read, next: Some(0) }),
        work: &work,
        queue: Mutex::new(Queue {
            write: Some(&mut write),
            done: Vec::new(),
            next: 0,
            spare: Vec::new(),
            unmade: threads.saturating_mul(CHUNKS_PER_THREAD),
            halted: false,
            outcome: Ok(()),
        }),
        chunk_freed: Condvar::new(),
    };
    thread::scope(|scope| pipeline.serve(scope, threads - 1));
    pipeline.queue.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
}

type Stage<'a, C, R> = &'a mut (dyn FnMut(&mut C) -> R + Send);

struct Pipeline<'a, C, E> {
    source: Mutex<Source<'a, C, E>>,
    work: &'a (dyn Fn(&mut C) + Sync),
    queue: Mutex<Queue<'a, C, E>>,
    chunk_freed: Condvar,
}

struct Source<'a, C, E> {
    read: Stage<'a, C, Result<bool, E>>,
    /// The number of the next chunk, until the stream ends.
    next: Option<u64>,
}

struct Queue<'a, C, E> {
    /// Taken by the thread that is writing.
    write: Option<Stage<'a, C, Result<(), E>>>,
    /// Finished chunks that wait for earlier ones, by number.
    done: Vec<(u64, C)>,
    /// The number of the next chunk to write.
    next: u64,
    /// Written chunks, ready for reuse.
    spare: Vec<C>,
    /// How many more chunks may be created.
    unmade: usize,
    halted: bool,
    outcome: Result<(), E>,
}

/// Ignores poisoning, because the panic that caused it is passed on when the threads are joined.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<C: Default + Send, E: Send> Pipeline<'_, C, E> {
    /// Works until the stream ends. `helpers` more threads may be started. Each thread starts the
    /// next only once it has a chunk itself, so that a short stream starts few.
    fn serve<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>, mut helpers: usize) {
        let _wake_others = HaltOnPanic(self);
        while let Some((number, mut chunk)) = self.next_chunk() {
            if helpers > 0 {
                let further = helpers - 1;
                helpers = 0;
                // If no thread can be started, those that are running do the work.
                let _ =
                    thread::Builder::new().spawn_scoped(scope, move || self.serve(scope, further));
            }
            (self.work)(&mut chunk);
            self.deliver(number, chunk);
        }
    }

    fn next_chunk(&self) -> Option<(u64, C)> {
        let mut chunk = self.free_chunk()?;
        let mut source = lock(&self.source);
        if let Some(number) = source.next.take() {
            match (source.read)(&mut chunk) {
                Ok(true) => {
                    source.next = Some(number + 1);
                    return Some((number, chunk));
                }
                Ok(false) => {}
                Err(error) => lock(&self.queue).outcome = Err(error),
            }
        }
        None
    }

    fn free_chunk(&self) -> Option<C> {
        let starved = |queue: &mut Queue<'_, C, E>| {
            queue.spare.is_empty() && queue.unmade == 0 && !queue.halted
        };
        let waited = self.chunk_freed.wait_while(lock(&self.queue), starved);
        let mut queue = waited.unwrap_or_else(PoisonError::into_inner);
        if queue.halted {
            return None;
        }
        queue.spare.pop().or_else(|| {
            queue.unmade -= 1;
            Some(C::default())
        })
    }

    /// Queues a finished chunk, and writes all that are due unless another thread is writing.
    fn deliver(&self, number: u64, chunk: C) {
        let mut queue = lock(&self.queue);
        queue.done.push((number, chunk));
        let Some(write) = queue.write.take() else { return };
        while let Some(mut chunk) = queue.take_due() {
            drop(queue);
            let written = write(&mut chunk);
            queue = lock(&self.queue);
            queue.spare.push(chunk);
            if written.is_err() {
                queue.outcome = written;
                queue.halted = true;
            }
            self.chunk_freed.notify_all();
        }
        queue.write = Some(write);
    }
}

impl<C, E> Queue<'_, C, E> {
    fn take_due(&mut self) -> Option<C> {
        let due = self.done.iter().position(|&(number, _)| number == self.next && !self.halted)?;
        let (_, chunk) = self.done.swap_remove(due);
        self.next += 1;
        Some(chunk)
    }
}

/// Stops the other threads if this one panics, since they would wait for its chunk for ever.
struct HaltOnPanic<'p, 'a, C, E>(&'p Pipeline<'a, C, E>);

impl<C, E> Drop for HaltOnPanic<'_, '_, C, E> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(&self.0.queue).halted = true;
            self.0.chunk_freed.notify_all();
        }
    }
}

thread_local!(static IS_IN_BATCH: Cell<bool> = const { Cell::new(false) });

/// Whether this thread is one of several that [`map_runs`] has at work.
pub(crate) fn is_in_batch() -> bool {
    IS_IN_BATCH.get()
}

/// Calls `work` on each of `items`, and returns the results in order. A thread takes up to `most`
/// items at once.
pub(crate) fn map_each<T: Sync, R: Send>(
    threads: Option<NonZeroUsize>,
    items: &[T],
    most: usize,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    map_runs(threads, items, most, |run| run.iter().map(&work).collect())
}

/// [`map_each`] for work such as rating, where one item may take seconds. A thread takes few at once.
pub(crate) fn map_each_slow<T: Sync, R: Send>(
    threads: Option<NonZeroUsize>,
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    map_each(threads, items, (items.len() / 256).clamp(1, 16), work)
}

/// Calls `work` in parallel on runs of up to `most` of `items`, and joins the results in order.
pub(crate) fn map_runs<T: Sync, R: Send>(
    threads: Option<NonZeroUsize>,
    items: &[T],
    most: usize,
    work: impl Fn(&[T]) -> Vec<R> + Sync,
) -> Vec<R> {
    if items.len() <= most {
        return work(items);
    }
    let mut runs = items.chunks(most);
    let mut results = Vec::with_capacity(items.len());
    if threads == Some(NonZeroUsize::MIN) {
        for run in runs {
            results.append(&mut work(run));
        }
        return results;
    }
    let Ok(()) = run_in_order::<(&[T], Vec<R>), std::convert::Infallible>(
        threads,
        |(run, _)| {
            let Some(next) = runs.next() else { return Ok(false) };
            *run = next;
            Ok(true)
        },
        |(run, answers)| {
            let was_in_batch = IS_IN_BATCH.replace(true);
            *answers = work(run);
            IS_IN_BATCH.set(was_in_batch);
        },
        |(_, answers)| {
            results.append(answers);
            Ok(())
        },
    );
    results
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Streams 0 to 999 with uneven work, failing to read or write at the given numbers.
    fn stream(threads: usize, bad_read: u32, bad_write: u32) -> (Vec<u32>, Result<(), u32>) {
        let (mut numbers, mut written) = (0..1000, Vec::new());
        let outcome = run_in_order(
            NonZeroUsize::new(threads),
            |chunk: &mut u32| match numbers.next() {
                Some(number) if number == bad_read => Err(number),
                Some(number) => {
                    *chunk = number;
                    Ok(true)
                }
                None => Ok(false),
            },
            |chunk| (0..*chunk % 7).for_each(|_| thread::yield_now()),
            |chunk| {
                written.push(*chunk);
                if *chunk == bad_write { Err(*chunk) } else { Ok(()) }
            },
        );
        (written, outcome)
    }

    #[test]
    fn chunks_come_out_in_order_up_to_the_first_error() {
        for threads in [1, 2, 7] {
            assert_eq!(stream(threads, 1000, 1000), ((0..1000).collect(), Ok(())));
            assert_eq!(stream(threads, 500, 1000), ((0..500).collect(), Err(500)));
            assert_eq!(stream(threads, 1000, 300), ((0..=300).collect(), Err(300)));
        }
    }

    #[test]
    #[should_panic = "panicked"]
    fn a_panic_in_one_thread_ends_the_run() {
        let items: Vec<u32> = (0..1000).collect();
        map_runs(NonZeroUsize::new(3), &items, 1, |run| {
            assert!(run[0] != 5, "the work panicked");
            run.to_vec()
        });
    }
}
