//! Shares one long query among threads.
//!
//! Each thread has a copy of the learner, which sets out in another direction. At its restarts it
//! passes its best new clauses to the others. The first to finish ends the rest.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::literal::Literal;
use super::{Answer, Learner, add_clause};
use crate::digits::Digits;
use crate::work::{Meter, Stopped};

/// A copy may take 100 MB on the largest grid, and more copies mostly repeat each other's work.
const MOST_THREADS: usize = 8;
/// Clauses up to this LBD are worth their cost to the other threads.
pub(super) const MOST_SHARED_LBD: u32 = 10;

/// A learned clause and its LBD.
pub(super) type Learned = (Vec<Literal>, u32);

struct Portfolio<'a> {
    candidates: &'a [Digits],
    /// For each thread, the clauses that it has yet to take.
    inboxes: Vec<Mutex<Vec<Learned>>>,
    is_over: AtomicBool,
}

/// Answers the query on up to `threads` threads. Only the caller's reports to `meter`.
pub(super) fn solve(
    learner: &mut Learner,
    candidates: &[Digits],
    threads: usize,
    meter: Meter<'_>,
) -> Result<Answer, Stopped> {
    let inboxes = (0..threads.min(MOST_THREADS)).map(|_| Mutex::default()).collect();
    let portfolio = &Portfolio { candidates, inboxes, is_over: AtomicBool::new(false) };
    thread::scope(|scope| {
        let mut helpers = Vec::new();
        for index in 1..portfolio.inboxes.len() {
            let mut copy = learner.diverted(index);
            let help = move || {
                let answer = portfolio.work(&mut copy, index, &mut |_| Ok(()));
                answer.ok().map(|answer| (copy, answer))
            };
            // If no thread can be started, those that are running do the work.
            helpers.extend(thread::Builder::new().spawn_scoped(scope, help));
        }
        let mut is_stopped = false;
        let own = portfolio
            .work(learner, 0, &mut |units| meter(units).inspect_err(|_| is_stopped = true));
        if own.is_ok() || is_stopped {
            return own;
        }
        let mut ends = helpers.into_iter().map(|it| it.join().expect("a search thread panicked"));
        // The winner's state is kept, since its next solution may lie near.
        let (winner, answer) = ends.find_map(|end| end).expect("only an answer ends the others");
        *learner = winner;
        Ok(answer)
    })
}

impl Portfolio<'_> {
    fn work(
        &self,
        learner: &mut Learner,
        index: usize,
        meter: Meter<'_>,
    ) -> Result<Answer, Stopped> {
        let meter = &mut |units| match self.is_over.load(Ordering::Relaxed) {
            true => Err(Stopped),
            false => meter(units),
        };
        let outcome = loop {
            learner.to_share = Some(Vec::new());
            match learner.solve_until(self.candidates, learner.conflicts + 1, meter).transpose() {
                Some(outcome) => break outcome,
                None => self.exchange(learner, index),
            }
        };
        learner.to_share = None;
        self.is_over.store(true, Ordering::Relaxed);
        outcome
    }

    fn exchange(&self, learner: &mut Learner, index: usize) {
        let inbox = |at: usize| self.inboxes[at].lock().unwrap_or_else(PoisonError::into_inner);
        let own = learner.to_share.take().unwrap_or_default();
        for other in (0..self.inboxes.len()).filter(|&other| other != index) {
            inbox(other).extend_from_slice(&own);
        }
        learner.backtrack(0);
        let received = std::mem::take(&mut *inbox(index));
        for (clause, lbd) in received {
            learner.is_refuted |=
                !add_clause(&clause, lbd, &mut learner.trail, &mut learner.clauses);
        }
    }
}

impl Learner {
    /// A copy that decides and restarts differently for each `index`.
    fn diverted(&self, index: usize) -> Self {
        let mut copy = self.clone();
        copy.backtrack(0);
        copy.restarts += 9 * index as u64;
        for variable in (index..copy.candidates.variables).step_by(MOST_THREADS) {
            copy.phases[variable] = true;
            copy.activity.bump(variable);
        }
        copy
    }
}
