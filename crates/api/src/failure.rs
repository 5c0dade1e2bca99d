//! Why a request is refused.

use std::fmt::{self, Display};

use ninefold::explain::GameError;
use ninefold::format::ParseError;

/// A refused request. A puzzle with no solution, or several, is an answer and not a failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// Decides the front end's exception or error code.
    pub cause: Cause,
    /// What is wrong. It leaves out the line and column of unreadable text.
    pub message: String,
}

/// The kinds of [`Failure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// An option has the wrong type.
    WrongType,
    /// An option has the wrong name or value.
    BadOption,
    /// Text is not a puzzle or a game. It has the line and the column, if the fault has a place.
    Unreadable(Option<(u64, u64)>),
    /// The options are well formed, but nothing can meet them.
    Impossible,
    /// The operation does not apply to this kind of puzzle.
    Unsupported,
    /// The time ran out, and the reply has no status to say so.
    GaveUp,
}

impl Failure {
    /// A failure of any kind.
    pub fn new(cause: Cause, message: impl Display) -> Self {
        Self { cause, message: message.to_string() }
    }

    /// An option has the wrong name or value.
    pub fn bad_option(message: impl Display) -> Self {
        Self::new(Cause::BadOption, message)
    }

    /// Nothing can meet the request.
    pub fn impossible(message: impl Display) -> Self {
        Self::new(Cause::Impossible, message)
    }

    /// Says which option is at fault, under the name that the front end gives it.
    #[must_use]
    pub fn of_option(self, name: &str) -> Self {
        Self::new(self.cause, format_args!("{name}: {}", self.message))
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Cause::Unreadable(Some((line, column))) = self.cause {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Failure {}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self::new(Cause::Unreadable(Some((error.line(), error.column()))), error.message())
    }
}

impl From<GameError> for Failure {
    fn from(error: GameError) -> Self {
        match error {
            GameError::Unreadable(error) => error.into(),
            other => Self::new(Cause::Unreadable(None), other),
        }
    }
}
