//! What standard error says about a run, and the exit code that follows from it.

use std::fmt::Display;
use std::io::Write;

use ninefold::format::Status;

use crate::io::progress;
use crate::options::Options;

/// How many records of each kind of trouble are described.
const DESCRIBED: u64 = 5;

/// Later ones outrank earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Answered = 0,
    Unanswered = 1,
    Error = 2,
}

/// Whether `c` could steer a terminal, or reverse the text around it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, "\u{FFFD}")
}

/// Writes a line to standard error. Names from outside cannot carry control codes into it.
pub fn say(message: impl Display) {
    let line = format!("sudoku: {}\n", printable(&message.to_string()));
    // If standard error is gone, there is nowhere left to complain.
    let _ = progress::hidden(|| std::io::stderr().write_all(line.as_bytes()));
}

/// A kind of record that the totals mention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trouble {
    /// As in "3 unreadable".
    pub label: &'static str,
    pub exit: Exit,
}

impl Trouble {
    /// The record was answered, but there is something to say about it.
    pub const fn notice(label: &'static str) -> Self {
        Self { label, exit: Exit::Answered }
    }

    pub const fn failed(label: &'static str) -> Self {
        Self { label, exit: Exit::Unanswered }
    }
}

impl From<Status> for Trouble {
    fn from(status: Status) -> Self {
        let exit = if status == Status::Unreadable { Exit::Error } else { Exit::Unanswered };
        Self { label: status.name(), exit }
    }
}

/// How often each kind of trouble came up, with the first few descriptions.
#[derive(Default)]
pub struct Troubles {
    counts: Vec<(Trouble, u64)>,
    described: Vec<(Trouble, String)>,
}

impl Troubles {
    fn count_of(&mut self, trouble: Trouble) -> &mut u64 {
        let at = self.counts.iter().position(|(known, _)| *known == trouble).unwrap_or_else(|| {
            self.counts.push((trouble, 0));
            self.counts.len() - 1
        });
        &mut self.counts[at].1
    }

    /// Counts a record whose answer already says what is wrong.
    pub fn count(&mut self, trouble: Trouble) {
        *self.count_of(trouble) += 1;
    }

    /// Counts a record, and describes it if it is among the first of its kind.
    pub fn add(&mut self, trouble: Trouble, describe: impl FnOnce() -> String) {
        self.count(trouble);
        if *self.count_of(trouble) <= DESCRIBED {
            self.described.push((trouble, describe()));
        }
    }
}

/// The troubles of a whole run.
pub struct Report<'a> {
    options: &'a Options,
    records: u64,
    totals: Troubles,
    described: Troubles,
}

impl<'a> Report<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { options, records: 0, totals: Troubles::default(), described: Troubles::default() }
    }

    pub fn records(&self) -> u64 {
        self.records
    }

    /// Takes in the troubles of the next `records` records.
    pub fn add(&mut self, records: usize, troubles: Troubles) {
        self.records += records as u64;
        for (trouble, count) in troubles.counts {
            *self.totals.count_of(trouble) += count;
        }
        for (trouble, description) in troubles.described {
            self.described.count(trouble);
            if *self.described.count_of(trouble) <= DESCRIBED {
                self.options.note(description);
            }
        }
    }

    pub fn exit(&self) -> Exit {
        self.totals.counts.iter().map(|(trouble, _)| trouble.exit).max().unwrap_or(Exit::Answered)
    }

    /// Gives the totals, unless there is nothing to add to what was said.
    pub fn print_totals(&self) {
        if self.records > 1 && !self.totals.counts.is_empty() {
            let totals =
                self.totals.counts.iter().map(|(kind, count)| format!("{count} {}", kind.label));
            let totals = totals.collect::<Vec<_>>().join(", ");
            self.options.note(format_args!("{} records: {totals}", self.records));
        }
    }
}
