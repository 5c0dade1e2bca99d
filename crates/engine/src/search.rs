//! Guesses a digit, narrows, and on a conflict goes back and rules that digit out.

use std::sync::Arc;

use crate::learn::{Learner, Verdict};
use crate::narrow::State;
use crate::{Digits, Meter, Model, Stopped, is_fixed, lowest};

/// Guesses between reports to a meter.
const GUESSES_PER_REPORT: u64 = 32;
/// Conflicts in a row after which the learner takes over, or else the search starts again.
const PATIENCE: u64 = 100;
/// Each solution that the learner finds leaves a clause behind, so it counts only this far.
const FEW_SOLUTIONS: u64 = 16;

/// The blame for a conflict that the cells of the broken constraint share, as against the guessed cell's.
const SHARED_BLAME: f32 = 4.0;
/// How much more each conflict counts than the one before.
const RECENCY: f32 = 1.003;

/// The order in which a search meets solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Lexicographic order.
    Smallest,
    /// Whatever is quickest.
    Any,
}

/// That a cell holds one digit, or that it does not.
#[derive(Clone, Copy)]
pub(crate) struct Guess {
    pub cell: usize,
    pub digit: Digits,
    pub holds: bool,
}

/// A search that pauses at each solution.
pub struct Search {
    model: Arc<Model>,
    order: Order,
    state: State,
    /// Whether `state` may still hold a solution that has not been given out.
    is_alive: bool,
    root: Vec<Digits>,
    path: Vec<Guess>,
    /// The candidates before each guess of the path that holds.
    saved: Vec<Digits>,
    /// For each cell, how much it has had to do with recent conflicts.
    blame: Vec<f32>,
    bump: f32,
    conflicts: u64,
    patience: u64,
    guesses: u64,
    has_solved: bool,
    learner: Option<Box<Learner>>,
    /// A solution that the learner has found below the current position.
    guide: Vec<Digits>,
}

impl Search {
    /// A search from these candidates of each cell.
    pub fn new(model: Arc<Model>, candidates: &[Digits], order: Order) -> Self {
        let mut state = State::new(&model, candidates);
        let is_alive = state.start(&model).is_ok();
        let readers = |cell| 1.0 + model.readers.columns(cell).count() as f32;
        Self {
            order,
            is_alive,
            root: state.digits.clone(),
            state,
            path: Vec::new(),
            saved: Vec::new(),
            blame: (0..candidates.len()).map(readers).collect(),
            bump: 1.0,
            conflicts: 0,
            patience: PATIENCE,
            guesses: 0,
            has_solved: false,
            learner: None,
            guide: Vec::new(),
            model,
        }
    }

    /// The number of solutions, up to `limit`, and the first that was met.
    pub fn count(mut self, limit: u64, meter: Meter<'_>) -> Result<(u64, Vec<u8>), Stopped> {
        let hands_over = limit <= FEW_SOLUTIONS && self.order == Order::Any;
        let (mut count, mut first) = (0, Vec::new());
        while count < limit {
            match self.run(meter)? {
                Pause::Solution if count == 0 => {
                    (count, first) = (1, digits_of(&self.state.digits))
                }
                Pause::Solution => count += 1,
                Pause::Exhausted => break,
                Pause::Stalled if hands_over && Learner::suits(&self.model) => {
                    let found = Learner::new(&self.model, &self.root).solutions(limit, meter)?;
                    return Ok((
                        found.len() as u64,
                        found.first().map_or(first, |it| digits_of(it)),
                    ));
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
                if self.conflicts >= self.patience {
                    return Ok(Pause::Stalled);
                }
                let Some(guess) = self.choose() else {
                    (self.is_alive, self.has_solved, self.conflicts) = (false, true, 0);
                    return Ok(Pause::Solution);
                };
                self.saved.extend_from_slice(&self.state.digits);
                guess
            } else {
                let Some(guess) = self.take_back(self.path.len()) else {
                    return Ok(Pause::Exhausted);
                };
                Guess { holds: false, ..guess }
            };
            self.make(guess);
            self.guesses += 1;
            if self.guesses.is_multiple_of(GUESSES_PER_REPORT) {
                meter(GUESSES_PER_REPORT)?;
            }
        }
    }

    fn make(&mut self, guess: Guess) {
        let Self { model, state, .. } = self;
        self.path.push(guess);
        let kept = if guess.holds { guess.digit } else { !guess.digit };
        let narrowed = state.keep(model, guess.cell, kept).and_then(|()| match self.order {
            // Filling rows in order runs into large pigeonhole traps, which only subsets see.
            Order::Smallest if model.order > 9 => state.settle_with_subsets(model),
            _ => state.settle(model),
        });
        self.is_alive = narrowed.is_ok();
        if !self.is_alive {
            self.conflicts += 1;
            self.blame(guess.cell);
        }
    }

    /// Undoes guesses back to the last that holds among the first `depth`, and returns that one.
    fn take_back(&mut self, depth: usize) -> Option<Guess> {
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

    fn blame(&mut self, guessed: usize) {
        self.blame[guessed] += self.bump;
        let cells = self.model.narrowers.get(self.state.running).map_or(&[][..], |it| it.cells());
        let share = self.bump * SHARED_BLAME / cells.len() as f32;
        cells.iter().for_each(|&cell| self.blame[cell] += share);
        self.bump *= RECENCY;
        if self.bump > 1e20 {
            self.blame.iter_mut().for_each(|blame| *blame = (*blame / self.bump).max(1e-10));
            self.bump = 1.0;
        }
    }

    fn choose(&self) -> Option<Guess> {
        let digits = &self.state.digits;
        let mut open = (0..digits.len()).filter(|&cell| !is_fixed(digits[cell]));
        let (cell, guided) = match self.order {
            Order::Smallest => (open.next()?, 0),
            Order::Any => {
                // The bits of positive floats sort as the floats do.
                let urgency = |&cell: &usize| {
                    (self.blame[cell] / (digits[cell].count_ones() - 1) as f32).to_bits()
                };
                let cell = open.max_by_key(urgency)?;
                (cell, self.guide.get(cell).map_or(0, |guided| guided & digits[cell]))
            }
        };
        let digit = if guided != 0 { guided } else { 1 << digits[cell].trailing_zeros() };
        Some(Guess { cell, digit, holds: true })
    }

    /// Gets a stalled search going again.
    fn recover(&mut self, meter: Meter<'_>) -> Result<(), Stopped> {
        if Learner::suits(&self.model) {
            return self.skip_hopeless(meter);
        }
        self.conflicts = 0;
        self.patience = self.patience.saturating_mul(4);
        // The first guesses were made before blame had shown where the trouble is.
        let first = self.path.iter().position(|guess| guess.holds);
        if let Some(first) = first.filter(|_| !self.has_solved && self.order == Order::Any) {
            self.take_back(first + 1);
        }
        Ok(())
    }

    /// Goes on to the next position that has a solution, as the learner finds.
    fn skip_hopeless(&mut self, meter: Meter<'_>) -> Result<(), Stopped> {
        let learner =
            self.learner.get_or_insert_with(|| Learner::new(&self.model, &self.root).into());
        match learner.solve(&self.path, meter)? {
            Verdict::Solution(guide) => (self.guide, self.conflicts) = (guide, 0),
            Verdict::Refuted { guesses } => match self.take_back(guesses) {
                Some(guess) => self.make(Guess { holds: false, ..guess }),
                None => self.is_alive = false,
            },
        }
        Ok(())
    }
}

enum Pause {
    Solution,
    Exhausted,
    Stalled,
}

fn digits_of(fixed: &[Digits]) -> Vec<u8> {
    fixed.iter().map(|&digit| lowest(digit) as u8).collect()
}
