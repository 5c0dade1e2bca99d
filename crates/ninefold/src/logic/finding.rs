//! How finders report.
//!
//! A finder reads a board and hands each deduction to a [`Sink`] as a [`Finding`], until the sink
//! says to stop. A finding holds only what changes on the board. Its justification is a closure,
//! which runs when somebody asks for the [`Step`], so rating never pays for one.

use std::ops::ControlFlow;

use super::board::Board;
use super::effect::Effect;
use super::sightings::sightings;
use super::step::Step;
use super::technique::Technique;
use crate::budget::{GaveUp, Poll};
use crate::sort::StableSort;

/// `Break` once the receiver has seen enough.
pub(crate) type Flow = ControlFlow<()>;

/// The search goes on.
pub(crate) const CONTINUE: Flow = ControlFlow::Continue(());

/// The search stops.
pub(crate) const STOP: Flow = ControlFlow::Break(());

/// Receives findings.
pub(crate) type Sink<'s, const W: usize> = dyn FnMut(&Finding<'_, W>) -> Flow + 's;

/// Reports every deduction of one kind that changes the board.
pub(crate) type Finder<const W: usize> = fn(&Board<'_, W>, &mut Sink<'_, W>) -> Flow;

/// A finder that may take long, and so polls as it goes.
pub(crate) type SlowFinder<const W: usize> =
    fn(&Board<'_, W>, &mut Poll<'_>, &mut Sink<'_, W>) -> Result<(), GaveUp>;

/// How large a pattern is, where its technique leaves that open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Extent {
    #[default]
    Fixed,
    /// The cells of a unique loop (none for a BUG), and of the subset that completes a type 3.
    Deadly { cells: usize, subset: usize },
    /// A chain's rating, which grows with its length.
    Chain { tenths: u8 },
}

/// A deduction whose justification has not been written out.
pub(crate) struct Finding<'f, const W: usize> {
    pub technique: Technique,
    pub effect: Effect<W>,
    pub extent: Extent,
    /// Fills in everything but the step's technique, placements and eliminations.
    pub justify: &'f dyn Fn(&mut Step),
}

impl<'f, const W: usize> Finding<'f, W> {
    pub fn new(technique: Technique, effect: Effect<W>, justify: &'f dyn Fn(&mut Step)) -> Self {
        Self { technique, effect, extent: Extent::default(), justify }
    }

    /// The whole step, on the board where it was found.
    pub fn step(&self, board: &Board<'_, W>) -> Step {
        let mut step = Step::new(self.technique);
        step.is_in_large_grid = board.layout().geometry().side() > 9;
        match &self.effect {
            Effect::Place(cell, digit) => step.placements.push(board.name(*cell, *digit)),
            Effect::Eliminate(eliminated) => {
                step.eliminations
                    .extend(eliminated.iter().map(|(cell, digit)| board.name(cell, digit)));
                step.eliminations.stable_sort();
            }
        }
        (self.justify)(&mut step);
        if !board.layout().suits_nesting() && !board.layout().is_plain() {
            step.sightings = sightings(&step, board.layout());
        }
        step
    }
}

/// Hands `effect` to `sink`, unless there is none.
pub(crate) fn report<const W: usize>(
    sink: &mut Sink<'_, W>,
    technique: Technique,
    effect: Option<Effect<W>>,
    justify: &dyn Fn(&mut Step),
) -> Flow {
    effect.map_or(CONTINUE, |effect| sink(&Finding::new(technique, effect, justify)))
}
