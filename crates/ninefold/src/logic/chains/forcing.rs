//! Forcing chains that compare branches: refutations, and conclusions that every case shares.

use smallvec::{SmallVec, smallvec};

use super::branch::{Branch, Fact, Implications, Why};
use super::family::Family;
use super::graph::{Graph, Group, Literal, Node};
use super::lemmas::{InnerSearch, Lemmas};
use super::length_bounds::fewest_nodes;
use super::outlines::{Outline, Outlines, Rank, Shape};
use super::waves::Widths;
use crate::budget::{GaveUp, Poll};
use crate::logic::board::Board;

/// One line of a proof: an assumption, and the fact that it ends on.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub assumption: Literal,
    pub node: Node,
    pub fact: Fact,
}

/// The branch of every assumption. Each is followed at most once for a board.
#[derive(Default)]
pub(super) struct Branches {
    implications: Implications,
    by_literal: Vec<Branch>,
    followed: Vec<bool>,
    /// Scratch space for comparing branches.
    shared: Vec<(Node, u32)>,
}

impl Branches {
    pub fn of(&self, assumption: Literal) -> &Branch {
        &self.by_literal[assumption.index()]
    }

    /// The lines that make up a proof of this shape.
    pub fn lines(&self, graph: &Graph, shape: &Shape) -> SmallVec<[Line; 9]> {
        let line =
            |assumption, node| Line { assumption, node, fact: self.of(assumption).fact(node) };
        match *shape {
            Shape::Refutation(assumption) => {
                let Some((node, fact)) = self.of(assumption).clash else { return SmallVec::new() };
                let earlier = line(assumption, node);
                let clashing = Line { assumption, node, fact };
                // The line that ends on a true node comes first.
                if fact.holds() {
                    smallvec![clashing, earlier]
                } else {
                    smallvec![earlier, clashing]
                }
            }
            Shape::EitherWay { node, target } => {
                smallvec![
                    line(Literal::on(node), target.node),
                    line(Literal::off(node), target.node)
                ]
            }
            Shape::EveryMember { group, target } => {
                graph.members(group).iter().map(|&it| line(Literal::on(it), target.node)).collect()
            }
            Shape::Cycle { .. } | Shape::Chain { .. } => SmallVec::new(),
        }
    }
}

/// Scratch space for walking back through a branch.
#[derive(Default)]
pub(super) struct AncestorSearch {
    /// A node has been met in the current walk if its stamp is `walk`.
    stamps: Vec<u64>,
    walk: u64,
    met: Vec<Node>,
}

impl AncestorSearch {
    /// The nodes whose facts `line` rests on. It may stop once there are more than `limit`.
    pub fn ancestors(&mut self, graph: &Graph, branch: &Branch, line: Line, limit: u32) -> &[Node] {
        if self.stamps.len() < graph.len() {
            self.stamps.resize(graph.len(), 0);
            self.met.resize(graph.len() + 1, 0);
        }
        self.walk += 1;
        let mut node = line.node;
        let mut fact = line.fact;
        let mut done = 0;
        let mut len = 0;
        loop {
            branch.parents(graph, node, fact, |parent| {
                let stamp = std::mem::replace(&mut self.stamps[usize::from(parent)], self.walk);
                self.met[len] = parent;
                len += usize::from(stamp != self.walk);
            });
            if done == len || len > limit as usize {
                return &self.met[..len];
            }
            node = self.met[done];
            fact = branch.fact(node);
            done += 1;
        }
    }

    /// Counts a proof's nodes: those of each line, plus those of each different inner chain. It may
    /// stop early, with any number above `limit`.
    fn count(&mut self, graph: &Graph, branches: &Branches, lines: &[Line], limit: u32) -> u32 {
        let mut inner = SmallVec::<[u64; 32]>::new();
        // Each line counts as its depth, a lower bound, until it has been walked.
        let mut total: u32 = lines.iter().map(|line| u32::from(line.fact.depth)).sum();
        for &line in lines {
            if total > limit {
                break;
            }
            let branch = branches.of(line.assumption);
            total -= u32::from(line.fact.depth);
            let ancestors = self.ancestors(graph, branch, line, limit - total);
            total += 1 + ancestors.len() as u32;
            if branch.lemmas.is_empty() {
                continue;
            }
            for fact in ancestors.iter().map(|&node| branch.fact(node)).chain([line.fact]) {
                if let Why::Lemma(at) = fact.why()
                    && let lemma = &branch.lemmas[at]
                    && !inner.contains(&lemma.signature)
                {
                    inner.push(lemma.signature);
                    total += lemma.nodes;
                }
            }
        }
        total
    }
}

/// A search for the forcing chains of one family on one board.
pub(super) struct Forcing<'s, 'p, const W: usize> {
    pub board: &'s Board<'s, W>,
    pub graph: &'s Graph,
    pub family: Family,
    pub widths: &'s mut Widths,
    pub branches: &'s mut Branches,
    pub ancestor_search: &'s mut AncestorSearch,
    pub lemmas: &'s mut Lemmas<W>,
    pub find_inner: &'s mut InnerSearch<'s, W>,
    pub outlines: &'s mut Outlines,
    pub poll: &'s mut Poll<'p>,
    /// For each conclusion, the fewest nodes that it has been proved with.
    pub fewest: Vec<u32>,
    /// The tie-break of the proofs that are being offered.
    pub tie_break: u32,
}

impl<'s, const W: usize> Forcing<'s, '_, W> {
    pub fn search(mut self) -> Result<(), GaveUp> {
        let graph = self.graph;
        let literals = 2 * self.graph.len();
        self.branches.implications.load(graph, self.family, self.board.digits_in_focus());
        self.branches.followed.clear();
        self.branches.followed.resize(literals, false);
        if self.branches.by_literal.len() < literals {
            self.branches.by_literal.resize_with(literals, Branch::default);
        }
        self.fewest.resize(literals, u32::MAX);
        match self.family {
            Family::Nishio => self.search_nishio(),
            Family::Multiple => self.search_multiple(),
            _ => self.cells_with_at_least(2).try_for_each(|cell| self.search_dynamic(cell)),
        }
    }

    fn cells_with_at_least(&self, candidates: usize) -> impl Iterator<Item = Group> + use<'s, W> {
        let graph = self.graph;
        let cells = self.board.open().iter().map(|cell| cell as Group);
        cells.filter(move |&cell| graph.members(cell).len() >= candidates)
    }

    /// Tries each candidate both ways.
    fn search_nishio(&mut self) -> Result<(), GaveUp> {
        let graph = self.graph;
        let mut is_harmless = vec![false; 2 * graph.len()];
        for &node in self.cells_with_at_least(2).flat_map(|cell| graph.members(cell)) {
            // A Nishio depends on its own digit alone.
            if !self.board.digits_in_focus().contains(graph.digit(node)) {
                continue;
            }
            for assumption in [Literal::on(node), Literal::off(node)] {
                if is_harmless[assumption.index()] {
                    continue;
                }
                let branch = self.follow(assumption)?;
                if branch.clash.is_some() {
                    self.offer(Shape::Refutation(assumption), assumption.negated());
                } else if branch.is_exhausted() {
                    // Whatever follows from one of these statements is in this branch too.
                    for holds in [false, true] {
                        for &node in branch.found(holds) {
                            is_harmless[Literal { node, holds }.index()] = true;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Tries the members of each cell of three or more, and of each house whose first place is in
    /// such a cell.
    fn search_multiple(&mut self) -> Result<(), GaveUp> {
        let graph = self.graph;
        let mut groups = Vec::new();
        for cell in self.cells_with_at_least(3) {
            for &node in graph.members(cell) {
                groups.extend(houses_led_by(graph, node));
            }
            groups.push(cell);
        }
        let bounds = fewest_nodes(self.board, graph, &mut self.widths.medium, &groups)
            .into_iter()
            .enumerate();
        let mut queue: Vec<_> = bounds.filter_map(|(at, bound)| Some((bound?, at))).collect();
        if self.outlines.keeps_one() {
            // A short proof found early spares the other groups. `tie_break` keeps their order.
            queue.sort_unstable();
        }
        for (bound, at) in queue {
            if bound <= self.outlines.node_limit(self.family.base_tenths()) {
                self.tie_break = at as u32;
                self.try_members(groups[at])?;
            }
        }
        Ok(())
    }

    /// Tries each candidate of `cell` both ways, then each house in which it is its digit's first
    /// place; and last the cell itself.
    fn search_dynamic(&mut self, cell: Group) -> Result<(), GaveUp> {
        let graph = self.graph;
        for &node in graph.members(cell) {
            let cases = [Literal::on(node), Literal::off(node)];
            for assumption in cases {
                if self.follow(assumption)?.clash.is_some() {
                    self.offer(Shape::Refutation(assumption), assumption.negated());
                }
            }
            if graph.members(cell).len() > 2 {
                self.offer_shared(&cases, |target| Shape::EitherWay { node, target });
            }
            for group in houses_led_by(graph, node) {
                self.try_members(group)?;
            }
        }
        self.try_members(cell)
    }

    /// Offers the conclusions that follow whichever member of `group` is true.
    fn try_members(&mut self, group: Group) -> Result<(), GaveUp> {
        let members = self.graph.members(group).iter();
        let cases: SmallVec<[Literal; 9]> = members.map(|&node| Literal::on(node)).collect();
        for &case in &cases {
            self.follow(case)?;
        }
        self.offer_shared(&cases, |target| Shape::EveryMember { group, target });
        Ok(())
    }

    /// The branch of `assumption`, which is worked out unless it already has been.
    fn follow(&mut self, assumption: Literal) -> Result<&Branch, GaveUp> {
        let limit = self.outlines.node_limit(self.family.base_tenths());
        let Branches { implications, by_literal, followed, .. } = &mut *self.branches;
        let branch = &mut by_literal[assumption.index()];
        if !std::mem::replace(&mut followed[assumption.index()], true) {
            (self.poll)()?;
            branch.assume(self.graph, implications, assumption);
            if let Family::Dynamic(level @ 1..) = self.family {
                let mut narrowed = self.board.clone();
                narrowed.set_focus(None);
                while branch.propagate(self.graph, implications, u32::MAX)
                    && self.lemmas.extend(
                        branch,
                        self.graph,
                        &mut narrowed,
                        level,
                        self.find_inner,
                        self.poll,
                    )?
                {}
            } else {
                branch.propagate(self.graph, implications, limit);
            }
        }
        Ok(branch)
    }

    /// Offers what all `cases` show, in the order in which the first found it, true nodes first.
    fn offer_shared(&mut self, cases: &[Literal], shape: impl Fn(Literal) -> Shape) {
        let limit = self.outlines.node_limit(self.family.base_tenths());
        let mut shared = std::mem::take(&mut self.branches.shared);
        for holds in [true, false] {
            // Each shared conclusion, with a lower bound on the nodes of its lines so far.
            let first = self.branches.of(cases[0]);
            shared.clear();
            shared.extend(first.found(holds).iter().map(|&it| (it, first.fact(it).depth.into())));
            for branch in cases[1..].iter().map(|&case| self.branches.of(case)) {
                let mut kept = 0;
                for at in 0..shared.len() {
                    let (node, so_far) = shared[at];
                    let at_least = so_far + u32::from(branch.fact(node).depth);
                    shared[kept] = (node, at_least);
                    kept +=
                        usize::from(branch.shows(Literal { node, holds }) & (at_least <= limit));
                }
                shared.truncate(kept);
            }
            for &(node, at_least) in &shared {
                let target = Literal { node, holds };
                if at_least <= self.fewest[target.index()] {
                    self.offer(shape(target), target);
                }
            }
        }
        self.branches.shared = shared;
    }

    /// Offers a proof, unless it eliminates nothing or a shorter one has the same conclusion.
    fn offer(&mut self, shape: Shape, conclusion: Literal) {
        let base = self.family.base_tenths();
        let limit = self.outlines.node_limit(base).min(self.fewest[conclusion.index()]);
        let lines = self.branches.lines(self.graph, &shape);
        let nodes = self.ancestor_search.count(self.graph, self.branches, &lines, limit);
        if nodes <= limit && self.graph.victims(conclusion).next().is_some() {
            self.fewest[conclusion.index()] = nodes;
            let tier = match shape {
                Shape::EitherWay { .. } => 0,
                Shape::EveryMember { group, .. } if self.graph.is_cell(group) => 1,
                Shape::EveryMember { .. } => 2,
                _ => 3,
            };
            self.outlines.offer(Outline {
                rank: Rank::new(base, nodes, tier),
                tie_break: self.tie_break,
                shape,
            });
        }
    }
}

/// The houses in which `node` is the first of several places for its digit.
fn houses_led_by(graph: &Graph, node: Node) -> impl Iterator<Item = Group> {
    let houses = graph.groups(node)[1..].iter().copied();
    houses.filter(move |&group| matches!(graph.members(group), [first, _, ..] if *first == node))
}
