//! One piece of help, told in as much depth as the player wants.

use super::wording::clue_to_look_at;
use super::wording::phrases::{cells_of, houses};
use super::{Correction, Game, Stop};
use crate::list::{and, joined};
use crate::logic::{Step, Technique};
use crate::{Cell, Digit, DigitSet, Geometry, House, HouseKind};

/// How much of a [`Hint`] to give away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Depth {
    /// Where to look.
    Place,
    /// Also which technique, or which kind of mistake.
    Technique,
    /// The whole step.
    #[default]
    Step,
}

/// The next thing for a player to do, or why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    next: Result<Step, Stop>,
    houses: Vec<House>,
    digit: Option<Digit>,
    new_marks: Vec<(Cell, DigitSet)>,
    has_several_solutions: bool,
    /// Why there is no solution, where the board does not show it.
    fault: Option<String>,
}

impl Hint {
    pub(super) fn new(
        game: &Game,
        next: Result<Step, Stop>,
        has_several_solutions: bool,
        fault: Option<String>,
    ) -> Self {
        let geometry = game.puzzle().geometry();
        let mut houses = Vec::new();
        let mut digit = None;
        let mut new_marks = Vec::new();
        match &next {
            Ok(step) => {
                (houses, digit) = where_to_look(geometry, step);
                let mut after = game.clone();
                after.apply(step);
                let unmarked = cells_of(step.eliminations())
                    .into_iter()
                    .filter(|&it| game.marks(it).is_empty());
                new_marks.extend(unmarked.map(|cell| (cell, after.marks(cell))));
            }
            Err(Stop::Mistake(correction)) => {
                houses = regions(geometry, &[correction.candidate().cell])
            }
            Err(_) => {}
        }
        Self { next, houses, digit, new_marks, has_several_solutions, fault }
    }

    /// The next step, or why there is none. [`Stop::Mistake`] says what to put right first.
    pub fn step(&self) -> Result<&Step, Stop> {
        self.next.as_ref().map_err(|&stop| stop)
    }

    /// The houses to look at. There are none if the hint points to a [`digit`](Self::digit).
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The digit to look at, for a pattern of one digit across the grid.
    pub fn digit(&self) -> Option<Digit> {
        self.digit
    }

    /// The unmarked cells that the step takes a candidate from, with the marks to write in each.
    /// Without those marks the game would not change, and the same hint would come again.
    pub fn new_marks(&self) -> &[(Cell, DigitSet)] {
        &self.new_marks
    }

    /// A sentence to show beside the hint, if the puzzle was found to have several solutions.
    pub fn warning(&self) -> Option<&str> {
        let warning = "The puzzle has several solutions, so logic alone cannot finish it.";
        self.has_several_solutions.then_some(warning)
    }

    /// The hint in plain English. No depth gives away what the next one adds.
    pub fn text(&self, depth: Depth) -> String {
        let place = match (self.step().ok().and_then(clue_to_look_at), self.digit) {
            (Some(clue), _) => clue,
            (None, Some(digit)) => format!("the {digit}s"),
            (None, None) => houses(&self.houses),
        };
        match (self.step(), depth) {
            (Ok(_), Depth::Place) => format!("Look at {place}."),
            (Ok(step), Depth::Technique) => {
                format!("Look at {place}, and try this technique: {}.", step.technique().title())
            }
            (Ok(step), Depth::Step) if self.new_marks.is_empty() => step.text(),
            (Ok(step), Depth::Step) => {
                let marks = self
                    .new_marks
                    .iter()
                    .map(|(cell, marks)| format!("{cell} ({})", joined(marks.iter(), " ")));
                format!("{} Pencil in what is left: {}.", step.text(), and(marks))
            }
            (Err(Stop::Mistake(_)), Depth::Place) => format!("There is a mistake in {place}."),
            (Err(Stop::Mistake(Correction::Erase(_))), Depth::Technique) => {
                format!("An entry in {place} is wrong.")
            }
            (Err(Stop::Mistake(Correction::Restore(_))), Depth::Technique) => {
                format!("A cell in {place} has lost a mark that it needs.")
            }
            (Err(stop), _) => match &self.fault {
                Some(fault) => format!("The puzzle has no solution: {fault}."),
                None => stop.to_string(),
            },
        }
    }
}

/// The houses that a hint points to, or else its digit.
fn where_to_look(geometry: &Geometry, step: &Step) -> (Vec<House>, Option<Digit>) {
    let holds_pattern = |house: &House| {
        let cells = geometry.houses().find(|(other, _)| other == house).map_or(&[][..], |it| it.1);
        step.cells().iter().all(|cell| cells.contains(cell))
    };
    if let Some(&house) = step.houses().first().filter(|house| holds_pattern(house)) {
        return (vec![house], None);
    }
    // Naming the digit would give away a placement, or the one digit of a naked single.
    if let (Some(digit), []) = (step.digits().single(), step.placements())
        && !matches!(step.technique(), Technique::Bug1)
    {
        return (Vec::new(), Some(digit));
    }
    let mut around = regions(geometry, step.cells());
    if around.len() > 3 {
        // So many boxes would be no help, so point to where the step changes something.
        if let Some(changed) = step.placements().first().or(step.eliminations().first()) {
            around = regions(geometry, &[changed.cell]);
        }
    }
    (around, None)
}

/// The boxes or regions of `cells`, or their rows in a grid that has neither.
fn regions(geometry: &Geometry, cells: &[Cell]) -> Vec<House> {
    let of_kind = |kind| -> Vec<House> {
        let houses = geometry.houses().filter(|(house, members)| {
            house.kind() == kind && cells.iter().any(|cell| members.contains(cell))
        });
        houses.map(|(house, _)| house).collect()
    };
    [HouseKind::Box, HouseKind::Region, HouseKind::Row]
        .into_iter()
        .map(of_kind)
        .find(|it| !it.is_empty())
        .unwrap_or_default()
}
