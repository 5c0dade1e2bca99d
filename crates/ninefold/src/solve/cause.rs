//! The simplest reasons for a puzzle to have no solution.

use std::fmt;

use ninefold_engine::Strength;

use crate::rules::Rule;
use crate::{Cell, Digit, DigitSet, House, Puzzle};

/// What cannot be met once each given is ruled out of its peers. It displays as a phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The cell has no candidate.
    Cell(Cell),
    /// The digit has no place in the house.
    Digit(Digit, House),
    /// The rule cannot hold with the candidates of its cells.
    Rule(Rule),
}

impl Cause {
    /// The first of the simplest kind. There is none where the givens or marks say so outright.
    pub(super) fn of(puzzle: &Puzzle) -> Option<Self> {
        let (geometry, marks) = (puzzle.geometry(), puzzle.all_marks());
        if !puzzle.clashes().is_empty() || marks.contains(&DigitSet::EMPTY) {
            return None;
        }
        let left = puzzle.marks_after_elimination();
        if let Some(at) = left.iter().position(|digits| digits.is_empty()) {
            return Some(Self::Cell(geometry.cells()[at]));
        }
        for (house, cells) in geometry.houses() {
            let homeless =
                geometry.positions(cells).fold(geometry.digits(), |all, at| all - left[at]);
            if let Some(digit) = homeless.iter().next() {
                return Some(Self::Digit(digit, house));
            }
        }
        // A rule that no givens could meet is named as the contradiction anyway.
        let peers = geometry.peers();
        let is_broken = |rule: &&Rule| {
            let models = rule.compile_each(geometry, Strength::Basic, |a, b| peers[a].contains(&b));
            models.iter().any(|(cells, model)| {
                model.narrow(&mut vec![geometry.digits().bits(); cells.len()])
                    && !model.narrow(&mut Vec::from_iter(cells.iter().map(|&at| left[at].bits())))
            })
        };
        geometry.rules().iter().find(is_broken).cloned().map(Self::Rule)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => write!(f, "{cell} has no candidate"),
            Self::Digit(digit, house) => write!(f, "{digit} has no place in {house}"),
            Self::Rule(rule) => write!(f, "{rule:#} cannot hold with the givens"),
        }
    }
}
