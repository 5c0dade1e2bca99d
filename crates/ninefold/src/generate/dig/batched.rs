//! Digs many classic puzzles at once.
//!
//! The uniqueness tests of one puzzle depend on each other, so they cannot run side by side.
//! Instead all the puzzles advance one test at a time, and together fill the batch solver's lanes.

use crate::generate::symmetry::Orbit;
use crate::{Count, GaveUp, Puzzle, Solver};

/// How many puzzles to dig at once: enough to keep the batch solver's lanes full.
pub(in crate::generate) const BATCH_SIZE: u64 = 4096;

/// Below about this many clues, removing several at once fails too often to pay.
const FEW_CLUES: usize = 36;

/// One puzzle that is losing clues.
pub(in crate::generate) struct Dig {
    pub givens: [u8; 81],
    clues: usize,
    /// Digging stops at or below this many clues.
    target: usize,
    /// An orbit is skipped if it would leave fewer clues than this.
    fewest: usize,
    /// The indexes of the orbits to try are `queue[next..queue_end]`.
    queue: [u8; 81],
    next: usize,
    queue_end: usize,
    /// The puzzle under test lacks the orbits `queue[next..trial_end]`.
    trial_end: usize,
    /// How many clues those orbits have.
    trial_clues: usize,
    /// The most clues that the next trial may remove. It shrinks when several orbits fail together.
    trial_limit: usize,
}

impl Dig {
    /// Tries the orbits with these indexes in turn. `givens` must have one solution, and all the
    /// cells of those orbits.
    pub fn new(givens: [u8; 81], orbits: impl IntoIterator<Item = u8>) -> Self {
        let mut queue = [0; 81];
        let mut queue_end = 0;
        for orbit in orbits {
            queue[queue_end] = orbit;
            queue_end += 1;
        }
        Self {
            givens,
            clues: givens.iter().filter(|&&digit| digit != 0).count(),
            target: 0,
            fewest: 0,
            queue,
            next: 0,
            queue_end,
            trial_end: 0,
            trial_clues: 0,
            trial_limit: usize::MAX,
        }
    }

    /// Stops once at most `target` clues are left, and never leaves under `fewest`.
    pub fn down_to(self, target: usize, fewest: usize) -> Self {
        Self { target, fewest, ..self }
    }

    /// The puzzle to test next, or None if the dig is over.
    ///
    /// While clues are many, it lacks several orbits. If it has one solution, each of them could
    /// have gone on its own, so the result is that of testing them one by one.
    fn next_trial(&mut self, orbits: &[Orbit]) -> Option<Puzzle> {
        let limit = (self.clues.saturating_sub(FEW_CLUES) / 3).min(self.trial_limit);
        let mut givens = self.givens;
        let mut end = self.next;
        let mut removed = 0;
        while end < self.queue_end && self.clues - removed > self.target {
            let orbit = &orbits[usize::from(self.queue[end])];
            let leaves_enough = self.clues - removed - orbit.len() >= self.fewest;
            if removed > 0 && (removed + orbit.len() > limit || !leaves_enough) {
                break;
            }
            end += 1;
            if leaves_enough {
                for &cell in orbit {
                    givens[usize::from(cell)] = 0;
                }
                removed += orbit.len();
            } else {
                self.next = end;
            }
        }
        self.trial_end = end;
        self.trial_clues = removed;
        (removed > 0).then(|| Puzzle::classic(givens))
    }

    /// Takes in the result for the puzzle that `next_trial` gave.
    fn record(&mut self, trial: &Puzzle, is_unique: bool) {
        if is_unique {
            self.givens.copy_from_slice(trial.givens());
            self.clues -= self.trial_clues;
            self.next = self.trial_end;
        } else if self.trial_end == self.next + 1 {
            // One orbit failed on its own, so it stays.
            self.next = self.trial_end;
            self.trial_limit = usize::MAX;
        } else {
            // One of several orbits is needed. Try fewer, to find out which.
            self.trial_limit = self.trial_clues / 2;
        }
    }
}

/// Runs every dig to its end.
pub(in crate::generate) fn dig_all(
    solver: &Solver,
    orbits: &[Orbit],
    digs: &mut [Dig],
) -> Result<(), GaveUp> {
    let mut trials = Vec::with_capacity(digs.len());
    let mut active: Vec<&mut Dig> = digs.iter_mut().collect();
    while !active.is_empty() {
        trials.clear();
        active.retain_mut(|dig| {
            let Some(trial) = dig.next_trial(orbits) else { return false };
            trials.push(trial);
            true
        });
        let counts = solver.count_batch(&trials, 2);
        for ((dig, trial), count) in active.iter_mut().zip(&trials).zip(counts) {
            dig.record(trial, count? == Count::Exactly(1));
        }
    }
    Ok(())
}
