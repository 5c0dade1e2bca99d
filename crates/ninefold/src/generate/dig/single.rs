//! Digs the givens of one puzzle of any kind.

use crate::{GaveUp, Puzzle};

/// What to do with a trial, which is the puzzle so far with one clue less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::generate) enum Decision {
    /// Put the clue back.
    Reject,
    /// Go on from the trial.
    Accept,
    /// The trial is the result.
    Finish,
}

/// Tries to blank each of `groups` in turn. A group holds the positions of givens that go together.
pub(in crate::generate) fn remove_givens<'g>(
    mut puzzle: Puzzle,
    groups: impl IntoIterator<Item = &'g [usize]>,
    mut decide: impl FnMut(&Puzzle) -> Result<Decision, GaveUp>,
) -> Result<Puzzle, GaveUp> {
    for group in groups {
        let trial = puzzle.without_givens(group);
        match decide(&trial)? {
            Decision::Reject => {}
            Decision::Accept => puzzle = trial,
            Decision::Finish => return Ok(trial),
        }
    }
    Ok(puzzle)
}
