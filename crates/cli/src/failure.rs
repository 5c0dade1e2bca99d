//! What ends a run early.

use std::fmt::Display;
use std::io;

use crate::exit::Exit;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The arguments ask for something that cannot be done.
    #[error("{0}")]
    Refused(String),
    #[error("cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("cannot write {name}: {cause}")]
    Write { name: String, cause: io::Error },
    #[error("{name}: the time limit passed before its end")]
    OutOfTime { name: String },
    /// The program reading the output has closed it, as `head` does.
    #[error("the output was closed")]
    ClosedPipe,
}

impl From<ninefold_api::Failure> for Failure {
    fn from(refused: ninefold_api::Failure) -> Self {
        Self::refused(refused)
    }
}

impl Failure {
    pub fn refused(reason: impl Display) -> Self {
        Self::Refused(reason.to_string())
    }

    pub fn read(name: impl Display, cause: io::Error) -> Self {
        Self::Read { name: name.to_string(), cause }
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self::OutOfTime { .. } => Exit::Unanswered,
            _ => Exit::Error,
        }
    }

    pub fn write(name: impl Display, cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Write { name: name.to_string(), cause },
        }
    }
}
