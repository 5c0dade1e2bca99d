//! Which search works on a puzzle, and for how long.
//!
//! A kernel goes first, with a fixed allowance, and nearly every puzzle ends there. What is left
//! is one of three kinds:
//!
//! - It has many solutions, and gets all the batch kernel's lanes.
//! - It hides a small contradiction, which the learner finds at once.
//! - It is simply large, as hard pencil-mark puzzles are, and the lanes are far quicker at that.
//!
//! The last two look alike, so the lanes and the learner race.

use crate::batch::{Batch, Patience};
use crate::learn::{Learner, Verdict};
use crate::single::{Pause, Search};
use crate::{Cells, GUESSES_PER_REPORT, Goal, Kernel, Marks, Meter, Order, Start, Stopped, Tally};

/// With fewer puzzles than this, the single-puzzle kernel is quicker than filling lanes.
const SMALLEST_BATCH: usize = 64;
/// Guesses before the learner takes a first look. An ordered search then leaves the kernel,
/// since a stall there nearly always means a hopeless branch.
const SUSPICIOUS_GUESSES: u32 = 256;
/// Guesses before any search leaves the single-puzzle kernel. The hardest known proper puzzles
/// need a few hundred.
const STALLED_GUESSES: u32 = 1536;
/// Solutions that are found one at a time before all lanes take over the count.
const FEW_SOLUTIONS: u64 = 512;
/// Conflicts that the learner gets before the race.
const HEAD_START: u32 = 48;
/// In the race, the lanes' guesses for each of the learner's conflicts. It then has about a
/// tenth of the time.
const GUESSES_PER_TURN: u64 = 4096;

const IN_COMPANY: Patience = Patience { turns: 1 << 12, renewed: false };
/// An ordered search cannot spread over lanes, so a long one would hold up the whole batch.
const IN_ORDER: Patience = Patience { turns: 64, renewed: false };
const BETWEEN_SOLUTIONS: Patience = Patience { turns: 1 << 19, renewed: true };
const ENDLESS: Patience = Patience { turns: u32::MAX, renewed: false };

impl Kernel {
    /// Searches one puzzle, for as long as `meter` allows.
    pub fn search(self, start: Start<'_>, goal: Goal, meter: Meter<'_>) -> Result<Tally, Stopped> {
        let (mut search, mut tally) = (Search::new(start, goal.order()), Tally::NONE);
        let (mut granted, mut left) = (0, 0);
        while tally.count < goal.limit() {
            match self.run(search.advance(&mut left)) {
                Pause::Exhausted => break,
                Pause::Solution(_) if tally.count == FEW_SOLUTIONS => {
                    return self.count_many(&start.marks(), goal, meter);
                }
                Pause::Solution(solution) => tally.add(solution),
                Pause::OutOfGuesses => {
                    let suspicious = granted == SUSPICIOUS_GUESSES && tally.count == 0;
                    if granted == STALLED_GUESSES || (suspicious && goal == Goal::Smallest) {
                        return self.search_stalled(&start.marks(), goal, meter);
                    }
                    if suspicious && Learner::new(&start.marks(), goal).is_plainly_hopeless() {
                        break;
                    }
                    (granted, left) = (granted + GUESSES_PER_REPORT, GUESSES_PER_REPORT);
                    meter(GUESSES_PER_REPORT.into())?;
                }
            }
        }
        Ok(tally)
    }

    /// Searches many puzzles at once, with a small allowance each. Those left unsettled are for
    /// [`search`](Self::search). If `meter` stops the batch, all that remain are left so.
    pub fn search_batch(self, puzzles: &[Start<'_>], goal: Goal, meter: Meter<'_>) -> Vec<Tally> {
        let is_plain = |start: &Start<'_>| matches!(start, Start::Givens(_));
        if puzzles.iter().all(is_plain) || !puzzles.iter().any(is_plain) {
            return self.search_alike(puzzles, goal, meter);
        }
        let (plain, marked): (Vec<_>, Vec<_>) = puzzles.iter().copied().partition(is_plain);
        let mut kinds =
            [marked, plain].map(|kind| self.search_alike(&kind, goal, meter).into_iter());
        puzzles.iter().filter_map(|start| kinds[usize::from(is_plain(start))].next()).collect()
    }

    fn search_alike(self, puzzles: &[Start<'_>], goal: Goal, meter: Meter<'_>) -> Vec<Tally> {
        if puzzles.len() < SMALLEST_BATCH {
            return vec![Tally { settled: false, ..Tally::NONE }; puzzles.len()];
        }
        let patience = if goal == Goal::Smallest { IN_ORDER } else { IN_COMPANY };
        let mut tallies = vec![Tally::NONE; puzzles.len()];
        self.run(Batch { puzzles, tallies: &mut tallies, goal, patience, meter });
        tallies
    }

    /// Gives one puzzle every lane. The tally is unsettled if its patience runs out.
    fn spread(
        self,
        marks: &Marks,
        goal: Goal,
        patience: Patience,
        meter: Meter<'_>,
    ) -> Result<Tally, Stopped> {
        let (mut tallies, mut outcome) = ([Tally::NONE], Ok(()));
        let meter = &mut |guesses| {
            outcome = meter(guesses);
            outcome
        };
        self.run(Batch {
            puzzles: &[Start::Marks(marks)],
            tallies: &mut tallies,
            goal,
            patience,
            meter,
        });
        outcome.map(|()| tallies[0])
    }

    fn search_stalled(self, marks: &Marks, goal: Goal, meter: Meter<'_>) -> Result<Tally, Stopped> {
        let mut learner = Learner::new(marks, goal);
        match learner.work(HEAD_START) {
            Verdict::Done(tally) => Ok(tally),
            Verdict::ManySolutions => self.count_many(marks, goal, meter),
            Verdict::Undecided if goal == Goal::Smallest => self.descend(*marks, meter),
            Verdict::Undecided => self.race(marks, goal, learner, meter),
        }
    }

    /// Runs the lanes with the learner between their turns, until either is done.
    fn race(
        self,
        marks: &Marks,
        goal: Goal,
        mut learner: Learner,
        meter: Meter<'_>,
    ) -> Result<Tally, Stopped> {
        let (mut verdict, mut owed) = (Verdict::Undecided, 0);
        let searched = self.spread(marks, goal, ENDLESS, &mut |guesses| {
            meter(guesses)?;
            owed += guesses;
            verdict = learner.work((owed / GUESSES_PER_TURN) as u32);
            owed %= GUESSES_PER_TURN;
            if matches!(verdict, Verdict::Undecided) { Ok(()) } else { Err(Stopped) }
        });
        match verdict {
            Verdict::Done(tally) => Ok(tally),
            Verdict::Undecided if searched?.settled => searched,
            _ => self.count_many(marks, goal, meter),
        }
    }

    /// Finds the smallest solution by unordered searches: takes any solution, then asks for one
    /// that is smaller in each cell in turn.
    fn descend(self, mut marks: Marks, meter: Meter<'_>) -> Result<Tally, Stopped> {
        let mut best = self.search(Start::Marks(&marks), Goal::Solve(1), meter)?;
        if best.count == 0 {
            return Ok(best);
        }
        for cell in 0..81 {
            loop {
                let digit = 1 << (best.solution[cell] - 1);
                marks[cell] &= digit - 1;
                let smaller = self.search(Start::Marks(&marks), Goal::Solve(1), meter)?;
                if smaller.count == 0 {
                    marks[cell] = digit;
                    break;
                }
                best = smaller;
            }
        }
        Ok(best)
    }

    /// Counts with every lane. If that stalls in a hopeless branch, splits the puzzle until the
    /// learner can dismiss the branch whole.
    fn count_many(self, marks: &Marks, goal: Goal, meter: Meter<'_>) -> Result<Tally, Stopped> {
        let whole = self.spread(marks, goal, BETWEEN_SOLUTIONS, meter)?;
        if whole.settled {
            return Ok(whole);
        }
        let mut total = Tally::NONE;
        for part in self.split(marks) {
            let part =
                self.search_stalled(&part, Goal::Solve(goal.limit() - total.count), meter)?;
            if part.count > 0 {
                total = Tally { count: total.count + part.count, ..part };
            }
            if total.count == goal.limit() {
                break;
            }
        }
        Ok(total)
    }

    /// The branches of the first guess in a puzzle that needs one.
    fn split(self, marks: &Marks) -> impl Iterator<Item = Marks> {
        let mut search = Search::new(Start::Marks(marks), Order::Any);
        let solved: Option<Cells> = match self.run(search.advance(&mut 1)) {
            Pause::Solution(solution) => Some(solution),
            _ => None,
        };
        let unsolved = std::iter::from_fn(move || {
            let branch = search.next_branch();
            search.skip_branch();
            branch
        });
        solved.map(|solution| Start::Givens(&solution).marks()).into_iter().chain(unsolved)
    }
}

#[cfg(test)]
pub(crate) mod tests {
    //! The later stages, which ordinary puzzles never reach, run directly on such puzzles.

    use ninefold_oracle::{Sampler, legal_marks};

    use super::*;

    pub(crate) fn samples() -> impl Iterator<Item = (Marks, Vec<Cells>)> {
        let mut sampler = Sampler::new(7);
        (0..200).map(move |i| {
            let marks =
                if i % 2 == 0 { sampler.marks() } else { Start::Givens(&sampler.mixed()).marks() };
            (marks, legal_marks(&marks, 40))
        })
    }

    #[test]
    fn the_race_counts_as_the_oracle_does() {
        for (marks, solutions) in samples() {
            for kernel in Kernel::available() {
                let goal = Goal::Solve(40);
                let tally = kernel.race(&marks, goal, Learner::new(&marks, goal), &mut |_| Ok(()));
                assert_eq!(tally.unwrap().count, solutions.len() as u64, "{kernel:?} {marks:?}");
            }
        }
    }

    #[test]
    fn descent_finds_the_smallest_solution() {
        for (marks, solutions) in samples() {
            let tally = Kernel::fastest().descend(marks, &mut |_| Ok(())).unwrap();
            assert_eq!(
                (tally.count > 0).then_some(&tally.solution),
                solutions.first(),
                "{marks:?}"
            );
        }
    }

    #[test]
    fn a_split_keeps_each_solution_once() {
        for (marks, solutions) in samples().filter(|(_, solutions)| solutions.len() < 40) {
            let parts = Kernel::fastest().split(&marks);
            let mut found: Vec<Cells> = parts.flat_map(|part| legal_marks(&part, 40)).collect();
            found.sort();
            assert_eq!(found, solutions, "{marks:?}");
        }
    }
}
