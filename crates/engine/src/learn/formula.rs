//! A position as clauses, with a variable for each candidate that is left.

use super::literal::Literal;
use crate::digits::{Digits, bits};
use crate::model::Model;
use crate::propagate::{Pair, Propagator};

pub(super) struct Formula {
    candidates: Vec<Digits>,
    /// The first variable of each cell. Its candidates follow, lowest first.
    first_variables: Vec<usize>,
    pub variables: usize,
    pub clauses: Vec<Vec<Literal>>,
    /// The clauses of two literals.
    pub pairs: Vec<[Literal; 2]>,
}

impl Formula {
    /// `candidates` have been propagated.
    pub fn new(model: &Model, candidates: &[Digits]) -> Self {
        let mut variables = 0;
        let mut first_variables = Vec::with_capacity(candidates.len());
        for digits in candidates {
            first_variables.push(variables);
            variables += digits.count_ones() as usize;
        }
        let mut formula = Self {
            candidates: candidates.to_vec(),
            first_variables,
            variables,
            clauses: Vec::new(),
            pairs: Vec::new(),
        };
        formula.add_cells(model);
        for house in model.houses() {
            for digit in 0..model.graph.size {
                formula.add(formula.places(house, digit));
            }
        }
        for propagator in &model.propagators {
            if let Propagator::Pair(pair) = propagator {
                formula.add_pair(pair);
            }
        }
        formula
    }

    /// That `cell` holds its candidate `digit`, which counts from 0.
    pub fn placed(&self, cell: usize, digit: usize) -> Literal {
        let below = self.candidates[cell] & ((1 << digit) - 1);
        Literal::new(self.first_variables[cell] + below.count_ones() as usize, true)
    }

    /// Each cell's digit, given which literals are true.
    pub fn solution(&self, is_true: impl Fn(Literal) -> bool) -> Vec<Digits> {
        let placed = |(cell, &digits): (usize, &Digits)| {
            bits(digits).find(|&digit| is_true(self.placed(cell, digit))).map_or(0, |it| 1 << it)
        };
        self.candidates.iter().enumerate().map(placed).collect()
    }

    fn any_of(&self, cell: usize, digits: Digits) -> impl Iterator<Item = Literal> {
        bits(self.candidates[cell] & digits).map(move |digit| self.placed(cell, digit))
    }

    fn places(&self, cells: &[usize], digit: usize) -> Vec<Literal> {
        cells.iter().flat_map(|&cell| self.any_of(cell, 1 << digit)).collect()
    }

    fn add(&mut self, clause: Vec<Literal>) {
        match clause[..] {
            [a, b] => self.pairs.push([a, b]),
            _ => self.clauses.push(clause),
        }
    }

    fn at_most_one(&mut self, literals: &[Literal]) {
        for (at, &first) in literals.iter().enumerate() {
            self.pairs.extend(literals[..at].iter().map(|&second| [!first, !second]));
        }
    }

    /// Each cell holds one digit, which none of its peers holds.
    fn add_cells(&mut self, model: &Model) {
        for (cell, peers) in model.graph.peers.iter().enumerate() {
            let own: Vec<Literal> = self.any_of(cell, Digits::MAX).collect();
            self.at_most_one(&own);
            self.add(own);
            for peer in peers.iter().map(|&peer| usize::from(peer)).take_while(|&peer| peer < cell)
            {
                for digit in bits(self.candidates[cell] & self.candidates[peer]) {
                    self.pairs.push([!self.placed(cell, digit), !self.placed(peer, digit)]);
                }
            }
        }
    }

    /// Each digit of either cell needs a partner in the other.
    fn add_pair(&mut self, Pair { cells: [first, second], table }: &Pair) {
        for digit in bits(self.candidates[*first]) {
            let partners = self.any_of(*second, table[digit]);
            self.add(partners.chain([!self.placed(*first, digit)]).collect());
        }
        for digit in bits(self.candidates[*second]) {
            // The table is by the first cell's digit, so this reads one of its columns.
            let partners = table.iter().rfold(0, |partners, row| partners << 1 | row >> digit & 1);
            self.add(self.any_of(*first, partners).chain([!self.placed(*second, digit)]).collect());
        }
    }
}
