//! A search that is kept between queries, and the choice of who works on each.

use std::num::NonZeroUsize;
use std::sync::Arc;

use ninefold_vector::Simd;

use crate::depth_first::{DepthFirst, Pause, SearchOrder};
use crate::digits::{Digits, Solution};
use crate::known::Known;
use crate::lanes::Lanes;
use crate::learn::Learner;
use crate::model::Model;
use crate::race::{Goal, Share, Winner, race};
use crate::sweep::Sweep;
use crate::work::{Meter, Stopped};

/// After this many conflicts without a solution, the depth-first search has stalled.
pub(crate) const PATIENCE: u64 = 100;
/// The same where another search is quick to take over: the lanes, or a learner that has been set up.
pub(crate) const SHORT_PATIENCE: u64 = 20;

/// The sweep gets this many units of work for each that goes to a hard query.
const SWEEP_SHARE: u64 = 2;

/// Answers any number of queries about one puzzle. What it learns from one serves the next.
///
/// A query gives candidates for each cell, and asks about the puzzle's solutions within those.
pub struct Search {
    pub(crate) model: Arc<Model>,
    pub(crate) simd: Simd,
    pub(crate) threads: Option<NonZeroUsize>,
    /// The puzzle's candidates after propagation, unless that met a conflict.
    root: Option<Vec<Digits>>,
    depth_first: DepthFirst,
    /// These two are made when a query first stalls.
    lanes: Option<Box<Lanes>>,
    learner: Option<Box<Learner>>,
    share: Share,
    has_answered: bool,
    known: Known,
    /// Whether `known` has every solution.
    knows_all: bool,
    sweep: Option<Box<Sweep>>,
    /// The work of the hard queries since the sweep last had its turn.
    sweep_due: u64,
}

impl Search {
    /// A search of the puzzle that has these candidates in each cell.
    pub fn new(model: Arc<Model>, simd: Simd, candidates: &[Digits]) -> Self {
        let depth_first = DepthFirst::new(&model, candidates, SearchOrder::Any);
        let root = depth_first.is_alive().then(|| depth_first.candidates().to_vec());
        Self {
            share: Share::new(),
            threads: Some(NonZeroUsize::MIN),
            model,
            simd,
            root,
            depth_first,
            lanes: None,
            learner: None,
            has_answered: false,
            known: Known::default(),
            knows_all: false,
            sweep: None,
            sweep_due: 0,
        }
    }

    /// Lets long queries use this many threads; `None` means one a core. The others' work is not metered.
    #[must_use]
    pub fn threads(self, threads: Option<NonZeroUsize>) -> Self {
        Self { threads, ..self }
    }

    /// The candidates that propagation leaves, or `None` if it shows that there is no solution.
    pub fn root(&self) -> Option<&[Digits]> {
        self.root.as_deref()
    }

    /// Asks later queries to try these digits of each cell first.
    pub fn prefer(&mut self, digits: &[Digits]) {
        digits.clone_into(&mut self.depth_first.preferred);
    }

    /// Up to `limit` different solutions within `candidates`. The limit should be small.
    pub fn find(
        &mut self,
        candidates: &[Digits],
        limit: usize,
        meter: Meter<'_>,
    ) -> Result<Vec<Solution>, Stopped> {
        let Some(root) = &mut self.root else { return Ok(Vec::new()) };
        let known = self.known.find(root, candidates, limit);
        if known.len() == limit || self.knows_all {
            return Ok(known);
        }
        if self.sweep_due > 0 {
            let sweep =
                self.sweep.get_or_insert_with(|| Sweep::new(&self.model, self.simd, root).into());
            if let Some(all) = sweep.advance(std::mem::take(&mut self.sweep_due), meter)? {
                all.narrow(root);
                (self.known, self.knows_all) = (all, true);
                return Ok(self.known.find(root, candidates, limit));
            }
        }
        let found = self.search(candidates, limit, meter)?;
        // Most searches get one query, and need remember nothing.
        if std::mem::replace(&mut self.has_answered, true) {
            found.iter().filter(|it| !known.contains(it)).for_each(|it| self.known.remember(it));
        }
        Ok(found)
    }

    /// Searches depth first, until that stalls.
    fn search(
        &mut self,
        candidates: &[Digits],
        limit: usize,
        meter: Meter<'_>,
    ) -> Result<Vec<Solution>, Stopped> {
        let Self { model, root: Some(root), depth_first, .. } = self else { return Ok(Vec::new()) };
        let has_successor = Lanes::suit(model) || self.learner.is_some();
        let mut patience = if has_successor { SHORT_PATIENCE } else { PATIENCE };
        let mut found = Vec::new();
        depth_first.restart(model, root, candidates);
        while found.len() < limit {
            match depth_first.run(model, patience, meter)? {
                Pause::Solution => found.push(depth_first.candidates().to_vec()),
                Pause::Exhausted => break,
                Pause::Stalled if Lanes::suit(model) || Learner::can_encode(model) => {
                    let start: Vec<_> = root.iter().zip(candidates).map(|(a, b)| a & b).collect();
                    let mut work = 0;
                    let found = self.find_harder(&start, limit, found, &mut |units| {
                        work += units;
                        meter(units)
                    });
                    self.sweep_due += SWEEP_SHARE * work;
                    return found;
                }
                Pause::Stalled => {
                    patience = patience.saturating_mul(4);
                    // The first guesses were made before the weights meant anything.
                    if found.is_empty() {
                        depth_first.restart(model, root, candidates);
                    }
                }
            }
        }
        Ok(found)
    }

    /// Goes on with a query that has stalled after some solutions were `found`.
    fn find_harder(
        &mut self,
        candidates: &[Digits],
        limit: usize,
        mut found: Vec<Solution>,
        meter: Meter<'_>,
    ) -> Result<Vec<Solution>, Stopped> {
        let Self { model, root: Some(root), learner, .. } = self else { return Ok(found) };
        // The lanes have the threads, if they are in the race.
        let threads = if Lanes::suit(model) { Some(NonZeroUsize::MIN) } else { self.threads };
        let learn = |meter: Meter<'_>| {
            // Without a learner, all the time goes to the lanes.
            while !Learner::can_encode(model) {
                meter(1000)?;
            }
            let learner = match learner {
                Some(learner) => learner,
                // It reports this work before doing it, so that the lanes may make it needless.
                none => {
                    meter(Learner::work_to_start(model))?;
                    none.insert(Learner::new(model, root, threads).into())
                }
            };
            learner.find(candidates, limit, &mut found, meter).map(|()| found)
        };
        if !Lanes::suit(model) {
            return learn(meter);
        }
        let lanes = match &mut self.lanes {
            Some(lanes) => {
                lanes.reset(candidates);
                lanes
            }
            none => none.insert(Lanes::new(Arc::clone(model), self.simd, candidates).into()),
        };
        let goal = Goal { limit: limit as u64, kept: limit, threads: self.threads };
        let (Winner::Lanes(_, found) | Winner::Rival(found)) =
            race(lanes, goal, &mut self.share, meter, learn)?;
        Ok(found)
    }
}
