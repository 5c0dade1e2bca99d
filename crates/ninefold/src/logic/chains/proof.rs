//! A lead together with everything needed to apply it, or to use it inside another chain.

use smallvec::SmallVec;

use super::Family;
use super::branch::Why;
use super::forcing::{Branches, Walker};
use super::graph::{Graph, Literal, Node, scramble};
use super::leads::{Lead, Links, Path, Shape};
use super::lemmas::Digest;
use super::linear::Tracer;
use crate::logic::effect::Effect;
use crate::logic::sets::CandidateSet;
use crate::logic::technique::Technique;

pub(super) struct Proof<'p> {
    pub graph: &'p Graph,
    pub branches: &'p Branches,
    pub family: Family,
    pub lead: &'p Lead,
    pub tracer: &'p mut Tracer,
    pub walker: &'p mut Walker,
}

impl Proof<'_> {
    pub fn technique(&self) -> Technique {
        match (self.family, &self.lead.shape) {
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
        match self.lead.shape {
            Shape::Cycle { .. } => None,
            Shape::Chain { start, .. } | Shape::Refutation(start) => Some(start.negated()),
            Shape::EitherWay { target, .. } | Shape::EveryMember { target, .. } => Some(target),
        }
    }

    /// The nodes that are shown to be false.
    pub fn victims(&self) -> SmallVec<[Node; 8]> {
        match &self.lead.shape {
            Shape::Cycle { victims, .. } => victims.clone(),
            _ => self.conclusion().into_iter().flat_map(|it| self.graph.victims(it)).collect(),
        }
    }

    pub fn effect<const W: usize>(&self) -> Effect<W> {
        let graph = self.graph;
        if let Some(Literal { node, holds: true }) = self.conclusion() {
            return Effect::Place(graph.cell(node), graph.digit(node));
        }
        let mut gone = CandidateSet::EMPTY;
        self.victims()
            .into_iter()
            .for_each(|node| gone[graph.digit(node)].insert(graph.cell(node)));
        Effect::Eliminate(gone)
    }

    /// The assumption and the path of a cycle or a linear chain.
    pub fn path(&self, tracer: &mut Tracer) -> Option<(Literal, Path)> {
        match self.lead.shape {
            Shape::Cycle { ref path, .. } => Some((path.last()?.0, path.clone())),
            Shape::Chain { links, start } => Some((start, tracer.chain(self.graph, links, start))),
            _ => None,
        }
    }

    pub fn digest(&mut self) -> Digest {
        let graph = self.graph;
        let name = |node| (graph.cell(node) as u16, graph.digit(node));
        let victims = self.victims().into_iter().map(name).collect();
        let nodes = self.lead.rank.nodes;
        let mut digest = Digest { victims, groups: SmallVec::new(), nodes, signature: 0 };
        let mut sign = |bits| digest.signature = scramble(digest.signature ^ bits);

        let mut tracer = std::mem::take(self.tracer);
        for (literal, group) in self.path(&mut tracer).into_iter().flat_map(|(_, path)| path) {
            sign(graph.signature(literal));
            // A cycle is read both ways, so its weak links count as well.
            if literal.holds || self.conclusion().is_none() {
                digest.groups.push(group);
            }
        }
        *self.tracer = tracer;

        if let Shape::EveryMember { group, .. } = self.lead.shape {
            digest.groups.push(group);
        }
        for line in self.branches.lines(graph, &self.lead.shape) {
            let branch = self.branches.of(line.assumption);
            let ancestors = self.walker.ancestors(graph, branch, line, u32::MAX).iter();
            let facts = ancestors.map(|&node| (node, branch.fact(node)));
            let mut statements = 0;
            for (node, fact) in facts.chain([(line.node, line.fact)]) {
                statements ^= graph.signature(Literal { node, holds: fact.holds() });
                if let Why::LastOf(group) = fact.why() {
                    digest.groups.push(group);
                }
            }
            sign(graph.signature(Literal { node: line.node, holds: line.fact.holds() }));
            sign(statements);
        }
        digest.groups.sort_unstable();
        digest.groups.dedup();
        digest
    }
}
