//! Walks a ladder from a player's position.

use super::truth::Truth;
use super::{DeadEnd, Game, Hint, Ladder, Stop};
use crate::budget::Meter;
use crate::logic::board::Board;
use crate::logic::chains::Stopped;
use crate::logic::finding::MORE;
use crate::logic::layout::Layout;
use crate::logic::needs::highest_rung;
use crate::logic::players::{self, Players, RUNGS};
use crate::logic::{Step, Technique};
use crate::rate::{self, Score};
use crate::{Backend, Budget, GaveUp, Outcome, Puzzle, Solver};

/// Gives hints and explanations.
///
/// Techniques that rely on a unique solution are used only if the solver has proved it unique.
#[derive(Clone, Debug, Default)]
pub struct Tutor {
    ladder: Ladder,
    budget: Budget,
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
        Self { solver: self.solver.budget(budget.clone()), budget, ..self }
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
        let mut walk = || -> Result<std::convert::Infallible, Stop> {
            let mut walk = self.start(game)?;
            loop {
                steps.push(walk.step()?);
            }
        };
        let Err(stop) = walk();
        Explanation { steps, stop }
    }

    /// A mistake to put right or, if there is none, the next step.
    pub fn hint(&self, game: &Game) -> Hint {
        let next = self.start(game).and_then(|mut walk| match walk.truth {
            // No step would help the player.
            Truth::NoSolution => Err(Stop::NoSolution(walk.dead_end())),
            _ => walk.step(),
        });
        Hint::new(game, next)
    }

    /// Every step of one technique in the player's position, whether or not an easier one exists.
    ///
    /// Chains come shortest first, one for each pair of ends; forcing chains, one for each
    /// candidate. The player's entries and marks are taken as they are, right or wrong.
    /// It gives up at once on a puzzle that is not [classic](Puzzle::is_classic).
    pub fn find(&self, game: &Game, technique: Technique) -> Result<Vec<Step>, GaveUp> {
        if !game.puzzle().is_classic() {
            return Err(GaveUp);
        }
        let mut meter = self.budget.meter();
        let outcome = self.solver.solve_within(game.puzzle(), &mut meter)?;
        let (board, mut steps) = (game.board(matches!(outcome, Outcome::Unique(_))), Vec::new());
        let found = Players::default().each(&board, technique, &mut poll(&mut meter), &mut |it| {
            let step = it.step(&board);
            if !steps.contains(&step) {
                steps.push(step);
            }
            MORE
        });
        found.map(|()| steps).map_err(|Stopped| GaveUp)
    }

    /// The technique that a puzzle needs: the players' ladder solves it with the rungs up to that
    /// one, and not with those below. This is much quicker than [`explain`](Self::explain).
    ///
    /// There is none if it would be above `limit`, if `limit` is not on the players' ladder, or if
    /// the puzzle does not have exactly one solution. It gives up at once on a puzzle that is not
    /// [classic](Puzzle::is_classic).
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
        if !puzzle.is_classic() {
            return Err(GaveUp);
        }
        let mut meter = self.budget.meter();
        let outcome = self.solver.solve_within(puzzle, &mut meter)?;
        match outcome {
            Outcome::Unique(_) => Self::proper_needs(puzzle, limit, &mut meter),
            _ => Ok(None),
        }
    }

    /// [`needs`](Self::needs) for a puzzle that the caller knows to have exactly one solution.
    pub(crate) fn proper_needs(
        puzzle: &Puzzle,
        limit: Technique,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Technique>, GaveUp> {
        let Some(limit) = players::rung_of(limit) else { return Ok(None) };
        let board = Board::new(Layout::classic(), puzzle, true);
        let rung = highest_rung(board, limit, &mut poll(meter));
        Ok(rung.map_err(|Stopped| GaveUp)?.map(|rung| RUNGS[rung]))
    }

    fn start<'t>(&'t self, game: &'t Game) -> Result<Walk<'t>, Stop> {
        if !game.puzzle().is_classic() {
            return Err(Stop::NotClassic);
        }
        let mut meter = self.budget.meter();
        let truth = Truth::of(game, &self.solver, &mut meter).map_err(|GaveUp| Stop::GaveUp)?;
        if let Truth::Mistake(correction) = truth {
            return Err(Stop::Mistake(correction));
        }
        let climber = match self.ladder {
            Ladder::Players => Climber::Players(Players::default()),
            Ladder::Se => Climber::Se(Box::default()),
        };
        let board = game.board(matches!(truth, Truth::Unique));
        Ok(Walk { puzzle: game.puzzle(), board, truth, climber, meter })
    }
}

fn poll<'m>(meter: &'m mut Meter<'_>) -> impl FnMut() -> Result<(), Stopped> + 'm {
    || meter.spend(1).map_err(|GaveUp| Stopped)
}

enum Climber {
    Players(Players<2>),
    Se(Box<rate::ladder::Ladder<2>>),
}

struct Walk<'t> {
    puzzle: &'t Puzzle,
    board: Board<'static, 2>,
    truth: Truth,
    climber: Climber,
    meter: Meter<'t>,
}

impl Walk<'_> {
    /// Finds the next step and takes it.
    fn step(&mut self) -> Result<Step, Stop> {
        let stuck = self.check()?;
        // On the open boards of broken puzzles, nested chains can take hours to find nothing.
        let nested = matches!(self.truth, Truth::Unique);
        let (board, poll) = (&self.board, &mut poll(&mut self.meter));
        let next = poll().and_then(|()| match &mut self.climber {
            Climber::Players(players) => {
                let rungs = &RUNGS[..RUNGS.len() - usize::from(!nested)];
                players.next(board, rungs, poll, |found| found.step(board))
            }
            Climber::Se(ladder) => {
                let next = match nested {
                    true => ladder.next_step(board, poll),
                    false => ladder.next_step_up_to(board, Score::from_tenths(90), poll),
                };
                Ok(next?.map(|(step, _)| step))
            }
        });
        let step = next.map_err(|Stopped| Stop::GaveUp)?.ok_or(stuck)?;
        self.board.take(&step);
        Ok(step)
    }

    /// Stops where there is nothing left to find. Otherwise returns what finding nothing would mean.
    fn check(&self) -> Result<Stop, Stop> {
        let board = &self.board;
        match &self.truth {
            Truth::NoSolution => match self.dead_end() {
                None => Ok(Stop::NoSolution(None)),
                dead_end => Err(Stop::NoSolution(dead_end)),
            },
            _ if board.is_solved() => Err(Stop::Solved),
            Truth::Several(possible) => {
                let is_free =
                    |cell| board.marks(cell) == possible[cell] && possible[cell].len() > 1;
                if board.open().iter().all(is_free) {
                    Err(Stop::NotUnique)
                } else {
                    Ok(Stop::NotUnique)
                }
            }
            Truth::Unique | Truth::Mistake(_) => Ok(Stop::GaveUp),
        }
    }

    fn dead_end(&self) -> Option<DeadEnd> {
        let clash = self.puzzle.clashes().first().copied().map(DeadEnd::Clash);
        clash.or_else(|| DeadEnd::on(&self.board))
    }
}
