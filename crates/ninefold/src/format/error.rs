//! Where and why text is unreadable.

/// Why a record is unreadable. It displays as "line 3, column 7: expected ..., found ...".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
pub struct ParseError {
    line: u64,
    column: u64,
    message: String,
}

impl ParseError {
    pub(crate) fn new(line: u64, column: usize, message: impl Into<String>) -> Self {
        Self { line, column: column as u64, message: message.into() }
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> u64 {
        self.column
    }

    /// What was expected and what was found, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }
}
