//! The options that every command takes.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use ninefold::format::{Format, Symbols, Writer};
use ninefold::rules::{Kind, Variant};
use ninefold::{Backend, Solver};

use crate::failure::Failure;
use crate::limits::Limits;
use crate::values;

#[derive(Args, Clone)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
    /// Write to FILE, replacing it only once the new one is whole
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The output's format [default: that of line, grid or rows input, else line]
    #[arg(long, global = true, value_parser = values::format(), ignore_case = true)]
    pub format: Option<Format>,
    /// The input's format, as named for --format [default: recognised]
    #[arg(long, global = true, value_name = "FORMAT", value_parser = values::format())]
    #[arg(ignore_case = true, hide_possible_values = true)]
    pub from: Option<Format>,
    /// The number of digits, from 3 to 25 [default: recognised, or 9]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u8).range(3..=25))]
    pub size: Option<u8>,
    /// The rows and columns of a box, such as 2x3, or none [default: as near to square as can be]
    #[arg(long = "box", global = true, value_name = "RxC|none", value_parser = values::boxes)]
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
    #[command(flatten)]
    pub limits: Limits,
    /// Print no notes, totals or progress on standard error
    #[arg(short, long, global = true)]
    pub quiet: bool,
}

impl Options {
    pub fn threads(&self) -> Option<NonZeroUsize> {
        NonZeroUsize::new(self.threads?.into())
    }

    /// The kind that `--size` and `--box` describe.
    pub fn size_and_boxes(&self) -> Kind {
        let mut kind = Kind::new();
        if let Some(size) = self.size {
            kind = kind.size(size);
        }
        if let Some([height, width]) = self.boxes {
            kind = kind.boxes(height, width);
        }
        kind
    }

    /// The kind that `--size`, `--box` and `--variant` describe.
    pub fn kind(&self) -> Kind {
        self.variant.iter().copied().fold(self.size_and_boxes(), Kind::variant)
    }

    /// The writer of a command that reads nothing.
    pub fn writer(&self, default: Format) -> Writer {
        let writer = Writer::new(self.format.unwrap_or(default));
        match self.symbols {
            Some(symbols) => writer.symbols(symbols),
            None => writer,
        }
    }

    /// A solver for one chunk. It uses one thread, because chunks already run in parallel.
    pub fn solver(&self) -> Solver {
        Solver::new().backend(self.backend).budget(self.limits.budget()).threads(1)
    }

    /// `--format`, for a command whose answers are not puzzles. Only line, CSV and JSONL fit those.
    pub fn tabular_format(&self, command: &str) -> Result<Option<Format>, Failure> {
        match self.format {
            None | Some(Format::Line | Format::Csv | Format::Jsonl) => Ok(self.format),
            Some(other) => {
                Err(Failure::refused(format!("{command} writes line, csv or jsonl, not {other}")))
            }
        }
    }
}
