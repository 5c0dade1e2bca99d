//! A model's propagators in the form that lanes use.

use super::cage::Cage;
use super::cases::Cases;
use super::pair::Pair;
use super::sequence::Sequence;
use super::sum::Sum;
use crate::graph::{BitMatrix, Graph};
use crate::propagate::{self, Propagator};

/// Vector operations that take about as long as one branch of the plain search.
const OPERATIONS_PER_UNIT: usize = 3000;
/// What a turn spends on each cell outside the rules.
const OPERATIONS_PER_CELL: usize = 500;

pub(super) enum Kind {
    House,
    /// Two houses share several cells. The rule's are the rest of the one, and then of the other.
    Overlap,
    /// The first cell differs from the others.
    Peers,
    Pair(Pair),
    Cage(Cage),
    Sum(Sum),
    Sequence(Sequence),
    Cases(Cases),
}

pub(super) struct Rule {
    pub cells: Vec<usize>,
    pub kind: Kind,
}

/// All that a model asks of its cells.
pub(crate) struct Rules {
    /// In the order in which they run.
    pub(super) all: Vec<Rule>,
    /// An estimate, in a meter's units.
    pub(super) work_of_turn: u64,
}

impl Rules {
    pub(super) fn new(graph: &Graph, propagators: &[Propagator]) -> Self {
        let houses = Vec::from_iter(propagators.iter().filter_map(Propagator::house));
        let mut all = overlaps(&houses);
        all.extend(other_peers(graph, &houses));
        for propagator in propagators {
            let kind = match propagator {
                Propagator::House(_) => Kind::House,
                Propagator::Pair(pair) => Kind::Pair(Pair::new(pair, graph.size)),
                Propagator::Sum(sum) => Kind::of_sum(sum, graph),
                Propagator::Sequence(it) => Kind::Sequence(Sequence::new(it, graph.size)),
                Propagator::Cases(cases) => Kind::Cases(Cases::new(cases, graph)),
            };
            all.push(Rule { cells: propagator.cells().to_vec(), kind });
        }
        let operations = all.iter().map(Rule::operations).sum::<usize>()
            + OPERATIONS_PER_CELL * graph.peers.len();
        Self { all, work_of_turn: operations.div_ceil(OPERATIONS_PER_UNIT) as u64 }
    }
}

fn overlaps(houses: &[&[usize]]) -> Vec<Rule> {
    let mut rules = Vec::new();
    for (at, &first) in houses.iter().enumerate() {
        for &second in &houses[..at] {
            let shared = |cell: &usize| first.contains(cell) && second.contains(cell);
            if first.iter().copied().filter(shared).count() > 1 {
                let cells = first.iter().chain(second).copied().filter(|cell| !shared(cell));
                rules.push(Rule { cells: cells.collect(), kind: Kind::Overlap });
            }
        }
    }
    rules
}

/// For each cell, the peers that are in no house with it.
fn other_peers(graph: &Graph, houses: &[&[usize]]) -> impl Iterator<Item = Rule> {
    let cells = graph.peers.len();
    let mut share_house = BitMatrix::new(cells, cells);
    for house in houses {
        house.iter().for_each(|&a| house.iter().for_each(|&b| share_house.set(a, b)));
    }
    (0..cells).filter_map(move |cell| {
        let others = graph.sees.columns(cell).filter(|&peer| !share_house.has(cell, peer));
        let cells = Vec::from_iter(std::iter::once(cell).chain(others));
        (cells.len() > 1).then_some(Rule { cells, kind: Kind::Peers })
    })
}

impl Kind {
    fn of_sum(sum: &propagate::Sum, graph: &Graph) -> Self {
        let groups = Vec::from_iter(sum.groups().map(|(cells, weight)| (cells.to_vec(), weight)));
        match groups[..] {
            [] => Self::Cage(Cage::new(&[], 1, sum.total, graph)),
            [(ref cells, weight)] => Self::Cage(Cage::new(cells, weight, sum.total, graph)),
            _ => Self::Sum(Sum::new(groups, sum.total)),
        }
    }
}

impl Rule {
    /// About how many vector operations the rule takes in a turn.
    fn operations(&self) -> usize {
        let cells = self.cells.len();
        match &self.kind {
            Kind::House => 20 * cells * cells,
            Kind::Overlap => 20 * cells,
            Kind::Peers => 60 * cells,
            Kind::Pair(_) => 500,
            Kind::Cage(_) => 1200 * cells,
            Kind::Sum(_) => 800 * cells,
            Kind::Sequence(sequence) => 200 * cells + 30 * sequence.edges(),
            Kind::Cases(cases) => cells * (400 + 20 * cases.cases()),
        }
    }
}
