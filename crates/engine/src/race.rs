//! Runs the lanes against clause learning, since it cannot be foreseen which will finish first.
//!
//! Lanes are far quicker where there is nothing to do but try many digits. Learning wins where the
//! same contradiction lies under many guesses.

use std::num::NonZeroUsize;

use crate::digits::Solution;
use crate::lanes::{Lanes, ParallelLanes, Progress};
use crate::work::{Meter, Stopped};

/// The units of work that the lanes get before the rival starts, and after each solution.
const HEAD_START: i64 = 1000;

pub(crate) enum Winner<T> {
    /// How many solutions the lanes found, which may be more than the limit, and some of them.
    Lanes(u64, Vec<Solution>),
    /// What the rival returned.
    Rival(T),
}

/// What the lanes are to do.
pub(crate) struct Goal {
    pub limit: u64,
    /// How many of the solutions to keep.
    pub kept: usize,
    /// The most threads that they may use; `None` means one a core.
    pub threads: Option<NonZeroUsize>,
}

/// How the two share the time. Each race gives its winner more in the next.
pub(crate) struct Share {
    /// The units of work that the lanes get for every 16 of the rival.
    sixteenths: u64,
}

impl Share {
    pub fn new() -> Self {
        Self { sixteenths: 96 }
    }
}

/// Runs `rival`, and gives the lanes their share whenever it reports to its meter.
pub(crate) fn race<T>(
    lanes: &mut Lanes,
    goal: Goal,
    share: &mut Share,
    meter: Meter<'_>,
    rival: impl FnOnce(Meter<'_>) -> Result<T, Stopped>,
) -> Result<Winner<T>, Stopped> {
    let mut parallel = ParallelLanes::new(lanes, goal.limit, goal.kept, goal.threads);
    let mut lanes_have_won = false;
    // The work that is due to the lanes, in sixteenths.
    let mut due = 16 * HEAD_START;
    let mut lanes_turn = |rival_work: u64| {
        meter(rival_work)?;
        due += (rival_work * share.sixteenths) as i64;
        while due > 0 {
            let (found, mut done) = (parallel.found(), 0);
            let progress = parallel.run((due / 16).max(1) as u64, &mut |work| {
                done += work;
                meter(work)
            })?;
            if progress == Progress::Done {
                lanes_have_won = true;
                return Err(Stopped);
            }
            due -= 16 * done.max(1) as i64;
            // While solutions keep coming, the lanes are not lost, and go on.
            if parallel.found() > found {
                due = due.max(16 * HEAD_START);
            }
        }
        Ok(())
    };
    let outcome = lanes_turn(0).and_then(|()| rival(&mut lanes_turn));
    let sixteenths = if lanes_have_won { share.sixteenths * 2 } else { share.sixteenths / 2 };
    share.sixteenths = sixteenths.clamp(4, 128);
    if !lanes_have_won {
        return outcome.map(Winner::Rival);
    }
    Ok(Winner::Lanes(parallel.found(), parallel.into_solutions()))
}
