//! The options that every command takes.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use ninefold::format::{Format, Writer};
use ninefold::rules::Kind;
use ninefold::{Backend, Budget, Solver};
use ninefold_api::kind::KindOptions;
use ninefold_api::limits::LimitOptions;
use ninefold_api::read::ReadOptions;

use crate::failure::Failure;
use crate::flags::GlobalFlags;
use crate::io::interrupt;
use crate::values::{self, OutputFormat};

#[derive(Args, Clone)]
#[command(next_help_heading = "Shared options")]
pub struct Options {
    /// Write to FILE, replacing it only once the new one is whole
    #[arg(short, long, global = true, value_name = "FILE", value_parser = values::local_path())]
    pub output: Option<PathBuf>,
    /// The output's format; same is the input's own text, with the answers added [default: that of
    /// line, grid or rows input, else line]
    #[arg(long, global = true, value_parser = values::format(), ignore_case = true)]
    format: Option<OutputFormat>,
    #[command(flatten)]
    pub input: GlobalFlags<ReadOptions>,
    #[command(flatten)]
    pub kind: GlobalFlags<KindOptions>,
    #[command(flatten)]
    limits: GlobalFlags<LimitOptions>,
    /// Give up on all that is left after this many seconds
    #[arg(long = "time-limit", global = true, value_name = "SECONDS")]
    #[arg(value_parser = values::deadline)]
    pub deadline: Option<Instant>,
    /// The instructions to search with: auto, avx512, avx2, neon or portable
    #[arg(long, global = true, value_name = "NAME", default_value = "auto")]
    pub backend: Backend,
    /// Print no notes, totals or progress on standard error
    #[arg(short, long, global = true)]
    pub quiet: bool,
}

impl Options {
    /// `--format`, unless it is `same`.
    pub fn format(&self) -> Option<Format> {
        match self.format? {
            OutputFormat::Named(format) => Some(format),
            OutputFormat::Same => None,
        }
    }

    pub fn wants_same(&self) -> bool {
        self.format == Some(OutputFormat::Same)
    }

    /// Fails with `--format same`, for a command that does not answer each record once.
    pub fn refuse_same(&self, command: &str) -> Result<(), Failure> {
        if self.wants_same() {
            return Err(Failure::refused(format!(
                "--format same adds one answer to each record of the input, which {command} does not give"
            )));
        }
        Ok(())
    }

    pub fn threads(&self) -> Option<NonZeroUsize> {
        self.limits.threads()
    }

    /// The kind that `--size`, `--box` and `--variant` describe.
    pub fn kind(&self) -> Kind {
        self.kind.kind()
    }

    pub fn has_timeout(&self) -> bool {
        self.limits.timeout.is_some()
    }

    /// Whether `--time-limit` has passed.
    pub fn is_overdue(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Whether `--time-limit` has passed, or a signal has asked the run to stop.
    pub fn is_stopped(&self) -> bool {
        interrupt::stop_code().is_some() || self.is_overdue()
    }

    /// A budget that stops searches at `--timeout` and at `--time-limit`.
    pub fn budget(&self) -> Budget {
        let budget = self.limits.budget();
        match self.deadline {
            Some(deadline) => budget.stop_when(move || Instant::now() >= deadline),
            None => budget,
        }
    }

    /// The writer of a command that reads nothing.
    pub fn writer(&self, default: Format) -> Writer {
        let writer = Writer::new(self.format().unwrap_or(default));
        match self.input.symbols {
            Some(symbols) => writer.symbols(symbols),
            None => writer,
        }
    }

    /// A solver for one chunk. It uses one thread, because chunks already run in parallel.
    pub fn solver(&self) -> Solver {
        Solver::new().backend(self.backend).budget(self.budget()).threads(1)
    }

    /// The writer of a command whose answers are not puzzles. Only line, CSV and JSONL fit those.
    pub fn tabular_writer(&self, command: &str) -> Result<Writer, Failure> {
        match self.format().unwrap_or(Format::Line) {
            format @ (Format::Line | Format::Csv | Format::Jsonl) => Ok(Writer::new(format)),
            other => Err(Failure::refused(format!(
                "{command} writes line, csv, jsonl or same, not {other}"
            ))),
        }
    }
}
