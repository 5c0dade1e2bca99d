//! The reasoning behind a variant's step, as data for its wording.

use std::sync::Arc;

use super::clue::Clue;
use super::masks::{Digits, Marks};
use crate::logic::candidate::{Candidate, Link};
use crate::{Cell, Digit, DigitSet, House};

/// A clue, and the state of its cells when a step was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub clue: Arc<Clue>,
    pub marks: Marks,
    /// The cells that were not filled.
    pub open: u64,
}

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// The clue cannot be filled with the candidates that go.
    Clue(Reading),
    /// However the clue is filled, each set of its cells holds all of these digits.
    Holds(Reading, Vec<(u64, Digits)>),
    /// Each place of the pattern's digit in the step's house rules the candidates out, on its ground.
    Places(Vec<Ground>),
    /// The second share would be left with nothing by some sets of the first.
    Blocked(Share, Share),
    /// In the step's house, the shares take all of these digits between them, each at least so many.
    Count(Digits, Vec<(Share, u32)>),
    /// The cells of the step's houses that stick out of its covers, and the reverse, hold the same
    /// digits. Each cell comes with its digit or candidates.
    Leftovers([Vec<(Cell, Digits)>; 2]),
    /// Either the first line is false, or each line follows from the one before. The two grounds
    /// lead to the step's result from the opposite of the first line, and from the last line.
    Chain(Vec<Line>, [Ground; 2]),
    /// Proofs that each start with an assumption and end in a contradiction.
    Refutations(Vec<Vec<Line>>),
}

/// Some cells of one house, and the sets of digits that they can hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Share {
    /// There is none for a lone cell.
    pub clue: Option<Arc<Clue>>,
    pub cells: Vec<Cell>,
    pub sets: Vec<Digits>,
}

/// One statement of a chain or a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// The cell holds one of `left`, and so none of `lost`.
    Cell { cell: Cell, left: Digits, lost: Digits },
    /// The digit is in one of the cells, and in none of `not_in`.
    Somewhere { digit: Digit, cells: Vec<Cell>, not_in: Vec<Cell> },
}

/// The rule from which a statement follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Assumed,
    /// A cell holds exactly one digit.
    Cell(Cell),
    /// Cells that see each other differ.
    Sees,
    /// The house holds the digit.
    House(House, Digit),
    Clue(Arc<Clue>),
    /// Two cells that see each other have the same two candidates.
    Pair([Cell; 2], Digits),
    /// The opposite leads to a contradiction.
    Refuted(Vec<Line>),
}

/// What follows from one rule. A line that claims nothing says that the rule is broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub claims: Vec<Claim>,
    pub ground: Ground,
    /// In a proof, what a clue's other cells are known to hold.
    pub premises: Vec<Claim>,
}

impl Claim {
    /// The candidate that it makes true, if it does.
    pub fn settled(&self) -> Option<Candidate> {
        match self.sides()[0][..] {
            [candidate] => Some(candidate),
            _ => None,
        }
    }

    /// The candidates of which one is true, and those that are false.
    pub fn sides(&self) -> [Vec<Candidate>; 2] {
        match self {
            Self::Cell { cell, left, lost } => [left, lost].map(|&digits| {
                DigitSet::from_bits(digits).iter().map(|it| Candidate::new(*cell, it)).collect()
            }),
            Self::Somewhere { digit, cells, not_in } => [cells, not_in]
                .map(|cells| cells.iter().map(|&cell| Candidate::new(cell, *digit)).collect()),
        }
    }
}

impl Ground {
    pub fn clue(&self) -> Option<&Clue> {
        if let Self::Clue(clue) = self { Some(clue) } else { None }
    }
}

impl Line {
    /// How many lines a proof has, with those of its inner proofs.
    pub(crate) fn count(lines: &[Self]) -> usize {
        let inner = |line: &Self| match &line.ground {
            Ground::Refuted(lines) => Self::count(lines),
            _ => 0,
        };
        lines.len() + lines.iter().map(inner).sum::<usize>()
    }

    pub(super) fn new(claims: Vec<Claim>, ground: Ground) -> Self {
        Self { claims, ground, premises: Vec::new() }
    }
}

/// For each line of a chain, the links that lead through its claims from the claim before.
pub(crate) fn links_by_line(lines: &[Line]) -> Vec<Vec<Link>> {
    let mut previous: [Vec<Candidate>; 2] = Default::default();
    let links_of = |line: &Line| {
        let mut links = Vec::new();
        for [holds, fails] in line.claims.iter().map(Claim::sides) {
            let mut link = |from: &[Candidate], to: &[Candidate], strong| {
                if !from.is_empty() && !to.is_empty() {
                    links.push(Link { from: from.to_vec(), to: to.to_vec(), strong });
                }
            };
            link(&previous[0], &fails, false);
            link(if fails.is_empty() { &previous[1] } else { &fails }, &holds, true);
            previous = [holds, fails];
        }
        links
    };
    lines.iter().map(links_of).collect()
}
