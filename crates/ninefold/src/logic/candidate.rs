//! Candidates, and the links that are drawn between them.

use std::fmt;

use crate::{Cell, Digit};

/// A digit in a cell. It displays as `(7)r4c2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digit, self.cell)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A line to draw between two candidates, or two groups of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// One end: a candidate, or a group that counts as true if any member is.
    pub from: Vec<Candidate>,
    /// The other end.
    pub to: Vec<Candidate>,
    /// Across a strong link, `from` being false makes `to` true. Across a weak one, `from` being
    /// true makes `to` false.
    pub strong: bool,
}

impl Link {
    /// A link between two single candidates.
    pub(crate) fn between(from: Candidate, to: Candidate, strong: bool) -> Self {
        Self { from: vec![from], to: vec![to], strong }
    }
}
