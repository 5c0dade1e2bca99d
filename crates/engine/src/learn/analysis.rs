//! Conflict analysis: turns a conflict into a clause that would have avoided it.

use super::activity::Activity;
use super::clauses::Clauses;
use super::literal::Literal;
use super::trail::{Conflict, Reason, Trail};

/// How deep the reasons of a literal are followed to see whether the clause needs it.
const MAX_DEPTH: u32 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// In the clause, or implied by literals that are.
    Covered,
    Uncovered,
}

#[derive(Clone)]
pub(super) struct Analysis {
    marks: Vec<Mark>,
    /// The variables whose marks must be cleared afterwards.
    marked: Vec<usize>,
    /// For each level, whether the clause has a literal from it.
    levels: Vec<bool>,
    /// The first literal is the only one from the conflict's level, and the second is the latest
    /// of the others.
    pub clause: Vec<Literal>,
}

impl Analysis {
    pub fn new(variables: usize) -> Self {
        Self {
            marks: vec![Mark::None; variables],
            marked: Vec::new(),
            levels: Vec::new(),
            clause: Vec::new(),
        }
    }

    /// Fills in `clause`, and returns its LBD: the number of decision levels in it.
    pub fn analyze(
        &mut self,
        conflict: Conflict,
        trail: &Trail,
        clauses: &mut Clauses,
        activity: &mut Activity,
    ) -> u32 {
        self.resolve(conflict, trail, clauses, activity);
        self.levels.clear();
        self.levels.resize(trail.level() as usize + 1, false);
        for &literal in &self.clause {
            self.levels[trail.level_of(literal) as usize] = true;
        }
        let mut clause = std::mem::take(&mut self.clause);
        let first = clause[0];
        clause.retain(|&it| it == first || !self.is_redundant(it, trail, clauses, 0));
        self.replace_by_causes(&mut clause, trail);
        if let Some(latest) = (1..clause.len()).max_by_key(|&at| trail.level_of(clause[at])) {
            clause.swap(1, latest);
        }
        self.clause = clause;
        for variable in self.marked.drain(..) {
            self.marks[variable] = Mark::None;
        }
        self.levels.iter().skip(1).filter(|&&is_used| is_used).count() as u32
    }

    /// Replaces literals of the last level by their reasons, latest first, until one is left: the
    /// first unique implication point.
    fn resolve(
        &mut self,
        conflict: Conflict,
        trail: &Trail,
        clauses: &mut Clauses,
        activity: &mut Activity,
    ) {
        self.clause.clear();
        // A placeholder for that one literal.
        self.clause.push(Literal(0));
        let mut pending = 0;
        let mut latest = trail.literals.iter().rev();
        let mut cause = conflict;
        loop {
            let literals = match cause {
                Conflict::Pair(ref pair) => pair,
                Conflict::Clause(clause) => {
                    clauses.note_use(clause);
                    clauses.literals(clause)
                }
            };
            for &literal in literals {
                let level = trail.level_of(literal);
                if self.marks[literal.variable()] == Mark::None && level > 0 {
                    self.mark(literal, Mark::Covered);
                    activity.bump(literal.variable());
                    if level == trail.level() {
                        pending += 1;
                    } else {
                        self.clause.push(literal);
                    }
                }
            }
            let Some(&next) = latest.find(|it| self.marks[it.variable()] == Mark::Covered) else {
                return;
            };
            pending -= 1;
            cause = match trail.reason_of(next) {
                Reason::Pair(other) if pending > 0 => Conflict::Pair([next, other]),
                Reason::Clause(clause) if pending > 0 => Conflict::Clause(clause),
                _ => {
                    self.clause[0] = !next;
                    return;
                }
            };
        }
    }

    /// One placed digit rules out many candidates. Naming the digit in their place halves a clause.
    fn replace_by_causes(&mut self, clause: &mut Vec<Literal>, trail: &Trail) {
        let first = clause[0];
        clause.retain_mut(|literal| match trail.reason_of(*literal) {
            Reason::Pair(cause) if *literal != first => {
                let is_new = self.marks[cause.variable()] != Mark::Covered;
                self.mark(cause, Mark::Covered);
                *literal = cause;
                is_new
            }
            _ => true,
        });
    }

    #[inline]
    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.variable()] = mark;
        self.marked.push(literal.variable());
    }

    /// Whether the reason for `literal` being false is covered by the rest of the clause.
    fn is_redundant(
        &mut self,
        literal: Literal,
        trail: &Trail,
        clauses: &Clauses,
        depth: u32,
    ) -> bool {
        let mut is_covered = |&cause: &Literal| match self.marks[cause.variable()] {
            Mark::None if trail.level_of(cause) == 0 => true,
            Mark::None if depth == MAX_DEPTH || !self.levels[trail.level_of(cause) as usize] => {
                false
            }
            Mark::None => {
                let is_redundant = self.is_redundant(cause, trail, clauses, depth + 1);
                self.mark(cause, if is_redundant { Mark::Covered } else { Mark::Uncovered });
                is_redundant
            }
            mark => mark == Mark::Covered,
        };
        match trail.reason_of(literal) {
            Reason::Decision => false,
            Reason::Pair(other) => is_covered(&other),
            Reason::Clause(clause) => clauses.literals(clause)[1..].iter().all(is_covered),
        }
    }
}
