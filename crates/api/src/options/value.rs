//! The plain types of value: switches, text, whole numbers and lists.

use std::fmt::Display;

use serde_json::Value;

use crate::{Cause, Failure};

/// The values that an option takes. Help, completions and type declarations are made from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// On or off.
    Switch,
    /// Any text, or text of a form that the help describes. It has a word for that, such as `NAME`.
    Text(&'static str),
    /// Text that the command takes from a file.
    Document,
    /// A whole number.
    Whole,
    /// A number that may have a fraction.
    Decimal,
    /// A time in seconds.
    Seconds,
    /// One of a few numbers.
    Numbers(Vec<u8>),
    /// One of a few names. It has the name of their type, such as `Level`.
    Names(&'static str, Vec<&'static str>),
    /// The rows and columns of a box, or `none`.
    Boxes,
    /// One value or several.
    List(Box<Shape>),
    /// One value, or the lowest and the highest.
    Span(Box<Shape>),
}

impl Shape {
    /// If the values are names, or lists or ranges of names: the name of their type, and the names.
    pub fn names(&self) -> Option<(&'static str, &[&'static str])> {
        match self {
            Self::Names(name, names) => Some((name, names)),
            Self::List(inner) | Self::Span(inner) => inner.names(),
            _ => None,
        }
    }
}

/// A type that an option can have.
pub trait OptionValue: Sized {
    /// Describes the values.
    fn shape() -> Shape;

    /// Reads any spelling of a value.
    fn read(value: &Value) -> Result<Self, Failure>;
}

/// The failure for a value that is not `what` was expected.
pub fn expected(cause: Cause, what: impl Display, found: &Value) -> Failure {
    Failure::new(cause, format_args!("expected {what}, found {found}"))
}

/// The value as text.
pub fn text(value: &Value) -> Result<&str, Failure> {
    value.as_str().ok_or_else(|| expected(Cause::WrongType, "a string", value))
}

impl OptionValue for bool {
    fn shape() -> Shape {
        Shape::Switch
    }

    fn read(value: &Value) -> Result<Self, Failure> {
        value.as_bool().ok_or_else(|| expected(Cause::WrongType, "true or false", value))
    }
}

impl OptionValue for String {
    fn shape() -> Shape {
        Shape::Text("TEXT")
    }

    fn read(value: &Value) -> Result<Self, Failure> {
        text(value).map(str::to_owned)
    }
}

/// A whole number from `LOW` to `HIGH`. As text it may group its digits: `1,000` or `1_000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Whole<const LOW: u64 = 0, const HIGH: u64 = { u64::MAX }>(pub u64);

impl<const LOW: u64, const HIGH: u64> OptionValue for Whole<LOW, HIGH> {
    fn shape() -> Shape {
        Shape::Whole
    }

    fn read(value: &Value) -> Result<Self, Failure> {
        whole(value, LOW, HIGH).map(Self)
    }
}

fn whole(value: &Value, low: u64, high: u64) -> Result<u64, Failure> {
    let (number, cause) = match value {
        Value::String(text) => (grouped_digits(text), cause_for_number(text)),
        Value::Number(number) if !number.is_f64() => (number.as_u64(), Cause::BadOption),
        _ => (None, Cause::WrongType),
    };
    match (number, low, high) {
        (Some(number), ..) if (low..=high).contains(&number) => Ok(number),
        (_, 1, u64::MAX) => Err(expected(cause, "a whole number, 1 or more", value)),
        _ => Err(expected(cause, format_args!("a whole number from {low} to {high}"), value)),
    }
}

/// Why `text` is refused where a number is wanted: it is the wrong number, or it is none at all.
pub(crate) fn cause_for_number(text: &str) -> Cause {
    if text.parse::<f64>().is_ok() { Cause::BadOption } else { Cause::WrongType }
}

fn grouped_digits(text: &str) -> Option<u64> {
    let mut groups = text.split([',', '_']);
    let is_grouped = !groups.next()?.is_empty() && groups.all(|group| group.len() == 3);
    text.replace([',', '_'], "").parse().ok().filter(|_| is_grouped)
}

/// One value, a list of them, or text with commas between them.
impl<T: OptionValue> OptionValue for Vec<T> {
    fn shape() -> Shape {
        Shape::List(Box::new(T::shape()))
    }

    fn read(value: &Value) -> Result<Self, Failure> {
        let mut all = Vec::new();
        for item in value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice) {
            for name in text(item)?.split(',') {
                all.push(T::read(&name.trim().into())?);
            }
        }
        Ok(all)
    }
}
