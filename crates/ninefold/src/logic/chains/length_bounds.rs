//! Bounds the length of cell and region forcing chains, so that few groups need to be followed.

use super::graph::{Graph, Group};
use super::outlines::Links;
use super::waves::{Nodes, Waves};
use crate::logic::board::Board;

/// For each of `groups`, a number of nodes that no static proof from all its members goes below;
/// none if there is no such proof. The bounds are all 0 if the board does not fit in `waves`.
///
/// A line that makes a node true over `n` strong links has `2 * n + 1` nodes. It makes the node's
/// rivals false over the same links, so it is enough to look at the nodes that are made false.
pub(super) fn fewest_nodes<const W: usize, const S: usize>(
    board: &Board<'_, W>,
    graph: &Graph,
    waves: &mut Waves<S>,
    groups: &[Group],
) -> Vec<Option<u32>> {
    let len = graph.len();
    if len == 0 || len > 64 * S {
        return vec![Some(0); groups.len()];
    }
    waves.load(board);
    waves.connect(Links::Both);
    waves.include_every_node();
    // `if_on` as it is over no strong link, then over at most one, and so on.
    let mut history = Vec::with_capacity(12 * len);
    history.extend_from_slice(&waves.if_on);
    let mut grew = true;
    while grew {
        grew = waves.advance();
        history.extend_from_slice(&waves.if_on);
    }

    let line = |member: usize, target: usize| {
        let mut by_links = history[member..].iter().step_by(len);
        2 * by_links.position(|made_false| made_false.contains(target)).unwrap_or(0) as u32 + 1
    };
    let bound = |&group: &Group| {
        let members = graph.members(group).iter().map(|&member| usize::from(member));
        let shared =
            members.clone().fold(Nodes::before(len), |all, member| all & waves.if_on[member]);
        shared.iter().map(|target| members.clone().map(|member| line(member, target)).sum()).min()
    };
    groups.iter().map(bound).collect()
}
