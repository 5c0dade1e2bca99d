//! Covers a grid with more clues than its puzzle will need.
//!
//! A random grid seldom has long lines, and hardly ever symmetric ones. So the place of a clue is
//! chosen first, and the grid is then refilled to suit it and all the clues before it.

use super::singles::{Cells, Clue, Position, Singles};
use crate::budget::Meter;
use crate::generate::families::{ClueFamily, Place, Sheet};
use crate::generate::request::Request;
use crate::logic::bitsets::bits;
use crate::random::Random;
use crate::rules::Rule;
use crate::{GaveUp, Geometry, Grid};

/// A refill is abandoned after this many dead ends.
const DEAD_ENDS: u32 = 40;

/// Clues that the symmetry maps onto each other, so that they stay or go together.
pub(super) struct ClueSet {
    /// The index of their family in the request.
    pub family: usize,
    pub clues: Vec<Clue>,
}

impl ClueSet {
    /// Whether the line of an arrow, beyond its bulb, runs through one of `cells`.
    pub fn has_arrow_in(&self, cells: &[usize], geometry: &Geometry) -> bool {
        self.clues.iter().any(|clue| match &clue.rule {
            Rule::Arrow { line, .. } => {
                geometry.positions(&line[1..]).any(|it| cells.contains(&it))
            }
            _ => false,
        })
    }
}

pub(super) struct Drawing<'a> {
    request: &'a Request,
    singles: &'a Singles,
    /// Whether a refilled grid still belongs to the puzzle's number. Its first row is never changed.
    is_wanted: &'a dyn Fn(&[u8]) -> bool,
    grid: Grid,
    sheet: Sheet,
    /// The clues that every refill must keep true.
    binding: Vec<ClueSet>,
    /// For the other clues, their family and places. They are read off the last grid.
    pending: Vec<(usize, Vec<Place>)>,
}

impl<'a> Drawing<'a> {
    pub fn new(
        request: &'a Request,
        singles: &'a Singles,
        grid: Grid,
        is_wanted: &'a dyn Fn(&[u8]) -> bool,
    ) -> Self {
        let sheet = Sheet::new(grid.geometry());
        Self { request, singles, is_wanted, grid, sheet, binding: Vec::new(), pending: Vec::new() }
    }

    /// The final grid, and clues that hold in it. The families take turns, so that each gets room.
    pub fn draw(
        mut self,
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Result<(Grid, Vec<ClueSet>), GaveUp> {
        let families = &self.request.families;
        let size = usize::from(self.grid.geometry().order());
        let amounts: Vec<_> = families.iter().map(|family| family.amounts(size)).collect();
        let mut refills: Vec<usize> = amounts.iter().map(|it| it.refills).collect();
        for turn in 0..amounts.iter().map(|it| it.places).max().unwrap_or(0) {
            for family in (0..families.len()).filter(|&at| turn < amounts[at].places) {
                let Some(place) = families[family].place(&self.sheet, random) else { continue };
                let places = place.orbit(self.request.options.symmetry, self.sheet.side());
                let Some(sheet) = self.sheet.with(&places) else { continue };
                meter.spend(1)?;
                if amounts[family].refills == 0 {
                    self.pending.push((family, places));
                } else if !self.bind(family, &places, &mut refills[family], random) {
                    continue;
                }
                self.sheet = sheet;
            }
        }
        let read = |(family, places): &(usize, Vec<Place>)| self.read(*family, places);
        let others: Vec<ClueSet> = self.pending.iter().filter_map(read).collect();
        self.binding.extend(others);
        Ok((self.grid, self.binding))
    }

    /// Adds a clue at each of `places` and says so, unless no grid is found in which they hold.
    fn bind(
        &mut self,
        family: usize,
        places: &[Place],
        refills: &mut usize,
        random: &mut Random,
    ) -> bool {
        if let Some(set) = self.read(family, places) {
            self.binding.push(set);
            return true;
        }
        if *refills == 0 {
            return false;
        }
        *refills -= 1;
        let kind = self.request.families[family];
        let choose = |place| {
            let any = random.choose(&kind.clues(place, &self.grid)).cloned();
            self.true_clue(kind, place).or(any).map(|rule| self.singles.compile(rule))
        };
        let set = ClueSet { family, clues: places.iter().filter_map(choose).collect() };
        let Some(digits) = self.refill(&set, random) else { return false };
        self.grid = Grid::new(self.grid.geometry(), digits);
        self.binding.push(set);
        true
    }

    /// The clues that the grid has at `places`, if it has one at each.
    fn read(&self, family: usize, places: &[Place]) -> Option<ClueSet> {
        let rules = places.iter().map(|place| self.true_clue(self.request.families[family], place));
        let rules: Vec<Rule> = rules.collect::<Option<_>>()?;
        let clues = rules.into_iter().map(|rule| self.singles.compile(rule)).collect();
        Some(ClueSet { family, clues })
    }

    fn true_clue(&self, family: &dyn ClueFamily, place: &Place) -> Option<Rule> {
        let holds = |rule: &Rule| rule.holds(self.grid.geometry(), self.grid.digits());
        family.clues(place, &self.grid).into_iter().find(holds)
    }

    /// The digits of a grid in which `new` holds too, if a short search finds one.
    fn refill(&self, new: &ClueSet, random: &mut Random) -> Option<Vec<u8>> {
        let clues: Vec<&Clue> = self.binding.iter().chain([new]).flat_map(|it| &it.clues).collect();
        let first_row = &self.grid.digits()[..self.grid.geometry().order().into()];
        let mut position = self.singles.start(first_row.iter().copied().enumerate());
        self.singles.advance(&mut position, &clues, true).ok()?;
        // The new clues' cells are filled first, since they are what the old grid does not suit.
        let first = new.clues.iter().map(Clue::cells).fold(Cells::EMPTY, |a, b| a | b);
        Refill { drawing: self, clues, first, dead_ends_left: DEAD_ENDS }.search(&position, random)
    }
}

struct Refill<'a> {
    drawing: &'a Drawing<'a>,
    clues: Vec<&'a Clue>,
    first: Cells,
    dead_ends_left: u32,
}

impl Refill<'_> {
    /// Tries the digits of the open cell with the fewest candidates, starting with its old one.
    fn search(&mut self, position: &Position, random: &mut Random) -> Option<Vec<u8>> {
        let Drawing { singles, grid, is_wanted, .. } = self.drawing;
        let urgency =
            |&cell: &usize| (!self.first.contains(cell), position.marks[cell].count_ones());
        let Some(cell) = position.open.iter().min_by_key(urgency) else {
            let digits: Vec<u8> = position.marks.iter().map(|it| it.ilog2() as u8 + 1).collect();
            return is_wanted(&digits).then_some(digits);
        };
        let mut digits: Vec<usize> = bits(position.marks[cell]).collect();
        random.shuffle(&mut digits);
        if let Some(old) = digits.iter().position(|&it| it as u8 + 1 == grid.digits()[cell]) {
            digits.swap(0, old);
        }
        for digit in digits {
            let mut next = position.clone();
            let followed = singles
                .place(&mut next, cell, 1 << digit)
                .and_then(|()| singles.advance(&mut next, &self.clues, true));
            if followed.is_err() {
                self.dead_ends_left -= 1;
            } else if let Some(found) = self.search(&next, random) {
                return Some(found);
            }
            if self.dead_ends_left == 0 {
                break;
            }
        }
        None
    }
}
