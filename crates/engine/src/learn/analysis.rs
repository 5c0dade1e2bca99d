//! Turns a conflict into a clause that would have avoided it.

use super::activity::Activity;
use super::clauses::Clauses;
use super::literal::Literal;
use super::trail::{Broken, Reason, Trail};

/// How deep the reasons of a literal are followed to see whether the clause needs it.
const DEEPEST: u32 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// In the clause, or implied by literals that are.
    Covered,
    Uncovered,
}

pub(super) struct Analysis {
    marks: Vec<Mark>,
    marked: Vec<usize>,

    /// For each level, whether the clause has a literal from it.
    levels: Vec<bool>,
    /// The first literal is the only one from the conflict's level, and the second is the latest
    /// of the others.
    pub clause: Vec<Literal>,
}

impl Analysis {
    pub fn new(variables: usize) -> Self {
        let (marked, levels, clause) = (Vec::new(), Vec::new(), Vec::new());
        Self { marks: vec![Mark::None; variables], marked, levels, clause }
    }

    /// Fills in `clause`, and returns how many levels it spans.
    pub fn explain(
        &mut self,
        broken: Broken,
        trail: &Trail,
        clauses: &mut Clauses,
        activity: &mut Activity,
    ) -> u32 {
        self.resolve(broken, trail, clauses, activity);
        self.levels.clear();
        self.levels.resize(trail.level() as usize + 1, false);
        self.clause.iter().for_each(|&it| self.levels[trail.level_of(it) as usize] = true);
        let mut clause = std::mem::take(&mut self.clause);
        let first = clause[0];
        clause.retain(|&it| it == first || !self.follows(it, trail, clauses, 0));
        self.name_causes(&mut clause, trail);
        if let Some(latest) = (1..clause.len()).max_by_key(|&at| trail.level_of(clause[at])) {
            clause.swap(1, latest);
        }
        self.clause = clause;
        self.marked.drain(..).for_each(|variable| self.marks[variable] = Mark::None);
        self.levels.iter().filter(|&&is_used| is_used).count() as u32
    }

    /// Replaces literals of the last level by their reasons, latest first, until one is left.
    fn resolve(
        &mut self,
        broken: Broken,
        trail: &Trail,
        clauses: &mut Clauses,
        activity: &mut Activity,
    ) {
        self.clause.clear();
        self.clause.push(Literal(0));
        let (mut pending, mut latest, mut cause) = (0, trail.literals.iter().rev(), broken);
        loop {
            let literals = match cause {
                Broken::Pair(ref pair) => pair,
                Broken::Clause(clause) => {
                    clauses.note_use(clause);
                    clauses.literals(clause)
                }
            };
            for &literal in literals {
                let level = trail.level_of(literal);
                if self.marks[literal.variable()] == Mark::None && level > 0 {
                    self.mark(literal, Mark::Covered);
                    activity.bump(literal.variable());
                    if level == trail.level() { pending += 1 } else { self.clause.push(literal) }
                }
            }
            let Some(&next) = latest.find(|it| self.marks[it.variable()] == Mark::Covered) else {
                return;
            };
            pending -= 1;
            cause = match trail.origins[next.variable()].1 {
                Reason::Pair(other) if pending > 0 => Broken::Pair([next, other]),
                Reason::Clause(clause) if pending > 0 => Broken::Clause(clause),
                _ => return self.clause[0] = !next,
            };
        }
    }

    /// One placed digit rules out many candidates. Naming the digit in their place halves a clause.
    fn name_causes(&mut self, clause: &mut Vec<Literal>, trail: &Trail) {
        let first = clause[0];
        clause.retain_mut(|literal| match trail.origins[literal.variable()].1 {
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
    fn follows(&mut self, literal: Literal, trail: &Trail, clauses: &Clauses, depth: u32) -> bool {
        let mut is_covered = |&cause: &Literal| match self.marks[cause.variable()] {
            Mark::None if trail.level_of(cause) == 0 => true,
            Mark::None if depth == DEEPEST || !self.levels[trail.level_of(cause) as usize] => false,
            Mark::None => {
                let follows = self.follows(cause, trail, clauses, depth + 1);
                self.mark(cause, if follows { Mark::Covered } else { Mark::Uncovered });
                follows
            }
            mark => mark == Mark::Covered,
        };
        match trail.origins[literal.variable()].1 {
            Reason::Decision => false,
            Reason::Pair(other) => is_covered(&other),
            Reason::Clause(clause) => clauses.literals(clause)[1..].iter().all(is_covered),
        }
    }
}
