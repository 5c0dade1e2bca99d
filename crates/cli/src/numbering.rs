//! The options that choose a seed, and where to start in its sequence.

use std::ops::Range;

use crate::values;

#[derive(clap::Args)]
pub struct Numbering {
    /// The sequence to take them from [default: a fresh one, reported on standard error]
    #[arg(long, value_name = "S", value_parser = values::number, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// The number of the first in that sequence
    #[arg(long, value_name = "I", default_value = "0", value_parser = values::number)]
    #[arg(allow_negative_numbers = true)]
    start: u64,
}

impl Numbering {
    pub fn numbers(&self, count: u64) -> Range<u64> {
        self.start..self.start.saturating_add(count)
    }
}
