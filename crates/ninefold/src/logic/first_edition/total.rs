//! The known sums of a killer puzzle: its cages, and the innies and outies that they leave.

use crate::logic::bitsets::CellSet;
use crate::rules::Rule;
use crate::{Geometry, House};

/// Innies and outies of more cells than this are hard to spot.
const LARGEST_LEFTOVER: usize = 8;

/// Cells whose digits, each added or subtracted, have a known total.
pub(crate) struct Total<const W: usize> {
    pub cells: CellSet<W>,
    /// Each cell with its sign, 1 or -1.
    pub terms: Vec<(usize, i32)>,
    pub total: i32,
    pub source: Source,
}

/// Why a total is known.
pub(crate) enum Source {
    Cage(Rule),
    /// The cells are the innies and outies of these houses.
    Houses(Vec<House>),
}

impl<const W: usize> Total<W> {
    fn new(terms: Vec<(usize, i32)>, total: i32, source: Source) -> Self {
        Self { cells: terms.iter().map(|&(cell, _)| cell).collect(), terms, total, source }
    }

    /// The cages that have a sum.
    pub fn cages(geometry: &Geometry) -> Vec<Self> {
        let mut cages = Vec::new();
        for rule in geometry.rules() {
            if let Rule::Cage { cells, sum: Some(sum) } = rule {
                let terms = geometry.positions(cells).map(|cell| (cell, 1)).collect();
                cages.push(Self::new(terms, i32::from(*sum), Source::Cage(rule.clone())));
            }
        }
        cages
    }

    /// The innies and outies, fewest cells first.
    pub fn leftovers(geometry: &Geometry) -> Vec<Self> {
        let leftovers = geometry.leftovers(LARGEST_LEFTOVER).into_iter();
        leftovers.map(|it| Self::new(it.terms(), it.total, Source::Houses(it.houses))).collect()
    }
}
