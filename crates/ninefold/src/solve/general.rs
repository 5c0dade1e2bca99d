//! Runs searches of other sizes and rules in the general engine.

use std::cell::RefCell;
use std::sync::Arc;

use ninefold_engine::{Model, Search, SearchOrder, Stopped, Strength};

use crate::budget::Meter;
use crate::{GaveUp, Geometry, Grid, Puzzle};

/// Checking, minimizing and generating search one geometry over and over, so each thread keeps
/// the model that it compiled last.
fn model(geometry: &Geometry) -> Arc<Model> {
    thread_local!(static LAST: RefCell<Option<(Geometry, Arc<Model>)>> = const { RefCell::new(None) });
    LAST.with_borrow_mut(|last| {
        if let Some((known, model)) = last
            && known == geometry
        {
            return Arc::clone(model);
        }
        let model = Arc::new(geometry.compile(Strength::Best));
        *last = Some((geometry.clone(), Arc::clone(&model)));
        model
    })
}

fn charge(meter: &mut Meter<'_>) -> impl FnMut(u64) -> Result<(), Stopped> {
    |guesses| meter.spend(guesses).map_err(|GaveUp| Stopped)
}

/// One puzzle's search in the engine.
pub(super) struct General {
    geometry: Geometry,
    search: Search,
}

impl General {
    pub fn new(puzzle: &Puzzle, smallest_first: bool) -> Self {
        let candidates: Vec<u32> = puzzle.all_marks().iter().map(|marks| marks.bits()).collect();
        let order = if smallest_first { SearchOrder::Smallest } else { SearchOrder::Any };
        let geometry = puzzle.geometry().clone();
        Self { search: Search::new(model(&geometry), &candidates, order), geometry }
    }

    /// The number of solutions up to `limit`, and the first.
    pub fn count(self, limit: u64, meter: &mut Meter<'_>) -> Result<(u64, Option<Grid>), GaveUp> {
        let (count, first) =
            self.search.count(limit, &mut charge(meter)).map_err(|Stopped| GaveUp)?;
        Ok((count, (count > 0).then(|| Grid::new(&self.geometry, first))))
    }

    pub fn advance(&mut self, meter: &mut Meter<'_>) -> Result<Option<Grid>, GaveUp> {
        let digits = self.search.advance(&mut charge(meter)).map_err(|Stopped| GaveUp)?;
        Ok(digits.map(|digits| Grid::new(&self.geometry, digits)))
    }
}
