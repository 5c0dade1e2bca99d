//! Cycles and forcing chains, as the standard rating scale defines them.
//!
//! Every candidate is a node, and every cell, and every digit of a house, is a group of which
//! exactly one node is true. A true node makes its rivals false; a false one makes its group's
//! last node true. Linear chains are measured all at once (`waves`) and traced on demand
//! (`linear`). The other families follow each assumption (`branch`), perhaps with help
//! (`lemmas`), and compare the results (`forcing`). `docs/rating.md` states the rules.

mod branch;
mod forcing;
mod graph;
mod justify;
mod leads;
mod lemmas;
mod linear;
mod patterns;
mod proof;
mod waves;

use self::forcing::{Branches, Forcing, Walker};
use self::graph::Graph;
pub(crate) use self::leads::Goal;
use self::leads::Leads;
use self::lemmas::Lemmas;
use self::linear::Tracer;
use self::proof::Proof;
use super::board::Board;
use super::finding::{Extent, Finding, Flow, Sink};
use crate::budget::{GaveUp, Poll};

/// Branches take 16 bytes for each pair of nodes, which here is 270 MB. Only a nearly empty grid
/// larger than 16x16 has more, and it goes without forcing chains until it has fewer.
const MOST_FORCING_NODES: usize = 4096;

/// The kinds of chain that are searched together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Family {
    /// Cycles, and single chains from an assumption to its negation.
    Linear,
    /// Dynamic refutations on one digit.
    Nishio,
    /// A single chain from each member of a cell or a house.
    Multiple,
    /// Chains that build on their own eliminations. Level 1 adds simple patterns, and higher
    /// levels add ever stronger inner chains.
    Dynamic(u8),
}

impl Family {
    /// The rating of the family's shortest chains, in tenths.
    pub const fn base_tenths(self) -> u8 {
        match self {
            Self::Linear => 65,
            Self::Nishio => 75,
            Self::Multiple => 80,
            Self::Dynamic(level) => 85 + 5 * level,
        }
    }
}

/// Finds chains. Keep one for a whole solve: it holds scratch space, and remembers inner chains.
/// All its boards must have the same layout.
#[derive(Default)]
pub(crate) struct Chainer<const W: usize> {
    graph: Graph,
    tracer: Tracer,
    branches: Branches,
    walker: Walker,
    lemmas: Lemmas<W>,
}

impl<const W: usize> Chainer<W> {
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
                extent: Extent::Chain { tenths: proof.lead.rank.tenths },
                justify: &|step| justify::justify(proof, board, step),
            })
        })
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
        let Self { graph, tracer, branches, walker, lemmas } = self;
        graph.load(board);
        let mut found = Leads::new(goal);
        let (leads, fewest) = (&mut found, Vec::new());
        match family {
            Family::Linear => waves::search(graph, tracer, leads, poll)?,
            _ if graph.len() > MOST_FORCING_NODES => {}
            _ => Forcing { board, graph, family, branches, walker, lemmas, leads, poll, fewest }
                .search()?,
        }
        let mut ruled_out = vec![false; graph.len()];
        for lead in &found.into_sorted() {
            let mut proof = Proof { graph, branches, family, lead, tracer, walker };
            let mut is_news = false;
            for victim in proof.victims() {
                is_news |= !std::mem::replace(&mut ruled_out[usize::from(victim)], true);
            }
            if is_news && visit(&mut proof).is_break() {
                break;
            }
        }
        Ok(())
    }
}
