//! Values that the library reads from text.

use std::fmt::Display;
use std::str::FromStr;

use ninefold::explain::Ladder;
use ninefold::format::{Format, Symbols};
use ninefold::rate::{Level, Minutes, Score};
use ninefold::rules::Variant;
use ninefold::{Edition, Symmetry};
use serde_json::Value;

use super::value::{OptionValue, Shape, text};
use crate::Failure;

fn parsed<T: FromStr<Err: Display>>(value: &Value) -> Result<T, Failure> {
    text(value)?.parse().map_err(Failure::bad_option)
}

/// Makes an option's type of each of these, which have `FromStr`, with the shape given.
macro_rules! from_text {
    ($($type:ty: $shape:expr,)*) => {$(
        impl OptionValue for $type {
            fn shape() -> Shape {
                $shape
            }

            fn read(value: &Value) -> Result<Self, Failure> {
                parsed(value)
            }
        }
    )*};
}

/// The same for enums that have `ALL` and `name`.
macro_rules! named {
    ($($type:ident),*) => {
        from_text! {
            $($type: Shape::Names(stringify!($type), Self::ALL.iter().map(|it| it.name()).collect()),)*
        }
    };
}

named!(Format, Ladder, Level, Symmetry, Variant);

from_text! {
    Symbols: Shape::Text("NAME"),
    Score: Shape::Decimal,
    Minutes: Shape::Decimal,
}

#[cfg(feature = "pdf")]
from_text! {
    ninefold_print::Alphabet: Shape::Text("SYMBOLS"),
    ninefold_print::Language: Shape::Names("Language", Self::names()),
    ninefold_print::Paper: Shape::Text("SIZE"),
}

impl OptionValue for Edition {
    fn shape() -> Shape {
        Shape::Numbers((1..).take(Self::ALL.len()).collect())
    }

    fn read(value: &Value) -> Result<Self, Failure> {
        match value {
            Value::Number(number) => parsed(&number.to_string().into()),
            _ => parsed(value),
        }
    }
}
