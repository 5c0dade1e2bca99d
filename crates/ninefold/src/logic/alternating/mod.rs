//! Alternating inference chains, and their special cases: X-Chains, XY-Chains and Remote Pairs.
//!
//! A chain starts and ends with a strong link, so one of its two ends is true, and whatever
//! excludes both is false. If the ends also exclude each other the chain is a loop, and the same
//! holds for the two sides of each of its weak links.

mod continuous;
mod graph;
mod matrix;
mod through_sets;

pub(crate) use self::continuous::{grouped_loops, loops};
use self::graph::{Graph, Node, Path, Style};
pub(crate) use self::through_sets::{als_aics, als_chains};
use super::bitsets::{CandidateSet, CellSet};
use super::board::Board;
use super::effect::Effect;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::step::Step;
use super::technique::Technique;

pub(crate) fn remote_pairs<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    search(board, Style::SamePair, sink)
}

pub(crate) fn x_chains<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    search(board, Style::OneDigit, sink)
}

pub(crate) fn xy_chains<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    search(board, Style::Bivalue, sink)
}

pub(crate) fn aics<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    search(board, Style::Mixed, sink)
}

/// A chain that turns out to need no group is reported as a plain AIC.
pub(crate) fn grouped_aics<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    search(board, Style::Grouped, sink)
}

fn search<const W: usize>(board: &Board<'_, W>, style: Style, sink: &mut Sink<'_, W>) -> Flow {
    let mut graph = Graph::new(board, style);
    if !graph.connect() {
        return CONTINUE;
    }
    each_chain(&graph, |strong_links, start, end| {
        // Two cells with the same pair are a naked pair.
        if style == Style::SamePair && strong_links < 4 {
            return CONTINUE;
        }
        report_chain(board, style, &graph.path(start, end), sink)
    })
}

/// Visits the number of strong links, and the two ends, of each chain that changes the board.
///
/// It searches breadth first from every node at once, one strong link a round, so that the shortest
/// chains come first. Each pair of ends is visited once.
fn each_chain<const W: usize>(
    graph: &Graph<'_, W>,
    mut visit: impl FnMut(usize, usize, usize) -> Flow,
) -> Flow {
    // Row `start` holds what is true if that node is false: all so far, and the last round's.
    let mut reached = graph.strong.clone();
    let mut newest = graph.strong.clone();
    for strong_links in 2.. {
        let mut has_advanced = false;
        for start in 0..graph.nodes.len() {
            if !newest.advance(start, &graph.onward, &mut reached) {
                continue;
            }
            has_advanced = true;
            for end in newest.row(start).filter(|&end| end >= start) {
                if graph.has_victims(start, end) {
                    visit(strong_links, start, end)?;
                }
            }
        }
        if !has_advanced {
            break;
        }
    }
    CONTINUE
}

fn report_chain<const W: usize>(
    board: &Board<'_, W>,
    style: Style,
    path: &Path<W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let technique = match style {
        Style::SamePair => Technique::RemotePairs,
        Style::OneDigit => Technique::XChain,
        Style::Bivalue => Technique::XyChain,
        _ if path.iter().any(|node| node.cell.is_none()) => Technique::GroupedAic,
        _ => Technique::Aic,
    };
    let effect = if style == Style::SamePair {
        let ends = path[0].cells | path[path.len() - 1].cells;
        board.elimination(board.layout().common_peers(ends), board.marks_in(path[0].cells))
    } else {
        Some(effect_of_chain(board, path))
    };
    let is_loop = style != Style::SamePair && is_loop(path);
    report(sink, technique, effect, &|step| show_chain(board, path, is_loop, step))
}

fn is_loop<const W: usize>(path: &Path<W>) -> bool {
    path[0].excludes(&path[path.len() - 1])
}

fn effect_of_chain<const W: usize>(board: &Board<'_, W>, path: &Path<W>) -> Effect<W> {
    let first = &path[0];
    let last = &path[path.len() - 1];
    if let Some(cell) = first.cell
        && first == last
    {
        return Effect::Place(cell, first.digit);
    }
    let mut eliminated = CandidateSet::EMPTY;
    add_victims(board, first, last, &mut eliminated);
    if is_loop(path) {
        for weak in path[1..].chunks_exact(2) {
            add_victims(board, &weak[0], &weak[1], &mut eliminated);
        }
    }
    Effect::Eliminate(eliminated)
}

fn show_chain<const W: usize>(
    board: &Board<'_, W>,
    path: &Path<W>,
    is_loop: bool,
    step: &mut Step,
) {
    let nodes = path.iter().chain(is_loop.then_some(&path[0]));
    let nodes = nodes.map(|node| board.candidates(node.cells, node.digit.into()));
    step.alternate(&nodes.collect::<Vec<_>>());
}

/// Adds the candidates that exclude both `one` and `other`.
fn add_victims<const W: usize>(
    board: &Board<'_, W>,
    one: &Node<W>,
    other: &Node<W>,
    eliminated: &mut CandidateSet<W>,
) {
    if one.digit == other.digit {
        eliminated[one.digit] |= one.sees & other.sees;
        return;
    }
    for (node, partner) in [(one, other), (other, one)] {
        let Some(cell) = node.cell else { continue };
        eliminated[partner.digit] |= partner.sees & node.cells;
        if partner.cell == node.cell {
            let rest = board.marks(cell) - node.digit.into() - partner.digit.into();
            eliminated.add(CellSet::of(cell), rest);
        }
    }
}
