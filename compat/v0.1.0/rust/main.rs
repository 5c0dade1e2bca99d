//! A program written against release 0.1.0. Every expected value came from that release.
//!
//! Never edit it to suit a change: if it fails, the change breaks users' programs.

// A later release may deprecate what it must keep.
#![allow(deprecated)]

mod equivalence;
mod explaining;
mod formats;
mod generating;
mod grids;
#[cfg(any(feature = "defaults", feature = "named"))]
mod pdf;
mod pictures;
mod rating;
mod rules;
mod solving;
mod stored;
mod techniques;
mod traits;

use std::fmt::{Debug, Display};
use std::str::FromStr;

use ninefold::{Budget, Cell, Digit, DigitSet, Grid, Puzzle};

const HARD: &str =
    "2.9........7.1..94......6..7..34....9.1..........95..8.185.7.4....2....3....6....";
const SMALL: &str = "1......2.3.....4";
const TWO_SOLUTIONS: &str =
    "349618572782359...651742389273895...195476238864231957527164893918523764436987125";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn clashing() -> Puzzle {
    puzzle(&format!("{:.<81}", "11"))
}

fn empty() -> Puzzle {
    Puzzle::from_givens(&[0; 81]).unwrap()
}

fn solution(text: &str) -> Grid {
    puzzle(text).solve().solution().unwrap().clone()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn digits(values: &[u8]) -> DigitSet {
    values.iter().copied().map(digit).collect()
}

/// A cell from its row and column, counted from 1: 23 is r2c3.
fn cell(name: u8) -> Cell {
    Cell::new(name / 10 - 1, name % 10 - 1)
}

fn cells(names: &[u8]) -> Vec<Cell> {
    names.iter().copied().map(cell).collect()
}

/// The items, with a space between each and the next.
fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// A budget whose stop signal is already on.
fn stopped() -> Budget {
    Budget::new().stop_when(|| true)
}

/// Checks that each value has its name, both ways, and is still among `all`.
fn check_names<T>(all: &[T], name_of: fn(T) -> &'static str, named: &[(T, &str)])
where
    T: Copy + Debug + Display + PartialEq + FromStr<Err = ninefold::UnknownName>,
{
    for &(value, name) in named {
        assert!(all.contains(&value), "{name}");
        assert_eq!(name_of(value), name);
        assert_eq!(value.to_string(), name);
        assert_eq!(name.parse(), Ok(value));
    }
    assert!("no such name".parse::<T>().is_err());
}
