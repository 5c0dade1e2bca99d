//! A position as clauses, with a variable for each candidate that is left.

use super::literal::Literal;
use crate::narrow::{Narrower, Pair};
use crate::{Digits, Model, bits};

pub(super) struct Formula {
    candidates: Vec<Digits>,
    /// The first variable of each cell. Its candidates follow, lowest first.
    firsts: Vec<usize>,
    pub variables: usize,
    pub clauses: Vec<Vec<Literal>>,
    /// The clauses of two literals.
    pub pairs: Vec<[Literal; 2]>,
}

impl Formula {
    /// `candidates` have been narrowed.
    pub fn new(model: &Model, candidates: &[Digits]) -> Self {
        let mut variables = 0;
        let first = |digits: &Digits| {
            variables += digits.count_ones() as usize;
            variables - digits.count_ones() as usize
        };
        let firsts = candidates.iter().map(first).collect();
        let (candidates, clauses, pairs) = (candidates.to_vec(), Vec::new(), Vec::new());
        let mut formula = Self { candidates, firsts, variables, clauses, pairs };
        formula.add_cells(model);
        for house in model.houses() {
            (0..model.order).for_each(|digit| formula.add(formula.places(house, digit)));
        }
        for narrower in &model.narrowers {
            if let Narrower::Pair(pair) = narrower {
                formula.add_pair(pair);
            }
        }
        formula
    }

    /// That `cell` holds its candidate `digit`, which counts from 0.
    pub fn placed(&self, cell: usize, digit: usize) -> Literal {
        let below = self.candidates[cell] & ((1 << digit) - 1);
        Literal::new(self.firsts[cell] + below.count_ones() as usize, true)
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
        for (cell, peers) in model.peers.iter().enumerate() {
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
            let partners = table.iter().rfold(0, |partners, row| partners << 1 | row >> digit & 1);
            self.add(self.any_of(*first, partners).chain([!self.placed(*second, digit)]).collect());
        }
    }
}
