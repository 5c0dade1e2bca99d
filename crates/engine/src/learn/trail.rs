//! What is assumed and what follows from it, in order.

use super::clauses::{Clause, Clauses, Watch};
use super::literal::Literal;

/// Why a literal is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    Decision,
    /// This is the other, false literal of a clause of two.
    Pair(Literal),
    /// The literal is the first of this clause, and the others are false.
    Clause(Clause),
}

/// A clause whose literals are all false.
pub(super) enum Broken {
    Pair([Literal; 2]),
    Clause(Clause),
}

pub(super) struct Trail {
    /// For each literal: 1 if it is true, -1 if it is false.
    values: Vec<i8>,
    /// For each variable that has a value, the number of decisions before it, and its reason.
    pub origins: Vec<(u32, Reason)>,
    pub literals: Vec<Literal>,
    /// Where in `literals` each decision stands.
    pub decisions: Vec<usize>,
    /// How many of `literals` have been followed through the pairs, and through the other clauses.
    followed: [usize; 2],
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        Self {
            values: vec![0; 2 * variables],
            origins: vec![(0, Reason::Decision); variables],
            literals: Vec::with_capacity(variables),
            decisions: Vec::new(),
            followed: [0; 2],
        }
    }

    #[inline]
    pub fn is_true(&self, literal: Literal) -> bool {
        self.values[literal.index()] > 0
    }

    #[inline]
    pub fn is_false(&self, literal: Literal) -> bool {
        self.values[literal.index()] < 0
    }

    #[inline]
    pub fn is_open(&self, literal: Literal) -> bool {
        self.values[literal.index()] == 0
    }

    #[inline]
    pub fn level(&self) -> u32 {
        self.decisions.len() as u32
    }

    #[inline]
    pub fn level_of(&self, literal: Literal) -> u32 {
        self.origins[literal.variable()].0
    }

    #[inline]
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        (self.values[literal.index()], self.values[(!literal).index()]) = (1, -1);
        self.origins[literal.variable()] = (self.level(), reason);
        self.literals.push(literal);
    }

    /// Opens a level, even if `literal` is true already.
    pub fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.literals.len());
        if self.is_open(literal) {
            self.assign(literal, Reason::Decision);
        }
    }

    /// Keeps the first `level` decisions, and shows `undone` each literal that goes.
    pub fn backtrack(&mut self, level: u32, mut undone: impl FnMut(Literal)) {
        let Some(&start) = self.decisions.get(level as usize) else { return };
        for literal in self.literals.drain(start..) {
            (self.values[literal.index()], self.values[(!literal).index()]) = (0, 0);
            undone(literal);
        }
        self.decisions.truncate(level as usize);
        self.followed = [start; 2];
    }

    /// Draws every consequence, pairs first, unless a clause breaks.
    pub fn propagate(&mut self, clauses: &mut Clauses) -> Result<(), Broken> {
        loop {
            while let Some(&literal) = self.literals.get(self.followed[0]) {
                self.followed[0] += 1;
                for &implied in clauses.implied_by(literal) {
                    match self.values[implied.index()] {
                        0 => self.assign(implied, Reason::Pair(!literal)),
                        -1 => return Err(Broken::Pair([implied, !literal])),
                        _ => {}
                    }
                }
            }
            let Some(&literal) = self.literals.get(self.followed[1]) else { return Ok(()) };
            self.followed[1] += 1;
            self.visit_watchers(!literal, clauses)?;
        }
    }

    /// Each clause watches its first two literals, and needs a look only when one turns false.
    #[inline]
    fn visit_watchers(&mut self, falsified: Literal, clauses: &mut Clauses) -> Result<(), Broken> {
        let mut watches = std::mem::take(&mut clauses.watches[falsified.index()]);
        let (mut read, mut kept, mut outcome) = (0, 0, Ok(()));
        while let Some(&watch) = watches.get(read) {
            watches[kept] = watch;
            (read, kept) = (read + 1, kept + 1);
            if self.is_true(watch.blocker) {
                continue;
            }
            let literals = clauses.literals_mut(watch.clause);
            let other = Literal(literals[0].0 ^ literals[1].0 ^ falsified.0);
            watches[kept - 1].blocker = other;
            if self.is_true(other) {
                continue;
            }
            literals[0] = other;
            if let Some(spare) = literals[2..].iter_mut().find(|it| !self.is_false(**it)) {
                let spare = std::mem::replace(spare, falsified);
                literals[1] = spare;
                clauses.watches[spare.index()].push(Watch { blocker: other, ..watch });
                kept -= 1;
                continue;
            }
            literals[1] = falsified;
            if self.is_false(other) {
                outcome = Err(Broken::Clause(watch.clause));
                break;
            }
            self.assign(other, Reason::Clause(watch.clause));
        }
        watches.drain(kept..read);
        clauses.watches[falsified.index()] = watches;
        outcome
    }
}
