//! Ranges of levels, ratings and clue counts.

use std::fmt::Display;
use std::ops::{Bound, RangeBounds};

use serde_json::Value;

use super::value::{OptionValue, Shape, expected};
use crate::{Cause, Failure};

/// A range that includes its ends. An end that is absent is open.
///
/// It is one value, or `[lowest, highest]` with null for an open end. As text it is `LO-HI` or
/// `LO~HI`, or else `LO+` or `LO-` for that much or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span<T> {
    low: Option<T>,
    high: Option<T>,
}

impl<T> RangeBounds<T> for Span<T> {
    fn start_bound(&self) -> Bound<&T> {
        self.low.as_ref().map_or(Bound::Unbounded, Bound::Included)
    }

    fn end_bound(&self) -> Bound<&T> {
        self.high.as_ref().map_or(Bound::Unbounded, Bound::Included)
    }
}

impl<T: OptionValue + Ord + Display> OptionValue for Span<T> {
    fn shape() -> Shape {
        Shape::Span(Box::new(T::shape()))
    }

    fn read(value: &Value) -> Result<Self, Failure> {
        let [low, high] = ends(value)?;
        match (end::<T>(&low)?, end::<T>(&high)?) {
            (Some(low), Some(high)) if low > high => Err(Failure::bad_option(format_args!(
                "the lower end comes first, as in {high}-{low}"
            ))),
            (low, high) => Ok(Self { low, high }),
        }
    }
}

/// The two ends, with null for an open one.
fn ends(value: &Value) -> Result<[Value; 2], Failure> {
    let text = match value {
        Value::String(text) => text,
        Value::Array(list) => {
            let refuse =
                |_| expected(Cause::BadOption, "one value, or the lowest and the highest", value);
            return list.clone().try_into().map_err(refuse);
        }
        one => return Ok([one.clone(), one.clone()]),
    };
    if text.contains(',') && text.contains(char::is_alphabetic) {
        return Err(Failure::bad_option("give several as a range, such as easy-hard"));
    }
    let open_above = text.strip_suffix('+').map(|low| (low, ""));
    match open_above.or_else(|| text.split_once(['-', '–', '~'])) {
        Some(("", _)) => {
            Err(Failure::bad_option("expected one value, LO-HI, or LO+; LO is missing"))
        }
        Some((low, "")) => Ok([low.into(), Value::Null]),
        Some((low, high)) => Ok([low.into(), high.into()]),
        None => Ok([value.clone(), value.clone()]),
    }
}

/// An end is read as text, so that `7` and `"7"` are the same.
fn end<T: OptionValue>(value: &Value) -> Result<Option<T>, Failure> {
    match value {
        Value::Null => Ok(None),
        Value::String(text) => T::read(&text.trim().into()).map(Some),
        other => T::read(&other.to_string().into()).map(Some),
    }
}
