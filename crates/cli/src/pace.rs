//! Sizes chunks by how long the last took: records may take nanoseconds each, or minutes.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use crate::options::Options;

/// Enough to keep the batch kernel's lanes full, and few enough for the cache.
pub const LARGEST_CHUNK: usize = 4096;
/// How long a chunk should take, so that threads finish together and answers keep coming.
const CHUNK_TIME: Duration = Duration::from_millis(50);
/// How much larger than a finished chunk the next may be.
const GROWTH: usize = 64;

pub struct Pace(AtomicUsize);

impl Pace {
    pub fn new(options: &Options) -> Self {
        // With one thread there is no work to share out, and small chunks only waste lanes.
        let alone = options.threads().is_some_and(|threads| threads.get() == 1);
        if alone { Self(AtomicUsize::new(LARGEST_CHUNK)) } else { Self::cautious() }
    }

    /// Starts with a chunk of one.
    pub fn cautious() -> Self {
        Self(AtomicUsize::new(1))
    }

    pub fn next_size(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    pub fn time(&self, records: usize, work: impl FnOnce()) {
        let started = Instant::now();
        work();
        let in_time = records as f64 * CHUNK_TIME.div_duration_f64(started.elapsed());
        let most = (records * GROWTH).clamp(self.next_size(), LARGEST_CHUNK);
        self.0.store((in_time as usize).clamp(1, most), Ordering::Relaxed);
    }
}
