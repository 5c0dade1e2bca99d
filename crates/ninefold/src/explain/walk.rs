//! Takes one step after another on a board.

use std::borrow::Cow;

use super::truth::Truth;
use super::{DeadEnd, Game, Ladder, Stop};
use crate::Puzzle;
use crate::budget::{GaveUp, Poll};
use crate::logic::board::Board;
use crate::logic::layout::Layout;
use crate::logic::players::{Players, RUNGS, variant_rungs};
use crate::logic::{Step, Technique};
use crate::rate::Score;
use crate::rate::ladder::SeLadder;

enum Climber<const W: usize> {
    Players(Players<W>, Cow<'static, [Technique]>),
    /// With the rating at which its last rung starts.
    Se(Box<SeLadder<W>>, Score),
}

pub(super) struct Walk<'t, const W: usize> {
    puzzle: &'t Puzzle,
    board: Board<'t, W>,
    truth: &'t Truth,
    climber: Climber<W>,
}

impl<'t, const W: usize> Walk<'t, W> {
    pub fn new(game: &'t Game, layout: &'t Layout<W>, truth: &'t Truth, ladder: Ladder) -> Self {
        let answer = if let Truth::Unique(solution) = truth { solution.digits() } else { &[] };
        // On the open boards of broken puzzles, nested chains can take hours to find nothing.
        let is_proper = !answer.is_empty();
        let climber = match ladder {
            Ladder::Players if layout.suits_nesting() => Climber::Players(
                Players::default(),
                RUNGS[..RUNGS.len() - usize::from(!is_proper)].into(),
            ),
            Ladder::Players => Climber::Players(Players::default(), variant_rungs().into()),
            Ladder::Se => Climber::Se(
                Box::default(),
                if is_proper { Score::MAX } else { Score::from_tenths(90) },
            ),
        };
        Self {
            puzzle: game.puzzle(),
            board: game.board(layout, is_proper).knowing(answer),
            truth,
            climber,
        }
    }

    /// Finds the next step and takes it.
    pub fn step(&mut self, poll: &mut Poll<'_>) -> Result<Step, Stop> {
        let (stuck, board) = (self.check()?, &self.board);
        let next = poll().and_then(|()| match &mut self.climber {
            Climber::Players(players, rungs) => {
                players.next(board, rungs, poll, |it| it.step(board))
            }
            Climber::Se(ladder, last) => {
                Ok(ladder.next_step(board, *last, poll)?.map(|(step, _)| step))
            }
        });
        let step = next.map_err(|GaveUp| Stop::GaveUp)?.ok_or(stuck)?;
        self.board.take(&step);
        Ok(step)
    }

    /// Stops where there is nothing left to find. Otherwise returns what finding nothing would mean.
    fn check(&self) -> Result<Stop, Stop> {
        let board = &self.board;
        match self.truth {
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
            Truth::Unique(_) | Truth::Mistake(_) => Ok(Stop::GaveUp),
        }
    }

    pub fn dead_end(&self) -> Option<DeadEnd> {
        let clash = self.puzzle.clashes().first().copied().map(DeadEnd::Clash);
        clash.or_else(|| DeadEnd::on(&self.board))
    }
}
