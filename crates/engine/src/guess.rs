//! One step on a search's path.

use crate::digits::Digits;

/// The assumption that a cell holds one digit, or that it does not.
#[derive(Clone, Copy)]
pub(crate) struct Guess {
    pub cell: usize,
    /// A set of one digit.
    pub digit: Digits,
    /// True while the digit is being tried, and false once it has been ruled out.
    pub holds: bool,
}
