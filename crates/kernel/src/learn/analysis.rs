//! Conflict analysis: turns a conflict into a clause, and scores the candidates involved (VSIDS).

use super::clauses::Clauses;
use super::rules::{CANDIDATES, Literal};
use super::trail::Trail;

/// Each conflict counts this much more than the one before.
const BUMP_GROWTH: f32 = 1.05;

pub(super) struct Analysis {
    activity: [f32; CANDIDATES],
    bump: f32,
    clause: Vec<Literal>,
}

impl Analysis {
    pub fn new() -> Self {
        Self { activity: [1.0; CANDIDATES], bump: 1.0, clause: Vec::new() }
    }

    /// The undecided candidate that recent conflicts involved most.
    pub fn most_active(&self, trail: &Trail) -> Option<usize> {
        // The bits of positive floats sort as the floats do, and integers vectorise. The lowest
        // ten bits give way to the candidate's number, and the next is set so that no key is 0.
        let key = |(candidate, activity): (usize, &f32)| {
            let key = (activity.to_bits() | 0x400) & !0x3FF | candidate as u32;
            (key * u32::from(trail.is_undecided(candidate))).cast_signed()
        };
        let best = self.activity.iter().enumerate().map(key).fold(0, i32::max);
        (best != 0).then_some(best as usize & 0x3FF)
    }

    /// The clause that cuts `conflict` at its first unique implication point, with its two most
    /// recent literals first, and its LBD: the number of decision levels in it.
    pub fn analyze(
        &mut self,
        conflict: &[Literal],
        trail: &Trail,
        clauses: &Clauses,
    ) -> (&[Literal], u32) {
        let mut seen = [false; CANDIDATES];
        let mut reason = conflict;
        let mut at = trail.literals.len();
        let mut unresolved = 0;
        self.clause.clear();
        let cause = loop {
            for &literal in reason {
                let candidate = literal.candidate();
                let level = trail.levels[candidate];
                if level == 0 || seen[candidate] {
                    continue;
                }
                seen[candidate] = true;
                self.activity[candidate] += self.bump;
                if level == trail.level() {
                    unresolved += 1;
                } else {
                    self.clause.push(literal);
                }
            }
            at -= 1;
            while !seen[trail.literals[at].candidate()] {
                at -= 1;
            }
            unresolved -= 1;
            if unresolved == 0 {
                break trail.literals[at];
            }
            reason = trail.reasons[trail.literals[at].candidate()].literals(clauses);
        };
        self.minimize(&seen, trail, clauses);
        self.clause.sort_unstable_by_key(|literal| !trail.levels[literal.candidate()]);
        self.clause.insert(0, !cause);
        self.decay();
        let same_level =
            |a: &Literal, b: &Literal| trail.levels[a.candidate()] == trail.levels[b.candidate()];
        (&self.clause, self.clause.chunk_by(same_level).count() as u32)
    }

    /// Drops the literals that follow from the others.
    fn minimize(&mut self, seen: &[bool; CANDIDATES], trail: &Trail, clauses: &Clauses) {
        self.clause.retain(|literal| {
            let premises = trail.reasons[literal.candidate()].literals(clauses);
            let known = |premise: &Literal| {
                seen[premise.candidate()] || trail.levels[premise.candidate()] == 0
            };
            premises.is_empty() || !premises.iter().all(known)
        });
    }

    fn decay(&mut self) {
        self.bump *= BUMP_GROWTH;
        if self.bump > 1e20 {
            for activity in &mut self.activity {
                *activity /= self.bump;
            }
            self.bump = 1.0;
        }
    }
}
