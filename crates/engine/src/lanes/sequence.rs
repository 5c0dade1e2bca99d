//! An automaton that reads some cells in turn, narrowed by the paths through its graph.

use ninefold_vector::Vector;

use super::grid::Grid;
use super::questions::{Questions, cleared};
use crate::propagate;

struct Edge {
    from: u32,
    to: u32,
    question: u32,
}

/// The layered graph of a [`propagate::Sequence`].
pub(super) struct Sequence {
    questions: Questions,
    /// Layer by layer.
    edges: Vec<Edge>,
    nodes: usize,
}

impl Sequence {
    pub fn new(sequence: &propagate::Sequence, size: usize) -> Self {
        let (mut questions, mut edges) = (Questions::default(), Vec::new());
        for (&cell, layer) in sequence.cells.iter().zip(&sequence.layers) {
            let numbers = questions.ask(cell, layer.iter().map(|edge| edge.digits), size);
            let numbered = layer.iter().zip(numbers);
            edges.extend(numbered.map(|(edge, question)| Edge {
                from: edge.from,
                to: edge.to,
                question,
            }));
        }
        Self { questions, edges, nodes: sequence.nodes }
    }

    pub fn edges(&self) -> usize {
        self.edges.len()
    }

    /// Keeps the candidates on a path from the start to the end. Returns the lanes that have none.
    #[inline(always)]
    pub fn narrow<V: Vector>(&self, grid: &mut Grid<V>, scratch: &mut Vec<V>) -> V {
        let scratch = cleared(scratch, 2 * (self.questions.count + self.nodes));
        let (answers, scratch) = scratch.split_at_mut(self.questions.count);
        let (useful, scratch) = scratch.split_at_mut(self.questions.count);
        let (from_start, to_end) = scratch.split_at_mut(self.nodes);
        self.questions.answer(grid, answers);
        (from_start[self.nodes - 1], to_end[0]) = (!V::zero(), !V::zero());
        for edge in &self.edges {
            let (from, to) = (edge.from as usize, edge.to as usize);
            from_start[to] =
                from_start[to].or_both(from_start[from], answers[edge.question as usize]);
        }
        for edge in self.edges.iter().rev() {
            let (from, to, question) =
                (edge.from as usize, edge.to as usize, edge.question as usize);
            useful[question] = useful[question].or_both(from_start[from], to_end[to]);
            to_end[from] = to_end[from].or_both(to_end[to], answers[question]);
        }
        self.questions.keep(useful, grid);
        !from_start[0]
    }
}
