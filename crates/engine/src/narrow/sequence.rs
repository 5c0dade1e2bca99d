//! Any rule that reads some cells in turn with a little memory, as a layered graph of its states.

use std::collections::HashMap;

use super::{Narrowed, State};
use crate::constraint::Step;
use crate::{Digits, Model};

/// Any of these digits leads from one state to another.
struct Edge {
    from: u32,
    to: u32,
    digits: Digits,
}

pub(crate) struct Sequence {
    pub cells: Vec<usize>,
    /// For each cell, the edges that lie on some path from the first state to the last.
    layers: Vec<Vec<Edge>>,
    /// State 0 is the last, and the highest is the first.
    states: usize,
}

impl Sequence {
    pub fn new(cells: Vec<usize>, step: &Step, order: usize) -> Self {
        let mut states = vec![vec![0]];
        for read in 0..cells.len() {
            let onward = |&state| (1..=order as u8).filter_map(move |it| step(state, read, it));
            let mut next: Vec<u64> = states[read].iter().flat_map(onward).collect();
            next.sort_unstable();
            next.dedup();
            states.push(next);
        }
        // Backwards, so that states with no future go and those with the same one merge.
        let (mut layers, mut count) = (Vec::new(), 1);
        let mut numbers = vec![Some(0); states[cells.len()].len()];
        for read in (0..cells.len()).rev() {
            let (mut edges, mut futures) = (Vec::new(), HashMap::new());
            let number = |&state: &u64| {
                let mut future: Vec<(u32, Digits)> = Vec::new();
                for digit in 0..order {
                    let next = step(state, read, digit as u8 + 1);
                    let to =
                        next.and_then(|it| numbers[states[read + 1].binary_search(&it).ok()?]);
                    match future.iter_mut().find(|known| Some(known.0) == to) {
                        Some((_, digits)) => *digits |= 1 << digit,
                        None => future.extend(to.map(|to| (to, 1 << digit))),
                    }
                }
                (!future.is_empty()).then(|| {
                    *futures.entry(future).or_insert_with_key(|future| {
                        edges.extend(future.iter().map(|&(to, digits)| Edge {
                            from: count,
                            to,
                            digits,
                        }));
                        count += 1;
                        count - 1
                    })
                })
            };
            numbers = states[read].iter().map(number).collect();
            layers.push(edges);
        }
        layers.reverse();
        Self { cells, layers, states: count as usize }
    }

    pub(super) fn narrow(&self, state: &mut State, model: &Model) -> Narrowed {
        state.reached.clear();
        state.reached.resize(2 * self.states, false);
        let (from_first, to_last) = (0, self.states);
        (state.reached[from_first + self.states - 1], state.reached[to_last]) = (true, true);
        for (&cell, edges) in self.cells.iter().zip(&self.layers) {
            let digits = state.digits[cell];
            for edge in edges {
                let is_open =
                    state.reached[from_first + edge.from as usize] & (edge.digits & digits != 0);
                state.reached[from_first + edge.to as usize] |= is_open;
            }
        }
        for (&cell, edges) in self.cells.iter().zip(&self.layers).rev() {
            let (digits, mut kept) = (state.digits[cell], 0);
            for edge in edges {
                let is_used = state.reached[from_first + edge.from as usize]
                    & state.reached[to_last + edge.to as usize]
                    & (edge.digits & digits != 0);
                state.reached[to_last + edge.from as usize] |= is_used;
                kept |= edge.digits * Digits::from(is_used);
            }
            state.keep(model, cell, kept)?;
        }
        Ok(())
    }
}
