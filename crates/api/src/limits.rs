//! Limits on threads and time, for the front ends that run natively.
//!
//! WebAssembly has no threads, and no clock but JavaScript's, so npm has `timeoutMs` instead.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use ninefold::Budget;

use crate::options::{OptionValue, Shape, Value, Whole, cause_for_number, expected, options};
use crate::{Cause, Failure};

options! {
    /// How much of the machine a call may use.
    pub struct LimitOptions {
        /// Use at most this many threads. The default is one a core.
        threads: Whole<1, 4096>,
        /// Give up on a puzzle after this many seconds.
        timeout: Seconds,
    }
}

impl LimitOptions {
    /// The most threads to use, if that was given.
    pub fn threads(&self) -> Option<NonZeroUsize> {
        NonZeroUsize::new(self.threads?.0 as usize)
    }

    /// A budget that gives each puzzle the timeout.
    pub fn budget(&self) -> Budget {
        let Some(timeout) = self.timeout.map(Seconds::duration) else { return Budget::new() };
        Budget::new().stop_each_when(move || {
            let started = Instant::now();
            move || started.elapsed() >= timeout
        })
    }
}

/// A time above zero. It may be infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seconds(pub f64);

impl Seconds {
    /// The time as a duration that can be added to any clock.
    pub fn duration(self) -> Duration {
        const LONGER_THAN_ANY_RUN: f64 = 1e9;
        Duration::from_secs_f64(self.0.min(LONGER_THAN_ANY_RUN))
    }
}

impl OptionValue for Seconds {
    fn shape() -> Shape {
        Shape::Seconds
    }

    fn read(value: &Value) -> Result<Self, Failure> {
        let (seconds, cause) = match value {
            Value::String(text) => (text.parse().ok(), cause_for_number(text)),
            Value::Number(number) => (number.as_f64(), Cause::BadOption),
            _ => (None, Cause::WrongType),
        };
        match seconds {
            Some(seconds) if seconds > 0.0 => Ok(Self(seconds)),
            _ => Err(expected(cause, "a number of seconds above 0, such as 2 or 0.05", value)),
        }
    }
}
