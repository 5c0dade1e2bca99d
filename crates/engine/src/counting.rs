//! Counts solutions: a few with one query, and more by racing the lanes against a listing.

use std::sync::Arc;

use crate::depth_first::SearchOrder;
use crate::digits::{Digits, Solution};
use crate::lanes::Lanes;
use crate::listing::Listing;
use crate::race::{Goal, Share, Winner, race};
use crate::search::Search;
use crate::work::{Meter, Stopped};

/// Each solution that the learner finds leaves a clause behind, so it counts only this far.
const MOST_LEARNER_SOLUTIONS: u64 = 16;

impl Search {
    /// The number of the puzzle's solutions, up to `limit`, and one of them.
    pub fn count(
        &mut self,
        limit: u64,
        meter: Meter<'_>,
    ) -> Result<(u64, Option<Solution>), Stopped> {
        let Some(root) = self.root().map(Vec::from) else { return Ok((0, None)) };
        let few = limit.min(MOST_LEARNER_SOLUTIONS);
        let found = self.find(&root, few as usize, meter)?;
        let count = match found.len() as u64 {
            count if count < few || count == limit => count,
            _ => self.count_many(&root, limit, meter)?,
        };
        Ok((count, found.into_iter().next()))
    }

    fn count_many(
        &mut self,
        root: &[Digits],
        limit: u64,
        meter: Meter<'_>,
    ) -> Result<u64, Stopped> {
        let lanes =
            Lanes::suit(&self.model).then(|| Lanes::new(Arc::clone(&self.model), self.simd, root));
        let goal = Goal { limit, kept: 0, threads: self.threads };
        let mut list = |meter: Meter<'_>| {
            let mut listing = Listing::new(self, root, SearchOrder::Any);
            let mut count = 0;
            while count < limit && listing.advance(self, meter)?.is_some() {
                count += 1;
            }
            Ok(count)
        };
        let Some(mut lanes) = lanes else { return list(meter) };
        let (Winner::Lanes(count, _) | Winner::Rival(count)) =
            race(&mut lanes, goal, &mut Share::new(), meter, list)?;
        Ok(count.min(limit))
    }
}
