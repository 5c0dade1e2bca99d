//! What `check` says of one record.

use std::fmt::Display;

use ninefold::format::{Content, Status};
use ninefold::{Diagnosis, Puzzle, Spare, Verdict};

use super::repeats::Place;
use crate::exit::Exit;
use crate::report::Category;

/// What is known of a puzzle.
pub struct Facts<'a> {
    pub puzzle: &'a Puzzle,
    pub verdict: &'a Verdict,
    /// There is none where answers are judged.
    pub diagnosis: Option<&'a Diagnosis>,
    pub spare: Option<Spare>,
}

pub struct Finding {
    pub category: Category,
    pub reason: Option<String>,
}

impl Finding {
    fn passed(label: &'static str) -> Self {
        Self { category: Category::notice(label), reason: None }
    }

    fn failed(category: impl Into<Category>, reason: impl Display) -> Self {
        Self { category: category.into(), reason: Some(reason.to_string()) }
    }

    fn gave_up() -> Self {
        Self { category: Status::GaveUp.into(), reason: None }
    }

    pub fn duplicate(earlier: &Place) -> Self {
        Self::failed(Category::failed("duplicate"), format_args!("the same as {earlier}"))
    }

    pub fn with_remark(self, remark: &str) -> Self {
        Self { reason: self.reason.map(|reason| reason + remark), ..self }
    }

    /// This finding if it is a failure, and otherwise `next`.
    pub fn or(self, next: Self) -> Self {
        if self.category.exit == Exit::Answered { next } else { self }
    }

    /// Adds the spare clues of a proper puzzle. There are none if the search for them gave up.
    pub fn with_spare(self, spare: Option<&Spare>) -> Self {
        match spare {
            Some(spare) => Self { reason: Some(spare.to_string()), ..self },
            None => Self::failed(
                Status::GaveUp,
                "there is one solution, but which clues can go was not settled",
            ),
        }
    }

    pub fn of_puzzle(facts: &Facts<'_>) -> Self {
        let is_full = !facts.puzzle.givens().contains(&0);
        let category = match facts.verdict {
            Verdict::Unique(_) => return Self::passed(if is_full { "valid" } else { "unique" }),
            Verdict::Multiple(_) => Status::NotUnique.into(),
            Verdict::NoSolution(_) if is_full => Category::failed("invalid"),
            Verdict::NoSolution(_) => Status::NoSolution.into(),
            Verdict::GaveUp => return Self::gave_up(),
        };
        Self { category, reason: facts.diagnosis.map(ToString::to_string) }
    }

    /// Judges `answer`, which comes from `source`. It is correct if it is any solution, a status
    /// that is true, or a puzzle without a solution written back unchanged.
    pub fn of_answer(
        puzzle: &Puzzle,
        verdict: &Verdict,
        answer: Option<&Content>,
        source: &str,
    ) -> Self {
        let wrong = |reason: &dyn Display| Self::failed(Category::failed("wrong"), reason);
        match (answer, verdict) {
            (None, _) => wrong(&format_args!("{source} has no answer left for it")),
            (Some(Content::Error(error)), _) => {
                Self::failed(Status::Unreadable, format_args!("{source}, {error}"))
            }
            (Some(Content::Puzzle(answer)), Verdict::NoSolution(_)) if answer == puzzle => {
                Self::passed("correct")
            }
            (Some(Content::Puzzle(answer)), _) => match puzzle.verify(answer) {
                Ok(()) => Self::passed("correct"),
                Err(mistake) => wrong(&mistake),
            },
            (Some(Content::Status(Status::NoSolution)), Verdict::NoSolution(_))
            | (Some(Content::Status(Status::NotUnique)), Verdict::Multiple(_)) => {
                Self::passed("correct")
            }
            (Some(Content::Status(_)), Verdict::GaveUp) => Self::gave_up(),
            (Some(Content::Status(status)), _) => {
                let truth = match verdict {
                    Verdict::Unique(_) => "one solution",
                    Verdict::Multiple(_) => "several",
                    _ => "no solution",
                };
                wrong(&format_args!("the answer is \"{status}\", but the puzzle has {truth}"))
            }
        }
    }
}
