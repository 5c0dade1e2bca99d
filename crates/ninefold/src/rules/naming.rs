//! What each rule is called, and where it is.

use std::{fmt, slice};

use super::Rule;
use crate::Cell;

impl Rule {
    /// What this kind of rule is called, such as "cage" or "anti-knight rule".
    pub fn name(&self) -> &'static str {
        match self {
            Self::FallingDiagonal => "falling diagonal",
            Self::RisingDiagonal => "rising diagonal",
            Self::Windoku => "windoku rule",
            Self::DisjointGroups => "disjoint groups rule",
            Self::ExtraRegion(_) => "extra region",
            Self::AntiKnight => "anti-knight rule",
            Self::AntiKing => "anti-king rule",
            Self::NonConsecutive => "non-consecutive rule",
            Self::NegativeRatio => "negative ratio rule",
            Self::NegativeXv => "negative XV rule",
            Self::Cage { .. } => "cage",
            Self::LittleKiller(..) => "little killer sum",
            Self::Sandwich(..) => "sandwich sum",
            Self::XSum(..) => "X-sum",
            Self::Skyscraper(..) => "skyscraper clue",
            Self::Thermometer(_) => "thermometer",
            Self::SlowThermometer(_) => "slow thermometer",
            Self::Arrow { .. } => "arrow",
            Self::Palindrome(_) => "palindrome",
            Self::Between(_) => "between line",
            Self::Whisper { .. } => "whisper line",
            Self::Renban(_) => "renban line",
            Self::RegionSum(_) => "region sum line",
            Self::Entropic(_) => "entropic line",
            Self::Zipper(_) => "zipper line",
            Self::Difference(..) => "white dot",
            Self::Ratio(..) => "black dot",
            Self::X(_) => "X",
            Self::V(_) => "V",
            Self::Odd(_) => "odd cell",
            Self::Even(_) => "even cell",
            Self::Minimum(_) => "minimum",
            Self::Maximum(_) => "maximum",
            Self::Clone { .. } => "clone",
            Self::Quadruple { .. } => "quadruple",
            Self::RowIndex(_) => "row index",
            Self::ColumnIndex(_) => "column index",
            Self::BoxIndex(_) => "box index",
        }
    }

    /// The cells that the rule's data lists. A rule for the whole grid lists none.
    pub(super) fn listed_cells(&self) -> impl Iterator<Item = Cell> {
        let (first, second): (&[Cell], &[Cell]) = match self {
            Self::FallingDiagonal
            | Self::RisingDiagonal
            | Self::Windoku
            | Self::DisjointGroups
            | Self::AntiKnight
            | Self::AntiKing
            | Self::NonConsecutive
            | Self::NegativeRatio
            | Self::NegativeXv => (&[], &[]),
            Self::ExtraRegion(cells)
            | Self::Cage { cells, .. }
            | Self::Quadruple { cells, .. }
            | Self::Thermometer(cells)
            | Self::SlowThermometer(cells)
            | Self::Palindrome(cells)
            | Self::Between(cells)
            | Self::Whisper { line: cells, .. }
            | Self::Renban(cells)
            | Self::RegionSum(cells)
            | Self::Entropic(cells)
            | Self::Zipper(cells) => (cells, &[]),
            Self::LittleKiller(ray, _)
            | Self::Sandwich(ray, _)
            | Self::XSum(ray, _)
            | Self::Skyscraper(ray, _) => (slice::from_ref(&ray.first), &[]),
            Self::Difference(pair, _) | Self::Ratio(pair, _) | Self::X(pair) | Self::V(pair) => {
                (pair, &[])
            }
            Self::Odd(cell)
            | Self::Even(cell)
            | Self::Minimum(cell)
            | Self::Maximum(cell)
            | Self::RowIndex(cell)
            | Self::ColumnIndex(cell)
            | Self::BoxIndex(cell) => (slice::from_ref(cell), &[]),
            Self::Arrow { bulb, line } => (bulb, line),
            Self::Clone { cells, copies } => (cells, copies),
        };
        first.iter().chain(second).copied()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {}", self.name())?;
        match self {
            Self::Difference([a, b], _)
            | Self::Ratio([a, b], _)
            | Self::X([a, b])
            | Self::V([a, b]) => {
                write!(f, " between {a} and {b}")
            }
            _ => self.listed_cells().next().map_or(Ok(()), |cell| write!(f, " at {cell}")),
        }
    }
}
