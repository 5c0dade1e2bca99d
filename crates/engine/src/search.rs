//! Depth-first search: guesses a digit, propagates, and on a conflict rules that digit out.
//!
//! It guesses in the cell with the highest conflict weight for its number of candidates.

use std::sync::Arc;

use crate::digits::{Digits, is_fixed, lowest};
use crate::guess::Guess;
use crate::learn::{Learner, Verdict};
use crate::model::Model;
use crate::propagate::State;
use crate::work::{Meter, Stopped, Work};

/// Branches between reports to a meter. Trying a digit is one branch, and ruling it out another.
const BRANCHES_PER_REPORT: u64 = 32;
/// After this many conflicts without a solution the search has stalled. It then calls on the
/// learner, or restarts with a higher limit.
const FIRST_CONFLICT_LIMIT: u64 = 100;
/// Each solution that the learner finds leaves a clause behind, so it counts only this far.
const MOST_LEARNER_SOLUTIONS: u64 = 16;

/// On a conflict the guessed cell gains weight 1, and the failed constraint's cells share this much.
const CONSTRAINT_WEIGHT: f32 = 4.0;
/// How much more each conflict counts than the one before.
const BUMP_GROWTH: f32 = 1.003;

/// The order in which a search meets solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchOrder {
    /// Lexicographic order.
    Smallest,
    /// Whatever is quickest.
    Any,
}

/// A search that pauses at each solution.
pub struct Search {
    model: Arc<Model>,
    order: SearchOrder,
    state: State,
    /// Whether `state` may still hold a solution that has not been given out.
    is_alive: bool,
    /// The candidates before the first guess.
    root: Vec<Digits>,
    path: Vec<Guess>,
    /// The candidates before each guess of the path that holds, end to end.
    saved: Vec<Digits>,
    /// For each cell, how much recent conflicts have involved it.
    conflict_weights: Vec<f32>,
    /// What the next conflict adds to the guessed cell's weight.
    bump: f32,
    /// Conflicts since the last solution or restart.
    conflicts: u64,
    conflict_limit: u64,
    branches: u64,
    guesses: u64,
    has_solved: bool,
    learner: Option<Box<Learner>>,
    /// A solution that the learner has found below the current position. Its digits are tried first.
    guide: Vec<Digits>,
}

/// Why the depth-first search paused.
enum Pause {
    Solution,
    Exhausted,
    Stalled,
}

impl Search {
    /// A search from these candidates of each cell.
    pub fn new(model: Arc<Model>, candidates: &[Digits], order: SearchOrder) -> Self {
        let (state, outcome) = model.start(candidates);
        let first_weight = |cell| 1.0 + model.graph.watchers.columns(cell).count() as f32;
        Self {
            order,
            is_alive: outcome.is_ok(),
            root: state.digits.clone(),
            state,
            path: Vec::new(),
            saved: Vec::new(),
            conflict_weights: (0..candidates.len()).map(first_weight).collect(),
            bump: 1.0,
            conflicts: 0,
            conflict_limit: FIRST_CONFLICT_LIMIT,
            branches: 0,
            guesses: 0,
            has_solved: false,
            learner: None,
            guide: Vec::new(),
            model,
        }
    }

    /// The number of solutions, up to `limit`, and the first that was met.
    pub fn count(mut self, limit: u64, meter: Meter<'_>) -> Result<(u64, Vec<u8>), Stopped> {
        let learner_may_count = limit <= MOST_LEARNER_SOLUTIONS && self.order == SearchOrder::Any;
        let mut count = 0;
        let mut first = Vec::new();
        while count < limit {
            match self.run(meter)? {
                Pause::Solution => {
                    if count == 0 {
                        first = digits_of(&self.state.digits);
                    }
                    count += 1;
                }
                Pause::Exhausted => break,
                Pause::Stalled if learner_may_count && Learner::can_encode(&self.model) => {
                    // The learner starts the count again.
                    let found = Learner::new(&self.model, &self.root).solutions(limit, meter)?;
                    if let Some(solution) = found.first() {
                        first = digits_of(solution);
                    }
                    return Ok((found.len() as u64, first));
                }
                Pause::Stalled => self.recover(meter)?,
            }
        }
        Ok((count, first))
    }

    /// The next solution.
    pub fn advance(&mut self, meter: Meter<'_>) -> Result<Option<Vec<u8>>, Stopped> {
        loop {
            match self.run(meter)? {
                Pause::Solution => return Ok(Some(digits_of(&self.state.digits))),
                Pause::Exhausted => return Ok(None),
                Pause::Stalled => self.recover(meter)?,
            }
        }
    }

    fn run(&mut self, meter: Meter<'_>) -> Result<Pause, Stopped> {
        loop {
            let guess = if self.is_alive {
                if self.conflicts >= self.conflict_limit {
                    return Ok(Pause::Stalled);
                }
                let Some(guess) = self.choose() else {
                    self.is_alive = false;
                    self.has_solved = true;
                    self.conflicts = 0;
                    return Ok(Pause::Solution);
                };
                self.saved.extend_from_slice(&self.state.digits);
                self.guesses += 1;
                guess
            } else {
                let Some(guess) = self.backtrack(self.path.len()) else {
                    return Ok(Pause::Exhausted);
                };
                Guess { holds: false, ..guess }
            };
            self.assume(guess);
            self.branches += 1;
            if self.branches.is_multiple_of(BRANCHES_PER_REPORT) {
                meter(BRANCHES_PER_REPORT)?;
            }
        }
    }

    /// Adds `guess` to the path, and propagates it.
    fn assume(&mut self, guess: Guess) {
        let Self { model, state, .. } = self;
        self.path.push(guess);
        let kept = if guess.holds { guess.digit } else { !guess.digit };
        let outcome = state.keep(&model.graph, guess.cell, kept).and_then(|()| match self.order {
            // Filling rows in order runs into large pigeonhole traps, which only subsets see.
            SearchOrder::Smallest if model.graph.size > 9 => model.propagate_with_subsets(state),
            _ => model.propagate(state),
        });
        self.is_alive = outcome.is_ok();
        if !self.is_alive {
            self.conflicts += 1;
            self.bump_weights(guess.cell);
        }
    }

    /// Undoes guesses back to the last that holds among the first `depth`, and returns that one.
    fn backtrack(&mut self, depth: usize) -> Option<Guess> {
        let cells = self.root.len();
        loop {
            let guess = self.path.pop()?;
            if guess.holds {
                let start = self.saved.len() - cells;
                self.state.restore(&self.saved[start..]);
                self.saved.truncate(start);
                if self.path.len() < depth {
                    return Some(guess);
                }
            }
        }
    }

    /// Raises the weights of the cells that were involved in a conflict.
    fn bump_weights(&mut self, guessed_cell: usize) {
        self.conflict_weights[guessed_cell] += self.bump;
        if let Some(failed) = self.model.propagators.get(self.state.running) {
            let share = self.bump * CONSTRAINT_WEIGHT / failed.cells().len() as f32;
            for &cell in failed.cells() {
                self.conflict_weights[cell] += share;
            }
        }
        self.bump *= BUMP_GROWTH;
        if self.bump > 1e20 {
            for weight in &mut self.conflict_weights {
                *weight = (*weight / self.bump).max(1e-10);
            }
            self.bump = 1.0;
        }
    }

    /// The next guess, unless every cell is fixed.
    fn choose(&self) -> Option<Guess> {
        let digits = &self.state.digits;
        let mut open = (0..digits.len()).filter(|&cell| !is_fixed(digits[cell]));
        // The bits of positive floats sort as the floats do.
        let score = |&cell: &usize| {
            (self.conflict_weights[cell] / (digits[cell].count_ones() - 1) as f32).to_bits()
        };
        let cell = match self.order {
            SearchOrder::Smallest => open.next()?,
            SearchOrder::Any => open.max_by_key(score)?,
        };
        let digit = match self.guide.get(cell) {
            Some(&guided) if self.order == SearchOrder::Any && guided & digits[cell] != 0 => guided,
            _ => 1 << digits[cell].trailing_zeros(),
        };
        Some(Guess { cell, digit, holds: true })
    }

    /// Gets a stalled search going again.
    fn recover(&mut self, meter: Meter<'_>) -> Result<(), Stopped> {
        if Learner::can_encode(&self.model) {
            return self.consult_learner(meter);
        }
        self.conflicts = 0;
        self.conflict_limit = self.conflict_limit.saturating_mul(4);
        // Restart, since the first guesses were made before the weights meant anything. After a
        // solution has been given out, that would find it again.
        if !self.has_solved
            && self.order == SearchOrder::Any
            && let Some(first) = self.path.iter().position(|guess| guess.holds)
        {
            self.backtrack(first + 1);
        }
        Ok(())
    }

    /// Asks the learner whether the path leads to a solution, and backtracks if it does not.
    fn consult_learner(&mut self, meter: Meter<'_>) -> Result<(), Stopped> {
        let learner =
            self.learner.get_or_insert_with(|| Learner::new(&self.model, &self.root).into());
        match learner.solve(&self.path, meter)? {
            Verdict::Solution(solution) => {
                self.guide = solution;
                self.conflicts = 0;
            }
            Verdict::Refuted { guesses } => match self.backtrack(guesses) {
                Some(guess) => self.assume(Guess { holds: false, ..guess }),
                None => self.is_alive = false,
            },
        }
        Ok(())
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        Work { guesses: self.guesses, ..Work::default() }.record();
    }
}

fn digits_of(fixed: &[Digits]) -> Vec<u8> {
    fixed.iter().map(|&digit| lowest(digit) as u8).collect()
}
