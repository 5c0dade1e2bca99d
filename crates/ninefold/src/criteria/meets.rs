//! Tests puzzles against [`Criteria`].

use super::{Criteria, Decision, Undecided, minimal};
use crate::parallel::map_each_slow;
use crate::rate::Minutes;
use crate::{Puzzle, Solver};

impl Solver {
    /// Whether `puzzle` meets all of `criteria`. The budget is for each search on its own.
    pub fn meets(&self, puzzle: &Puzzle, criteria: &Criteria) -> Result<bool, Undecided> {
        self.meets_batch([puzzle], criteria)[0]
    }

    /// [`meets`](Self::meets) for each puzzle. The cheaper conditions are tested first, and a
    /// puzzle that fails one is spared the rest.
    pub fn meets_batch<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
        criteria: &Criteria,
    ) -> Vec<Result<bool, Undecided>> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let has_clues = |puzzle: &&Puzzle| Ok(criteria.clues.contains(&puzzle.clue_count()));
        let mut decisions: Vec<Decision> = puzzles.iter().map(has_clues).collect();
        let asks_difficulty = criteria.asks_difficulty();
        if criteria.unique || criteria.minimal || criteria.minutes.is_some() || asks_difficulty {
            test_survivors(&puzzles, &mut decisions, |survivors| {
                let counts = self.count_batch(survivors.iter().copied(), 2);
                counts.into_iter().map(|count| Ok(count?.get() == 1)).collect()
            });
        }
        if let Some(tenths) = &criteria.minutes {
            test_survivors(&puzzles, &mut decisions, |survivors| {
                map_each_slow(self.threads, survivors, |puzzle| {
                    let minutes = Minutes::of(puzzle, self, &mut self.budget.meter())?;
                    Ok(tenths.contains(&minutes.ok_or(Undecided::NoMinutes)?.tenths().into()))
                })
            });
        }
        if criteria.minimal {
            test_survivors(&puzzles, &mut decisions, |survivors| {
                minimal::need_every_clue(self, survivors)
            });
        }
        if asks_difficulty {
            test_survivors(&puzzles, &mut decisions, |survivors| {
                map_each_slow(self.threads, survivors, |puzzle| {
                    criteria.difficulty_fits(puzzle, &self.budget)
                })
            });
        }
        decisions
    }
}

/// Runs `test` on the puzzles that have passed so far, and stores its results in `decisions`.
fn test_survivors(
    puzzles: &[&Puzzle],
    decisions: &mut [Decision],
    test: impl FnOnce(&[&Puzzle]) -> Vec<Decision>,
) {
    let passed = puzzles.iter().zip(decisions).filter(|(_, decision)| **decision == Ok(true));
    let (survivors, decisions): (Vec<&Puzzle>, Vec<&mut Decision>) = passed.unzip();
    for (decision, next) in decisions.into_iter().zip(test(&survivors)) {
        *decision = next;
    }
}
