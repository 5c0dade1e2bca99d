//! The state of a search between its turns.

use std::sync::Arc;

use ninefold_vector::Simd;

use super::choice::Weights;
use super::grid::DIGITS;
use super::rules::Rules;
use super::stack::{Stack, UNCHECKED};
use crate::digits::{Digits, Solution};
use crate::model::Model;
use crate::work::Work;

/// The failed branches before the first restart. Each later one waits eight times as long.
const FIRST_PATIENCE: u64 = 1400;
/// A search restarts no more than this. By then its first guesses are as good as they will get.
const RESTARTS: u32 = 3;

/// What a search is asked for.
#[derive(Clone, Copy)]
pub struct Quota {
    /// It is done once it has found this many solutions in all.
    pub limit: u64,
    /// It stores the solutions that it finds while it holds fewer than this.
    pub kept: usize,
    /// It pauses after the turn that brings its work to this many units.
    pub work: u64,
}

/// Why a search returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It has reached the limit, or found every solution.
    Done,
    /// It has done the work that it was asked for.
    Paused,
}

/// A search of hundreds of positions at a time, which meets solutions in no particular order.
pub struct Lanes {
    pub(super) model: Arc<Model>,
    pub(super) simd: Simd,
    /// The candidates before the first guess.
    pub(super) root: Vec<Digits>,
    pub(super) stack: Stack,
    pub(super) weights: Weights,
    pub(super) found: u64,
    pub(super) solutions: Vec<Solution>,
    restarts_left: u32,
    /// Branches that have failed since the last restart, and how many make the search change course.
    pub(super) failures: u64,
    patience: u64,
    pub(super) guesses: u64,
}

impl Lanes {
    /// Whether lanes can search the model: it has at most nine digits, and about 500 cells.
    pub fn suit(model: &Model) -> bool {
        model.graph.size <= DIGITS && (1..=UNCHECKED as usize).contains(&model.graph.peers.len())
    }

    /// A search from these candidates of each cell, in a model that lanes [`suit`](Self::suit).
    pub fn new(model: Arc<Model>, simd: Simd, candidates: &[Digits]) -> Self {
        assert!(Self::suit(&model));
        let mut search = Self {
            simd,
            root: Vec::new(),
            stack: Stack::new(candidates.len() + 1),
            weights: Weights::new(rules_of(&model), candidates.len()),
            found: 0,
            solutions: Vec::new(),
            restarts_left: 0,
            failures: 0,
            patience: 0,
            guesses: 0,
            model,
        };
        search.reset(candidates);
        search
    }

    /// Starts again from other candidates, and keeps what it has learned of where to guess.
    pub fn reset(&mut self, candidates: &[Digits]) {
        candidates.clone_into(&mut self.root);
        self.stack.clear();
        if self.model.narrow(&mut self.root) {
            self.stack.push(&self.root);
        }
        self.solutions.clear();
        (self.found, self.failures) = (0, 0);
        (self.patience, self.restarts_left) = (FIRST_PATIENCE, RESTARTS);
    }

    /// How many solutions have been found. It may be more than a limit.
    pub fn found(&self) -> u64 {
        self.found
    }

    /// Hands over the solutions that have been stored.
    pub fn take_solutions(&mut self) -> Vec<Solution> {
        std::mem::take(&mut self.solutions)
    }

    /// Gives about half of what is left to a new search, which has found nothing yet. Neither of the
    /// two restarts afterwards. There is no half of a single position.
    pub fn split(&mut self) -> Option<Self> {
        if self.stack.len() < 2 {
            return None;
        }
        self.restarts_left = 0;
        Some(Self {
            model: Arc::clone(&self.model),
            root: self.root.clone(),
            stack: self.stack.split(),
            weights: self.weights.clone(),
            found: 0,
            solutions: Vec::new(),
            guesses: 0,
            ..*self
        })
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.stack.len() == 0
    }

    /// Whether the search is a hard one, rather than a count of plentiful solutions.
    pub(super) fn is_mostly_failing(&self) -> bool {
        self.failures >= self.found
    }

    /// After a solution, a restart would find that again.
    pub(super) fn may_restart(&self) -> bool {
        self.restarts_left > 0 && self.found == 0
    }

    /// Learns from the turn's failures, and changes course after many.
    pub(super) fn end_turn(&mut self, rules: &Rules, lanes: usize) {
        self.weights.end_turn(rules);
        if self.failures < self.patience || self.is_exhausted() {
            return;
        }
        if self.may_restart() {
            // The first guesses were made before the weights meant much.
            self.stack.clear();
            self.stack.push(&self.root);
            (self.failures, self.patience) = (0, 8 * self.patience);
            self.restarts_left -= 1;
        } else {
            // All lanes may be in one hopeless branch. Putting that off loses no work.
            self.stack.raise_bottom(lanes);
            self.patience = 2 * self.failures;
        }
    }
}

impl Drop for Lanes {
    fn drop(&mut self) {
        Work { guesses: self.guesses, ..Work::default() }.record();
    }
}

/// The model's rules for lanes, which are compiled when a search first needs them.
pub(super) fn rules_of(model: &Model) -> &Rules {
    model.lane_rules.get_or_init(|| Rules::new(&model.graph, &model.propagators))
}
