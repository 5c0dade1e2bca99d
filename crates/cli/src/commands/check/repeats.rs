//! Finds records that equal earlier ones.

use std::collections::hash_map::{Entry, HashMap};
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use ninefold::format::Record;

/// 88 bits of a keyed hash of a record.
type Fingerprint = [u8; 11];
/// The low 40 bits of a line's number, least first. Lines are counted on from one source to the next.
type Line = [u8; 5];

/// A table that doubles holds its old and new arrays at once. With many, that costs little memory.
const TABLES: usize = 256;

/// Where an earlier record is. The file is named only if the repeat is in another.
pub struct Place {
    source: Option<Arc<str>>,
    line: u64,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(source) = &self.source {
            write!(f, "{source}, ")?;
        }
        write!(f, "line {}", self.line)
    }
}

/// Keeps a fingerprint of each record, in 20 to 40 bytes. Among a billion records, two
/// different ones share a fingerprint less than once in 10^8 runs.
pub struct Repeats {
    keys: [RandomState; 2],
    /// Each source, and how many lines came before it.
    sources: Vec<(Arc<str>, u64)>,
    lines: u64,
    /// The line of the first record that had each fingerprint. One tree would be simpler, but it
    /// misses the cache at each level once it has millions of entries.
    first: Vec<HashMap<Fingerprint, Line>>,
}

impl Repeats {
    pub fn new() -> Self {
        let first = vec![HashMap::new(); TABLES];
        Self { keys: Default::default(), sources: Vec::new(), lines: 0, first }
    }

    /// Notes `records`, and returns where each was seen before.
    pub fn add(&mut self, records: &[Record], source: &Arc<str>) -> Vec<Option<Place>> {
        if !self.sources.last().is_some_and(|(last, _)| Arc::ptr_eq(last, source)) {
            self.sources.push((source.clone(), self.lines));
        }
        records.iter().map(|record| self.earlier(record)).collect()
    }

    fn earlier(&mut self, record: &Record) -> Option<Place> {
        let puzzle = record.puzzle()?;
        let (_, current_start) = *self.sources.last()?;
        self.lines = current_start + record.line();
        let [low, high] = self.keys.each_ref().map(|key| u128::from(key.hash_one(puzzle)));
        let [table, _, _, _, _, fingerprint @ ..] = (high << 64 | low).to_le_bytes();
        let line = match self.first[usize::from(table)].entry(fingerprint) {
            Entry::Occupied(first) => {
                let [a, b, c, d, e] = *first.get();
                u64::from_le_bytes([a, b, c, d, e, 0, 0, 0])
            }
            Entry::Vacant(place) => {
                let [line @ .., _, _, _] = self.lines.to_le_bytes();
                place.insert(line);
                return None;
            }
        };
        let (source, before) = self.sources.iter().rfind(|(_, before)| *before < line)?;
        Some(Place {
            source: (*before != current_start).then(|| source.clone()),
            line: line - before,
        })
    }
}
