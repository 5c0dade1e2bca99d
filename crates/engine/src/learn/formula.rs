//! Clauses over a variable for each candidate of a position, and any further ones.

use super::literal::Literal;
use crate::digits::{Digits, bits};

/// The literals that stand for candidates. Theirs are the first variables.
#[derive(Clone)]
pub(super) struct Candidates {
    pub digits: Vec<Digits>,
    /// The first variable of each cell. Its candidates follow, lowest first.
    first_variables: Vec<usize>,
    pub variables: usize,
}

impl Candidates {
    fn new(digits: &[Digits]) -> Self {
        let mut variables = 0;
        let mut first_variables = Vec::with_capacity(digits.len());
        for digits in digits {
            first_variables.push(variables);
            variables += digits.count_ones() as usize;
        }
        Self { digits: digits.to_vec(), first_variables, variables }
    }

    /// That `cell` holds its candidate `digit`, which counts from 0.
    pub fn placed(&self, cell: usize, digit: usize) -> Literal {
        let below = self.digits[cell] & ((1 << digit) - 1);
        Literal::new(self.first_variables[cell] + below.count_ones() as usize, true)
    }

    /// The literals of those `digits` that are candidates of `cell`.
    pub fn among(&self, cell: usize, digits: Digits) -> impl Iterator<Item = Literal> {
        bits(self.digits[cell] & digits).map(move |digit| self.placed(cell, digit))
    }

    /// Each cell's digit, given which literals are true.
    pub fn solution(&self, is_true: impl Fn(Literal) -> bool) -> Vec<Digits> {
        let placed = |(cell, &digits): (usize, &Digits)| {
            bits(digits).find(|&digit| is_true(self.placed(cell, digit))).map_or(0, |it| 1 << it)
        };
        self.digits.iter().enumerate().map(placed).collect()
    }
}

pub(super) struct Formula {
    pub candidates: Candidates,
    pub variables: usize,
    /// The clauses of two literals.
    pub pairs: Vec<[Literal; 2]>,
    /// The literals of the other clauses, end to end.
    literals: Vec<Literal>,
    /// Where in `literals` each of those ends.
    ends: Vec<usize>,
}

impl Formula {
    pub fn new(candidates: &[Digits]) -> Self {
        let candidates = Candidates::new(candidates);
        let variables = candidates.variables;
        Self { candidates, variables, pairs: Vec::new(), literals: Vec::new(), ends: Vec::new() }
    }

    pub fn new_variable(&mut self) -> Literal {
        self.variables += 1;
        Literal::new(self.variables - 1, true)
    }

    /// Demands that one of these literals is true. They may be constants, and may repeat.
    pub fn add(&mut self, clause: impl IntoIterator<Item = Literal>) {
        let start = self.literals.len();
        for literal in clause {
            let known = &self.literals[start..];
            if literal == Literal::TRUE || known.contains(&!literal) {
                self.literals.truncate(start);
                return;
            }
            if literal != Literal::FALSE && !known.contains(&literal) {
                self.literals.push(literal);
            }
        }
        if let [a, b] = self.literals[start..] {
            self.pairs.push([a, b]);
            self.literals.truncate(start);
        } else {
            self.ends.push(self.literals.len());
        }
    }

    /// Demands that if `condition` is true, so is one of the `consequences`.
    pub fn implies(&mut self, condition: Literal, consequences: impl IntoIterator<Item = Literal>) {
        self.add(consequences.into_iter().chain([!condition]));
    }

    /// A literal that is true just when one of `literals` is.
    pub fn any(&mut self, literals: &[Literal]) -> Literal {
        match *literals {
            [] => Literal::FALSE,
            [only] => only,
            _ => {
                let any = self.new_variable();
                self.equate(any, literals);
                any
            }
        }
    }

    /// Demands that `any` is true just when one of `literals` is.
    pub fn equate(&mut self, any: Literal, literals: &[Literal]) {
        self.implies(any, literals.iter().copied());
        literals.iter().for_each(|&literal| self.implies(literal, [any]));
    }

    /// The clauses that are not pairs.
    pub fn clauses(&self) -> impl Iterator<Item = &[Literal]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.literals[start..end])
    }
}
