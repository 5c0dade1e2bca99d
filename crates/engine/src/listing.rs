//! Lists solutions one at a time, depth first. Where that stalls, a query shows the way on.

use crate::depth_first::{DepthFirst, Pause, SearchOrder};
use crate::digits::{Digits, Solution, is_within};
use crate::search::{PATIENCE, SHORT_PATIENCE, Search};
use crate::work::{Meter, Stopped};

/// If there are fewer solutions than this, it is quicker to find them all and sort them.
const FEW: usize = 8;

/// The solutions of a [`Search`] that are still to be listed.
pub struct Listing {
    depth_first: DepthFirst,
    order: SearchOrder,
    has_begun: bool,
    /// The solution that the latest query found.
    guide: Option<Solution>,
    /// Once they are all known: the last that was given out, and before it the rest, largest first.
    known: Option<Vec<Solution>>,
}

impl Listing {
    /// Starts on the solutions of `search` within `candidates`.
    pub fn new(search: &Search, candidates: &[Digits], order: SearchOrder) -> Self {
        let root = search.root().unwrap_or_default().iter().chain(std::iter::repeat(&0));
        let candidates: Vec<_> = candidates.iter().zip(root).map(|(a, b)| a & b).collect();
        let depth_first = DepthFirst::new(&search.model, &candidates, order);
        Self { depth_first, order, has_begun: false, guide: None, known: None }
    }

    /// The next solution. `search` must be the one that this began with.
    pub fn advance(
        &mut self,
        search: &mut Search,
        meter: Meter<'_>,
    ) -> Result<Option<&[Digits]>, Stopped> {
        while self.known.is_none() {
            let patience = if self.guide.is_some() { SHORT_PATIENCE } else { PATIENCE };
            match self.depth_first.run(&search.model, patience, meter)? {
                Pause::Solution => {
                    self.has_begun = true;
                    return Ok(Some(self.depth_first.candidates()));
                }
                Pause::Exhausted => return Ok(None),
                Pause::Stalled if self.guide.is_none() && !self.has_begun => {
                    self.seek_all(search, meter)?
                }
                Pause::Stalled => self.leave_dead_ends(search, meter)?,
            }
        }
        let known = self.known.get_or_insert_default();
        known.pop();
        Ok(known.last().map(Vec::as_slice))
    }

    /// Finds all solutions if they are few, and otherwise a guide.
    fn seek_all(&mut self, search: &mut Search, meter: Meter<'_>) -> Result<(), Stopped> {
        let start = self.depth_first.positions().next().unwrap_or_default();
        let mut found = search.find(start, FEW, meter)?;
        found.sort_unstable_by(|a, b| b.cmp(a));
        if found.len() < FEW {
            found.push(Vec::new());
            self.known = Some(found);
        } else {
            self.guide = found.pop();
        }
        Ok(())
    }

    /// Backtracks from the first position on the way here that has no solution, if there is one.
    fn leave_dead_ends(&mut self, search: &mut Search, meter: Meter<'_>) -> Result<(), Stopped> {
        let mut dead_end = None;
        for (depth, position) in self.depth_first.positions().enumerate() {
            if self.guide.as_ref().is_some_and(|guide| is_within(guide, position)) {
                continue;
            }
            search.prefer(self.depth_first.candidates());
            match search.find(position, 1, meter)?.pop() {
                Some(solution) => self.guide = Some(solution),
                None => {
                    dead_end = Some(depth);
                    break;
                }
            }
        }
        match (dead_end, &self.guide) {
            (Some(depth), _) => self.depth_first.abandon(depth),
            (None, Some(guide)) if self.order == SearchOrder::Any => {
                self.depth_first.preferred.clone_from(guide);
            }
            _ => {}
        }
        Ok(())
    }
}
