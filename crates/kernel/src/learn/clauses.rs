//! The learned clauses. Each watches its first two literals.

use std::ops::Range;

use super::rules::{CANDIDATES, Literal};

/// The LBD of a clause that is never deleted.
pub(super) const PERMANENT_LBD: u32 = 0;

#[derive(Clone, Copy)]
pub(super) struct Watch {
    pub clause: u32,
    /// Another literal of the clause. While it is true the clause need not be read.
    pub blocker: Literal,
}

struct Clause {
    literals: Range<usize>,
    /// Literal block distance: how many decision levels it spanned when learned. Fewer is better.
    lbd: u32,
}

pub(super) struct Clauses {
    clauses: Vec<Clause>,
    literals: Vec<Literal>,
    watchers: Vec<Vec<Watch>>,
    /// How many clauses may gather before half are deleted. It grows slowly, so that every
    /// search ends.
    pub capacity: usize,
}

impl Clauses {
    pub fn new() -> Self {
        let watchers = vec![Vec::new(); 2 * CANDIDATES];
        Self { clauses: Vec::new(), literals: Vec::new(), watchers, capacity: 1000 }
    }

    pub fn literals(&self, clause: u32) -> &[Literal] {
        &self.literals[self.clauses[clause as usize].literals.clone()]
    }

    pub fn literals_mut(&mut self, clause: u32) -> &mut [Literal] {
        &mut self.literals[self.clauses[clause as usize].literals.clone()]
    }

    pub fn watchers(&mut self, literal: Literal) -> &mut Vec<Watch> {
        &mut self.watchers[literal.index()]
    }

    /// Adds a clause of two or more literals.
    pub fn add(&mut self, literals: &[Literal], lbd: u32) -> u32 {
        let clause = self.clauses.len() as u32;
        let start = self.literals.len();
        self.literals.extend_from_slice(literals);
        self.clauses.push(Clause { literals: start..self.literals.len(), lbd });
        self.watchers(literals[0]).push(Watch { clause, blocker: literals[1] });
        self.watchers(literals[1]).push(Watch { clause, blocker: literals[0] });
        clause
    }

    /// Drops the less useful half of a full store. It renumbers the rest, so no decision may be in force.
    pub fn reduce(&mut self) {
        if self.clauses.len() < self.capacity {
            return;
        }
        self.capacity += 100;
        let mut clauses = std::mem::take(&mut self.clauses);
        let literals = std::mem::take(&mut self.literals);
        self.watchers.iter_mut().for_each(Vec::clear);
        clauses.sort_by_key(|clause| (clause.lbd, clause.literals.len()));
        let permanent = clauses.partition_point(|clause| clause.lbd == PERMANENT_LBD);
        for clause in &clauses[..permanent.max(clauses.len() / 2)] {
            self.add(&literals[clause.literals.clone()], clause.lbd);
        }
    }
}
