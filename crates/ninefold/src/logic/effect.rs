//! What a deduction changes on a board.

use super::bitsets::CandidateSet;
use crate::Digit;

/// A digit to write into a cell, or candidates to remove.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect<const W: usize> {
    Place(usize, Digit),
    Eliminate(CandidateSet<W>),
}
