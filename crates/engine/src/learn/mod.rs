//! Conflict-driven clause learning, for grids whose rules are all about pairs of cells and houses.
//!
//! Plain search meets the same contradiction under many unrelated guesses, which is hopeless on
//! hard grids of order 16 and up. The learner meets it once.

mod activity;
mod analysis;
mod clauses;
mod formula;
mod literal;
mod trail;

use self::activity::Activity;
use self::analysis::Analysis;
use self::clauses::{Clauses, PERMANENT};
use self::formula::Formula;
use self::literal::Literal;
use self::trail::{Broken, Reason, Trail};
use crate::narrow::Narrower;
use crate::search::Guess;
use crate::{Digits, Meter, Model, Stopped};

/// Conflicts between reports to a meter, and what they cost in guesses.
const CONFLICTS_PER_REPORT: u64 = 8;
const GUESSES_PER_CONFLICT: u64 = 16;

/// Conflicts between restarts. Every second run is twice as long, every fourth four times, and so on.
const SHORTEST_RUN: u64 = 100;

pub(crate) enum Verdict {
    Solution(Vec<Digits>),
    /// This many of the first guesses leave no solution.
    Refuted {
        guesses: usize,
    },
}

pub(crate) struct Learner {
    formula: Formula,
    trail: Trail,
    clauses: Clauses,
    activity: Activity,
    analysis: Analysis,
    /// The value that each variable last had, which it gets again when it is decided.
    phases: Vec<bool>,
    is_refuted: bool,
    conflicts: u64,
    next_restart: u64,
    next_forgetting: u64,
    restarts: u64,
}

impl Learner {
    /// Whether the learner can state all of the model.
    pub fn suits(model: &Model) -> bool {
        model.narrowers.iter().all(|it| matches!(it, Narrower::House(_) | Narrower::Pair(_)))
    }

    /// `candidates` have been narrowed.
    pub fn new(model: &Model, candidates: &[Digits]) -> Self {
        let mut formula = Formula::new(model, candidates);
        let (variables, long) = (formula.variables, std::mem::take(&mut formula.clauses));
        let mut learner = Self {
            trail: Trail::new(variables),
            clauses: Clauses::new(variables, &std::mem::take(&mut formula.pairs)),
            activity: Activity::new(variables),
            analysis: Analysis::new(variables),
            phases: vec![true; variables],
            formula,
            is_refuted: false,
            conflicts: 0,
            next_restart: 0,
            next_forgetting: 1000,
            restarts: 0,
        };
        long.into_iter().for_each(|clause| learner.require(clause));
        learner
    }

    /// Adds a clause for good. Nothing may be decided.
    fn require(&mut self, mut clause: Vec<Literal>) {
        clause.retain(|&literal| !self.trail.is_false(literal));
        match clause[..] {
            [] => self.is_refuted = true,
            [only] if self.trail.is_true(only) => {}
            [only] => self.trail.assign(only, Reason::Decision),
            _ => _ = self.clauses.add(&clause, PERMANENT),
        }
    }

    /// Up to `limit` solutions.
    pub fn solutions(mut self, limit: u64, meter: Meter<'_>) -> Result<Vec<Vec<Digits>>, Stopped> {
        let mut found = Vec::new();
        while (found.len() as u64) < limit
            && let Verdict::Solution(solution) = self.solve(&[], meter)?
        {
            found.push(solution);
            let otherwise =
                self.trail.decisions.iter().map(|&at| !self.trail.literals[at]).collect();
            self.backtrack(0);
            self.require(otherwise);
        }
        Ok(found)
    }

    /// Seeks a solution in which `guesses` hold. What is learned serves later calls too.
    pub fn solve(&mut self, guesses: &[Guess], meter: Meter<'_>) -> Result<Verdict, Stopped> {
        self.backtrack(0);
        while !self.is_refuted {
            if let Err(broken) = self.trail.propagate(&mut self.clauses) {
                self.learn(broken);
                if self.conflicts.is_multiple_of(CONFLICTS_PER_REPORT) {
                    meter(CONFLICTS_PER_REPORT * GUESSES_PER_CONFLICT)?;
                }
            } else if self.conflicts >= self.next_restart {
                self.restart();
            } else if let Some(guess) = guesses.get(self.trail.level() as usize) {
                let placed = self.formula.placed(guess.cell, guess.digit.trailing_zeros() as usize);
                let literal = if guess.holds { placed } else { !placed };
                if self.trail.is_false(literal) {
                    return Ok(Verdict::Refuted { guesses: self.trail.level() as usize + 1 });
                }
                self.trail.decide(literal);
            } else if let Some(literal) = self.choose() {
                self.trail.decide(literal);
            } else {
                return Ok(Verdict::Solution(self.formula.solution(|it| self.trail.is_true(it))));
            }
        }
        Ok(Verdict::Refuted { guesses: 0 })
    }

    fn choose(&mut self) -> Option<Literal> {
        let phases = &self.phases;
        let mut literals =
            std::iter::from_fn(|| self.activity.pop()).map(|it| Literal::new(it, phases[it]));
        literals.find(|&literal| self.trail.is_open(literal))
    }

    fn backtrack(&mut self, level: u32) {
        self.trail.backtrack(level, |literal| {
            self.phases[literal.variable()] = literal.holds();
            self.activity.insert(literal.variable());
        });
    }

    fn learn(&mut self, broken: Broken) {
        self.conflicts += 1;
        if self.trail.level() == 0 {
            return self.is_refuted = true;
        }
        let rank =
            self.analysis.explain(broken, &self.trail, &mut self.clauses, &mut self.activity);
        self.backtrack(self.analysis.clause.get(1).map_or(0, |&it| self.trail.level_of(it)));
        let reason = match self.analysis.clause[..] {
            [_] => Reason::Decision,
            ref literals => Reason::Clause(self.clauses.add(literals, rank)),
        };
        self.trail.assign(self.analysis.clause[0], reason);
        self.activity.age();
    }

    fn restart(&mut self) {
        self.backtrack(0);
        self.restarts += 1;
        self.next_restart =
            self.conflicts + (SHORTEST_RUN << self.restarts.trailing_zeros().min(6));
        if self.conflicts >= self.next_forgetting {
            self.clauses.forget(|literal| self.trail.is_true(literal));
            self.next_forgetting = self.conflicts + 500 + 20 * self.conflicts.isqrt();
        }
    }
}
