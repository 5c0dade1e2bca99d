//! Names a rule in full, so that no two rules of a puzzle read alike.

use std::fmt;

use super::Rule;
use crate::Cell;
use crate::list::joined;

fn along(line: &[Cell]) -> String {
    format!("along {}", joined(line, "-"))
}

impl Rule {
    /// Its name, its value and all its cells: "the cage of 3 at r1c1 r1c2".
    pub(super) fn write_in_full(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let details = match self {
            Self::Cage { cells, sum: Some(sum) } | Self::SumCage { cells, sum } => {
                format!("of {sum} at {}", joined(cells, " "))
            }
            Self::Cage { cells, sum: None } | Self::ExtraRegion(cells) => {
                format!("at {}", joined(cells, " "))
            }
            Self::LittleKiller(ray, value)
            | Self::Sandwich(ray, value)
            | Self::XSum(ray, value)
            | Self::Skyscraper(ray, value) => {
                format!("{value} {} {}", ray.heading.preposition(), ray.first)
            }
            Self::Arrow { bulb, line } if bulb.len() > 1 => {
                format!("from {} {}", joined(bulb, " "), along(line))
            }
            Self::Whisper { line, gap } | Self::Lockout { line, gap } => {
                format!("of gap {gap} {}", along(line))
            }
            Self::Arrow { line, .. }
            | Self::Thermometer(line)
            | Self::SlowThermometer(line)
            | Self::Palindrome(line)
            | Self::Between(line)
            | Self::Renban(line)
            | Self::RegionSum(line)
            | Self::Entropic(line)
            | Self::Zipper(line)
            | Self::Modular(line)
            | Self::ParityLine(line)
            | Self::Nabner(line)
            | Self::DoubleArrow(line) => along(line),
            Self::Difference([a, b], value @ (0 | 2..))
            | Self::Ratio([a, b], value @ (0 | 1 | 3..)) => {
                format!("of {value} between {a} and {b}")
            }
            Self::GreaterThan([higher, lower]) => format!("{higher} > {lower}"),
            Self::Clone { cells, copies } => {
                format!("of {} at {}", joined(cells, " "), joined(copies, " "))
            }
            Self::Quadruple { cells, digits } => {
                format!("{} at {}", joined(digits, "/"), joined(cells, " "))
            }
            // The short phrase says all there is.
            Self::FallingDiagonal
            | Self::RisingDiagonal
            | Self::Windoku
            | Self::DisjointGroups
            | Self::AntiKnight
            | Self::AntiKing
            | Self::NonConsecutive
            | Self::NegativeRatio
            | Self::NegativeXv
            | Self::Difference(..)
            | Self::Ratio(..)
            | Self::X(_)
            | Self::V(_)
            | Self::Odd(_)
            | Self::Even(_)
            | Self::Minimum(_)
            | Self::Maximum(_)
            | Self::RowIndex(_)
            | Self::ColumnIndex(_)
            | Self::BoxIndex(_) => return write!(f, "{self}"),
        };
        write!(f, "the {} {details}", self.name())
    }
}
