//! Stores clauses, and forgets the learned ones that are of least use.

use std::cmp::Reverse;

use super::literal::Literal;

/// Where a clause's literals start in the store. Its length and its rank stand just before them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Clause(u32);

#[derive(Clone, Copy)]
pub(super) struct Watch {
    pub clause: Clause,
    /// One of its other literals. While that is true, the clause need not be fetched.
    pub blocker: Literal,
}

/// A learned clause's rank is the number of levels that it spanned. Up to this one, it is kept.
pub(super) const PERMANENT: u32 = 2;
/// Added to the rank of a clause that has had a part in a conflict since the last forgetting.
const USED: u32 = 1 << 31;

pub(super) struct Clauses {
    store: Vec<Literal>,
    pub watches: Vec<Vec<Watch>>,
    /// What each literal implies through the formula's pairs: `implied[starts[l]..starts[l + 1]]`.
    implied: Vec<Literal>,
    starts: Vec<u32>,
}

impl Clauses {
    pub fn new(variables: usize, pairs: &[[Literal; 2]]) -> Self {
        let mut starts = vec![0; 2 * variables + 1];
        pairs.as_flattened().iter().for_each(|&literal| starts[(!literal).index()] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut implied = vec![Literal(0); 2 * pairs.len()];
        for (failed, then) in pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
            starts[(!failed).index()] -= 1;
            implied[starts[(!failed).index()] as usize] = then;
        }
        Self { store: Vec::new(), watches: vec![Vec::new(); 2 * variables], implied, starts }
    }

    #[inline]
    pub fn implied_by(&self, literal: Literal) -> &[Literal] {
        &self.implied
            [self.starts[literal.index()] as usize..self.starts[literal.index() + 1] as usize]
    }

    #[inline]
    pub fn literals(&self, Clause(at): Clause) -> &[Literal] {
        &self.store[at as usize..][..self.store[at as usize - 1].index()]
    }

    #[inline]
    pub fn literals_mut(&mut self, Clause(at): Clause) -> &mut [Literal] {
        let length = self.store[at as usize - 1].index();
        &mut self.store[at as usize..][..length]
    }

    fn rank(&self, Clause(at): Clause) -> u32 {
        self.store[at as usize - 2].0
    }

    #[inline]
    pub fn note_use(&mut self, Clause(at): Clause) {
        self.store[at as usize - 2].0 |= USED;
    }

    /// Adds a clause of two literals or more, and watches the first two.
    pub fn add(&mut self, literals: &[Literal], rank: u32) -> Clause {
        self.store.extend([Literal(rank), Literal(literals.len() as u32)]);
        let clause = Clause(self.store.len() as u32);
        self.store.extend_from_slice(literals);
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        clause
    }

    fn all(&self) -> impl Iterator<Item = Clause> + Clone {
        let after =
            |&clause: &Clause| Some(Clause(clause.0 + self.literals(clause).len() as u32 + 2));
        let is_stored = |clause: &Clause| (clause.0 as usize) < self.store.len();
        std::iter::successors(Some(Clause(2)).filter(is_stored), move |it| {
            after(it).filter(is_stored)
        })
    }

    /// Drops the worse part of the unused learned clauses, and those that `is_true` satisfies for
    /// good. No clause may be in use as a reason.
    pub fn forget(&mut self, is_true: impl Fn(Literal) -> bool) {
        let is_idle = |&clause: &Clause| (PERMANENT + 1..USED).contains(&self.rank(clause));
        let mut idle: Vec<Clause> = self.all().filter(is_idle).collect();
        idle.sort_by_key(|&clause| Reverse((self.rank(clause), self.literals(clause).len())));
        idle.truncate(idle.len() * 3 / 4);
        idle.sort_by_key(|clause| clause.0);
        let is_kept = |&clause: &Clause| {
            idle.binary_search_by_key(&clause.0, |it| it.0).is_err()
                && !self.literals(clause).iter().any(|&literal| is_true(literal))
        };
        let kept: Vec<Clause> = self.all().filter(is_kept).collect();
        let old = std::mem::take(&mut self.store);
        self.watches.iter_mut().for_each(Vec::clear);
        for at in kept.into_iter().map(|clause| clause.0 as usize) {
            self.add(&old[at..][..old[at - 1].index()], old[at - 2].0 & !USED);
        }
    }
}
