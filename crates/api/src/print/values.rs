//! The types of value that only printing has.

use ninefold_print::{Language, Stock};

use crate::options::{OptionValue, Shape, Value, Whole, expected, text};
use crate::{Cause, Failure};

/// A number of puzzles that a page can be laid out for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerPage(u8);

const LAYOUTS: [u8; 7] = [1, 2, 4, 6, 8, 9, 12];

impl PerPage {
    /// The number.
    pub fn get(self) -> usize {
        self.0.into()
    }
}

impl OptionValue for PerPage {
    fn shape() -> Shape {
        Shape::Numbers(LAYOUTS.to_vec())
    }

    fn read(value: &Value) -> Result<Self, Failure> {
        let cause = match Whole::<1, 12>::read(value) {
            Ok(Whole(count)) if LAYOUTS.contains(&(count as u8)) => return Ok(Self(count as u8)),
            Ok(_) => Cause::Impossible,
            Err(failure) => failure.cause,
        };
        Err(expected(cause, "1, 2, 4, 6, 8, 9 or 12", value))
    }
}

/// A well-formed file of messages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Messages(pub(super) String);

impl OptionValue for Messages {
    fn shape() -> Shape {
        Shape::Document
    }

    fn read(value: &Value) -> Result<Self, Failure> {
        let messages = text(value)?;
        Language::default().with_messages(messages).map_err(Failure::bad_option)?;
        Ok(Self(messages.to_owned()))
    }
}

impl OptionValue for Stock {
    fn shape() -> Shape {
        Shape::Names("Stock", vec!["white", "cream"])
    }

    fn read(value: &Value) -> Result<Self, Failure> {
        match text(value)?.to_ascii_lowercase().as_str() {
            "white" => Ok(Self::White),
            "cream" => Ok(Self::Cream),
            _ => Err(expected(Cause::BadOption, "white or cream", value)),
        }
    }
}
