//! The parts of a record, as a parser finds them.

use crate::Puzzle;
use crate::format::record::{Document, Fields, Note, Progress};
use crate::format::{ParseError, Status};

pub type Parsed = Result<Puzzle, ParseError>;

/// The sink makes a record of these, according to the reader's options.
#[derive(Default)]
pub struct Found {
    pub puzzle: Option<Parsed>,
    pub solution: Option<Parsed>,
    /// There is a place for a solution, even if it is empty.
    pub expects_solution: bool,
    pub status: Option<Status>,
    pub fields: Fields,
    /// It counts only if there are no fields.
    pub note: Note,
    pub document: Option<Box<Document>>,
    pub progress: Option<Result<Progress, ParseError>>,
}

impl Found {
    pub fn of(puzzle: Parsed) -> Self {
        Self { puzzle: Some(puzzle), ..Self::default() }
    }
}
