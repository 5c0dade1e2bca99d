//! The command's exit codes.

/// How a run ended. When records end in different ways, the highest code counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// Every record was answered.
    Answered = 0,
    /// A puzzle had no answer, or failed a check.
    Unanswered = 1,
    /// Bad arguments, an unreadable record or an I/O error.
    Error = 2,
}
