//! Takes a stuck branch further with patterns and inner chains.

use std::collections::BTreeMap;
use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::branch::{Branch, Lemma};
use super::graph::{Graph, Group};
use super::leads::Goal;
use super::{Chainer, Family, patterns};
use crate::Digit;
use crate::budget::{GaveUp, Poll};
use crate::logic::board::Board;
use crate::logic::effect::Effect;
use crate::logic::finding::MORE;
use crate::logic::sets::CandidateSet;

/// What a branch needs to know of an inner chain.
pub(super) struct Digest {
    pub victims: SmallVec<[(u16, Digit); 4]>,
    /// The groups whose size the chain relies on.
    pub groups: SmallVec<[Group; 8]>,
    pub nodes: u32,
    /// Equal for chains of the same statements.
    pub signature: u64,
}

/// The inner chains of one family on one board.
type Memory<const W: usize> = BTreeMap<(Family, CandidateSet<W>), Arc<[Digest]>>;

/// Bytes remembered before the older half is forgotten.
const GENERATION: usize = 16 << 20;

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
    inner: Option<Box<Chainer<W>>>,
    recent: Memory<W>,
    recent_bytes: usize,
    older: Memory<W>,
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
        poll: &mut Poll<'_>,
    ) -> Result<bool, GaveUp> {
        let after = branch.found(false).len();
        for &node in &branch.found(false)[branch.lemmas.last().map_or(0, |lemma| lemma.after)..] {
            board.eliminate(graph.cell(node), graph.digit(node));
        }
        for kind in patterns::kinds() {
            kind(board, &mut |finding, cells, digits| {
                let Effect::Eliminate(gone) = &finding.effect else { return };
                let start = branch.premises.len();
                let nodes = cells.iter().flat_map(|cell| graph.members(cell as Group));
                branch.premises.extend(nodes.filter(|&&node| digits.contains(graph.digit(node))));
                let premises = start..branch.premises.len();
                let mut victims: SmallVec<[_; 16]> =
                    gone.iter().filter_map(|(cell, digit)| graph.find(cell, digit)).collect();
                victims.sort_unstable();
                let lemma = Lemma { premises, after, family: None, nodes: 0, signature: 0 };
                branch.add_lemma(lemma, victims.into_iter());
            });
            if branch.found(false).len() > after {
                return Ok(true);
            }
        }
        for family in inner_families(level) {
            for chain in self.chains(board, family, poll)?.iter() {
                add_chain(branch, graph, board, (family, after), chain);
            }
            if branch.found(false).len() > after {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn chains(
        &mut self,
        board: &Board<'_, W>,
        family: Family,
        poll: &mut Poll<'_>,
    ) -> Result<Arc<[Digest]>, GaveUp> {
        let key = (family, board.all_places().clone());
        if let Some(known) = self.recent.get(&key) {
            return Ok(Arc::clone(known));
        }
        let chains = match self.older.remove(&key) {
            Some(known) => known,
            None => {
                let mut found = Vec::new();
                let inner = self.inner.get_or_insert_default();
                inner.prove(board, family, Goal::All, poll, &mut |proof| {
                    found.push(proof.digest());
                    MORE
                })?;
                found.into()
            }
        };
        self.recent_bytes += size_of_val(&key) + size_of_val(&*chains);
        if self.recent_bytes > GENERATION {
            (self.older, self.recent_bytes) = (std::mem::take(&mut self.recent), 0);
        }
        self.recent.insert(key, Arc::clone(&chains));
        Ok(chains)
    }
}

/// The chain's premises are the nodes that had left its groups.
fn add_chain<const W: usize>(
    branch: &mut Branch,
    graph: &Graph,
    board: &Board<'_, W>,
    (family, after): (Family, usize),
    chain: &Digest,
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
    let Digest { nodes, signature, .. } = *chain;
    let victims = chain.victims.iter().filter_map(|&(cell, digit)| graph.find(cell.into(), digit));
    branch.add_lemma(Lemma { premises, after, family: Some(family), nodes, signature }, victims);
}
