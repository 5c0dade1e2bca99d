//! The argument of a forcing chain, a chain through clues or a trial, a statement at a time, each
//! with what to draw for it.

use crate::logic::{Candidate, Link};
use crate::{Cell, House};

/// An assumption, or something that follows from the statements since one.
#[derive(Default)]
pub(in crate::explain) struct Statement {
    pub text: String,
    /// How many assumptions it stands under, counting itself if it is one.
    pub depth: usize,
    pub is_assumed: bool,
    /// The candidates that it makes true.
    pub holds: Vec<Candidate>,
    /// Those that it makes false.
    pub fails: Vec<Candidate>,
    pub links: Vec<Link>,
    /// The houses that it uses.
    pub houses: Vec<House>,
    /// The cells of the clue that it uses, or the cell that is left with no digit.
    pub cells: Vec<Cell>,
}
