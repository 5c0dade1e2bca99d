//! Digs one puzzle of any kind: its givens, and the clues that its families drew.

use std::collections::VecDeque;

use crate::criteria::minimal::without_givens;
use crate::generate::families::ClueFamily;
use crate::rules::Rule;
use crate::{GaveUp, Geometry, Puzzle};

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

/// A clue, with the family that drew it.
pub(in crate::generate) struct DrawnClue {
    pub family: &'static dyn ClueFamily,
    pub rule: Rule,
}

/// Tries to blank each of `groups` in turn. A group holds the positions of givens that go together.
pub(in crate::generate) fn remove_givens<'g>(
    mut puzzle: Puzzle,
    groups: impl IntoIterator<Item = &'g [usize]>,
    mut decide: impl FnMut(&Puzzle) -> Result<Decision, GaveUp>,
) -> Result<Puzzle, GaveUp> {
    for group in groups {
        let trial = without_givens(&puzzle, group);
        match decide(&trial)? {
            Decision::Reject => {}
            Decision::Accept => puzzle = trial,
            Decision::Finish => return Ok(trial),
        }
    }
    Ok(puzzle)
}

/// Replaces each of `clues` in turn by the first of its weakenings that `accepts` allows, and later
/// tries to weaken the replacement too. The geometry of `puzzle` must be `base` with `clues`.
pub(in crate::generate) fn weaken_rules(
    mut puzzle: Puzzle,
    base: &Geometry,
    clues: Vec<DrawnClue>,
    mut accepts: impl FnMut(&Puzzle) -> Result<bool, GaveUp>,
) -> Result<Puzzle, GaveUp> {
    let mut untried = VecDeque::from(clues);
    let mut kept: Vec<Rule> = Vec::new();
    'clues: while let Some(DrawnClue { family, rule }) = untried.pop_front() {
        for weaker in family.weakenings(&rule) {
            let others = kept.iter().chain(untried.iter().map(|clue| &clue.rule));
            let geometry = base.with_rules(others.chain(&weaker).cloned());
            let geometry = geometry.expect("a family's clues fit the grid");
            let trial = Puzzle::given_by(&geometry, puzzle.givens());
            if accepts(&trial)? {
                puzzle = trial;
                untried.extend(weaker.into_iter().map(|rule| DrawnClue { family, rule }));
                continue 'clues;
            }
        }
        kept.push(rule);
    }
    Ok(puzzle)
}
