//! Seeks all of a puzzle's solutions, so that later queries need no search.

use std::sync::Arc;

use ninefold_vector::Simd;

use crate::digits::Digits;
use crate::known::Known;
use crate::lanes::{Lanes, Progress, Quota};
use crate::model::Model;
use crate::work::{Meter, Stopped};

/// A sweep ends if it finds more solutions than this. Queries are then mostly easy.
const MOST_SWEPT: u64 = 50_000;

/// Lists all of a puzzle's solutions, a little at a time between queries.
///
/// A tight puzzle's queries are each hard, and hundreds of them take far longer than one search of
/// the whole tree.
pub(crate) struct Sweep {
    /// It is `None` once the solutions have proved too many.
    lanes: Option<Lanes>,
    found: Known,
}

impl Sweep {
    pub fn new(model: &Arc<Model>, simd: Simd, root: &[Digits]) -> Self {
        let lanes = Lanes::suit(model).then(|| Lanes::new(Arc::clone(model), simd, root));
        Self { lanes, found: Known::default() }
    }

    /// Does some more `work`. Returns every solution once it has them all.
    pub fn advance(&mut self, work: u64, meter: Meter<'_>) -> Result<Option<Known>, Stopped> {
        let Some(lanes) = &mut self.lanes else { return Ok(None) };
        let progress = lanes.run(Quota { limit: MOST_SWEPT, kept: usize::MAX, work }, meter)?;
        lanes.take_solutions().iter().for_each(|solution| self.found.add(solution));
        if progress == Progress::Paused {
            return Ok(None);
        }
        let has_all = lanes.found() < MOST_SWEPT;
        self.lanes = None;
        Ok(Some(std::mem::take(&mut self.found)).filter(|_| has_all))
    }
}
