//! Conflict-driven clause learning, for grids whose rules are all about pairs of cells and houses.
//!
//! Plain search meets the same contradiction under many unrelated guesses, which is hopeless on
//! hard grids of size 16 and up. The learner meets it once.
//!
//! The classic kernel has a learner too, in its own `learn` module. They are apart because that one
//! has fixed tables for the 729 candidates of a 9x9 grid, so that it starts within microseconds,
//! and checks for pigeonholes by matching. This one builds a formula for any model, and is made
//! for runs of millions of conflicts.

mod activity;
mod analysis;
mod clauses;
mod formula;
mod literal;
mod trail;

use self::activity::Activity;
use self::analysis::Analysis;
use self::clauses::{Clauses, PERMANENT_LBD};
use self::formula::Formula;
use self::literal::Literal;
use self::trail::{Conflict, Reason, Trail};
use crate::digits::Digits;
use crate::guess::Guess;
use crate::model::Model;
use crate::propagate::Propagator;
use crate::work::{Meter, Stopped, Work};

/// Conflicts between reports to a meter.
const CONFLICTS_PER_REPORT: u64 = 8;
/// A conflict takes about as long as this many of the meter's units.
const UNITS_PER_CONFLICT: u64 = 16;

/// The shortest restart interval, in conflicts. Every second interval is twice as long, every
/// fourth four times, and so on up to 64 times.
const RESTART_INTERVAL: u64 = 100;
/// Conflicts before learned clauses are first deleted.
const FIRST_REDUCTION: u64 = 1000;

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
    /// Phase saving: the value that each variable last had, which it gets again when decided.
    phases: Vec<bool>,
    is_refuted: bool,
    conflicts: u64,
    /// The number of conflicts at which the next restart is due.
    next_restart: u64,
    /// The same for the next deletion of learned clauses.
    next_reduction: u64,
    restarts: u64,
    deleted_clauses: u64,
}

impl Learner {
    /// Whether the learner can express every constraint of the model as clauses.
    pub fn can_encode(model: &Model) -> bool {
        model.propagators.iter().all(|it| matches!(it, Propagator::House(_) | Propagator::Pair(_)))
    }

    /// `candidates` have been propagated.
    pub fn new(model: &Model, candidates: &[Digits]) -> Self {
        let mut formula = Formula::new(model, candidates);
        let variables = formula.variables;
        let long_clauses = std::mem::take(&mut formula.clauses);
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
            next_reduction: FIRST_REDUCTION,
            restarts: 0,
            deleted_clauses: 0,
        };
        for clause in long_clauses {
            learner.add_permanent_clause(clause);
        }
        learner
    }

    /// Adds a clause that is never deleted. No decision may be in force.
    fn add_permanent_clause(&mut self, mut clause: Vec<Literal>) {
        clause.retain(|&literal| !self.trail.is_false(literal));
        match clause[..] {
            [] => self.is_refuted = true,
            [only] if self.trail.is_true(only) => {}
            [only] => self.trail.assign(only, Reason::Decision),
            _ => {
                self.clauses.add(&clause, PERMANENT_LBD);
            }
        }
    }

    /// Up to `limit` solutions.
    pub fn solutions(mut self, limit: u64, meter: Meter<'_>) -> Result<Vec<Vec<Digits>>, Stopped> {
        let mut found = Vec::new();
        while (found.len() as u64) < limit
            && let Verdict::Solution(solution) = self.solve(&[], meter)?
        {
            found.push(solution);
            let blocking_clause =
                self.trail.decisions.iter().map(|&at| !self.trail.literals[at]).collect();
            self.backtrack(0);
            self.add_permanent_clause(blocking_clause);
        }
        Ok(found)
    }

    /// Seeks a solution in which `guesses` hold. What is learned serves later calls too.
    pub fn solve(&mut self, guesses: &[Guess], meter: Meter<'_>) -> Result<Verdict, Stopped> {
        self.backtrack(0);
        while !self.is_refuted {
            if let Err(conflict) = self.trail.propagate(&mut self.clauses) {
                self.learn(conflict);
                if self.conflicts.is_multiple_of(CONFLICTS_PER_REPORT) {
                    meter(CONFLICTS_PER_REPORT * UNITS_PER_CONFLICT)?;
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
        while let Some(variable) = self.activity.pop() {
            let literal = Literal::new(variable, self.phases[variable]);
            if self.trail.is_open(literal) {
                return Some(literal);
            }
        }
        None
    }

    fn backtrack(&mut self, level: u32) {
        self.trail.backtrack(level, |literal| {
            self.phases[literal.variable()] = literal.holds();
            self.activity.insert(literal.variable());
        });
    }

    fn learn(&mut self, conflict: Conflict) {
        self.conflicts += 1;
        if self.trail.level() == 0 {
            self.is_refuted = true;
            return;
        }
        let lbd =
            self.analysis.analyze(conflict, &self.trail, &mut self.clauses, &mut self.activity);
        self.backtrack(self.analysis.clause.get(1).map_or(0, |&it| self.trail.level_of(it)));
        let reason = match self.analysis.clause[..] {
            [_] => Reason::Decision,
            ref literals => Reason::Clause(self.clauses.add(literals, lbd)),
        };
        self.trail.assign(self.analysis.clause[0], reason);
        self.activity.decay();
    }

    fn restart(&mut self) {
        self.backtrack(0);
        self.restarts += 1;
        self.next_restart =
            self.conflicts + (RESTART_INTERVAL << self.restarts.trailing_zeros().min(6));
        if self.conflicts >= self.next_reduction {
            self.deleted_clauses += self.clauses.reduce(|literal| self.trail.is_true(literal));
            self.next_reduction = self.conflicts + 500 + 20 * self.conflicts.isqrt();
        }
    }
}

impl Drop for Learner {
    fn drop(&mut self) {
        let Self { conflicts, deleted_clauses, .. } = *self;
        Work { learner_conflicts: conflicts, deleted_clauses, ..Work::default() }.record();
    }
}
