//! Tests whether any single clue can go.

use super::{Finding, Undecided};
use crate::{Cell, Puzzle, Solver};

/// The fewest searches in a round, if there are as many: enough to fill the batch kernel's lanes.
const SEARCHES: usize = 256;

/// A puzzle in which no spare clue has been found yet.
struct Trial {
    /// Its place in the batch.
    at: usize,
    puzzle: Puzzle,
    untried: Vec<Cell>,
}

impl Trial {
    fn new(at: usize, puzzle: &Puzzle) -> Result<Self, Undecided> {
        let puzzle = puzzle.givens_alone().ok_or(Undecided::PencilMarks)?;
        let cells = puzzle.geometry().cells().iter().copied();
        let untried = cells.filter(|&cell| puzzle.given(cell).is_some()).collect();
        Ok(Self { at, puzzle, untried })
    }
}

fn blanked(puzzle: &Puzzle, cell: Cell) -> Puzzle {
    puzzle.with_marks(cell, puzzle.geometry().digits())
}

/// For each of `puzzles`, which have one solution, whether it has several without any one clue.
///
/// Each round tries a clue or a few of every puzzle, so the first spare one ends a puzzle's trial.
pub(super) fn need_every_clue(solver: &Solver, puzzles: &[&Puzzle]) -> Vec<Finding> {
    let (mut findings, mut trials) = (Vec::with_capacity(puzzles.len()), Vec::new());
    for (at, puzzle) in puzzles.iter().enumerate() {
        findings.push(Trial::new(at, puzzle).map(|trial| trials.push(trial)).map(|()| true));
    }
    while !trials.is_empty() {
        let (each, mut owners, mut lessened) = (SEARCHES.div_ceil(trials.len()), vec![], vec![]);
        for Trial { at, puzzle, untried } in &mut trials {
            for cell in untried.drain(untried.len().saturating_sub(each)..) {
                owners.push(*at);
                lessened.push(blanked(puzzle, cell));
            }
        }
        for (at, count) in owners.into_iter().zip(solver.count_batch(&lessened, 2)) {
            findings[at] = match count {
                Ok(count) if count.get() == 1 => Ok(false),
                Err(gave_up) if findings[at] == Ok(true) => Err(gave_up.into()),
                _ => findings[at],
            };
        }
        trials.retain(|trial| findings[trial.at] == Ok(true) && !trial.untried.is_empty());
    }
    findings
}
