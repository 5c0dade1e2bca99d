//! Finds records that equal earlier ones.

use std::collections::HashMap;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use ninefold::format::Record;

/// Where a record stands. The file is named only if it is not that of the repeat.
pub struct Place {
    source: Option<Arc<str>>,
    line: u64,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.source.iter().try_for_each(|source| write!(f, "{source}, "))?;
        write!(f, "line {}", self.line)
    }
}

/// Keeps a keyed 128-bit fingerprint of each record. Among a billion records, two different ones
/// share a fingerprint less than once in 10^20 runs.
#[derive(Default)]
pub struct Repeats {
    keys: [RandomState; 2],
    sources: Vec<Arc<str>>,
    /// The index in `sources`, and the line, of each fingerprint's first record.
    first: HashMap<[u64; 2], (usize, u64)>,
}

impl Repeats {
    /// Notes `records`, and returns where each was seen before.
    pub fn add(&mut self, records: &[Record], source: &Arc<str>) -> Vec<Option<Place>> {
        if !self.sources.last().is_some_and(|last| Arc::ptr_eq(last, source)) {
            self.sources.push(source.clone());
        }
        records.iter().map(|record| self.earlier(record)).collect()
    }

    fn earlier(&mut self, record: &Record) -> Option<Place> {
        let (puzzle, current) = (record.puzzle()?, self.sources.len() - 1);
        let known = self.first.len();
        let fingerprint = self.keys.each_ref().map(|key| key.hash_one(puzzle));
        let (source, line) = *self.first.entry(fingerprint).or_insert((current, record.line()));
        let source = (source != current).then(|| self.sources[source].clone());
        (self.first.len() == known).then_some(Place { source, line })
    }
}
