//! Finds records that equal earlier ones.

use std::collections::BTreeSet;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use ninefold::format::Record;

/// An entry has a fingerprint in its high 88 bits, and in these low bits the line of the first
/// record that had it. Lines are counted on from one source to the next.
const LINE_MASK: u128 = (1 << 40) - 1;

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

/// Keeps a keyed 88-bit fingerprint of each record, in about 30 bytes. Among a billion records, two
/// different ones share a fingerprint less than once in 10^8 runs.
#[derive(Default)]
pub struct Repeats {
    keys: [RandomState; 2],
    /// Each source, and how many lines came before it.
    sources: Vec<(Arc<str>, u64)>,
    lines: u64,
    /// An entry for each different record; see [`LINE_MASK`].
    first: BTreeSet<u128>,
}

impl Repeats {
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
        let fingerprint = (high << 64 | low) & !LINE_MASK;
        let Some(first) = self.first.range(fingerprint..=fingerprint | LINE_MASK).next() else {
            self.first.insert(fingerprint | u128::from(self.lines) & LINE_MASK);
            return None;
        };
        let line = (first & LINE_MASK) as u64;
        let (source, before) = self.sources.iter().rfind(|(_, before)| *before < line)?;
        Some(Place {
            source: (*before != current_start).then(|| source.clone()),
            line: line - before,
        })
    }
}
