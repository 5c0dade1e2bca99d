//! Making full grids.

use std::ops::Range;

use ninefold::rules::Kind;
use ninefold::{Digit, Grids};

use crate::Failure;
use crate::generate::SequenceOptions;
use crate::options::{OptionValue, Shape, Value, Whole, options};

options! {
    /// What full grids must be.
    pub struct GridsOptions {
        ..sequence: SequenceOptions,
        /// The digit at the top left of every grid.
        corner: Digit,
        /// Draw every grid with exactly equal probability. One may then repeat, though hardly ever.
        uniform: bool,
    }
}

impl GridsOptions {
    /// The grids that are asked for, out of `grids`, which has the seed and the limits. It must
    /// have `count` of them from the start on.
    pub fn select(&self, mut grids: Grids, kind: Kind, count: u64) -> Result<Grids, Failure> {
        if let Some(corner) = self.corner {
            grids = grids.corner(corner).map_err(Failure::impossible)?;
        }
        let grids = grids.kind(kind).and_then(|grids| grids.uniform(self.uniform.unwrap_or(false)));
        let grids = grids.map_err(Failure::impossible)?;
        require_grids(self.sequence.numbers(count), grids.length())?;
        Ok(grids)
    }
}

/// Refuses numbers beyond the end of a sequence that has `length` grids.
pub fn require_grids(numbers: Range<u64>, length: u64) -> Result<(), Failure> {
    if numbers.end > length {
        let message = format!("the sequence has only {length} grids, numbered from 0");
        return Err(Failure::impossible(message));
    }
    Ok(())
}

impl OptionValue for Digit {
    fn shape() -> Shape {
        Shape::Whole
    }

    fn read(value: &Value) -> Result<Self, Failure> {
        let Whole(digit) = Whole::<1, 9>::read(value)?;
        Ok(Self::new(digit as u8).expect("1 to 9 are digits"))
    }
}
