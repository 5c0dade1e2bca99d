//! Walks a ladder from a player's position.

use super::truth::Truth;
use super::walk::Walk;
use super::{Game, Hint, Ladder, Stop};
use crate::logic::finding::MORE;
use crate::logic::layout::{Layouts, with_layout};
use crate::logic::needs::needed_technique;
use crate::logic::players::Players;
use crate::logic::{Step, Technique};
use crate::{Backend, Budget, GaveUp, Outcome, Puzzle, Solver};

/// Gives hints and explanations.
///
/// Techniques that rely on a unique solution are used only if the solver has proved it unique.
///
/// ```
/// use ninefold::explain::{Game, Tutor};
///
/// let (tutor, mut game) = (Tutor::new(), "1......2.3.....4".parse::<Game>()?);
/// while let Ok(step) = tutor.hint(&game).step() {
///     game.apply(step);
/// }
/// assert!(game.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tutor {
    ladder: Ladder,
    solver: Solver,
}

/// A path of steps, and why it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    steps: Vec<Step>,
    stop: Stop,
}

impl Explanation {
    /// The steps in order. [`Game::apply`] replays them.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Why no step follows the last.
    pub fn stop(&self) -> Stop {
        self.stop
    }
}

impl Tutor {
    /// A tutor with the players' ladder and no budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the steps of hints and explanations from `ladder`.
    #[must_use]
    pub fn ladder(self, ladder: Ladder) -> Self {
        Self { ladder, ..self }
    }

    /// Gives up when `budget` runs out. An explanation keeps the steps found by then.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { solver: self.solver.budget(budget), ..self }
    }

    /// Counts solutions with `backend`.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { solver: self.solver.backend(backend), ..self }
    }

    /// The whole path from the player's position. Every proper puzzle has one that ends solved.
    ///
    /// For other puzzles it goes as far as logic does, short of nested forcing chains.
    pub fn explain(&self, game: &Game) -> Explanation {
        let mut steps = Vec::new();
        let stop = self.walk(game, true, &mut |step| {
            steps.push(step);
            true
        });
        Explanation { steps, stop }
    }

    /// A mistake to put right or, if there is none, the next step.
    pub fn hint(&self, game: &Game) -> Hint {
        let mut next = None;
        let stop = self.walk(game, false, &mut |step| next.replace(step).is_some());
        Hint::new(game, next.ok_or(stop))
    }

    /// Every step of one technique in the player's position, whether or not an easier one exists.
    ///
    /// Chains come shortest first, one for each pair of ends; forcing chains, one for each
    /// candidate. The player's entries and marks are taken as they are, right or wrong.
    pub fn find(&self, game: &Game, technique: Technique) -> Result<Vec<Step>, GaveUp> {
        let mut meter = self.solver.budget.meter();
        let outcome = self.solver.solve_within(game.puzzle(), &mut meter)?;
        let (is_unique, mut steps) = (matches!(outcome, Outcome::Unique(_)), Vec::new());
        let found = with_layout!(Layouts::of(game.puzzle().geometry()), |layout| {
            let board = game.board(layout, is_unique);
            Players::default().each(&board, technique, &mut meter.poll(1), &mut |it| {
                let step = it.step(&board);
                if !steps.contains(&step) {
                    steps.push(step);
                }
                MORE
            })
        });
        found.map(|()| steps)
    }

    /// The technique that a puzzle needs: the players' ladder solves it with the rungs up to that
    /// one, and not with those below. This is much quicker than [`explain`](Self::explain).
    ///
    /// There is none if it would be above `limit`, if `limit` is not on the players' ladder, or if
    /// the puzzle does not have exactly one solution. A variant's own techniques are always
    /// allowed.
    ///
    /// ```
    /// use ninefold::explain::Tutor;
    /// use ninefold::logic::Technique;
    ///
    /// let puzzle =
    ///     ".87654321246173985351928746128537694634892157795461832519286473472319568863745219".parse()?;
    /// assert_eq!(Tutor::new().needs(&puzzle, Technique::XWing)?, Some(Technique::FullHouse));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn needs(&self, puzzle: &Puzzle, limit: Technique) -> Result<Option<Technique>, GaveUp> {
        let mut meter = self.solver.budget.meter();
        let outcome = self.solver.solve_within(puzzle, &mut meter)?;
        match outcome {
            Outcome::Unique(_) => needed_technique(puzzle, limit, &mut meter.poll(1)),
            _ => Ok(None),
        }
    }

    /// Hands `take` one step after another, for as long as it asks for more. Without a solution no
    /// step would help a player, so there is none unless the walk `explores` such puzzles.
    fn walk(&self, game: &Game, explores: bool, take: &mut dyn FnMut(Step) -> bool) -> Stop {
        let mut meter = self.solver.budget.meter();
        let truth = match Truth::of(game, &self.solver, &mut meter) {
            Ok(Truth::Mistake(correction)) => return Stop::Mistake(correction),
            Ok(truth) => truth,
            Err(GaveUp) => return Stop::GaveUp,
        };
        with_layout!(Layouts::of(game.puzzle().geometry()), |layout| {
            let mut walk = Walk::new(game, layout, &truth, self.ladder);
            if !explores && matches!(truth, Truth::NoSolution) {
                return Stop::NoSolution(walk.dead_end());
            }
            loop {
                match walk.step(&mut meter.poll(1)).map(&mut *take) {
                    Ok(true) => {}
                    Ok(false) => return Stop::GaveUp,
                    Err(stop) => return stop,
                }
            }
        })
    }
}
