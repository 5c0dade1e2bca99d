//! Takes clues from a grid for as long as the puzzle keeps one solution and is not too hard.

use std::ops::RangeInclusive;

use super::Sequence;
use super::cages::cages;
use crate::budget::Meter;
use crate::generate::difficulty::{Fault, difficulty};
use crate::generate::impossible::require;
use crate::generate::order::{ANY_SCORE, Order};
use crate::generate::symmetry::Orbit;
use crate::generate::{Generated, Generator, Impossible};
use crate::logic::layout::Layouts;
use crate::logic::players::rung_of;
use crate::random::Random;
use crate::rate::{Level, Score};
use crate::rules::Variant;
use crate::{Cell, Count, Criteria, GaveUp, Grid, Puzzle, Shape, Solver};

/// A sequence with fewer grids than this uses each for several puzzles, this many at most.
const FEW_GRIDS: u64 = 100_000;
const PUZZLES_PER_GRID: u64 = 32;
/// Where a number has just one grid, that may have no puzzle that meets the order.
const ATTEMPTS_PER_GRID: u64 = 20_000;
/// Proving larger puzzles minimal takes minutes, and nobody could solve them.
const LARGEST_MINIMAL: u8 = 12;

pub(in crate::generate) struct Maker<'a> {
    sequence: &'a Sequence,
    order: Order,
    is_killer: bool,
    is_jigsaw: bool,
    has_clue_range: bool,
    orbits: Vec<Vec<usize>>,
    random: Random,
}

impl<'a> Maker<'a> {
    pub fn new(
        generator: &Generator,
        sequence: &'a Sequence,
        seed: u64,
    ) -> Result<Self, Impossible> {
        let (geometry, kind, mut criteria) =
            (&sequence.geometry, generator.kind, generator.criteria.clone());
        if geometry.order() > LARGEST_MINIMAL && criteria.clone().unique(false) == Criteria::new() {
            criteria = criteria.level(Level::Medium);
        }
        let order = Order::of(generator, &criteria, geometry)?;
        let position = |&at: &u16| {
            let side = u16::from(geometry.side());
            geometry.position(Cell::new((at / side) as u8, (at % side) as u8))
        };
        let cells = |orbit: &Orbit| orbit.iter().map(position).collect::<Option<Vec<usize>>>();
        let orbits =
            order.symmetry.orbits(geometry.side().into()).iter().filter_map(cells).collect();
        let shape = match geometry.shape() {
            Shape::Boxes { height, .. } => height,
            _ => 0,
        };
        let random = order.random(seed).branch_bytes(&[geometry.order(), shape]);
        let random =
            kind.variants().fold(random, |random, it| random.branch_bytes(it.name().as_bytes()));
        let has_clue_range = criteria.clues != Criteria::new().clues;
        let maker = Self {
            sequence,
            order,
            is_killer: kind.has(Variant::Killer),
            is_jigsaw: kind.has(Variant::Jigsaw),
            has_clue_range,
            orbits,
            random,
        };
        maker.check().map(|()| maker)
    }

    /// Refuses the orders that are known to be impossible.
    fn check(&self) -> Result<(), Impossible> {
        let (geometry, Order { clues, scores, technique, pattern, .. }) =
            (&self.sequence.geometry, &self.order);
        let (size, cells) = (usize::from(geometry.order()), geometry.cells().len());
        let most = pattern.as_ref().map_or(*clues.end(), Vec::len);
        let is_beyond_singles = technique.is_some_and(|it| rung_of(it) > Some(1));
        let highest = match size {
            ..=4 if self.is_killer => Level::Medium,
            ..=4 if self.is_jigsaw => Level::Hard,
            ..=4 if geometry.rules().is_empty() && geometry.shape() != Shape::Latin => {
                Level::Beginner
            }
            ..=4 => Level::Hard,
            _ => Level::Extreme,
        };
        require!(
            self.order.blanks_per_box == 0,
            "only classic puzzles can be asked for blanks in every box"
        );
        require!(*clues.start() <= cells, "the grid has only {cells} cells");
        require!(!clues.is_empty(), "the range of clues is empty");
        require!(
            most + 1 >= size || self.is_killer,
            "with fewer than {} clues, two digits could swap",
            size - 1
        );
        require!(clues.contains(&most), "the pattern has {most} clues, which is out of range");
        require!(
            technique.is_none_or(|it| rung_of(it).is_some()),
            "that technique is not on the players' ladder"
        );
        require!(
            Level::of(*scores.start()) <= highest
                && (highest > Level::Beginner || !is_beyond_singles),
            "puzzles of size {size} are too small to be harder than {highest}"
        );
        require!(
            *scores.start() <= Score::from_tenths(85),
            "only classic puzzles are made to ratings above 8.5"
        );
        Ok(())
    }

    fn rounds(&self) -> u64 {
        if self.sequence.length() < FEW_GRIDS { PUZZLES_PER_GRID } else { 1 }
    }

    pub fn length(&self) -> u64 {
        self.sequence.length() * self.rounds()
    }

    /// Once the grids run out, numbers start on them again, and take the next puzzle that differs.
    pub fn make(
        &self,
        number: u64,
        solver: &Solver,
        meter: &mut Meter<'_>,
    ) -> Result<Generated, GaveUp> {
        let (round, number) = (number / self.sequence.length(), number % self.sequence.length());
        let (mut random, mut earlier) = (self.random.branch(1).branch(number), Vec::new());
        let most = if self.sequence.is_complete() { ATTEMPTS_PER_GRID } else { u64::MAX };
        for attempt in 0..most {
            // A few small grids have no killer without givens.
            let may_be_bare = !self.sequence.is_complete() || attempt < ATTEMPTS_PER_GRID / 20;
            meter.spend(1)?;
            let grid = self.sequence.grid(self.random.branch(0), number, &mut random, meter)?;
            let made = Attempt { maker: self, solver, meter, random: &mut random }
                .run(grid, may_be_bare)?;
            match made.filter(|made| !earlier.contains(made)) {
                Some(made) if earlier.len() as u64 == round => return Ok(made),
                new => earlier.extend(new),
            }
        }
        Err(GaveUp)
    }

    /// The clue count at which digging stops, once the puzzle is hard enough. Players expect easy
    /// puzzles to have more clues, and larger ones need more.
    fn enough(&self, random: &mut Random) -> usize {
        let (geometry, clues) = (&self.sequence.geometry, &self.order.clues);
        let percent: RangeInclusive<usize> = match Level::of(*self.order.scores.end()) {
            _ if self.has_clue_range && !self.order.digs_deep => {
                return clues.start() + random.below(clues.clone().count() as u32) as usize;
            }
            _ if self.has_clue_range => return *clues.start(),
            Level::Beginner if self.is_killer => 30..=36,
            _ if self.is_killer => return 0,
            Level::Beginner => 47..=55,
            Level::Easy => 40..=45,
            Level::Medium => 34..=39,
            _ if geometry.order() <= LARGEST_MINIMAL => return 0,
            _ => 34..=36,
        };
        let percent = percent.start() + random.below(percent.clone().count() as u32) as usize;
        geometry.cells().len() * (percent + usize::from(geometry.order()).saturating_sub(9) * 3 / 4)
            / 100
    }
}

struct Attempt<'a, 'm> {
    maker: &'a Maker<'a>,
    solver: &'a Solver,
    meter: &'a mut Meter<'m>,
    random: &'a mut Random,
}

impl Attempt<'_, '_> {
    fn run(&mut self, grid: Grid, may_be_bare: bool) -> Result<Option<Generated>, GaveUp> {
        let Maker { order, is_killer, has_clue_range, .. } = self.maker;
        let level = Level::of(*order.scores.start());
        let grid = if *is_killer { self.caged(&grid, level) } else { grid };
        let layouts = Layouts::of(grid.geometry());
        // Where it is within reach, a killer has no givens at all.
        let is_bare = may_be_bare
            && *is_killer
            && !has_clue_range
            && grid.geometry().order() <= 9
            && *order.scores.end() > *Level::Beginner.scores().end();
        let givens = match order.pattern.as_deref().or(is_bare.then_some(&[])) {
            Some(cells) => {
                let mut givens = vec![0; grid.digits().len()];
                cells
                    .iter()
                    .map(|&cell| usize::from(cell))
                    .for_each(|cell| givens[cell] = grid.digits()[cell]);
                givens
            }
            None => self.dig(&grid, &layouts)?,
        };
        let puzzle = Puzzle::given_by(grid.geometry(), &givens);
        // Steps that assume nothing prove uniqueness by themselves.
        let is_gentle =
            order.scores.end() <= Level::Hard.scores().end() && order.technique.is_none();
        let is_met = order.clues.contains(&puzzle.clue_count())
            && (is_gentle || self.is_unique(&puzzle)?)
            && difficulty(order, &layouts, &puzzle, self.meter)?.is_none()
            && (!order.minimal
                || self
                    .solver
                    .meets(&puzzle, &Criteria::new().minimal(true))
                    .map_err(|_| GaveUp)?);
        Ok(is_met.then(|| Generated::new(puzzle, grid)))
    }

    fn caged(&mut self, grid: &Grid, level: Level) -> Grid {
        let sizes: &[usize] = match level {
            _ if self.maker.order.scores == ANY_SCORE => &[2, 3, 4],
            Level::Beginner | Level::Easy => &[2, 2, 2, 3],
            Level::Medium => &[2, 2, 2, 3, 3, 4],
            Level::Hard | Level::Expert => &[2, 3, 4],
            _ => &[2, 3, 4, 5],
        };
        let cages = cages(grid, sizes, self.random);
        Grid::new(
            &grid.geometry().with_rules(cages).expect("the cages are in the grid"),
            grid.digits().to_vec(),
        )
    }

    fn is_unique(&mut self, puzzle: &Puzzle) -> Result<bool, GaveUp> {
        Ok(self.solver.count_within(puzzle, 2, self.meter)? == Count::Exactly(1))
    }

    fn dig(&mut self, grid: &Grid, layouts: &Layouts) -> Result<Vec<u8>, GaveUp> {
        let (order, mut givens) = (&self.maker.order, grid.digits().to_vec());
        let (mut turns, enough) =
            (Vec::from_iter(&self.maker.orbits), self.maker.enough(self.random));
        self.random.shuffle(&mut turns);
        for orbit in turns {
            let mut fewer = givens.clone();
            orbit.iter().for_each(|&cell| fewer[cell] = 0);
            let puzzle = Puzzle::given_by(grid.geometry(), &fewer);
            if puzzle.clue_count() < *order.clues.start() || !self.is_unique(&puzzle)? {
                continue;
            }
            // A clue that is kept to make the puzzle easier would be spare.
            let fault = if order.minimal {
                Some(Fault::TooEasy)
            } else {
                difficulty(order, layouts, &puzzle, self.meter)?
            };
            if fault.is_none_or(Fault::is_too_easy) {
                givens = fewer;
            }
            if fault.is_none() && puzzle.clue_count() <= enough {
                break;
            }
        }
        Ok(givens)
    }
}
