//! Constraints, compiled once for any number of searches.

use std::sync::OnceLock;

use crate::constraint::Constraint;
use crate::digits::Digits;
use crate::graph::{BitMatrix, Graph};
use crate::lanes::rules::Rules;
use crate::propagate::{self, Cases, Pair, Propagated, Propagator, Sequence, State, Sum};
use crate::strength::Strength;

/// The cells of a grid and all its constraints, apart from a puzzle's givens.
pub struct Model {
    pub(crate) graph: Graph,
    /// For each cell, the digits that constraints on that cell alone allow.
    allowed: Vec<Digits>,
    pub(crate) propagators: Vec<Propagator>,
    pub(crate) lane_rules: OnceLock<Rules>,
}

impl Model {
    /// A grid of `cells` cells, which hold digits from 1 to `size`. The size is at most 25.
    pub fn compile(
        size: u8,
        cells: usize,
        constraints: Vec<Constraint>,
        strength: Strength,
    ) -> Self {
        let size = usize::from(size);
        let mut allowed = vec![(1 << size) - 1; cells];
        let mut sees = BitMatrix::new(cells, cells);
        let mut propagators = Vec::new();
        let mut sums = Vec::new();
        for constraint in constraints {
            match constraint {
                Constraint::Within(cell, digits) => allowed[cell] &= digits,
                Constraint::Distinct(group) => {
                    make_peers(&group, &mut sees);
                    if group.len() == size {
                        propagators.push(Propagator::House(group));
                    }
                }
                Constraint::Pair([a, b], table) if a == b => allowed[a] &= repeatable(&table),
                Constraint::Pair(cells, table) => {
                    if repeatable(&table) == 0 {
                        make_peers(&cells, &mut sees);
                    }
                    propagators.push(Propagator::Pair(Pair { cells, table }));
                }
                Constraint::Sum(terms, total) => sums.push((terms, total)),
                Constraint::Sequence(cells, step) => {
                    propagators.push(Propagator::Sequence(Sequence::new(cells, &step, size)));
                }
                Constraint::Cases(cells, cases) => {
                    propagators.push(Propagator::Cases(Cases::new(cells, cases)));
                }
            }
        }
        // Sums come last, because they make use of every pair of peers.
        for (terms, total) in sums {
            propagators.push(Propagator::Sum(Sum::new(terms, total, &sees, strength)));
        }

        let mut watchers = BitMatrix::new(cells, propagators.len());
        for (index, propagator) in propagators.iter().enumerate() {
            for &cell in propagator.cells() {
                watchers.set(cell, index);
            }
        }
        let peers_of = |cell| {
            let mut peers = Vec::with_capacity(3 * size);
            peers.extend(sees.columns(cell).map(|peer| peer as u16));
            peers
        };
        let peers = (0..cells).map(peers_of).collect();
        Self {
            graph: Graph { size, sees, peers, watchers },
            allowed,
            propagators,
            lane_rules: OnceLock::new(),
        }
    }

    /// Removes the candidates that propagation rules out at this model's [`Strength`].
    ///
    /// Returns false if it meets a conflict. What is left in `candidates` then means nothing.
    pub fn narrow(&self, candidates: &mut [Digits]) -> bool {
        let (state, outcome) = self.start(candidates);
        candidates.copy_from_slice(&state.digits);
        outcome.is_ok()
    }

    /// The state that propagation reaches from these candidates of each cell.
    pub(crate) fn start(&self, candidates: &[Digits]) -> (State, Propagated) {
        let digits = candidates.iter().zip(&self.allowed).map(|(a, b)| a & b).collect();
        let mut state = State::new(digits, self.propagators.len());
        let outcome = state.check_no_cell_is_empty().and_then(|()| self.propagate(&mut state));
        (state, outcome)
    }

    /// Follows up the changes to `state`.
    pub(crate) fn propagate(&self, state: &mut State) -> Propagated {
        propagate::run_pending(&self.propagators, state, &self.graph)
    }

    /// As [`propagate`](Self::propagate), and also finds every naked and hidden subset of a house.
    pub(crate) fn propagate_with_subsets(&self, state: &mut State) -> Propagated {
        loop {
            self.propagate(state)?;
            for cells in self.houses() {
                propagate::subsets(cells, state, &self.graph)?;
            }
            if !state.has_pending() {
                return Ok(());
            }
        }
    }

    /// The groups of cells that hold every digit once.
    pub(crate) fn houses(&self) -> impl Iterator<Item = &[usize]> {
        self.propagators.iter().filter_map(Propagator::house)
    }
}

fn make_peers(group: &[usize], sees: &mut BitMatrix) {
    for &a in group {
        for &b in group {
            if a != b {
                sees.set(a, b);
            }
        }
    }
}

/// The digits that a pair's table allows in both its cells at once.
fn repeatable(table: &[Digits]) -> Digits {
    table.iter().enumerate().map(|(digit, partners)| partners & 1 << digit).sum()
}
