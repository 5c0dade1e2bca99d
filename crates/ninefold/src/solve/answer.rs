use std::fmt;

use crate::Grid;

/// What solving a puzzle shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome {
    /// This is the only solution.
    Unique(Grid),
    /// There are several, and this is the lexicographically smallest.
    Multiple(Grid),
    /// There is none.
    NoSolution,
    /// The [`Budget`](crate::Budget) ran out first.
    GaveUp,
}

impl Outcome {
    /// The only or the smallest solution.
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::Unique(grid) | Self::Multiple(grid) => Some(grid),
            Self::NoSolution | Self::GaveUp => None,
        }
    }
}

/// How many solutions a puzzle has. It displays as `7`, or as `7+` at the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// All were counted.
    Exactly(u64),
    /// Counting stopped at this limit.
    AtLeast(u64),
}

impl Count {
    pub(super) fn new(found: u64, limit: u64) -> Self {
        if found < limit { Self::Exactly(found) } else { Self::AtLeast(limit) }
    }

    /// How many were counted.
    pub fn get(self) -> u64 {
        let (Self::Exactly(count) | Self::AtLeast(count)) = self;
        count
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(count) => write!(f, "{count}"),
            Self::AtLeast(limit) => write!(f, "{limit}+"),
        }
    }
}
