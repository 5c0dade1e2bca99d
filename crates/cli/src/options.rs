//! The options that every command takes, and what they set up.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use ninefold::format::{Format, Symbols, Writer};
use ninefold::rules::{Kind, Variant};
use ninefold::{Backend, Budget, Solver};

use crate::args;
use crate::failure::Failure;
use crate::report::say;

#[derive(Args, Clone)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
    /// Write to FILE, replacing it only once the new one is whole
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The output's format [default: that of line, grid or rows input, else line]
    #[arg(long, global = true, value_parser = args::format(), ignore_case = true)]
    pub format: Option<Format>,
    /// The input's format, as named for --format [default: recognised]
    #[arg(long, global = true, value_name = "FORMAT", value_parser = args::format())]
    #[arg(ignore_case = true, hide_possible_values = true)]
    pub from: Option<Format>,
    /// The number of digits, from 3 to 25 [default: recognised, or 9]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u8).range(3..=25))]
    pub size: Option<u8>,
    /// The rows and columns of a box, such as 2x3, or none [default: as near to square as can be]
    #[arg(long = "box", global = true, value_name = "RxC|none", value_parser = args::boxes)]
    pub boxes: Option<[u8; 2]>,
    /// How digits are written: digits (1-9A-P), hex (0-F), letters or numbers [default: recognised]
    #[arg(long, global = true, value_name = "NAME")]
    pub symbols: Option<Symbols>,
    /// x, windoku, jigsaw, killer, anti-knight, samurai, anti-king, disjoint or non-consecutive; or several
    #[arg(long, global = true, value_name = "NAME", value_delimiter = ',')]
    variant: Vec<Variant>,
    /// Use at most N threads [default: one a core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The instructions to search with: auto, avx512, avx2, neon or portable
    #[arg(long, global = true, value_name = "NAME", default_value = "auto")]
    pub backend: Backend,
    /// Give up on a puzzle after this long
    #[arg(long, global = true, value_name = "SECONDS", value_parser = args::seconds)]
    timeout: Option<Duration>,
    /// Give up on all that is left after this long
    #[arg(long = "time-limit", global = true, value_name = "SECONDS", value_parser = deadline)]
    pub deadline: Option<Instant>,
    /// Print no notes, totals or progress on standard error
    #[arg(short, long, global = true)]
    pub quiet: bool,
}

fn deadline(text: &str) -> Result<Instant, &'static str> {
    args::seconds(text).map(|limit| Instant::now() + limit)
}

impl Options {
    pub fn threads(&self) -> Option<NonZeroUsize> {
        NonZeroUsize::new(self.threads?.into())
    }

    /// `--size` and `--box`.
    pub fn outline(&self) -> Kind {
        let kind = self.size.into_iter().fold(Kind::new(), Kind::size);
        self.boxes.map_or(kind, |[height, width]| kind.boxes(height, width))
    }

    /// Those, and `--variant`.
    pub fn kind(&self) -> Kind {
        self.variant.iter().copied().fold(self.outline(), Kind::variant)
    }

    /// The writer of a command that reads nothing.
    pub fn writer(&self, default: Format) -> Writer {
        self.symbols.into_iter().fold(Writer::new(self.format.unwrap_or(default)), Writer::symbols)
    }

    pub fn has_timeout(&self) -> bool {
        self.timeout.is_some()
    }

    pub fn is_overdue(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// `--timeout` and `--time-limit`.
    pub fn budget(&self) -> Budget {
        let mut budget = Budget::new();
        if let Some(deadline) = self.deadline {
            budget = budget.stop_when(move || Instant::now() >= deadline);
        }
        if let Some(timeout) = self.timeout {
            budget = budget.stop_each_when(move || {
                let started = Instant::now();
                move || started.elapsed() >= timeout
            });
        }
        budget
    }

    /// A solver for one chunk. The threads are already spent on running chunks side by side.
    pub fn solver(&self) -> Solver {
        Solver::new().backend(self.backend).budget(self.budget()).threads(1)
    }

    /// The seed that was asked for, or else a fresh one, which is reported.
    pub fn seed(&self, asked: Option<u64>) -> Result<u64, Failure> {
        if let Some(seed) = asked {
            return Ok(seed);
        }
        let seed = getrandom::u64().map_err(|cause| {
            Failure::refused(format!("cannot draw a seed ({cause}); give --seed"))
        })?;
        self.note(format_args!("seed {seed}"));
        Ok(seed)
    }

    /// Tells standard error, unless asked to be quiet.
    pub fn note(&self, note: impl std::fmt::Display) {
        if !self.quiet {
            say(note);
        }
    }

    /// `--format`, for a command whose answers are not puzzles, and so have only three.
    pub fn tabular_format(&self, command: &str) -> Result<Option<Format>, Failure> {
        match self.format {
            None | Some(Format::Line | Format::Csv | Format::Jsonl) => Ok(self.format),
            Some(other) => {
                Err(Failure::refused(format!("{command} writes line, csv or jsonl, not {other}")))
            }
        }
    }
}
