//! Measures every linear chain at once.
//!
//! For each node at the end of a strong link we keep the set of nodes that are false if it is
//! true, and the set that are false if it is false. A wave extends all of these by one strong
//! link, with one bitset union per link. The first wave that shows a node refuting itself gives
//! the length of its shortest chain, so only chains that are wanted are ever traced.

use std::ops::Range;

use smallvec::SmallVec;

use super::graph::{Graph, Literal, Node};
use super::linear::{CycleQueries, Tracer, chain_rank, cycle_rank, tie_break};
use super::outlines::{Links, Outline, Outlines, Shape};
use crate::budget::{GaveUp, Poll};
use crate::logic::sets::CellSet;

/// A set of nodes, in `S` words.
type Nodes<const S: usize> = CellSet<S>;

/// Offers the cycles and forcing chains of `graph` to `outlines`.
pub(super) fn search(
    graph: &Graph,
    tracer: &mut Tracer,
    outlines: &mut Outlines,
    poll: &mut Poll<'_>,
) -> Result<(), GaveUp> {
    match graph.len().div_ceil(64) {
        ..=2 => Waves::<2>::new(graph).search(tracer, outlines, poll),
        3..=4 => Waves::<4>::new(graph).search(tracer, outlines, poll),
        5..=32 => Waves::<32>::new(graph).search(tracer, outlines, poll),
        _ => Waves::<256>::new(graph).search(tracer, outlines, poll),
    }
}

/// The links of one node, and what the waves so far have shown to follow from it.
#[derive(Clone, Copy)]
struct Reach<const S: usize> {
    /// The nodes of the same digit that see this one.
    peers: Nodes<S>,
    /// The nodes that it is weakly linked to.
    rivals: Nodes<S>,
    /// The nodes that it is strongly linked to.
    partners: Nodes<S>,
    /// The nodes known to be false if this one is true.
    if_on: Nodes<S>,
    /// The nodes known to be false if this one is false, itself aside.
    if_off: Nodes<S>,
}

struct Waves<'g, const S: usize> {
    graph: &'g Graph,
    /// The members of each group.
    groups: Vec<Nodes<S>>,
    reach: Vec<Reach<S>>,
    /// The nodes at the end of a strong link.
    ends: Nodes<S>,
    /// Every strong link; the first `cell_pairs` are those in cells.
    pairs: Vec<[Node; 2]>,
    cell_pairs: usize,
    /// The part of `pairs` in use.
    strong: Range<usize>,
    /// The weak links between `ends`, once each.
    weak: Vec<[Node; 2]>,
}

impl<'g, const S: usize> Waves<'g, S> {
    fn new(graph: &'g Graph) -> Self {
        let mut groups = vec![Nodes::EMPTY; graph.tallies().len()];
        for node in graph.nodes() {
            let alone = Nodes::of(node.into());
            for &group in graph.groups(node) {
                groups[usize::from(group)] |= alone;
            }
        }
        let reach = graph.nodes().map(|node| {
            let houses = graph.groups(node)[1..].iter().map(|&group| groups[usize::from(group)]);
            let peers =
                houses.fold(Nodes::EMPTY, |all, house| all | house) - Nodes::of(node.into());
            let none = Nodes::EMPTY;
            Reach { peers, rivals: none, partners: none, if_on: none, if_off: none }
        });
        let (pairs, cell_pairs) = graph.pairs();
        let reach = reach.collect();
        let weak = Vec::with_capacity(4 * graph.len());
        Self { graph, groups, reach, ends: Nodes::EMPTY, pairs, cell_pairs, strong: 0..0, weak }
    }

    fn search(
        mut self,
        tracer: &mut Tracer,
        outlines: &mut Outlines,
        poll: &mut Poll<'_>,
    ) -> Result<(), GaveUp> {
        for links in [Links::Houses, Links::Cells, Links::Both] {
            let mut refuted = [Nodes::EMPTY; 2];
            let wanted = |outlines: &Outlines, waves| {
                outlines.admits(cycle_rank(links, 2 * waves))
                    || (links != Links::Cells && outlines.admits(chain_rank(links, 2 * waves + 2)))
            };
            if !wanted(outlines, 1) {
                continue;
            }
            self.connect(links);
            let mut waves = 1;
            while wanted(outlines, waves) {
                poll()?;
                let grew = self.advance();
                if links != Links::Cells {
                    self.offer_chains(links, waves, &mut refuted, outlines);
                }
                if !grew {
                    break;
                }
                waves += 1;
            }
            let most_strong_links = (!wanted(outlines, waves)).then(|| waves as usize - 1);
            for start in self.cycle_starts(most_strong_links) {
                poll()?;
                if self.graph.cellmates(start as Node).len() > 1 {
                    tracer.offer_cycles(self.graph, (links, start as Node), &self, outlines);
                }
            }
        }
        Ok(())
    }

    /// Lists the links, and forgets what earlier waves reached.
    fn connect(&mut self, links: Links) {
        let graph = self.graph;
        self.strong = match links {
            Links::Houses => self.cell_pairs..self.pairs.len(),
            Links::Cells => 0..self.cell_pairs,
            Links::Both => 0..self.pairs.len(),
        };
        let strong = &self.pairs[self.strong.clone()];
        let ends: Nodes<S> = strong.as_flattened().iter().map(|&node| usize::from(node)).collect();
        self.ends = ends;
        self.weak.clear();
        let mut earlier = Nodes::EMPTY;
        for end in ends {
            let node = end as Node;
            let reach = &mut self.reach[end];
            reach.rivals = reach.peers;
            if links != Links::Houses {
                reach.rivals |= self.groups[graph.cell(node)] - Nodes::of(end);
            }
            reach.if_on = reach.rivals;
            reach.if_off = Nodes::EMPTY;
            reach.partners = Nodes::EMPTY;
            self.weak.extend((reach.rivals & earlier).iter().map(|rival| [rival as Node, node]));
            earlier.insert(end);
        }
        for [a, b] in strong.iter().map(|link| link.map(usize::from)) {
            self.reach[a].partners.insert(b);
            self.reach[b].partners.insert(a);
        }
    }

    /// Lengthens every chain by a strong link, and says whether any reached something new.
    fn advance(&mut self) -> bool {
        let reach = self.reach.as_mut_slice();
        for [a, b] in self.weak.iter().map(|link| link.map(usize::from)) {
            let from_a = reach[a].if_off;
            let from_b = reach[b].if_off;
            reach[a].if_on |= from_b;
            reach[b].if_on |= from_a;
        }
        let mut new = Nodes::EMPTY;
        for [a, b] in self.pairs[self.strong.clone()].iter().map(|link| link.map(usize::from)) {
            let from_a = reach[a].if_on;
            let from_b = reach[b].if_on;
            new |= (from_b - reach[a].if_off) | (from_a - reach[b].if_off);
            reach[a].if_off |= from_b;
            reach[b].if_off |= from_a;
        }
        !new.is_empty()
    }

    /// Offers the assumptions that the last wave refuted, and adds them to `refuted`.
    fn offer_chains(
        &self,
        links: Links,
        waves: u32,
        refuted: &mut [Nodes<S>; 2],
        outlines: &mut Outlines,
    ) {
        // Both arrays are indexed by whether the assumption is that the node is true.
        let mut now = [Nodes::EMPTY; 2];
        for end in self.ends {
            let reach = &self.reach[end];
            // Being false takes away a partner, which makes it true.
            if reach.if_off.intersects(reach.partners) {
                now[0].insert(end);
            }
            // These rivals are false whether this end is true or false.
            now[1] |= reach.if_off & reach.rivals;
        }
        for holds in [false, true] {
            let side = usize::from(holds);
            let rank = chain_rank(links, 2 * waves + 2);
            for node in now[side] - refuted[side] {
                let start = Literal { node: node as Node, holds };
                if self.graph.cellmates(start.node).len() > 1 {
                    let tie_break = tie_break(start.node, Some(holds));
                    outlines.offer(Outline {
                        rank,
                        tie_break,
                        shape: Shape::Chain { links, start },
                    });
                }
            }
            refuted[side] = now[side];
        }
    }

    /// The nodes that may start a cycle that eliminates something.
    ///
    /// Along a cycle every statement implies every other, and a victim sees one node that is true
    /// exactly when a second that it sees is false.
    fn cycle_starts(&self, most_strong_links: Option<usize>) -> Nodes<S> {
        let mut starts = Nodes::EMPTY;
        for end in self.ends {
            let reach = &self.reach[end];
            let victims = reach.if_off & reach.peers;
            if victims.is_empty() {
                continue;
            }
            let mut opposites = Nodes::EMPTY;
            for node in reach.if_on & self.ends {
                let partners = self.reach[node].partners;
                opposites.set_if(node, partners.intersects(reach.if_off) | partners.contains(end));
            }
            let is_promising = |ons: Nodes<S>| {
                (ons & reach.rivals).has_several()
                    && !(ons - starts).is_empty()
                    && ons.iter().any(|on| self.reach[on].peers.intersects(victims))
            };
            if let Some(most) = most_strong_links.filter(|_| is_promising(opposites)) {
                opposites = self.on_short_round_trips(end, opposites, most);
            }
            if is_promising(opposites) {
                opposites = self.without_dead_ends(opposites);
            }
            if is_promising(opposites) {
                starts |= opposites;
            }
        }
        starts
    }

    /// Those of the true nodes `ons` that lie on a path that starts and ends with `off` being
    /// false, and has at most `most` strong links.
    fn on_short_round_trips(&self, off: usize, ons: Nodes<S>, most: usize) -> Nodes<S> {
        let across = |nodes: Nodes<S>, link: fn(&Reach<S>) -> Nodes<S>| {
            (nodes & self.ends).iter().fold(Nodes::EMPTY, |all, node| all | link(&self.reach[node]))
        };
        let strong = |it: &Reach<S>| it.partners;
        let weak = |it: &Reach<S>| it.rivals;
        // `back[i]` holds the nodes that make `off` false over at most `i` strong links.
        let mut back = SmallVec::<[Nodes<S>; 8]>::new();
        let mut known = Nodes::EMPTY;
        let mut frontier = self.reach[off].rivals & ons;
        for _ in 0..most {
            known |= frontier;
            back.push(known);
            frontier = (across(across(frontier, strong), weak) & ons) - known;
        }
        let mut kept = Nodes::EMPTY;
        let mut frontier = self.reach[off].partners & ons;
        for &near_enough in back.iter().rev() {
            frontier &= near_enough;
            kept |= frontier;
            frontier = across(across(frontier, weak), strong) - kept;
        }
        kept
    }

    /// Those of the true nodes `ons` that may lie on a cycle of them. Most nodes that imply each
    /// other do so only by going back over the same links.
    fn without_dead_ends(&self, mut ons: Nodes<S>) -> Nodes<S> {
        let passing = |nodes: Nodes<S>, others: Nodes<S>| -> Nodes<S> {
            let mut kept = Nodes::EMPTY;
            for node in nodes {
                let reach = &self.reach[node];
                let through =
                    reach.partners.intersects(others) & (reach.rivals & others).has_several();
                kept.set_if(node, through);
            }
            kept
        };
        let mut offs = ons.iter().fold(Nodes::EMPTY, |offs, on| offs | self.reach[on].partners);
        loop {
            offs = passing(offs, ons);
            let kept = passing(ons, offs);
            if kept == ons {
                return kept;
            }
            ons = kept;
        }
    }
}

impl<const S: usize> CycleQueries for Waves<'_, S> {
    fn leads_back(&self, off: Node, start: Node) -> bool {
        let implying = self.reach[usize::from(start)].if_off | Nodes::of(start.into());
        self.ends.contains(off.into()) & self.reach[usize::from(off)].partners.intersects(implying)
    }

    fn victims(&self, cycle: impl Iterator<Item = Literal>) -> SmallVec<[Node; 8]> {
        let mut seen = [Nodes::EMPTY; 2];
        let mut inside = Nodes::EMPTY;
        for Literal { node, holds } in cycle {
            seen[usize::from(holds)] |= self.reach[usize::from(node)].peers;
            inside |= self.groups[self.graph.cell(node)];
        }
        ((seen[0] & seen[1]) - inside).iter().map(|node| node as Node).collect()
    }
}
