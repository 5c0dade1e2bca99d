//! Writes a proof out as a [`Step`]'s chains and links.

use super::branch::{Branch, Fact, Lemma, Why};
use super::graph::{Literal, Node};
use super::leads::{Goal, Path, Shape};
use super::linear::Tracer;
use super::proof::Proof;
use super::{Chainer, patterns};
use crate::logic::board::Board;
use crate::logic::effect::Effect;
use crate::logic::finding::{ENOUGH, Finding, MORE};
use crate::logic::step::{Chain, Inference, Link, Reason, Step};

pub(super) fn justify<const W: usize>(proof: &Proof<'_>, board: &Board<'_, W>, step: &mut Step) {
    let graph = proof.graph;
    if let Some((start, path)) = proof.path(&mut Tracer::default()) {
        step.chains.push(along(proof, board, start, &path));
    }
    let mut inner = Chainer::default();
    for line in proof.branches.lines(graph, &proof.lead.shape) {
        let branch = proof.branches.of(line.assumption);
        let written = vec![None; graph.len()];
        let mut writer =
            Writer { proof, board, branch, written, done: Vec::new(), inner: &mut inner };
        writer.write(line.node, line.fact);
        step.chains.push(Chain { inferences: writer.done });
    }
    if let Shape::EveryMember { group, .. } = proof.lead.shape
        && let Reason::House(house) = graph.reason(board, group)
    {
        step.houses.push(house);
    }

    let mut pattern = Vec::new();
    for chain in &step.chains {
        for inference in &chain.inferences {
            pattern.push(inference.candidate);
            if matches!(inference.reason, Reason::Cell | Reason::House(_)) {
                let premises = inference.premises.iter().map(|&at| chain.inferences[at].candidate);
                let (from, to) = (premises.collect(), vec![inference.candidate]);
                let link = Link { from, to, strong: inference.holds };
                if !step.links.contains(&link) {
                    step.links.push(link);
                }
            }
        }
    }
    step.show_once(pattern);
}

fn along<const W: usize>(
    proof: &Proof<'_>,
    board: &Board<'_, W>,
    start: Literal,
    path: &Path,
) -> Chain {
    let infer = |literal: Literal, premises, reason| {
        let candidate = proof.graph.name(board, literal.node);
        Inference { candidate, holds: literal.holds, premises, reason }
    };
    let mut inferences = vec![infer(start, Vec::new(), Reason::Assumption)];
    for (at, &(literal, group)) in path.iter().enumerate() {
        inferences.push(infer(literal, vec![at], proof.graph.reason(board, group)));
    }
    Chain { inferences }
}

/// Writes out the part of a branch that one line rests on.
struct Writer<'w, const W: usize> {
    proof: &'w Proof<'w>,
    board: &'w Board<'w, W>,
    branch: &'w Branch,
    /// Where in `done` each node's fact stands.
    written: Vec<Option<usize>>,
    done: Vec<Inference>,
    inner: &'w mut Chainer<W>,
}

impl<const W: usize> Writer<'_, W> {
    /// Writes the fact after its premises, and returns where it stands.
    fn write(&mut self, node: Node, fact: Fact) -> usize {
        let (graph, branch) = (self.proof.graph, self.branch);
        let mut premises = Vec::new();
        branch.parents(graph, node, fact, |parent| {
            let known = self.written[usize::from(parent)];
            let at = known.unwrap_or_else(|| self.write(parent, branch.fact(parent)));
            self.written[usize::from(parent)] = Some(at);
            premises.push(at);
        });
        premises.sort_unstable();
        premises.dedup();
        let reason = match fact.why() {
            Why::Assumed => Reason::Assumption,
            Why::LastOf(group) => graph.reason(self.board, group),
            Why::Rival(rival) => {
                let mut shared =
                    graph.groups(rival).iter().filter(|it| graph.groups(node).contains(it));
                graph.reason(self.board, *shared.next().expect("rivals share a group"))
            }
            Why::Lemma(at) => Reason::Step(Box::new(self.find_again(&branch.lemmas[at], node))),
        };
        let candidate = graph.name(self.board, node);
        self.done.push(Inference { candidate, holds: fact.holds(), premises, reason });
        self.done.len() - 1
    }

    /// Searches keep no lemma's justification, so this repeats the search that found it.
    fn find_again(&mut self, lemma: &Lemma, victim: Node) -> Step {
        let graph = self.proof.graph;
        let mut board = self.board.clone();
        for &node in &self.branch.found(false)[..lemma.after] {
            board.eliminate(graph.cell(node), graph.digit(node));
        }
        let (cell, digit) = (graph.cell(victim), graph.digit(victim));
        let mut step = None;
        let mut consider = |finding: &Finding<'_, W>| {
            let rules_out = match &finding.effect {
                Effect::Place(at, placed) => *at == cell && *placed != digit,
                Effect::Eliminate(gone) => gone[digit].contains(cell),
            };
            if rules_out && step.is_none() {
                step = Some(finding.step(&board));
            }
            if step.is_some() { ENOUGH } else { MORE }
        };
        match lemma.family {
            None => patterns::kinds().iter().for_each(|kind| {
                kind(&board, &mut |finding, _, _| _ = consider(finding));
            }),
            Some(family) => {
                let _ = self.inner.find(&board, family, Goal::All, &mut || Ok(()), &mut consider);
            }
        }
        step.expect("the same search finds the same lemma")
    }
}
