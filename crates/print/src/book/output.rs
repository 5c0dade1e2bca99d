//! What a printer returns.

use super::warning::Warning;

/// What a [`Printer`](crate::Printer) made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Printed<T> {
    /// The PDF file, or the figures.
    pub output: T,
    /// What to tell the user before the output is used.
    pub warnings: Vec<Warning>,
}

/// Sheets or a book.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Document {
    /// The PDF file.
    pub pdf: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
    /// The PDF file of the cover, if the printer has one.
    pub cover: Option<Vec<u8>>,
}

/// One puzzle for a layout program: as SVG, whose text is text and whose sizes are in points, or
/// as the bytes of a PNG file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure<T = String> {
    /// The picture of the puzzle.
    pub puzzle: T,
    /// One of its answer, unless answers were turned off or the puzzle is a draft.
    pub answer: Option<T>,
}
