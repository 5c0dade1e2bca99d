//! Solves as far as singles and single clues go, with any choice of clues.
//!
//! These are the steps of the ladder up to `direct-rule` and naked singles. The ladder needs a
//! layout for each set of clues, whereas here each clue is compiled once.

use ninefold_engine::{Model, Strength};

use super::sandwich::Sandwich;
use crate::Geometry;
use crate::generate::families::LARGEST_SIZE;
use crate::logic::bitsets::CellSet;
use crate::rules::Rule;

pub(super) type Cells = CellSet<{ (LARGEST_SIZE as usize).pow(2).div_ceil(64) }>;

/// Some cell has no candidate left, or some house has no place for a digit.
#[derive(Debug)]
pub(super) struct DeadEnd;

/// A rule, compiled.
pub(super) struct Clue {
    pub rule: Rule,
    /// The cells in which it lets no digit repeat.
    distinct: Cells,
    constraints: Vec<Constraint>,
}

struct Constraint {
    cells: Vec<usize>,
    cell_set: Cells,
    narrower: Narrower,
}

enum Narrower {
    Model(Box<Model>),
    Sandwich(Sandwich),
}

/// A grid that is being solved. Cells are positions in the geometry.
#[derive(Clone)]
pub(super) struct Position {
    /// Each cell's candidates or digit, as a mask with bit 0 for the digit 1.
    pub marks: Vec<u32>,
    /// The cells that are not filled. One may have a single candidate.
    pub open: Cells,
    /// The cells whose changes have not been followed up.
    changed: Cells,
}

impl Position {
    /// Leaves `cell` only those of its candidates that are in `kept`.
    fn keep(&mut self, cell: usize, kept: u32) -> Result<(), DeadEnd> {
        if self.marks[cell] & !kept != 0 {
            self.marks[cell] &= kept;
            self.changed.insert(cell);
        }
        if self.marks[cell] == 0 { Err(DeadEnd) } else { Ok(()) }
    }

    pub fn candidate_count(&self) -> u32 {
        self.open.iter().map(|cell| self.marks[cell].count_ones()).sum()
    }
}

pub(super) struct Singles {
    geometry: Geometry,
    houses: Vec<(Vec<usize>, Cells)>,
    peers: Vec<Cells>,
}

impl Singles {
    /// Of the geometry's rules, it heeds only those that make cells differ.
    pub fn new(geometry: &Geometry) -> Self {
        let house =
            |(_, cells)| (geometry.positions(cells).collect(), geometry.positions(cells).collect());
        Self {
            geometry: geometry.clone(),
            houses: geometry.houses().map(house).collect(),
            peers: geometry.peers().into_iter().map(Cells::from_iter).collect(),
        }
    }

    pub fn compile(&self, rule: Rule) -> Clue {
        let geometry = &self.geometry;
        let groups = rule.distinct_groups(geometry);
        let distinct: Cells = groups.iter().flat_map(|cells| geometry.positions(cells)).collect();
        let are_peers =
            |a: usize, b| self.peers[a].contains(b) || distinct.contains(a) && distinct.contains(b);
        let constraint = |cells: Vec<usize>, narrower| Constraint {
            cell_set: cells.iter().copied().collect(),
            cells,
            narrower,
        };
        let constraints = if let Rule::Sandwich(ray, sum) = rule {
            let cells = geometry.positions(&ray.cells(geometry)).collect();
            vec![constraint(cells, Narrower::Sandwich(Sandwich::new(sum)))]
        } else {
            let models = rule.compile_each(geometry, Strength::Basic, are_peers).into_iter();
            models.map(|(cells, model)| constraint(cells, Narrower::Model(model.into()))).collect()
        };
        Clue { rule, distinct, constraints }
    }

    /// The position with `givens`, which are cells with their digits. Nothing is followed up yet.
    pub fn start(&self, givens: impl IntoIterator<Item = (usize, u8)>) -> Position {
        let all: Cells = (0..self.peers.len()).collect();
        let marks = vec![self.geometry.digits().bits(); self.peers.len()];
        let mut position = Position { marks, open: all, changed: all };
        for (cell, digit) in givens {
            self.place(&mut position, cell, 1 << (digit - 1)).expect("givens come from a grid");
        }
        position
    }

    /// Fills `cell` with `digit`, which is a mask.
    pub fn place(&self, position: &mut Position, cell: usize, digit: u32) -> Result<(), DeadEnd> {
        position.keep(cell, digit)?;
        position.open.remove(cell);
        position.changed.insert(cell);
        (self.peers[cell] & position.open).iter().try_for_each(|peer| position.keep(peer, !digit))
    }

    /// Takes steps until there is none. Naked singles count only if `with_naked_singles`.
    pub fn advance(
        &self,
        position: &mut Position,
        clues: &[&Clue],
        with_naked_singles: bool,
    ) -> Result<(), DeadEnd> {
        // Clues are slower than singles, so they wait until those are done.
        let mut unseen_by_clues = Cells::EMPTY;
        loop {
            let changed = std::mem::take(&mut position.changed);
            if !changed.is_empty() {
                unseen_by_clues |= changed;
                if with_naked_singles {
                    self.place_naked_singles(position, changed)?;
                }
                self.place_hidden_singles(position, changed)?;
            } else if !unseen_by_clues.is_empty() {
                let changed = std::mem::take(&mut unseen_by_clues);
                clues.iter().try_for_each(|clue| clue.narrow(position, changed))?;
            } else {
                return Ok(());
            }
        }
    }

    fn place_naked_singles(&self, position: &mut Position, changed: Cells) -> Result<(), DeadEnd> {
        for cell in changed & position.open {
            if position.marks[cell].is_power_of_two() {
                self.place(position, cell, position.marks[cell])?;
            }
        }
        Ok(())
    }

    fn place_hidden_singles(&self, position: &mut Position, changed: Cells) -> Result<(), DeadEnd> {
        for (house, cell_set) in self.houses.iter().filter(|house| house.1.intersects(changed)) {
            let (mut seen, mut seen_twice) = (0, 0);
            for &cell in house {
                seen_twice |= seen & position.marks[cell];
                seen |= position.marks[cell];
            }
            if seen != self.geometry.digits().bits() {
                return Err(DeadEnd);
            }
            for cell in *cell_set & position.open {
                let only_here = position.marks[cell] & !seen_twice;
                if only_here.is_power_of_two() {
                    self.place(position, cell, only_here)?;
                }
            }
        }
        Ok(())
    }
}

/// Removes each digit that is a cell's only candidate from the other cells of a line, as the
/// `direct-rule` technique does. It says whether no such digit repeats.
fn remove_lone_digits(line: &mut [u32]) -> bool {
    let lone = line.iter().filter(|marks| marks.is_power_of_two());
    let digits = lone.clone().fold(0_u32, |digits, digit| digits | digit);
    let are_distinct = digits.count_ones() as usize == lone.count();
    for marks in line.iter_mut().filter(|marks| !marks.is_power_of_two()) {
        *marks &= !digits;
    }
    are_distinct
}

impl Clue {
    pub fn cells(&self) -> Cells {
        self.constraints.iter().fold(Cells::EMPTY, |cells, it| cells | it.cell_set)
    }

    /// Removes the candidates that this clue rules out, now that some cells have `changed`.
    fn narrow(&self, position: &mut Position, changed: Cells) -> Result<(), DeadEnd> {
        for filled in (self.distinct & changed) - position.open {
            for other in self.distinct - Cells::of(filled) {
                position.keep(other, !position.marks[filled])?;
            }
        }
        for constraint in self.constraints.iter().filter(|it| it.cell_set.intersects(changed)) {
            let mut buffer = [0; LARGEST_SIZE as usize];
            let left = &mut buffer[..constraint.cells.len()];
            for (left, &cell) in left.iter_mut().zip(&constraint.cells) {
                *left = position.marks[cell];
            }
            let can_hold = match &constraint.narrower {
                Narrower::Model(model) => model.narrow(left),
                Narrower::Sandwich(sandwich) => remove_lone_digits(left) && sandwich.narrow(left),
            };
            if !can_hold {
                return Err(DeadEnd);
            }
            for (&cell, &mut left) in constraint.cells.iter().zip(left) {
                position.keep(cell, left)?;
            }
        }
        Ok(())
    }
}
