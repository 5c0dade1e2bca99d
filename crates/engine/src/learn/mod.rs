//! Conflict-driven clause learning.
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
mod encode;
mod formula;
mod literal;
mod portfolio;
mod trail;

use std::num::NonZeroUsize;

use self::activity::Activity;
use self::analysis::Analysis;
use self::clauses::{Clauses, PERMANENT_LBD};
use self::formula::Candidates;
use self::literal::Literal;
use self::portfolio::{Learned, MOST_SHARED_LBD};
use self::trail::{Conflict, Reason, Trail};
use crate::digits::{Digits, Solution, is_within};
use crate::model::Model;
use crate::work::{Meter, Stopped, Work};

/// The most clauses that are worth making for sums, sequences and cases.
const MOST_CLAUSES: usize = 2_000_000;
/// Propagating this many literals takes about as long as one of the meter's units.
const LITERALS_PER_UNIT: u64 = 6;
const UNITS_PER_REPORT: u64 = 128;

/// The shortest restart interval, in conflicts. Every second interval is twice as long, every
/// fourth four times, and so on up to 64 times.
const RESTART_INTERVAL: u64 = 100;
/// Conflicts before learned clauses are first deleted.
const FIRST_REDUCTION: u64 = 1000;

/// A query's conflicts before other threads are started: a tenth of a second or more.
const CONFLICTS_ALONE: u64 = 5000;

/// A solution, or `None` if the query has none.
type Answer = Option<Solution>;

/// All that a query assumes shares one level, so a conflict there refutes the query.
const QUERY_LEVEL: u32 = 1;

#[derive(Clone)]
pub(crate) struct Learner {
    candidates: Candidates,
    /// The solutions that have a clause against them, so that others could be found.
    excluded: Vec<Solution>,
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
    /// The most threads for a long query; `None` means one a core.
    threads: Option<NonZeroUsize>,
    /// While there are other threads, the new clauses that they should get.
    to_share: Option<Vec<Learned>>,
}

impl Learner {
    /// Whether the model's constraints take few enough clauses.
    pub fn can_encode(model: &Model) -> bool {
        encode::size(model) <= MOST_CLAUSES
    }

    /// About the work that [`new`](Self::new) takes.
    pub fn work_to_start(model: &Model) -> u64 {
        500 + encode::size(model) as u64 / 8
    }

    /// `candidates` have been propagated.
    pub fn new(model: &Model, candidates: &[Digits], threads: Option<NonZeroUsize>) -> Self {
        let formula = encode::encode(model, candidates);
        let variables = formula.variables;
        let mut trail = Trail::new(variables);
        let mut clauses = Clauses::new(variables, &formula.pairs);
        let is_refuted =
            !formula.clauses().all(|it| add_clause(it, PERMANENT_LBD, &mut trail, &mut clauses));
        let candidates = formula.candidates;
        Self {
            trail,
            clauses,
            activity: Activity::new(variables),
            analysis: Analysis::new(variables),
            phases: (0..variables).map(|variable| variable < candidates.variables).collect(),
            candidates,
            excluded: Vec::new(),
            is_refuted,
            conflicts: 0,
            next_restart: 0,
            next_reduction: FIRST_REDUCTION,
            restarts: 0,
            threads,
            to_share: None,
        }
    }

    /// Adds solutions within `candidates` to those that were `found`, until there are `limit`.
    pub fn find(
        &mut self,
        candidates: &[Digits],
        limit: usize,
        found: &mut Vec<Solution>,
        meter: Meter<'_>,
    ) -> Result<(), Stopped> {
        for solution in &self.excluded {
            if found.len() < limit && is_within(solution, candidates) && !found.contains(solution) {
                found.push(solution.clone());
            }
        }
        let mut done = 0;
        while found.len() < limit {
            found[done..].iter().for_each(|solution| self.exclude(solution));
            done = found.len();
            let Some(solution) = self.solve(candidates, meter)? else { break };
            found.push(solution);
        }
        Ok(())
    }

    /// Rules out one solution for good, and remembers it for later queries.
    fn exclude(&mut self, solution: &Solution) {
        if self.excluded.contains(solution) {
            return;
        }
        self.backtrack(0);
        let placed =
            solution.iter().enumerate().flat_map(|(at, &it)| self.candidates.among(at, it));
        let clause: Vec<_> = placed.map(|literal| !literal).collect();
        self.is_refuted |= !add_clause(&clause, PERMANENT_LBD, &mut self.trail, &mut self.clauses);
        self.excluded.push(solution.clone());
    }

    /// Seeks a solution within `candidates` that has not been excluded.
    fn solve(&mut self, candidates: &[Digits], meter: Meter<'_>) -> Result<Answer, Stopped> {
        loop {
            let pause = self.conflicts + CONFLICTS_ALONE;
            if let Some(answer) = self.solve_until(candidates, pause, meter)? {
                return Ok(answer);
            }
            let threads = self.threads.or_else(|| std::thread::available_parallelism().ok());
            if let Some(threads @ 2..) = threads.map(NonZeroUsize::get) {
                return portfolio::solve(self, candidates, threads, meter);
            }
        }
    }

    /// The same on this thread. It gives `None` at the first restart with `conflicts` in all.
    fn solve_until(
        &mut self,
        candidates: &[Digits],
        conflicts: u64,
        meter: Meter<'_>,
    ) -> Result<Option<Answer>, Stopped> {
        self.backtrack(0);
        while !self.is_refuted {
            if self.trail.propagated >= UNITS_PER_REPORT * LITERALS_PER_UNIT {
                meter(std::mem::take(&mut self.trail.propagated) / LITERALS_PER_UNIT)?;
            }
            if let Err(conflict) = self.trail.propagate(&mut self.clauses) {
                if self.trail.level() <= QUERY_LEVEL {
                    self.is_refuted = self.trail.level() == 0;
                    break;
                }
                self.learn(conflict);
            } else if self.trail.level() == 0 {
                if !self.assume(candidates) {
                    break;
                }
            } else if self.conflicts >= self.next_restart {
                self.restart();
                if self.conflicts >= conflicts {
                    return Ok(None);
                }
            } else if let Some(literal) = self.choose() {
                self.trail.decide(literal);
            } else {
                return Ok(Some(Some(self.candidates.solution(|it| self.trail.is_true(it)))));
            }
        }
        Ok(Some(None))
    }

    /// Opens the query's level. Returns false if it contradicts what is known already.
    fn assume(&mut self, candidates: &[Digits]) -> bool {
        self.trail.open_level();
        for (cell, &digits) in candidates.iter().enumerate() {
            // A placed digit rules out the others, and makes shorter clauses than they do.
            let is_placed = (digits & self.candidates.digits[cell]).count_ones() == 1;
            for literal in self.candidates.among(cell, if is_placed { digits } else { !digits }) {
                let literal = if is_placed { literal } else { !literal };
                if self.trail.is_false(literal) {
                    return false;
                }
                if self.trail.is_open(literal) {
                    self.trail.assign(literal, Reason::Decision);
                }
            }
        }
        true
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
        Work { learner_conflicts: 1, ..Work::default() }.record();
        let lbd =
            self.analysis.analyze(conflict, &self.trail, &mut self.clauses, &mut self.activity);
        self.backtrack(self.analysis.clause.get(1).map_or(0, |&it| self.trail.level_of(it)));
        let reason = match self.analysis.clause[..] {
            [_] => Reason::Decision,
            ref literals => Reason::Clause(self.clauses.add(literals, lbd)),
        };
        self.trail.assign(self.analysis.clause[0], reason);
        self.activity.decay();
        if let Some(to_share) = self.to_share.as_mut().filter(|_| lbd <= MOST_SHARED_LBD) {
            to_share.push((self.analysis.clause.clone(), lbd));
        }
    }

    fn restart(&mut self) {
        self.backtrack(QUERY_LEVEL);
        self.restarts += 1;
        self.next_restart =
            self.conflicts + (RESTART_INTERVAL << self.restarts.trailing_zeros().min(6));
        if self.conflicts >= self.next_reduction {
            self.backtrack(0);
            let deleted_clauses = self.clauses.reduce(|literal| self.trail.is_true(literal));
            Work { deleted_clauses, ..Work::default() }.record();
            self.next_reduction = self.conflicts + 500 + 20 * self.conflicts.isqrt();
        }
    }
}

/// Adds a clause while no decision is in force. False if it cannot hold.
fn add_clause(clause: &[Literal], lbd: u32, trail: &mut Trail, clauses: &mut Clauses) -> bool {
    let open: Vec<_> = clause.iter().copied().filter(|&it| !trail.is_false(it)).collect();
    match open[..] {
        [] => return false,
        _ if open.iter().any(|&literal| trail.is_true(literal)) => {}
        [only] => trail.assign(only, Reason::Decision),
        _ => {
            clauses.add(&open, lbd);
        }
    }
    true
}
