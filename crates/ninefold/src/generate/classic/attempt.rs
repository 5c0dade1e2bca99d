//! What an attempt at a puzzle starts from, and what it produces.

use crate::generate::fault::Fault;
use crate::random::Random;

/// A puzzle that may or may not meet the request.
#[derive(Clone)]
pub(super) struct Draft {
    pub givens: [u8; 81],
    /// Its solution. This means nothing in a draft that has several.
    pub grid: [u8; 81],
}

/// What an attempt starts from: a full grid, or a near miss to vary.
pub(super) struct Start {
    pub draft: Draft,
    /// What is wrong with the near miss. A full grid has None.
    pub fault: Option<Fault>,
    /// The attempt's own random stream.
    pub random: Random,
}

/// What an attempt produced. Digging always keeps one solution, so only a pattern leads to the
/// last two.
pub(super) enum Attempt {
    Unique(Draft),
    /// A draft and its number of solutions, which are few enough for it to be worth varying.
    Ambiguous(Draft, u64),
    /// A draft with no solution, or too many.
    Discarded,
}
