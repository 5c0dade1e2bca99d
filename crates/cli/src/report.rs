//! Counts how records turned out, for the totals on standard error and for the exit code.

use ninefold::format::Status;

use crate::exit::Exit;
use crate::messages::note;

/// How many records of each category are described. The rest are only counted.
const DESCRIBED: u64 = 5;

/// A way for a record to turn out, which the totals mention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    /// As in "3 unreadable".
    pub label: &'static str,
    pub exit: Exit,
}

impl Category {
    /// The record was answered, but there is something to say about it.
    pub const fn notice(label: &'static str) -> Self {
        Self { label, exit: Exit::Answered }
    }

    pub const fn failed(label: &'static str) -> Self {
        Self { label, exit: Exit::Unanswered }
    }
}

impl From<Status> for Category {
    fn from(status: Status) -> Self {
        let exit = if status == Status::Unreadable { Exit::Error } else { Exit::Unanswered };
        Self { label: status.name(), exit }
    }
}

/// A count for each category, in the order in which they first came up.
#[derive(Default)]
struct Counts(Vec<(Category, u64)>);

impl Counts {
    /// Adds to a category's count, and returns the new count.
    fn add(&mut self, category: Category, amount: u64) -> u64 {
        for (known, count) in &mut self.0 {
            if *known == category {
                *count += amount;
                return *count;
            }
        }
        self.0.push((category, amount));
        amount
    }
}

/// What there is to report about some records: counts, and the first few descriptions.
#[derive(Default)]
pub struct Diagnostics {
    counts: Counts,
    descriptions: Vec<(Category, String)>,
}

impl Diagnostics {
    /// Counts a record that needs no description.
    pub fn count(&mut self, category: Category) {
        self.counts.add(category, 1);
    }

    /// Counts a record, and describes it if it is among the first of its category.
    pub fn add(&mut self, category: Category, describe: impl FnOnce() -> String) {
        if self.counts.add(category, 1) <= DESCRIBED {
            self.descriptions.push((category, describe()));
        }
    }
}

/// The diagnostics of a whole run.
pub struct Report {
    quiet: bool,
    records: u64,
    totals: Counts,
    described: Counts,
}

impl Report {
    pub fn new(quiet: bool) -> Self {
        Self { quiet, records: 0, totals: Counts::default(), described: Counts::default() }
    }

    pub fn records(&self) -> u64 {
        self.records
    }

    /// Adds the diagnostics of the next `records` records, and prints their descriptions.
    pub fn add(&mut self, records: usize, diagnostics: Diagnostics) {
        self.records += records as u64;
        for (category, count) in diagnostics.counts.0 {
            self.totals.add(category, count);
        }
        for (category, description) in diagnostics.descriptions {
            if self.described.add(category, 1) <= DESCRIBED {
                note(self.quiet, description);
            }
        }
    }

    pub fn exit(&self) -> Exit {
        self.totals.0.iter().map(|(category, _)| category.exit).max().unwrap_or(Exit::Answered)
    }

    /// Prints the totals, if there are any and the run had more than one record.
    pub fn print_totals(&self) {
        if self.records > 1 && !self.totals.0.is_empty() {
            let totals = self.totals.0.iter();
            let totals: Vec<String> =
                totals.map(|(category, count)| format!("{count} {}", category.label)).collect();
            note(self.quiet, format_args!("{} records: {}", self.records, totals.join(", ")));
        }
    }
}
