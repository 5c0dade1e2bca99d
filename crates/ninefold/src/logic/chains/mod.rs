//! Cycles and forcing chains, as the standard rating scale defines them.
//!
//! Every candidate is a node, and every cell, and every digit of a house, is a group of which
//! exactly one node is true. A true node makes its rivals false; a false one makes its group's
//! last node true. Linear chains are measured all at once (`waves`, `measure`) and traced on demand
//! (`cycles`, `linear`). The other families follow each assumption that can matter (`branch`,
//! `length_bounds`), perhaps with help (`lemmas`), and compare the results (`forcing`).
//! `docs/rating.md` states the rules.

mod branch;
mod cycles;
mod family;
mod forcing;
mod graph;
mod justify;
mod lemmas;
mod length_bounds;
mod linear;
mod measure;
mod outlines;
mod patterns;
mod proof;
mod waves;

pub(crate) use self::family::Family;
use self::forcing::{AncestorSearch, Branches, Forcing};
use self::graph::Graph;
use self::lemmas::Lemmas;
use self::linear::Tracer;
pub(crate) use self::outlines::Goal;
use self::outlines::Outlines;
use self::proof::Proof;
use self::waves::Widths;
use super::bitsets::CandidateSet;
use super::board::Board;
use super::finding::{CONTINUE, Extent, Finding, Flow, Sink};
use crate::budget::{GaveUp, Poll};

/// Forcing chains are not sought on a board with more candidates than this, since they take 16
/// bytes for each pair of candidates (270 MB at the limit). Only a nearly empty grid larger than
/// 16x16 has so many.
const MOST_FORCING_NODES: usize = 4096;

/// Finds chains. Keep one for a whole solve: it holds scratch space, and remembers inner chains.
/// All its boards must have the same layout.
#[derive(Default)]
pub(crate) struct ChainFinder<const W: usize> {
    graph: Graph,
    /// The candidates that `graph` was loaded from. Several families are often sought on one board.
    loaded: Option<CandidateSet<W>>,
    widths: Widths,
    tracer: Tracer,
    branches: Branches,
    ancestor_search: AncestorSearch,
    lemmas: Lemmas<W>,
    /// Finds the inner chains of nested chains. Made when first needed.
    inner: Option<Box<Self>>,
}

impl<const W: usize> ChainFinder<W> {
    /// Reports chains of `family` as a finder does. Each finding's extent has its rating.
    pub fn find(
        &mut self,
        board: &Board<'_, W>,
        family: Family,
        goal: Goal,
        poll: &mut Poll<'_>,
        sink: &mut Sink<'_, W>,
    ) -> Result<(), GaveUp> {
        self.prove(board, family, goal, poll, &mut |proof| {
            sink(&Finding {
                technique: proof.technique(),
                effect: proof.effect(),
                extent: Extent::Chain { tenths: proof.outline.rank.tenths },
                justify: &|step| {
                    let mut inner = Self::default();
                    justify::justify(proof, board, step, &mut |board, family, sink| {
                        // This search has no budget, so it cannot give up.
                        let _ = inner.find(board, family, Goal::All, &mut || Ok(()), sink);
                    });
                },
            })
        })
    }

    /// Carries out the linear forcing chains that are rated at most `ceiling` tenths, all at once,
    /// and says whether there were any. It leaves out cycles, and from 7.0 on it rates an X-chain
    /// as a mixed one. The board must have a solution.
    pub fn sweep(&mut self, board: &mut Board<'_, W>, ceiling: u8) -> bool {
        measure::sweep(board, &mut self.widths, ceiling)
    }

    /// Visits proofs, easiest first, leaving out those that rule out nothing new.
    fn prove(
        &mut self,
        board: &Board<'_, W>,
        family: Family,
        goal: Goal,
        poll: &mut Poll<'_>,
        visit: &mut dyn FnMut(&mut Proof<'_>) -> Flow,
    ) -> Result<(), GaveUp> {
        let Self { graph, loaded, widths, tracer, branches, ancestor_search, lemmas, inner } = self;
        if loaded.as_ref() != Some(board.all_places()) {
            graph.load(board);
            *loaded = Some(board.all_places().clone());
        }
        let mut found = Outlines::new(goal);
        if family == Family::Linear {
            measure::search(board, graph, widths, tracer, &mut found, poll)?;
        } else if graph.len() <= MOST_FORCING_NODES {
            let find_inner = &mut |board: &Board<'_, W>, family: Family, poll: &mut Poll<'_>| {
                let mut chains = Vec::new();
                inner.get_or_insert_default().prove(
                    board,
                    family,
                    Goal::All,
                    poll,
                    &mut |proof| {
                        chains.push(proof.inner_chain());
                        CONTINUE
                    },
                )?;
                Ok(chains)
            };
            let forcing = Forcing {
                board,
                graph,
                family,
                widths,
                branches,
                ancestor_search,
                lemmas,
                find_inner,
                outlines: &mut found,
                poll,
                fewest: Vec::new(),
                tie_break: 0,
            };
            forcing.search()?;
        }
        let mut ruled_out = vec![false; graph.len()];
        for outline in &found.into_sorted() {
            let mut proof = Proof { graph, branches, family, outline, tracer, ancestor_search };
            let mut rules_out_more = false;
            for victim in proof.victims() {
                rules_out_more |= !std::mem::replace(&mut ruled_out[usize::from(victim)], true);
            }
            if rules_out_more && visit(&mut proof).is_break() {
                break;
            }
        }
        Ok(())
    }
}
