//! The options that limit a run's time.

use std::time::{Duration, Instant};

use ninefold::Budget;

use crate::values;

#[derive(clap::Args, Clone)]
pub struct Limits {
    /// Give up on a puzzle after this long
    #[arg(long, global = true, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
    /// Give up on all that is left after this long
    #[arg(long = "time-limit", global = true, value_name = "SECONDS", value_parser = deadline)]
    pub deadline: Option<Instant>,
}

fn deadline(text: &str) -> Result<Instant, &'static str> {
    values::seconds(text).map(|limit| Instant::now() + limit)
}

impl Limits {
    pub fn has_timeout(&self) -> bool {
        self.timeout.is_some()
    }

    /// Whether `--time-limit` has passed.
    pub fn is_overdue(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// A budget that stops searches at either limit.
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
}
