//! Runs the hunts for a range of numbers side by side, so that their attempts share the lanes.

use std::ops::Range;

use super::attempts::{Attempt, Request, Workshop};
use super::hunt::{Draft, Hunt};
use super::judge::Judge;
use super::order::Order;
use crate::budget::Meter;
use crate::rate::Level;
use crate::{Budget, GaveUp};

/// Attempts that are made at once: enough to keep the batch kernel's lanes full.
pub(super) const AT_ONCE: u64 = 4096;
/// About how many of the solver's guesses an attempt is worth.
const WORK_PER_ATTEMPT: u64 = 32;

/// How many of `count` numbers go into each run, so that `threads` threads get equally many runs.
///
/// A run's last searches leave most lanes empty, so runs are as few as can be. Rare orders get
/// more, since one of their puzzles can keep a thread long after the others have finished.
pub(super) fn run_length(order: &Order, count: u64, threads: u64) -> u64 {
    let is_rare = order.technique.is_some()
        || order.pattern.is_some()
        || Level::of(*order.scores.start()) > Level::Hard;
    let fewest = count.div_ceil(2 * AT_ONCE).div_ceil(threads);
    let runs_each = if threads == 1 { 1 } else { fewest.max(if is_rare { 4 } else { 1 }) };
    count.div_ceil(threads).div_ceil(runs_each).max(1)
}

pub(super) fn run(
    workshop: &Workshop<'_>,
    budget: &Budget,
    numbers: Range<u64>,
) -> Vec<Result<Draft, GaveUp>> {
    let judge = Judge::new(workshop.order, workshop.solver);
    let mut results = vec![Err(GaveUp); numbers.clone().count()];
    let mut waiting = numbers.clone().map(|number| (Hunt::new(number), budget.meter()));
    let mut hunts: Vec<(Hunt, Meter<'_>)> = Vec::new();
    while !budget.is_stopped() {
        // Earlier numbers are served first, so that a run which is stopped has some to show.
        let wanted: u64 = hunts.iter().map(|(hunt, _)| hunt.appetite()).sum();
        hunts.extend(waiting.by_ref().take(AT_ONCE.saturating_sub(wanted) as usize));
        let mut room = AT_ONCE;
        let requests = hunts.iter().map(|(hunt, _)| {
            let share = hunt.appetite().min(room);
            room -= share;
            (hunt, hunt.judged..hunt.judged + share)
        });
        let requests: Vec<Request<'_>> = requests.collect();
        let shares: Vec<usize> = requests.iter().map(|(_, all)| all.clone().count()).collect();
        let Some(attempts) = workshop.make(&requests).ok().filter(|made| !made.is_empty()) else {
            break;
        };
        let (mut attempts, mut shares) = (attempts.as_slice(), shares.into_iter());
        hunts.retain_mut(|(hunt, meter)| {
            let own = shares.next().and_then(|share| attempts.split_off(..share));
            let ended = weigh(&judge, hunt, own.unwrap_or_default(), meter).transpose();
            ended.map(|result| results[(hunt.number - numbers.start) as usize] = result).is_none()
        });
    }
    results
}

/// Judges `attempts` in order, up to the first that meets the order.
fn weigh(
    judge: &Judge<'_>,
    hunt: &mut Hunt,
    attempts: &[Attempt],
    meter: &mut Meter<'_>,
) -> Result<Option<Draft>, GaveUp> {
    for attempt in attempts {
        let failed = match attempt {
            Attempt::Useless => None,
            Attempt::Proper(draft) | Attempt::Loose(_, draft) if hunt.knows(draft) => None,
            Attempt::Loose(fault, draft) => Some((*fault, draft)),
            Attempt::Proper(draft) => match judge.fault(&draft.givens, meter)? {
                Some(fault) => Some((fault, draft)),
                None => return Ok(Some(draft.clone())),
            },
        };
        hunt.record(failed);
    }
    if !attempts.is_empty() {
        meter.spend(WORK_PER_ATTEMPT * attempts.len() as u64)?;
    }
    Ok(None)
}
