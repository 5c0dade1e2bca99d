//! Continues a branch in which nothing more follows directly. A *lemma* is a pattern or an inner
//! chain that eliminates candidates under the branch's assumption.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::branch::{Branch, Lemma};
use super::family::Family;
use super::graph::{Graph, Group};
use super::patterns;
use crate::Digit;
use crate::budget::{GaveUp, Poll};
use crate::logic::bitsets::CandidateSet;
use crate::logic::board::Board;
use crate::logic::effect::Effect;
use crate::sort::StableSort;

/// What a branch needs to know of an inner chain.
pub(super) struct InnerChain {
    pub victims: SmallVec<[(u16, Digit); 4]>,
    /// The groups whose size the chain relies on.
    pub groups: SmallVec<[Group; 8]>,
    pub nodes: u32,
    /// Equal for chains of the same statements.
    pub signature: u64,
}

/// Finds all the chains of one family on a board.
pub(super) type InnerSearch<'s, const W: usize> =
    dyn FnMut(&Board<'_, W>, Family, &mut Poll<'_>) -> Result<Vec<InnerChain>, GaveUp> + 's;

/// The inner chains that have been found, by their family and the board's candidates.
type Cache<const W: usize> =
    HashMap<(Family, CandidateSet<W>), Arc<[InnerChain]>, BuildHasherDefault<DefaultHasher>>;

/// When the recent cache grows past this many bytes, it replaces the older one.
const CACHE_BYTES: usize = 16 << 20;

/// The families that a branch of this level may use, once patterns are exhausted.
fn inner_families(level: u8) -> SmallVec<[Family; 2]> {
    match level {
        ..=1 => smallvec![],
        2 => smallvec![Family::Linear],
        3 => smallvec![Family::Linear, Family::Multiple],
        4 => smallvec![Family::Dynamic(0)],
        _ => smallvec![Family::Dynamic(0), Family::Dynamic(level - 3)],
    }
}

/// Different assumptions, and the same one on successive boards, often lead to the same
/// candidates, so inner searches are remembered.
#[derive(Default)]
pub(super) struct Lemmas<const W: usize> {
    recent: Cache<W>,
    recent_bytes: usize,
    older: Cache<W>,
}

impl<const W: usize> Lemmas<W> {
    /// Adds everything that the simplest kind of lemma yields, and says whether there was any.
    /// `board` is brought up to date with the branch.
    pub fn extend(
        &mut self,
        branch: &mut Branch,
        graph: &Graph,
        board: &mut Board<'_, W>,
        level: u8,
        find_inner: &mut InnerSearch<'_, W>,
        poll: &mut Poll<'_>,
    ) -> Result<bool, GaveUp> {
        let after = branch.found(false).len();
        let already_removed = branch.lemmas.last().map_or(0, |lemma| lemma.after);
        for &node in &branch.found(false)[already_removed..] {
            board.eliminate(graph.cell(node), graph.digit(node));
        }
        for kind in patterns::kinds() {
            kind(board, &mut |finding, cells, digits| {
                let Effect::Eliminate(eliminated) = &finding.effect else { return };
                let start = branch.premises.len();
                let nodes = cells.iter().flat_map(|cell| graph.members(cell as Group));
                branch.premises.extend(nodes.filter(|&&node| digits.contains(graph.digit(node))));
                let premises = start..branch.premises.len();
                let mut victims: SmallVec<[_; 16]> =
                    eliminated.iter().filter_map(|(cell, digit)| graph.find(cell, digit)).collect();
                victims.stable_sort();
                let lemma = Lemma { premises, after, family: None, nodes: 0, signature: 0 };
                branch.add_lemma(lemma, victims.into_iter());
            });
            if branch.found(false).len() > after {
                return Ok(true);
            }
        }
        for family in inner_families(level) {
            for chain in self.chains(board, family, find_inner, poll)?.iter() {
                add_chain(branch, graph, board, family, after, chain);
            }
            if branch.found(false).len() > after {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The inner chains of `family` on `board`, from the cache if they are there.
    fn chains(
        &mut self,
        board: &Board<'_, W>,
        family: Family,
        find_inner: &mut InnerSearch<'_, W>,
        poll: &mut Poll<'_>,
    ) -> Result<Arc<[InnerChain]>, GaveUp> {
        let key = (family, board.all_places().clone());
        if let Some(known) = self.recent.get(&key) {
            return Ok(Arc::clone(known));
        }
        let chains = match self.older.remove(&key) {
            Some(known) => known,
            None => find_inner(board, family, poll)?.into(),
        };
        self.recent_bytes += size_of_val(&key) + size_of_val(&*chains);
        if self.recent_bytes > CACHE_BYTES {
            self.older = std::mem::take(&mut self.recent);
            self.recent_bytes = 0;
        }
        self.recent.insert(key, Arc::clone(&chains));
        Ok(chains)
    }
}

/// Adds an inner chain to `branch` as a lemma. Its premises are the nodes that the branch has
/// removed from the chain's groups.
fn add_chain<const W: usize>(
    branch: &mut Branch,
    graph: &Graph,
    board: &Board<'_, W>,
    family: Family,
    after: usize,
    chain: &InnerChain,
) {
    let start = branch.premises.len();
    let members = chain.groups.iter().flat_map(|&group| graph.members(group));
    let had_left = |&&node: &&_| !board.marks(graph.cell(node)).contains(graph.digit(node));
    branch.premises.extend(members.filter(had_left));
    let premises = start..branch.premises.len();
    #[cfg(test)]
    assert!(
        branch.premises[start..].iter().all(|&node| branch.shows(super::graph::Literal::off(node)))
    );
    let InnerChain { nodes, signature, .. } = *chain;
    let victims = chain.victims.iter().filter_map(|&(cell, digit)| graph.find(cell.into(), digit));
    branch.add_lemma(Lemma { premises, after, family: Some(family), nodes, signature }, victims);
}
