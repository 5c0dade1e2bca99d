//! The status of a puzzle that got no answer, whichever operation was asked of it.

use std::fmt::Display;

use ninefold::equivalence::{NoForm, NotClassic};
use ninefold::format::Status;
use ninefold::rate::Unrated;
use ninefold::{GaveUp, NotMinimized, Undecided};

/// One of the library's reasons for giving no answer. `Display` says it in words.
///
/// A reason that is not about solutions or time means that the operation does not apply to the
/// puzzle, and has the status `unsupported`.
pub trait Unanswered: Display {
    /// What stands in the place of the answer.
    fn status(&self) -> Status;
}

impl Unanswered for GaveUp {
    fn status(&self) -> Status {
        Status::GaveUp
    }
}

impl Unanswered for NotClassic {
    fn status(&self) -> Status {
        Status::Unsupported
    }
}

impl Unanswered for Undecided {
    fn status(&self) -> Status {
        if *self == Self::GaveUp { Status::GaveUp } else { Status::Unsupported }
    }
}

/// For the reasons of operations that need exactly one solution.
macro_rules! needs_one_solution {
    ($($reason:ty),*) => {$(
        impl Unanswered for $reason {
            fn status(&self) -> Status {
                match self {
                    Self::NoSolution => Status::NoSolution,
                    Self::NotUnique => Status::NotUnique,
                    Self::GaveUp => Status::GaveUp,
                    _ => Status::Unsupported,
                }
            }
        }
    )*};
}

needs_one_solution!(NoForm, NotMinimized, Unrated);

#[cfg(feature = "pdf")]
impl Unanswered for ninefold_print::Refusal {
    fn status(&self) -> Status {
        use ninefold_print::Fault;
        match self.fault {
            Fault::NoSolution => Status::NoSolution,
            Fault::NotUnique => Status::NotUnique,
            Fault::GaveUp => Status::GaveUp,
            _ => Status::Unsupported,
        }
    }
}

/// A status as a number, for arrays. Users store these numbers, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the status of the same name")]
pub enum Code {
    Ok = 0,
    NoSolution = 1,
    NotUnique = 2,
    GaveUp = 3,
    Unreadable = 4,
    Unsupported = 5,
    Wrong = 6,
}

impl Code {
    /// Every code.
    pub const ALL: &[Self] = &[
        Self::Ok,
        Self::NoSolution,
        Self::NotUnique,
        Self::GaveUp,
        Self::Unreadable,
        Self::Unsupported,
        Self::Wrong,
    ];

    /// The code of a puzzle that got no answer.
    pub fn of(reason: &impl Unanswered) -> Self {
        match reason.status() {
            Status::NoSolution => Self::NoSolution,
            Status::NotUnique => Self::NotUnique,
            Status::GaveUp => Self::GaveUp,
            Status::Unreadable => Self::Unreadable,
            _ => Self::Unsupported,
        }
    }
}
