//! The search for the puzzle with one number: which attempts it makes, and what it keeps of them.
//!
//! Attempts come in generations. The first starts each attempt from a grid of its own, and common
//! orders end there. Later ones vary the best puzzles so far. The first attempt to meet the order
//! wins, so making attempts ahead of need never changes the result.

use super::difficulty::Fault;

/// Attempts in a generation.
const GENERATION: u64 = 128;
/// Puzzles that are kept to be varied.
const POOL: usize = 8;
/// Generations without a new best before the first fresh start.
const PATIENCE: u64 = 2;

/// A puzzle, and its solution if it has just one.
#[derive(Clone)]
pub(super) struct Draft {
    pub givens: [u8; 81],
    pub grid: [u8; 81],
}

pub(super) struct Hunt {
    pub number: u64,
    /// How many attempts have been judged.
    pub judged: u64,
    pub restarts: u64,
    /// What this generation varies, best first. It starts afresh if there is nothing.
    parents: Vec<(Fault, Draft)>,
    /// The best of the parents and this generation. Among equals the newest come first, so that the
    /// search drifts where it cannot improve.
    pool: Vec<(Fault, Draft)>,
    stale: u64,
}

impl Hunt {
    pub fn new(number: u64) -> Self {
        let (parents, pool) = (Vec::new(), Vec::new());
        Self { number, judged: 0, restarts: 0, parents, pool, stale: 0 }
    }

    /// How many attempts are worth making at once: more as the order proves rare.
    pub fn appetite(&self) -> u64 {
        let left = GENERATION - self.judged % GENERATION;
        (self.judged / 2).clamp(1, left)
    }

    /// The puzzle that `attempt` varies.
    pub fn parent(&self, attempt: u64) -> Option<&(Fault, Draft)> {
        self.parents.get(attempt.checked_rem(self.parents.len() as u64)? as usize)
    }

    /// The worst fault that this generation began with, if its pool was full.
    pub fn bar(&self) -> Option<Fault> {
        self.parents.get(POOL - 1).map(|(fault, _)| *fault)
    }

    /// Whether the puzzle has been judged already.
    pub fn knows(&self, draft: &Draft) -> bool {
        self.pool.iter().chain(&self.parents).any(|(_, known)| known.givens == draft.givens)
    }

    /// Notes a failed attempt, with its puzzle if that may be worth keeping.
    pub fn record(&mut self, failed: Option<(Fault, &Draft)>) {
        if let Some((fault, draft)) = failed {
            let at = self.pool.partition_point(|(better, _)| *better < fault);
            if at < POOL {
                self.pool.truncate(POOL - 1);
                self.pool.insert(at, (fault, draft.clone()));
            }
        }
        self.judged += 1;
        if self.judged.is_multiple_of(GENERATION) {
            self.next_generation();
        }
    }

    fn next_generation(&mut self) {
        let best = |puzzles: &[(Fault, Draft)]| puzzles.first().map(|(fault, _)| *fault);
        self.stale = if best(&self.pool) == best(&self.parents) { self.stale + 1 } else { 0 };
        if self.pool.is_empty() || self.stale > PATIENCE * (self.restarts + 1) {
            self.pool.clear();
            (self.restarts, self.stale) = (self.restarts + 1, 0);
        }
        self.parents.clone_from(&self.pool);
    }
}
