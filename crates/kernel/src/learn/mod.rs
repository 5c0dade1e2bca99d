//! A small clause-learning solver, for searches in which the kernels stall.
//!
//! The kernels see singles and locked candidates. A contradiction beyond those, such as three
//! digits with two cells between them, is found again under every unrelated guess, millions of
//! times. Conflict-driven clause learning finds it once. A conflict costs as much as a hundred of
//! the batch kernel's guesses, so the learner runs only after a kernel has stalled.
//!
//! `ninefold-engine` has a learner too, in its own `learn` module. They are apart because that one
//! builds a formula for any size and rules, and is made for long runs. This one has fixed tables,
//! so that it starts within microseconds, and works in short turns beside the batch kernel.

mod analysis;
mod clauses;
mod pigeonholes;
mod rules;
mod trail;

use self::analysis::Analysis;
use self::clauses::Clauses;
use self::pigeonholes::Pigeonholes;
use self::rules::{CANDIDATES, Literal};
use self::trail::{Reason, Trail};
use crate::{Goal, Marks, SearchOrder, Tally};

/// Conflicts between restarts.
const RESTART_INTERVAL: u64 = 64;
/// Each solution leaves a clause behind, so the learner counts only this far.
const MOST_SOLUTIONS: u64 = 16;

/// What the learner knows so far.
#[derive(Clone, Copy)]
pub(crate) enum Verdict {
    Undecided,
    Done(Tally),
    /// Too many to count here.
    ManySolutions,
}

pub(crate) struct Learner {
    goal: Goal,
    tally: Tally,
    trail: Trail,
    clauses: Clauses,
    analysis: Analysis,
    pigeonholes: Pigeonholes,
    /// The clause whose literals were all false in the last conflict.
    conflict: Vec<Literal>,
    conflicts: u64,
}

impl Learner {
    pub fn new(marks: &Marks, goal: Goal) -> Self {
        let mut trail = Trail::new();
        for candidate in (0..CANDIDATES).filter(|&c| marks[c / 9] >> (c % 9) & 1 == 0) {
            trail.assign(!Literal::placed(candidate), Reason::Decision);
        }
        Self {
            goal,
            tally: Tally::NONE,
            trail,
            clauses: Clauses::new(),
            analysis: Analysis::new(),
            pigeonholes: Pigeonholes::new(),
            conflict: Vec::new(),
            conflicts: 0,
        }
    }

    /// Whether the puzzle meets a conflict before any decision.
    pub fn conflicts_at_once(&mut self) -> bool {
        self.find_conflict()
    }

    /// Searches on for up to `conflicts` conflicts. Only an undecided learner may be asked again.
    pub fn work(&mut self, mut conflicts: u32) -> Verdict {
        while conflicts > 0 {
            if self.find_conflict() {
                if self.trail.level() == 0 {
                    return Verdict::Done(self.tally);
                }
                self.learn();
                conflicts -= 1;
            } else if let Some(candidate) = self.choose() {
                self.trail.decide(Literal::placed(candidate));
            } else {
                self.tally.add(self.trail.solution());
                if self.tally.count == self.goal.limit() || self.trail.level() == 0 {
                    return Verdict::Done(self.tally);
                }
                if self.tally.count > MOST_SOLUTIONS {
                    return Verdict::ManySolutions;
                }
                let blocking_clause: Vec<Literal> =
                    self.trail.decisions().rev().map(|made| !made).collect();
                self.trail.assert_clause(
                    &blocking_clause,
                    clauses::PERMANENT_LBD,
                    &mut self.clauses,
                );
            }
        }
        Verdict::Undecided
    }

    /// Everything learned follows from the puzzle. So always deciding on the first possible
    /// candidate reaches the smallest solution first, as it does without learning.
    fn choose(&self) -> Option<usize> {
        match self.goal.order() {
            SearchOrder::Smallest => self.trail.first_undecided(),
            SearchOrder::Any => self.analysis.most_active(&self.trail),
        }
    }

    /// Propagates, and returns whether there is a conflict. If so, its clause is in `conflict`.
    fn find_conflict(&mut self) -> bool {
        self.conflict.clear();
        match self.trail.propagate(&mut self.clauses) {
            Some(clause) => {
                self.conflict.extend(clause.literals(&self.clauses));
                true
            }
            None => self.pigeonholes.overfull(&self.trail.places_left, &mut self.conflict),
        }
    }

    fn learn(&mut self) {
        let (clause, lbd) = self.analysis.analyze(&self.conflict, &self.trail, &self.clauses);
        self.trail.assert_clause(clause, lbd, &mut self.clauses);
        self.conflicts += 1;
        if self.conflicts.is_multiple_of(RESTART_INTERVAL) {
            self.trail.backtrack(0);
            self.clauses.reduce();
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use ninefold_oracle::{Sampler, legal_marks};

    use super::*;
    use crate::{Cells, Start};

    /// Puzzles, each with up to 40 of its solutions.
    pub(crate) fn samples() -> impl Iterator<Item = (Marks, Vec<Cells>)> {
        let mut sampler = Sampler::new(7);
        (0..200).map(move |i| {
            let marks =
                if i % 2 == 0 { sampler.marks() } else { Start::Givens(&sampler.mixed()).marks() };
            (marks, legal_marks(&marks, 40))
        })
    }

    #[test]
    fn the_learner_agrees_with_the_oracle() {
        for (marks, solutions) in samples() {
            let Verdict::Done(smallest) = Learner::new(&marks, Goal::Smallest).work(u32::MAX)
            else {
                panic!("no verdict on {marks:?}");
            };
            assert_eq!((smallest.count > 0).then_some(&smallest.solution), solutions.first());
            match Learner::new(&marks, Goal::Count(40)).work(u32::MAX) {
                Verdict::Done(tally) => {
                    assert_eq!(tally.count, solutions.len() as u64, "{marks:?}")
                }
                _ => assert!(solutions.len() > 16, "{marks:?}"),
            }
        }
    }

    #[test]
    fn the_learner_finishes_a_search_long_enough_to_forget_clauses() {
        let hard =
            "........1.....2.3...4.5.6....57......1...8...7..59.4....96..5...3........4.....82";
        let mut sampler = Sampler::new(3);
        for _ in 0..10 {
            let puzzle = sampler.equivalent(&ninefold_oracle::cells(hard));
            let mut learner = Learner::new(&Start::Givens(&puzzle).marks(), Goal::Solve(2));
            learner.clauses.capacity = 0;
            let Verdict::Done(tally) = learner.work(u32::MAX) else { panic!("no verdict") };
            assert!(tally.count == 1 && ninefold_oracle::solves(&puzzle, &tally.solution));
        }
    }
}
