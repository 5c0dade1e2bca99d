//! Runs a command that leaves records out: judged on every core, then written in order.

use std::sync::Arc;

use ninefold::format::{Record, Writer};
use ninefold::{Puzzle, run_in_order};

use crate::failure::Failure;
use crate::io::input::Input;
use crate::options::Options;
use crate::pace::Pace;
use crate::page::{Page, Printed};
use crate::pipeline::{Run, deliver};
use crate::report::Exit;

/// Some records, and what was found out about the puzzles among them.
pub struct Judged<V> {
    pub records: Vec<Record>,
    pub source: Arc<str>,
    /// One for each puzzle, or none at all after the time limit.
    pub findings: Vec<V>,
}

impl<V> Default for Judged<V> {
    fn default() -> Self {
        Self { records: Vec::new(), source: Arc::default(), findings: Vec::new() }
    }
}

impl<V> Judged<V> {
    pub fn last_line(&self) -> u64 {
        self.records.last().map_or(0, Record::line)
    }
}

/// Has `judge` see chunks of `input` side by side, and `take` get them in the input's order.
pub fn judge_in_order<V: Send>(
    input: &mut Input<'_>,
    options: &Options,
    judge: impl Fn(&[Record]) -> Vec<V> + Sync,
    take: impl FnMut(&mut Judged<V>) -> Result<(), Failure> + Send,
) -> Result<(), Failure> {
    let pace = Pace::new(options);
    run_in_order(
        options.threads(),
        |chunk: &mut Judged<V>| {
            chunk.records.clear();
            chunk.findings.clear();
            let count = input.read(&mut chunk.records, pace.next_size())?;
            chunk.source = input.name().clone();
            Ok(count > 0)
        },
        |Judged { records, findings, .. }| {
            if !options.is_overdue() {
                pace.time(records.len(), || *findings = judge(records));
            }
        },
        take,
    )
}

impl Run<'_> {
    /// Has `judge` return a finding for each puzzle of a chunk. `write` gets them one by one in the
    /// input's order, and need not write anything. Other records get their stand-ins.
    pub fn select<V: Send>(
        mut self,
        writer: &Writer,
        judge: impl Fn(&[Record]) -> Vec<V> + Sync,
        mut write: impl FnMut(&mut Page<'_>, &Record, &Puzzle, V) + Send,
    ) -> Result<Exit, Failure> {
        let progress = self.begin(writer)?;
        let Self { options, input, output, report } = &mut self;
        let (mut printed, mut written) = (Printed::default(), 0);
        judge_in_order(input, options, judge, |chunk| {
            let source = &chunk.source;
            let mut page = Page { writer, printed: &mut printed, index: written, source };
            page.answer_each(&chunk.records, chunk.findings.drain(..), &mut write);
            written = page.index;
            deliver(&mut printed, chunk.records.len(), output, report)?;
            progress.update(chunk.last_line(), report.records());
            Ok(())
        })?;
        drop(progress);
        self.end(writer)
    }
}
