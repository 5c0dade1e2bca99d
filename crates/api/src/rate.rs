//! Rating.

use ninefold::format::Status;
use ninefold::logic::Technique;
use ninefold::rate::{Rater, Unrated};

use crate::criteria::EditionOptions;
use crate::options::options;
use crate::reply::reply;
use crate::status::Unanswered;
use crate::{Cause, Failure};

options! {
    /// How to rate.
    pub struct RateOptions {
        ..edition: EditionOptions,
        /// Rate the minlex form, so that equivalent puzzles get the same rating.
        invariant: bool,
        /// Also estimate how many minutes players take. Only classic puzzles get an estimate.
        minutes: bool,
    }
}

impl RateOptions {
    /// A rater with these options, and no limits yet.
    pub fn rater(&self) -> Rater {
        Rater::new()
            .edition(self.edition.edition())
            .invariant(self.invariant.unwrap_or(false))
            .minutes(self.has_minutes())
    }

    /// Whether the minutes were asked for.
    pub fn has_minutes(&self) -> bool {
        self.minutes.unwrap_or(false)
    }
}

reply! {
    /// How hard a puzzle is, on Sudoku Explainer's scale.
    #[serde(tag = "status")]
    pub enum Rating {
        #[serde(rename = "rated")]
        Rated {
            /// ER, the rating of the hardest step.
            rating: f64,
            /// The same, up to the first placement.
            ep: f64,
            /// That of the first step.
            ed: f64,
            #[cfg_attr(test, ts(type = "Level"))]
            level: &'static str,
            /// The hardest step's technique. A full grid has none.
            technique: Option<&'static str>,
            /// About how long players take, if that was asked for and the puzzle is classic.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[cfg_attr(test, ts(optional))]
            minutes: Option<f64>,
        },
        #[serde(rename = "not unique")]
        NotUnique,
        #[serde(rename = "no solution")]
        NoSolution,
        #[serde(rename = "gave up")]
        GaveUp,
    }
}

impl Rating {
    /// The reply for what a rater found. A puzzle that it cannot rate at all is a failure.
    pub fn new(found: Result<ninefold::rate::Rating, Unrated>) -> Result<Self, Failure> {
        match found {
            Ok(rating) => Ok(Self::Rated {
                rating: rating.er().into(),
                ep: rating.ep().into(),
                ed: rating.ed().into(),
                level: rating.level().name(),
                technique: rating.hardest().map(Technique::name),
                minutes: rating.minutes().map(f64::from),
            }),
            Err(why) => match why.status() {
                Status::NotUnique => Ok(Self::NotUnique),
                Status::NoSolution => Ok(Self::NoSolution),
                Status::GaveUp => Ok(Self::GaveUp),
                _ => Err(Failure::new(Cause::Unsupported, why)),
            },
        }
    }
}
