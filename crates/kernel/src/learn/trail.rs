//! The trail: the literals that are decided or implied, oldest first, each with its reason.

use super::clauses::{Clauses, Watch};
use super::rules::{CANDIDATES, GROUPS, Literal, MEMBERS, MEMBERSHIPS, Membership, members};
use crate::Cells;

/// Why a literal is true, or what is false in a conflict: a clause in either case.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// Also stands for whatever holds before the first decision.
    Decision,
    /// Two candidates of one group cannot both be placed.
    Exclusion([Literal; 2]),
    /// A group needs one of its members.
    Group(u16),
    Learned(u32),
}

impl Reason {
    pub fn literals<'a>(&'a self, clauses: &'a Clauses) -> &'a [Literal] {
        match self {
            Self::Decision => &[],
            Self::Exclusion(pair) => pair,
            Self::Group(group) => &MEMBERS[usize::from(*group)],
            Self::Learned(clause) => clauses.literals(*clause),
        }
    }
}

pub(super) struct Trail {
    /// The true literals, oldest first.
    pub literals: Vec<Literal>,
    /// By candidate, if it is decided.
    pub levels: [u8; CANDIDATES],
    pub reasons: [Reason; CANDIDATES],
    truth: [bool; 2 * CANDIDATES],
    /// By group: a bit for each member that is not ruled out.
    pub places_left: [u16; GROUPS],
    /// Where each decision stands in `literals`.
    decided_at: Vec<usize>,
    /// How many of `literals` have been propagated.
    propagated: usize,
}

impl Trail {
    pub fn new() -> Self {
        Self {
            literals: Vec::with_capacity(CANDIDATES),
            levels: [0; CANDIDATES],
            reasons: [Reason::Decision; CANDIDATES],
            truth: [false; 2 * CANDIDATES],
            places_left: [0x1FF; GROUPS],
            decided_at: Vec::new(),
            propagated: 0,
        }
    }

    /// How many decisions are in force.
    pub fn level(&self) -> u8 {
        self.decided_at.len() as u8
    }

    pub fn decisions(&self) -> impl DoubleEndedIterator<Item = Literal> {
        self.decided_at.iter().map(|&at| self.literals[at])
    }

    fn holds(&self, literal: Literal) -> bool {
        self.truth[literal.index()]
    }

    pub fn is_undecided(&self, candidate: usize) -> bool {
        !(self.truth[2 * candidate] | self.truth[2 * candidate + 1])
    }

    pub fn first_undecided(&self) -> Option<usize> {
        (0..CANDIDATES).find(|&candidate| self.is_undecided(candidate))
    }

    pub fn solution(&self) -> Cells {
        let mut cells = [0; 81];
        for placed in self.literals.iter().filter(|literal| literal.is_placement()) {
            cells[placed.candidate() / 9] = (placed.candidate() % 9) as u8 + 1;
        }
        cells
    }

    /// Makes `literal` true if it was undecided, or the reverse.
    fn flip(&mut self, literal: Literal) {
        self.truth[literal.index()] ^= true;
        for Membership { group, place } in MEMBERSHIPS[literal.candidate()] {
            self.places_left[usize::from(group)] ^= u16::from(!literal.is_placement()) << place;
        }
    }

    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        self.flip(literal);
        self.levels[literal.candidate()] = self.level();
        self.reasons[literal.candidate()] = reason;
        self.literals.push(literal);
    }

    pub fn decide(&mut self, literal: Literal) {
        self.decided_at.push(self.literals.len());
        self.assign(literal, Reason::Decision);
    }

    /// Undoes every decision after the first `level`.
    pub fn backtrack(&mut self, level: u8) {
        let Some(&kept) = self.decided_at.get(usize::from(level)) else { return };
        for at in kept..self.literals.len() {
            self.flip(self.literals[at]);
        }
        self.literals.truncate(kept);
        self.decided_at.truncate(level.into());
        self.propagated = kept;
    }

    /// Adds a clause whose literals are all false, the two most recent first, and backtracks to
    /// where it forces the first.
    pub fn assert_clause(&mut self, clause: &[Literal], lbd: u32, clauses: &mut Clauses) {
        let (level, reason) = match clause.get(1) {
            Some(second) => {
                (self.levels[second.candidate()], Reason::Learned(clauses.add(clause, lbd)))
            }
            None => (0, Reason::Decision),
        };
        self.backtrack(level);
        self.assign(clause[0], reason);
    }

    /// Unit propagation. Returns the clause whose literals are all false, if there is a conflict.
    pub fn propagate(&mut self, clauses: &mut Clauses) -> Option<Reason> {
        while let Some(&literal) = self.literals.get(self.propagated) {
            self.propagated += 1;
            let conflict = if literal.is_placement() {
                self.exclude_others(literal)
            } else {
                self.place_last_members(literal)
            };
            if let Some(conflict) = conflict.or_else(|| self.visit_watchers(!literal, clauses)) {
                return Some(conflict);
            }
        }
        None
    }

    fn exclude_others(&mut self, placed: Literal) -> Option<Reason> {
        for Membership { group, place } in MEMBERSHIPS[placed.candidate()] {
            for other in members(group.into(), self.places_left[usize::from(group)] & !(1 << place))
            {
                let reason = Reason::Exclusion([!other, !placed]);
                if self.holds(other) {
                    return Some(reason);
                }
                self.assign(!other, reason);
            }
        }
        None
    }

    fn place_last_members(&mut self, ruled_out: Literal) -> Option<Reason> {
        for Membership { group, .. } in MEMBERSHIPS[ruled_out.candidate()] {
            let places_left = self.places_left[usize::from(group)];
            if places_left & places_left.wrapping_sub(1) == 0 {
                match members(group.into(), places_left).next() {
                    None => return Some(Reason::Group(group)),
                    Some(last) if !self.holds(last) => self.assign(last, Reason::Group(group)),
                    Some(_) => {}
                }
            }
        }
        None
    }

    /// Finds each clause that watches `falsified` another literal to watch, or forces its last.
    fn visit_watchers(&mut self, falsified: Literal, clauses: &mut Clauses) -> Option<Reason> {
        if clauses.watchers(falsified).is_empty() {
            return None;
        }
        let mut watchers = std::mem::take(clauses.watchers(falsified));
        let mut conflict = None;
        watchers.retain_mut(|watch| {
            if conflict.is_some() || self.holds(watch.blocker) {
                return true;
            }
            let literals = clauses.literals_mut(watch.clause);
            if literals[0] == falsified {
                literals.swap(0, 1);
            }
            let other = literals[0];
            watch.blocker = other;
            if self.holds(other) {
                return true;
            }
            if let Some(free) = (2..literals.len()).find(|&at| !self.holds(!literals[at])) {
                literals.swap(1, free);
                let watched = literals[1];
                clauses.watchers(watched).push(Watch { clause: watch.clause, blocker: other });
                return false;
            }
            if self.holds(!other) {
                conflict = Some(Reason::Learned(watch.clause));
            } else {
                self.assign(other, Reason::Learned(watch.clause));
            }
            true
        });
        *clauses.watchers(falsified) = watchers;
        conflict
    }
}
