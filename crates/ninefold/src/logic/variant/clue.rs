//! A whole clue as logic sees it: its cells, and what it demands of them.
//!
//! A clue names its cells by their place in its own list, and sets of them by the bits of a `u64`.

use super::masks::{Digits, Marks, combinations, slots, span, union, values};
use super::sum::Sum;
use crate::logic::bitsets::bits;
use crate::rules::Rule;
use crate::{Cell, House};

/// The most cells that a clue may have.
pub(super) const MOST_CELLS: usize = 64;

/// A sum with more combinations than this is kept as an equation. No sum in a 9x9 grid has.
const MOST_COMBINATIONS: usize = 40;

/// Where a clue comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Rule(Rule),
    /// Dots and signs that touch, or arrows that share a bulb.
    Joint(Vec<Rule>),
    /// The rules for neighbours without a mark, around the clue's first cell.
    Unmarked(Vec<Rule>),
    /// What is left of the total of whole houses.
    Houses(Tally),
}

/// The total of some houses, and what was taken from it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub houses: Vec<House>,
    pub total: i32,
    /// The sums of the cages that were taken away.
    pub cages: Vec<i32>,
    /// The other clues that were taken away, each with its total, which is 0 for an arrow.
    pub others: Vec<(Rule, i32)>,
    /// The digits of filled cells, each times its weight. Those outside the houses are negative.
    pub placed: Vec<i32>,
    /// Whether all the open cells lie outside the houses, so that the equation was turned round.
    pub is_of_outies: bool,
}

/// Which digits two cells can hold together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    pub cells: [usize; 2],
    /// For each of the two cells and each digit in it, the digits that the other can hold.
    partners: [Marks; 2],
}

impl Pair {
    /// What the other cell can hold if the one at `side` holds one of `digits`.
    #[inline]
    pub fn allows(&self, side: usize, digits: Digits) -> Digits {
        union(bits(digits).map(|bit| self.partners[side][bit]))
    }

    /// Leaves the other cell only the digits that have a partner in the one at `side`.
    #[inline]
    pub(super) fn narrow(&self, side: usize, marks: &mut [Digits]) {
        let (partners, other) = (&self.partners[side][..], self.cells[1 - side]);
        let (mut digits, mut alone) = (marks[self.cells[side]], marks[other]);
        while digits != 0 && alone != 0 {
            alone &= !partners[digits.trailing_zeros() as usize];
            digits &= digits - 1;
        }
        marks[other] &= !alone;
    }
}

/// A digit that some of a clue's cells must hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Need {
    pub digit: Digits,
    pub among: u64,
    pub times: usize,
    /// The house that has no other place for the digit, unless the clue itself asks for it.
    pub house: Option<House>,
}

/// What tells a [`Case`] from the others of its clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    /// The clue has one case.
    Only,
    /// The cells hold these digits.
    Digits(Digits),
    /// The cells from one place up to another make the sum. Their digits are 0 if not settled.
    Stretch { from: usize, to: usize, digits: Digits },
    /// The first and the last cell of a line hold these digits.
    Ends([i32; 2]),
    /// Each part of a line has this sum.
    Total(i32),
}

/// One of the alternatives that a person would list for a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub way: Way,
    pub allowed: Marks,
    /// Digits that must each be in some cell.
    pub required: Digits,
    /// The cells that are filled in when the case is tried. The rest only keep to `allowed`.
    pub tried: u64,
    pub sums: Vec<Sum>,
}

/// A clue is met if one of its cases is, together with all its pairs, sums and needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub source: Source,
    /// The grid's highest digit.
    pub size: i32,
    /// Each cell's position in the grid. None is listed twice.
    pub cells: Vec<usize>,
    pub names: Vec<Cell>,
    /// For each cell, those of the clue that must differ from it.
    pub peers: Vec<u64>,
    pub pairs: Vec<Pair>,
    pub sums: Vec<Sum>,
    pub needs: Vec<Need>,
    /// For a skyscraper clue, how many digits are higher than all before them.
    pub skyline: Option<u16>,
    pub cases: Vec<Case>,
}

impl Clue {
    /// A case that allows everything.
    pub(super) fn case(&self, way: Way) -> Case {
        let allowed = Marks::from_elem(self.digits(), self.cells.len());
        Case { way, allowed, required: 0, tried: self.every_cell(), sums: Vec::new() }
    }

    pub fn digits(&self) -> Digits {
        span(1, self.size)
    }

    pub fn every_cell(&self) -> u64 {
        u64::MAX.checked_shr((MOST_CELLS - self.cells.len()) as u32).unwrap_or(0)
    }

    /// The place in this clue of one of its cells.
    pub fn slot(&self, cell: usize) -> usize {
        self.cells.iter().position(|&it| it == cell).expect("the cell is one of the clue's")
    }

    /// Whether the cells of `set` all see each other.
    pub fn all_differ(&self, set: u64) -> bool {
        slots(set).all(|at| set & !self.peers[at] == 1 << at)
    }

    /// Whether the cells hold every digit once.
    pub fn is_house(&self) -> bool {
        self.cells.len() == self.size as usize && self.all_differ(self.every_cell())
    }

    /// Whether its cells are filled in to see what it allows, and not only compared two at a time.
    pub fn is_tried(&self) -> bool {
        self.cases.iter().all(|case| case.tried != 0)
    }

    /// The rule, if the clue is just one.
    pub fn rule(&self) -> Option<&Rule> {
        match &self.source {
            Source::Rule(rule) => Some(rule),
            Source::Unmarked(rules) => rules.first(),
            Source::Joint(_) | Source::Houses(_) => None,
        }
    }

    /// The clue as one equation, if that is all it is.
    pub fn as_sum(&self) -> Option<Sum> {
        match (&self.sums[..], self.cases.first()?.way, self.rule()) {
            (_, _, Some(Rule::Renban(_))) => None,
            ([sum], _, _) if self.pairs.is_empty() => Some(sum.clone()),
            ([], Way::Digits(digits), _) => {
                let terms = slots(self.every_cell()).map(|at| (at, 1));
                Some(Sum::new(terms, values(digits).sum(), &self.peers))
            }
            _ => None,
        }
    }

    /// If the first cell holds `d`, the second must hold one of the digits at `table[d - 1]`.
    pub(super) fn add_pair(&mut self, cells: [usize; 2], table: &[Digits]) {
        let [one, other] = cells.map(|cell| self.slot(cell));
        let rows = table.iter().enumerate();
        if one == other {
            self.restrict(cells[0], union(rows.map(|(bit, &row)| row & 1 << bit)));
            return;
        }
        let differs = u32::from(self.peers[one] >> other & 1 == 1);
        let forth: Marks = rows.map(|(bit, &row)| row & !(differs << bit)).collect();
        let column = |bit| union((0..forth.len()).map(|row| (forth[row] >> bit & 1) << row));
        let back = (0..forth.len()).map(column).collect();
        self.pairs.push(Pair { cells: [one, other], partners: [forth, back] });
    }

    pub(super) fn restrict(&mut self, cell: usize, digits: Digits) {
        let at = self.slot(cell);
        for case in &mut self.cases {
            case.allowed[at] &= digits;
        }
    }

    pub(super) fn add_sum(&mut self, terms: &[(usize, i32)], total: i32) {
        let terms = terms.iter().map(|&(cell, weight)| (self.slot(cell), weight));
        self.sums.push(Sum::new(terms, total, &self.peers));
    }

    /// Turns a clue that is only a plain sum of different digits into its combinations.
    pub(super) fn list_combinations(&mut self) {
        let count = self.cells.len();
        if let [sum] = &self.sums[..]
            && self.pairs.is_empty()
            && sum.terms.len() == count
            && sum.terms.iter().all(|term| term.1 == 1)
            && self.all_differ(self.every_cell())
            && let Some(sets) = self.combinations(self.digits(), count, sum.total)
        {
            self.sums.clear();
            self.cases = sets.into_iter().map(|set| self.case_of_digits(set)).collect();
        }
    }

    /// The sets of `count` of `digits` that make `total`, unless there are too many to list.
    pub(super) fn combinations(
        &self,
        digits: Digits,
        count: usize,
        total: i32,
    ) -> Option<Vec<Digits>> {
        combinations(digits, count, Some(total), MOST_COMBINATIONS)
    }

    /// The case that the cells hold just these digits.
    pub(super) fn case_of_digits(&self, digits: Digits) -> Case {
        let allowed = Marks::from_elem(digits, self.cells.len());
        Case { allowed, required: digits, ..self.case(Way::Digits(digits)) }
    }
}
