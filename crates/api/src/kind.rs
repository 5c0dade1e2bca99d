//! The options that say what to generate, or what a puzzle's text cannot say.

use ninefold::rules::{Kind, Variant};

use crate::options::{OptionValue, Shape, Value, Whole, expected, options};
use crate::{Cause, Failure};

const LARGEST_SIZE: u64 = 25;

options! {
    /// A kind of puzzle.
    pub struct KindOptions {
        /// The number of digits, from 3 to 25. By default it is recognised, or 9.
        size: Whole<3, LARGEST_SIZE>,
        /// The rows and columns of a box, such as 2x3, or none. By default a box is as near to
        /// square as can be.
        r#box: Boxes,
        /// One variant or several, such as x,killer.
        variant: Vec<Variant>,
    }
}

impl KindOptions {
    /// The size and the boxes, without the variants.
    pub fn size_and_boxes(&self) -> Kind {
        let mut kind = Kind::new();
        if let Some(Whole(size)) = self.size {
            kind = kind.size(size as u8);
        }
        if let Some(Boxes { rows, columns }) = self.r#box {
            kind = kind.boxes(rows, columns);
        }
        kind
    }

    /// All that the options say.
    pub fn kind(&self) -> Kind {
        let mut kind = self.size_and_boxes();
        for &variant in self.variant.iter().flatten() {
            kind = kind.variant(variant);
        }
        kind
    }
}

/// The shape of a box: `[2, 3]` or `2x3`. `none` is the same as boxes of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boxes {
    /// How many cells high a box is.
    pub rows: u8,
    /// How many cells wide it is.
    pub columns: u8,
}

impl OptionValue for Boxes {
    fn shape() -> Shape {
        Shape::Boxes
    }

    fn read(value: &Value) -> Result<Self, Failure> {
        const WANTED: &str = "rows and columns such as 2x3, making up to 25 cells, or none";
        let sides: Vec<Value> = match value {
            Value::String(text) if text.eq_ignore_ascii_case("none") => vec![1.into(), 1.into()],
            Value::String(text) => text.split(['x', 'X', '×']).map(|it| it.trim().into()).collect(),
            Value::Array(sides) => sides.clone(),
            _ => Vec::new(),
        };
        let [rows, columns] = &sides[..] else {
            return Err(expected(Cause::BadOption, WANTED, value));
        };
        let side = |side| match Whole::<1, LARGEST_SIZE>::read(side) {
            Ok(Whole(cells)) => Ok(cells),
            Err(failure) => Err(expected(failure.cause, WANTED, value)),
        };
        let (rows, columns) = (side(rows)?, side(columns)?);
        if rows * columns > LARGEST_SIZE {
            return Err(expected(Cause::Impossible, WANTED, value));
        }
        Ok(Self { rows: rows as u8, columns: columns as u8 })
    }
}
