//! One attempt at a puzzle of any kind: draws clues on a full grid, then takes out givens and clues
//! for as long as the puzzle keeps one solution and is not too hard.

use crate::budget::Meter;
use crate::generate::acceptance::{Acceptance, Proved};
use crate::generate::difficulty::difficulty;
use crate::generate::dig::single::{Decision, DrawnClue, remove_givens, weaken_rules};
use crate::generate::generated::Generated;
use crate::generate::request::Request;
use crate::generate::symmetry::Symmetry;
use crate::logic::layout::Layouts;
use crate::random::Random;
use crate::{Count, GaveUp, Geometry, Grid, Puzzle, Solver};

pub(super) struct AttemptBuilder<'a> {
    request: &'a Request,
    solver: &'a Solver,
    /// The positions of the cells that the symmetry makes given or blank together.
    orbits: Vec<Vec<usize>>,
}

/// How a puzzle that is being dug compares with the request.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    /// It has several solutions, or is too hard.
    TooFar,
    /// It has one solution, and should lose more.
    NotYet,
    /// It has one solution, and the difficulty that was asked for.
    Reached,
}

impl<'a> AttemptBuilder<'a> {
    pub fn new(request: &'a Request, solver: &'a Solver) -> Self {
        Self { request, solver, orbits: request.options.symmetry.orbits_in(&request.geometry) }
    }

    /// A puzzle whose solution is `grid`, if this attempt meets the request. `needs_givens`
    /// overrules the request's preference for none.
    pub fn attempt(
        &self,
        grid: Grid,
        needs_givens: bool,
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Generated>, GaveUp> {
        let request = self.request;
        let base = grid.geometry().clone();
        let (grid, clues) = self.draw_clues(grid, random);
        let mut layouts = Layouts::of(grid.geometry());

        let (mut puzzle, proved) = if let Some(pattern) = &request.pattern {
            (with_givens_at(&grid, pattern), Proved::Solvable)
        } else if request.clues.prefers_no_givens && !needs_givens {
            (with_givens_at(&grid, &[]), Proved::Solvable)
        } else {
            (self.dig_givens(&grid, &layouts, random, meter)?, self.proved_by_digging())
        };
        if clues.iter().any(|clue| !clue.family.weakenings(&clue.rule).is_empty()) {
            puzzle = self.dig_rules(puzzle, &base, clues, random, meter)?;
            layouts = Layouts::of(puzzle.geometry());
        }

        let acceptance = Acceptance { request, solver: self.solver };
        if acceptance.fault(&puzzle, &layouts, proved, meter)?.is_some() {
            return Ok(None);
        }
        let solution = Grid::new(puzzle.geometry(), grid.digits().to_vec());
        Ok(Some(Generated::new(puzzle, solution)))
    }

    /// `grid` with the clues that each family proposes for it, and those clues.
    fn draw_clues(&self, mut grid: Grid, random: &mut Random) -> (Grid, Vec<DrawnClue>) {
        let mut clues = Vec::new();
        for &family in &self.request.families {
            let rules = family.propose(&grid, &self.request.scores, random);
            let geometry = grid.geometry().with_rules(rules.iter().cloned());
            let geometry = geometry.expect("a family's clues fit the grid");
            grid = Grid::new(&geometry, grid.digits().to_vec());
            clues.extend(rules.into_iter().map(|rule| DrawnClue { family, rule }));
        }
        (grid, clues)
    }

    /// Removes givens in a random order, until the puzzle is hard enough and has few enough.
    fn dig_givens(
        &self,
        grid: &Grid,
        layouts: &Layouts,
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Result<Puzzle, GaveUp> {
        let target = self.request.clues.draw_target(random);
        let mut orbits: Vec<&[usize]> = self.orbits.iter().map(Vec::as_slice).collect();
        random.shuffle(&mut orbits);
        remove_givens(Puzzle::from(grid.clone()), orbits, |trial| {
            let count = trial.clue_count();
            if count < *self.request.clues.allowed.start() {
                return Ok(Decision::Reject);
            }
            Ok(match self.progress(trial, layouts, meter)? {
                Progress::TooFar => Decision::Reject,
                Progress::Reached if count <= target => Decision::Finish,
                Progress::Reached | Progress::NotYet => Decision::Accept,
            })
        })
    }

    /// What holds for every result of `dig_givens`. Weakening rules afterwards keeps it true.
    fn proved_by_digging(&self) -> Proved {
        let request = self.request;
        let tries_each_given =
            request.options.symmetry == Symmetry::None && *request.clues.allowed.start() == 0;
        if request.minimal && tries_each_given { Proved::Minimal } else { Proved::Unique }
    }

    /// Weakens `clues` in a random order, until every one that is left is needed as it is.
    fn dig_rules(
        &self,
        puzzle: Puzzle,
        base: &Geometry,
        mut clues: Vec<DrawnClue>,
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Result<Puzzle, GaveUp> {
        random.shuffle(&mut clues);
        weaken_rules(puzzle, base, clues, |trial| {
            Ok(self.progress(trial, &Layouts::of(trial.geometry()), meter)? != Progress::TooFar)
        })
    }

    fn progress(
        &self,
        trial: &Puzzle,
        layouts: &Layouts,
        meter: &mut Meter<'_>,
    ) -> Result<Progress, GaveUp> {
        if self.solver.count_within(trial, 2, meter)? != Count::Exactly(1) {
            return Ok(Progress::TooFar);
        }
        // A clue that is kept only to make the puzzle easier would be spare.
        if self.request.minimal {
            return Ok(Progress::NotYet);
        }
        Ok(match difficulty(self.request, layouts, trial, meter)? {
            None => Progress::Reached,
            Some(fault) if fault.is_too_easy() => Progress::NotYet,
            Some(_) => Progress::TooFar,
        })
    }
}

/// The puzzle that has the digits of `grid` at these positions, and no others.
fn with_givens_at(grid: &Grid, positions: &[usize]) -> Puzzle {
    let mut givens = vec![0; grid.digits().len()];
    for &position in positions {
        givens[position] = grid.digits()[position];
    }
    Puzzle::given_by(grid.geometry(), &givens)
}

#[cfg(test)]
mod tests {
    use std::ops::RangeInclusive;

    use super::*;
    use crate::generate::families::ClueFamily;
    use crate::generate::options::Options;
    use crate::rate::{Level, Score};
    use crate::rules::{Kind, Rule, Variant};
    use crate::{Budget, Cell, Grids};

    /// A thermometer through each row, which can be shortened at either end or removed.
    #[derive(Debug)]
    struct Thermometers;

    impl ClueFamily for Thermometers {
        fn variant(&self) -> Variant {
            unreachable!("the test puts this family into the request itself")
        }

        fn propose(&self, grid: &Grid, _: &RangeInclusive<Score>, _: &mut Random) -> Vec<Rule> {
            let rising = |row: &[Cell]| {
                let mut cells = row.to_vec();
                cells.sort_by_key(|&cell| grid.get(cell));
                Rule::Thermometer(cells)
            };
            grid.geometry().cells().chunks(grid.geometry().order().into()).map(rising).collect()
        }

        fn weakenings(&self, rule: &Rule) -> Vec<Vec<Rule>> {
            let Rule::Thermometer(cells) = rule else { unreachable!() };
            let mut choices = vec![vec![]];
            if cells.len() > 2 {
                choices.push(vec![Rule::Thermometer(cells[1..].to_vec())]);
                choices.push(vec![Rule::Thermometer(cells[..cells.len() - 1].to_vec())]);
            }
            choices
        }

        fn can_replace_all_givens(&self, _: u8) -> bool {
            true
        }

        fn hardest_level(&self, _: u8) -> Level {
            Level::Extreme
        }
    }

    #[test]
    fn a_familys_clues_are_weakened_until_all_are_needed() {
        let kind = Kind::new().size(5);
        let mut request = Request::new(&Options { kind, ..Options::default() }).unwrap();
        request.families = vec![&Thermometers];
        let solver = Solver::new().threads(1);
        let builder = AttemptBuilder::new(&request, &solver);
        let mut random = Random::new(1);
        for grid in Grids::new(1).kind(kind).unwrap().range(0..5).unwrap() {
            let made =
                builder.attempt(grid.clone(), false, &mut random, &mut Budget::new().meter());
            let made = made.unwrap().unwrap();
            let puzzle = made.puzzle();
            assert_eq!(made.solution().digits(), grid.digits());
            assert_eq!(puzzle.solve().solution(), Some(made.solution()));
            assert_eq!(solver.count(puzzle, 2), Ok(Count::Exactly(1)));
            assert_eq!(puzzle.clue_count(), 0);

            let rules = puzzle.geometry().rules();
            for rule in rules {
                for weaker in Thermometers.weakenings(rule) {
                    let others = rules.iter().filter(|other| *other != rule).cloned();
                    let geometry = grid.geometry().with_rules(others.chain(weaker)).unwrap();
                    let looser = puzzle.with_geometry(&geometry).unwrap();
                    assert_eq!(solver.count(&looser, 2), Ok(Count::AtLeast(2)), "{looser:?}");
                }
            }
        }
    }
}
