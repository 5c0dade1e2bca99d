//! Sizes chunks by how long the last took: records may take nanoseconds each, or minutes.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use crate::options::Options;

/// Enough to keep the batch kernel's lanes full, and few enough for the cache.
pub const LARGEST_CHUNK: usize = 4096;
/// For records that take less than this, touching more memory costs more than fuller lanes save.
const LIGHT_CHUNK: usize = 2048;
const LIGHT_WORK: Duration = Duration::from_micros(1);
/// How long a chunk should take, so that threads finish together and answers keep coming.
const CHUNK_TIME: Duration = Duration::from_millis(50);
/// How much larger than a finished chunk the next may be.
const GROWTH: usize = 64;

pub struct Pace {
    size: AtomicUsize,
    chunk_time: Duration,
}

impl Pace {
    pub fn new(options: &Options) -> Self {
        // With one thread there is no work to share out, and small chunks only waste lanes.
        let alone = options.threads().is_some_and(|threads| threads.get() == 1);
        Self { size: AtomicUsize::new(if alone { LIGHT_CHUNK } else { 1 }), chunk_time: CHUNK_TIME }
    }

    /// Starts with a chunk of one, and aims for chunks that take `chunk_time`.
    pub fn aiming_at(chunk_time: Duration) -> Self {
        Self { size: AtomicUsize::new(1), chunk_time }
    }

    pub fn next_size(&self) -> usize {
        self.size.load(Ordering::Relaxed)
    }

    pub fn time(&self, records: usize, work: impl FnOnce()) {
        let started = Instant::now();
        work();
        let spent = started.elapsed();
        let in_time = records as f64 * self.chunk_time.div_duration_f64(spent);
        let largest = if spent < LIGHT_WORK * records as u32 { LIGHT_CHUNK } else { LARGEST_CHUNK };
        let most = (records * GROWTH).max(self.next_size()).min(largest);
        self.size.store((in_time as usize).clamp(1, most), Ordering::Relaxed);
    }
}
