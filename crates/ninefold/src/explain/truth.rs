//! What the solver finds out about a game: how many solutions it has, and whether the player has
//! made a mistake. This decides which techniques apply and when a path ends. It is the reason for
//! one kind of step only: brute force copies a digit from the solution.

use super::{Correction, Game};
use crate::budget::Meter;
use crate::logic::Candidate;
use crate::{DigitSet, GaveUp, Grid, Outcome, Solver};

/// What the solver has found out.
pub(super) enum Truth {
    Unique(Grid),
    /// For each cell, the digits that it holds in some solution that agrees with the player.
    Several(Vec<DigitSet>),
    NoSolution,
    Mistake(Correction),
}

impl Truth {
    /// Applies the player's entries and marks one by one. The first that leaves no solution is the
    /// mistake.
    pub fn of(game: &Game, solver: &Solver, meter: &mut Meter<'_>) -> Result<Self, GaveUp> {
        let mut position = game.puzzle().clone();
        let outcome = solver.solve_within(&position, meter)?;
        let Some(mut solution) = outcome.solution().cloned() else { return Ok(Self::NoSolution) };
        for (at, digits) in game.choices() {
            let cell = position.geometry().cells()[at];
            position = position.with_marks(cell, digits & position.marks(cell));
            let Some(right) = solution.get(cell).filter(|&it| !digits.contains(it)) else {
                continue;
            };
            solution = match (solver.solve_within(&position, meter)?.solution(), game.entry(cell)) {
                (Some(other), _) => other.clone(),
                (None, Some(entry)) => {
                    return Ok(Self::Mistake(Correction::Erase(Candidate::new(cell, entry))));
                }
                (None, None) => {
                    return Ok(Self::Mistake(Correction::Restore(Candidate::new(cell, right))));
                }
            };
        }
        match outcome {
            Outcome::Unique(solution) => Ok(Self::Unique(solution)),
            _ => solver.possible_within(&position, meter).map(Self::Several),
        }
    }
}
