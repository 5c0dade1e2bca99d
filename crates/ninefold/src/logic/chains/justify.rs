//! Writes a proof out as a [`Step`]'s chains and links.

use super::branch::{Branch, Fact, Lemma, Why};
use super::family::Family;
use super::graph::{Literal, Node};
use super::linear::Tracer;
use super::outlines::{Path, Shape};
use super::patterns;
use super::proof::Proof;
use crate::logic::board::Board;
use crate::logic::effect::Effect;
use crate::logic::finding::{CONTINUE, Finding, STOP, Sink};
use crate::logic::step::{Chain, Inference, Reason, Step};
use crate::sort::StableSort;

/// Reports all the chains of one family on a board.
type InnerFinder<'f, const W: usize> = dyn FnMut(&Board<'_, W>, Family, &mut Sink<'_, W>) + 'f;

/// Fills in `step` from `proof`. Inner chains are found again with `find_inner`.
pub(super) fn justify<const W: usize>(
    proof: &Proof<'_>,
    board: &Board<'_, W>,
    step: &mut Step,
    find_inner: &mut InnerFinder<'_, W>,
) {
    let graph = proof.graph;
    if let Some((start, path)) = proof.path(&mut Tracer::default()) {
        step.chains.push(linear_chain(proof, board, start, &path));
    }
    for line in proof.branches.lines(graph, &proof.outline.shape) {
        let branch = proof.branches.of(line.assumption);
        let written = vec![None; graph.len()];
        let mut writer = Writer { proof, board, branch, written, done: Vec::new(), find_inner };
        writer.write(line.node, line.fact);
        step.chains.push(Chain { inferences: writer.done });
    }
    if let Shape::EveryMember { group, .. } = proof.outline.shape
        && let Reason::House(house) = graph.reason(board, group)
    {
        step.houses.push(house);
    }

    let mut pattern = Vec::new();
    for chain in &step.chains {
        for inference in &chain.inferences {
            pattern.push(inference.candidate);
            if let Some(link) = chain.link_to(inference).filter(|it| !step.links.contains(it)) {
                step.links.push(link);
            }
        }
    }
    step.show_once(pattern);
}

/// The statements of a cycle or a linear chain, each following from the one before.
fn linear_chain<const W: usize>(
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
    find_inner: &'w mut InnerFinder<'w, W>,
}

impl<const W: usize> Writer<'_, W> {
    /// Writes the fact after its premises, and returns where it stands.
    fn write(&mut self, node: Node, fact: Fact) -> usize {
        let graph = self.proof.graph;
        let branch = self.branch;
        let mut premises = Vec::new();
        branch.parents(graph, node, fact, |parent| {
            let known = self.written[usize::from(parent)];
            let at = known.unwrap_or_else(|| self.write(parent, branch.fact(parent)));
            self.written[usize::from(parent)] = Some(at);
            premises.push(at);
        });
        premises.stable_sort();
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
        let cell = graph.cell(victim);
        let digit = graph.digit(victim);
        let mut step = None;
        let mut consider = |finding: &Finding<'_, W>| {
            let rules_out = match &finding.effect {
                Effect::Place(at, placed) => *at == cell && *placed != digit,
                Effect::Eliminate(eliminated) => eliminated[digit].contains(cell),
            };
            if rules_out && step.is_none() {
                step = Some(finding.step(&board));
            }
            if step.is_some() { STOP } else { CONTINUE }
        };
        match lemma.family {
            None => {
                for kind in patterns::kinds() {
                    kind(&board, &mut |finding, _, _| {
                        let _ = consider(finding);
                    });
                }
            }
            Some(family) => (self.find_inner)(&board, family, &mut consider),
        }
        step.expect("the same search finds the same lemma")
    }
}
