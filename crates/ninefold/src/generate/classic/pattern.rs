//! Builds attempts whose clues stand on the cells of a pattern.
//!
//! Few grids have one solution on a sparse pattern, so a near miss is varied by changing its clues'
//! digits, towards fewer solutions. The solution is then no longer a grid that belongs to the
//! puzzle's number. To keep puzzles different, each number has its own arrangement of the digits,
//! and its puzzle is relabelled to have that as the first row of its solution.

use super::attempt::{Attempt, Draft, Start};
use super::search::{AttemptRange, PuzzleSearch};
use crate::generate::bitboard::{PEERS, each_cell};
use crate::generate::fault::Fault;
use crate::random::{Random, arrangement, factorial};
use crate::{Count, Digit, DigitSet, GaveUp, Puzzle, Solver};

/// How many puzzles a request with a pattern has.
pub(super) const LENGTH: u64 = factorial(9) as u64;

/// Until a search has a full pool, it discards drafts with this many solutions. The number doubles
/// with each restart, up to [`MOST_DOUBLINGS`] times.
const TOO_MANY_SOLUTIONS: u64 = 256;
const MOST_DOUBLINGS: u64 = 10;
/// The most clues that change when a near miss is varied.
const MOST_CHANGED: usize = 3;

pub(super) struct PatternBuilder<'a> {
    cells: &'a [usize],
    solver: &'a Solver,
    /// Decides which first row belongs to which puzzle number.
    first_row_key: Random,
}

impl<'a> PatternBuilder<'a> {
    pub fn new(cells: &'a [usize], solver: &'a Solver, first_row_key: Random) -> Self {
        Self { cells, solver, first_row_key }
    }

    /// Every attempt of every range, in order. `starts` has the start of each.
    pub fn build(
        &self,
        ranges: &[AttemptRange<'_>],
        starts: Vec<Start>,
    ) -> Result<Vec<Attempt>, GaveUp> {
        let mut attempts = Vec::with_capacity(starts.len());
        let mut starts = starts.into_iter();
        for range in ranges {
            let own_starts = starts.by_ref().take(range.count());
            let drafts: Vec<Draft> = own_starts.map(|start| self.draft(start)).collect();
            let puzzles: Vec<Puzzle> = drafts.iter().map(|it| Puzzle::classic(it.givens)).collect();
            let counts = self.solver.count_batch(&puzzles, solution_limit(range.search));
            for ((draft, puzzle), count) in drafts.into_iter().zip(&puzzles).zip(counts) {
                attempts.push(match count? {
                    Count::Exactly(1) => self.relabelled(puzzle, range.search.number)?,
                    Count::Exactly(solutions @ 2..) => Attempt::Ambiguous(draft, solutions),
                    _ => Attempt::Discarded,
                });
            }
        }
        Ok(attempts)
    }

    /// The pattern's cells of a full grid, or a near miss with other digits in a few cells.
    fn draft(&self, Start { mut draft, fault, mut random }: Start) -> Draft {
        if fault.is_none() {
            draft.givens = [0; 81];
            for &cell in self.cells {
                draft.givens[cell] = draft.grid[cell];
            }
            return draft;
        }
        let drawn: [usize; MOST_CHANGED] =
            std::array::from_fn(|_| self.cells[random.below(self.cells.len() as u32) as usize]);
        let changed = &drawn[..1 + random.below(MOST_CHANGED as u32) as usize];
        let old = draft.givens;
        for &cell in changed {
            draft.givens[cell] = 0;
        }
        for &cell in changed {
            draft.givens[cell] = other_digit(&draft.givens, cell, old[cell], &mut random);
        }
        draft
    }

    /// `puzzle`, which has one solution, relabelled to have the first row that belongs to `number`.
    fn relabelled(&self, puzzle: &Puzzle, number: u64) -> Result<Attempt, GaveUp> {
        let Some(solution) = self.solver.solve_any(puzzle)? else { return Ok(Attempt::Discarded) };
        // Shuffling needs the number in two parts, and 9! is 6! times 7 × 8 × 9.
        let [low, high] = self.first_row_key.shuffled(number, [factorial(6), 7 * 8 * 9]);
        let first_row = arrangement::<9>(high * factorial(6) + low);
        let mut labels = [0; 10];
        for (&digit, label) in solution.digits().iter().zip(first_row) {
            labels[usize::from(digit)] = label + 1;
        }
        let relabel = |digits: &[u8]| std::array::from_fn(|cell| labels[usize::from(digits[cell])]);
        let draft = Draft { givens: relabel(puzzle.givens()), grid: relabel(solution.digits()) };
        Ok(Attempt::Unique(draft))
    }
}

/// The number of solutions at which counting can stop, because `search` would not keep the draft.
fn solution_limit(search: &PuzzleSearch) -> u64 {
    match search.worst_parent() {
        None => TOO_MANY_SOLUTIONS << search.restarts.min(MOST_DOUBLINGS),
        Some(Fault::Solutions(worst)) => worst + 1,
        Some(_) => 2,
    }
}

/// A random digit for `cell` that is not `old` and that no peer has. If there is none, it is `old`.
fn other_digit(givens: &[u8; 81], cell: usize, old: u8, random: &mut Random) -> u8 {
    let peers = each_cell(PEERS[cell] | 1 << cell);
    let taken: DigitSet =
        peers.map(|peer| givens[peer]).chain([old]).filter_map(Digit::new).collect();
    let free = DigitSet::from_bits(0x1FF) - taken;
    let choice = random.below(free.len() as u32) as usize;
    free.iter().nth(choice).map_or(old, Digit::get)
}
