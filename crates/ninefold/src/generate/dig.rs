//! Removes clues in a given order, each one unless that leaves several solutions.
//!
//! For one puzzle that is a chain of dependent tests, so many puzzles advance in step and fill the
//! batch kernel's lanes together.

use super::symmetry::Orbit;
use crate::{Count, GaveUp, Puzzle, Solver};

/// Below about this many clues, removing several at once fails too often to pay.
const CROWDED: usize = 36;

/// One puzzle that is losing clues.
pub(super) struct Dig {
    pub givens: [u8; 81],
    clues: usize,
    /// Digging stops at or below this many clues ...
    enough: usize,
    /// ... and passes over an orbit that would leave fewer than this.
    fewest: usize,
    /// The orbits to try, all of them given, and how far the list has been settled.
    turns: [u8; 81],
    settled: usize,
    length: usize,
    /// The end of the turns on trial, and how many clues those remove.
    trial: (usize, usize),
    /// The most clues in the next trial, since a larger one failed.
    caution: usize,
}

impl Dig {
    /// `givens` must have one solution.
    pub fn new(givens: [u8; 81], order: impl IntoIterator<Item = u8>) -> Self {
        let mut turns = [0; 81];
        let length = turns.iter_mut().zip(order).map(|(turn, orbit)| *turn = orbit).count();
        let clues = givens.iter().filter(|&&digit| digit != 0).count();
        let (settled, trial, caution) = (0, (0, 0), usize::MAX);
        Self { givens, clues, enough: 0, fewest: 0, turns, settled, length, trial, caution }
    }

    /// Stops once at most `enough` clues are left, and never leaves under `fewest`.
    pub fn down_to(self, enough: usize, fewest: usize) -> Self {
        Self { enough, fewest, ..self }
    }

    /// The puzzle to test next. While clues are many it lacks several orbits: if it has one
    /// solution, so has every step on the way there.
    fn next_trial(&mut self, orbits: &[Orbit]) -> Option<Puzzle> {
        let most = (self.clues.saturating_sub(CROWDED) / 3).min(self.caution);
        let (mut givens, mut end, mut removed) = (self.givens, self.settled, 0);
        while end < self.length && self.clues - removed > self.enough {
            let orbit = &orbits[usize::from(self.turns[end])];
            let is_allowed = self.clues - removed - orbit.len() >= self.fewest;
            if removed > 0 && (removed + orbit.len() > most || !is_allowed) {
                break;
            }
            end += 1;
            if is_allowed {
                orbit.iter().for_each(|&cell| givens[usize::from(cell)] = 0);
                removed += orbit.len();
            } else {
                self.settled = end;
            }
        }
        self.trial = (end, removed);
        (removed > 0).then(|| Puzzle::classic(givens))
    }

    fn settle(&mut self, trial: &Puzzle, is_unique: bool) {
        let (end, removed) = self.trial;
        if is_unique {
            self.givens.copy_from_slice(trial.givens());
            (self.settled, self.clues) = (end, self.clues - removed);
        } else if end == self.settled + 1 {
            (self.settled, self.caution) = (end, usize::MAX);
        } else {
            self.caution = removed / 2;
        }
    }
}

/// Runs every dig to its end.
pub(super) fn dig_all(solver: &Solver, orbits: &[Orbit], digs: &mut [Dig]) -> Result<(), GaveUp> {
    let mut trials = Vec::with_capacity(digs.len());
    let mut active: Vec<&mut Dig> = digs.iter_mut().collect();
    while !active.is_empty() {
        trials.clear();
        active.retain_mut(|dig| dig.next_trial(orbits).map(|trial| trials.push(trial)).is_some());
        let counts = solver.count_batch(&trials, 2);
        for ((dig, trial), count) in active.iter_mut().zip(&trials).zip(counts) {
            dig.settle(trial, count? == Count::Exactly(1));
        }
    }
    Ok(())
}
