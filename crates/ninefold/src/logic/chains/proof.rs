//! A proof's outline together with everything needed to apply it, or to use it inside another chain.

use smallvec::SmallVec;

use super::branch::Why;
use super::family::Family;
use super::forcing::{AncestorSearch, Branches};
use super::graph::{Graph, Literal, Node, scramble};
use super::lemmas::InnerChain;
use super::linear::Tracer;
use super::outlines::{Links, Outline, Path, Shape};
use crate::logic::bitsets::CandidateSet;
use crate::logic::effect::Effect;
use crate::logic::technique::Technique;
use crate::sort::StableSort;

pub(super) struct Proof<'p> {
    pub graph: &'p Graph,
    pub branches: &'p Branches,
    pub family: Family,
    pub outline: &'p Outline,
    pub tracer: &'p mut Tracer,
    pub ancestor_search: &'p mut AncestorSearch,
}

impl Proof<'_> {
    pub fn technique(&self) -> Technique {
        match (self.family, &self.outline.shape) {
            (_, Shape::Cycle { links: Links::Houses, .. }) => Technique::XCycle,
            (_, Shape::Cycle { links: Links::Cells, .. }) => Technique::YCycle,
            (_, Shape::Cycle { .. }) => Technique::Cycle,
            (_, Shape::Chain { links: Links::Houses, .. }) => Technique::ForcingXChain,
            (Family::Linear, _) => Technique::ForcingChain,
            (Family::Nishio, _) => Technique::Nishio,
            (Family::Multiple, Shape::EveryMember { group, .. }) if self.graph.is_cell(*group) => {
                Technique::CellForcingChain
            }
            (Family::Multiple, _) => Technique::RegionForcingChain,
            (Family::Dynamic(0), _) => Technique::DynamicForcingChain,
            (Family::Dynamic(1), _) => Technique::DynamicForcingChainPlus,
            (Family::Dynamic(_), _) => Technique::NestedForcingChain,
        }
    }

    /// What is proved, unless that is a cycle's several eliminations.
    fn conclusion(&self) -> Option<Literal> {
        match self.outline.shape {
            Shape::Cycle { .. } => None,
            Shape::Chain { start, .. } | Shape::Refutation(start) => Some(start.negated()),
            Shape::EitherWay { target, .. } | Shape::EveryMember { target, .. } => Some(target),
        }
    }

    /// The nodes that are shown to be false.
    pub fn victims(&self) -> SmallVec<[Node; 8]> {
        match &self.outline.shape {
            Shape::Cycle { victims, .. } => victims.clone(),
            _ => match self.conclusion() {
                Some(conclusion) => self.graph.victims(conclusion).collect(),
                None => SmallVec::new(),
            },
        }
    }

    pub fn effect<const W: usize>(&self) -> Effect<W> {
        let graph = self.graph;
        if let Some(Literal { node, holds: true }) = self.conclusion() {
            return Effect::Place(graph.cell(node), graph.digit(node));
        }
        let mut eliminated = CandidateSet::EMPTY;
        for node in self.victims() {
            eliminated[graph.digit(node)].insert(graph.cell(node));
        }
        Effect::Eliminate(eliminated)
    }

    /// The assumption and the path of a cycle or a linear chain.
    pub fn path(&self, tracer: &mut Tracer) -> Option<(Literal, Path)> {
        match self.outline.shape {
            Shape::Cycle { ref path, .. } => Some((path.last()?.0, path.clone())),
            Shape::Chain { links, start } => Some((start, tracer.chain(self.graph, links, start))),
            _ => None,
        }
    }

    /// What an outer branch needs to know in order to use this proof as a lemma.
    pub fn inner_chain(&mut self) -> InnerChain {
        let graph = self.graph;
        let name = |node| (graph.cell(node) as u16, graph.digit(node));
        let victims = self.victims().into_iter().map(name).collect();
        let nodes = self.outline.rank.nodes;
        let mut inner_chain = InnerChain { victims, groups: SmallVec::new(), nodes, signature: 0 };
        let mut sign = |bits| inner_chain.signature = scramble(inner_chain.signature ^ bits);

        let mut tracer = std::mem::take(self.tracer);
        let path = self.path(&mut tracer).map(|(_, path)| path).unwrap_or_default();
        for (literal, group) in path {
            sign(graph.signature(literal));
            // A cycle is read both ways, so its weak links count as well.
            if literal.holds || self.conclusion().is_none() {
                inner_chain.groups.push(group);
            }
        }
        *self.tracer = tracer;

        if let Shape::EveryMember { group, .. } = self.outline.shape {
            inner_chain.groups.push(group);
        }
        for line in self.branches.lines(graph, &self.outline.shape) {
            let branch = self.branches.of(line.assumption);
            let ancestors = self.ancestor_search.ancestors(graph, branch, line, u32::MAX).iter();
            let facts = ancestors.map(|&node| (node, branch.fact(node)));
            let mut statements = 0;
            for (node, fact) in facts.chain([(line.node, line.fact)]) {
                statements ^= graph.signature(Literal { node, holds: fact.holds() });
                if let Why::LastOf(group) = fact.why() {
                    inner_chain.groups.push(group);
                }
            }
            sign(graph.signature(Literal { node: line.node, holds: line.fact.holds() }));
            sign(statements);
        }
        inner_chain.groups.stable_sort();
        inner_chain.groups.dedup();
        inner_chain
    }
}
