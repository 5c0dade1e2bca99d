//! Constraint propagation: removes the candidates that constraints rule out.
//!
//! At [`Strength::Basic`](crate::Strength::Basic), what each propagator removes and the order in
//! which they run are frozen: see `docs/narrowing.md`.

mod cases;
pub(crate) mod combinations;
mod house;
mod pair;
mod partial_sums;
mod sequence;
mod state;
mod sum;

pub(crate) use self::cases::Cases;
pub(crate) use self::house::subsets;
pub(crate) use self::pair::Pair;
pub(crate) use self::sequence::Sequence;
pub(crate) use self::state::{Propagated, State};
pub(crate) use self::sum::Sum;
use crate::graph::Graph;

/// A compiled constraint. That peers differ needs none: [`State`] sees to that.
pub(crate) enum Propagator {
    House(Vec<usize>),
    Pair(Pair),
    Sum(Sum),
    Sequence(Sequence),
    Cases(Cases),
}

impl Propagator {
    /// Its cells, if it is a house.
    pub fn house(&self) -> Option<&[usize]> {
        if let Self::House(cells) = self { Some(cells) } else { None }
    }

    pub fn cells(&self) -> &[usize] {
        match self {
            Self::House(cells) => cells,
            Self::Pair(pair) => &pair.cells,
            Self::Sum(sum) => &sum.cells,
            Self::Sequence(sequence) => &sequence.cells,
            Self::Cases(cases) => &cases.cells,
        }
    }
}

/// Sweeps over the propagators in order, running those that are pending, until none is.
pub(crate) fn run_pending(
    propagators: &[Propagator],
    state: &mut State,
    graph: &Graph,
) -> Propagated {
    state.propagate_naked_singles(graph)?;
    while state.has_pending() {
        for word in 0..state.pending.len() {
            // The bits of this word that the sweep has not passed yet.
            let mut ahead = u64::MAX;
            while state.pending[word] & ahead != 0 {
                let bit = (state.pending[word] & ahead).trailing_zeros();
                ahead = u64::MAX << 1 << bit;
                state.running = 64 * word + bit as usize;
                state.unschedule_running();
                match &propagators[state.running] {
                    Propagator::House(cells) => house::hidden_singles(cells, state, graph),
                    Propagator::Pair(pair) => pair.propagate(state, graph),
                    Propagator::Sum(sum) => sum.propagate(state, graph),
                    Propagator::Sequence(sequence) => sequence.propagate(state, graph),
                    Propagator::Cases(cases) => cases.propagate(state, graph),
                }?;
                state.propagate_naked_singles(graph)?;
            }
        }
    }
    Ok(())
}
