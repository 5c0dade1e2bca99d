//! An example of every rule, for tests that must cover them all.

use super::{Heading, Ray, Rule};
use crate::{Cell, Digit};

/// Defines `Rule::samples` from rows of `pattern => [sample, ...]`. The patterns also form a
/// `match`, so a new rule does not compile until it has a row, and a row needs at least one sample.
macro_rules! samples {
    ($($pattern:pat => [$($sample:expr),+ $(,)?],)+) => {
        impl Rule {
            /// At least one example of every kind of rule. Code that matches on rules can test
            /// with these that it misses none. Later releases may change them and add more.
            ///
            /// Each fits the standard grids of sizes 4 and 9, and all but windoku fit size 6. Many
            /// share cells, so they have no solution when taken together.
            ///
            /// ```
            /// use ninefold::Geometry;
            /// use ninefold::rules::Rule;
            ///
            /// for rule in Rule::samples() {
            ///     assert!(Geometry::classic().with_rules([rule]).is_ok());
            /// }
            /// ```
            #[doc(hidden)]
            pub fn samples() -> Vec<Rule> {
                vec![$($($sample),+),+]
            }
        }

        /// The pattern of the row that `rule` belongs in.
        #[cfg_attr(not(test), allow(dead_code, reason = "the compiler checks its match"))]
        fn row_of(rule: &Rule) -> &'static str {
            match rule {
                $($pattern => stringify!($pattern),)+
            }
        }

        #[cfg(test)]
        const ROWS: &[&str] = &[$(stringify!($pattern)),+];
    };
}

const R3C1: Cell = Cell::new(2, 0);
const R3C2: Cell = Cell::new(2, 1);
const R3C3: Cell = Cell::new(2, 2);
const R3C4: Cell = Cell::new(2, 3);
const R4C1: Cell = Cell::new(3, 0);
const R4C2: Cell = Cell::new(3, 1);
const R4C3: Cell = Cell::new(3, 2);
const R4C4: Cell = Cell::new(3, 3);

const PAIR: [Cell; 2] = [R3C2, R3C3];
/// It bends, and it crosses from one box into another at each of the sizes.
const LINE: [Cell; 3] = [R3C2, R3C3, R4C4];
const ROW_3: Ray = Ray { first: R3C1, heading: Heading::Right };
const ROW_4: Ray = Ray { first: R4C1, heading: Heading::Right };
const ONE: Digit = Digit::new(1).unwrap();
const FOUR: Digit = Digit::new(4).unwrap();

samples! {
    Rule::FallingDiagonal => [Rule::FallingDiagonal],
    Rule::RisingDiagonal => [Rule::RisingDiagonal],
    Rule::Windoku => [Rule::Windoku],
    Rule::DisjointGroups => [Rule::DisjointGroups],
    Rule::ExtraRegion(_) => [Rule::ExtraRegion(vec![R3C2, R3C3, R4C3, R4C4])],
    Rule::AntiKnight => [Rule::AntiKnight],
    Rule::AntiKing => [Rule::AntiKing],
    Rule::NonConsecutive => [Rule::NonConsecutive],
    Rule::NegativeRatio => [Rule::NegativeRatio],
    Rule::NegativeXv => [Rule::NegativeXv],
    Rule::Cage { .. } => [
        Rule::Cage { cells: vec![R3C2, R3C3, R4C3], sum: Some(8) },
        Rule::Cage { cells: vec![R3C2, R3C3, R3C4, R4C4], sum: None },
    ],
    Rule::LittleKiller(..) => [Rule::LittleKiller(Ray { first: R3C1, heading: Heading::UpRight }, 8)],
    Rule::Sandwich(..) => [Rule::Sandwich(ROW_3, 5)],
    Rule::XSum(..) => [Rule::XSum(ROW_4, 8)],
    Rule::Skyscraper(..) => [Rule::Skyscraper(ROW_3, 3)],
    Rule::Thermometer(_) => [Rule::Thermometer(LINE.into())],
    Rule::SlowThermometer(_) => [Rule::SlowThermometer(LINE.into())],
    Rule::Arrow { .. } => [
        Rule::Arrow { bulb: vec![R3C2], line: LINE.into() },
        Rule::Arrow { bulb: vec![R3C1, R3C2], line: vec![R3C2, R4C2, R4C3, R4C4, R3C4] },
    ],
    Rule::Palindrome(_) => [Rule::Palindrome(LINE.into())],
    Rule::Between(_) => [Rule::Between(LINE.into())],
    Rule::Whisper { .. } => [Rule::Whisper { line: LINE.into(), gap: 2 }],
    Rule::Renban(_) => [Rule::Renban(LINE.into())],
    Rule::RegionSum(_) => [Rule::RegionSum(LINE.into())],
    Rule::Entropic(_) => [Rule::Entropic(LINE.into())],
    Rule::Zipper(_) => [Rule::Zipper(LINE.into())],
    Rule::Difference(..) => [Rule::Difference(PAIR, 1), Rule::Difference(PAIR, 3)],
    Rule::Ratio(..) => [Rule::Ratio(PAIR, 2), Rule::Ratio(PAIR, 3)],
    Rule::X(_) => [Rule::X(PAIR)],
    Rule::V(_) => [Rule::V(PAIR)],
    Rule::Odd(_) => [Rule::Odd(R3C2)],
    Rule::Even(_) => [Rule::Even(R3C2)],
    Rule::Minimum(_) => [Rule::Minimum(R3C2)],
    Rule::Maximum(_) => [Rule::Maximum(R3C2)],
    Rule::Clone { .. } => [Rule::Clone { cells: vec![R3C1, R3C2], copies: vec![R4C4, R4C3] }],
    Rule::Quadruple { .. } => [
        Rule::Quadruple { cells: vec![R3C3, R3C4, R4C3, R4C4], digits: vec![ONE, FOUR] },
    ],
    Rule::RowIndex(_) => [Rule::RowIndex(R3C2)],
    Rule::ColumnIndex(_) => [Rule::ColumnIndex(R3C2)],
    Rule::BoxIndex(_) => [Rule::BoxIndex(R3C2)],
    Rule::Modular(_) => [Rule::Modular(LINE.into())],
    Rule::Nabner(_) => [Rule::Nabner(PAIR.into())],
    Rule::DoubleArrow(_) => [Rule::DoubleArrow(vec![R3C1, R3C2, R3C3, R4C4])],
    Rule::Lockout { .. } => [Rule::Lockout { line: LINE.into(), gap: 2 }],
    Rule::GreaterThan(_) => [
        Rule::GreaterThan(PAIR),
        Rule::GreaterThan([R3C3, R3C2]),
        Rule::GreaterThan([R3C3, R4C3]),
        Rule::GreaterThan([R4C3, R3C3]),
    ],
    Rule::SumCage { .. } => [Rule::SumCage { cells: vec![R3C2, R3C3, R3C4, R4C2, R4C4], sum: 14 }],
    Rule::ParityLine(_) => [Rule::ParityLine(LINE.into())],
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_has_a_sample() {
        let mut sampled: Vec<&str> = Rule::samples().iter().map(row_of).collect();
        sampled.dedup();
        assert_eq!(sampled, ROWS);
    }
}
