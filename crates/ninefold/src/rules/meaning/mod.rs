//! What each rule demands, as the engine's few general constraints.
//!
//! To add a rule, give it an arm in [`Demands::add`] and a method that says what it demands.

mod cells;
mod lines;
mod outside;

use ninefold_engine::{Constraint, Model};

use super::Rule;
use crate::{Cell, Geometry};

/// Innies and outies with more cells cost a search more than they save it.
const LARGEST_LEFTOVER: usize = 6;

impl Geometry {
    /// The houses and rules, and what follows from them, for the engine.
    pub(crate) fn model(&self) -> Model {
        let mut demands = Demands { geometry: self, constraints: Vec::new() };
        self.without_rules().houses().for_each(|(_, cells)| demands.distinct(cells));
        self.rules().iter().for_each(|rule| demands.add(rule));
        let leftovers = self.leftovers(LARGEST_LEFTOVER);
        demands
            .constraints
            .extend(leftovers.iter().map(|it| Constraint::Sum(it.terms(), it.total)));
        Model::new(self.order(), self.cells().len(), demands.constraints)
    }
}

impl Rule {
    /// What this rule demands of `geometry`, which has it.
    pub(crate) fn constraints(&self, geometry: &Geometry) -> Vec<Constraint> {
        let mut demands = Demands { geometry, constraints: Vec::new() };
        demands.add(self);
        demands.constraints
    }

    /// Whether a full grid of `geometry`, which has this rule, obeys it.
    pub(crate) fn holds(&self, geometry: &Geometry, digits: &[u8]) -> bool {
        self.constraints(geometry).iter().all(|constraint| constraint.holds(digits))
    }
}

struct Demands<'a> {
    geometry: &'a Geometry,
    constraints: Vec<Constraint>,
}

impl Demands<'_> {
    fn add(&mut self, rule: &Rule) {
        for cells in rule.distinct_groups(self.geometry) {
            self.distinct(&cells);
        }
        match *rule {
            Rule::FallingDiagonal
            | Rule::RisingDiagonal
            | Rule::Windoku
            | Rule::DisjointGroups
            | Rule::ExtraRegion(_)
            | Rule::AntiKnight
            | Rule::AntiKing
            | Rule::Cage { sum: None, .. } => {}
            Rule::NonConsecutive => self.non_consecutive(),
            Rule::NegativeRatio => self.negative_ratio(),
            Rule::NegativeXv => self.negative_xv(),
            Rule::Cage { ref cells, sum: Some(sum) } => self.total(cells, sum),
            Rule::LittleKiller(ray, sum) => self.total(&ray.cells(self.geometry), sum),
            Rule::Sandwich(ray, sum) => self.sandwich(ray, sum),
            Rule::XSum(ray, sum) => self.x_sum(ray, sum),
            Rule::Skyscraper(ray, seen) => self.skyscraper(ray, seen),
            Rule::Thermometer(ref line) => self.thermometer(line),
            Rule::SlowThermometer(ref line) => self.neighbours(line, |a, b| a <= b),
            Rule::Arrow { ref bulb, ref line } => self.arrow(bulb, &line[1..]),
            Rule::Palindrome(ref line) => self.copies(&line[..line.len() / 2], line.iter().rev()),
            Rule::Between(ref line) => self.between(line),
            Rule::Whisper { ref line, gap } => self.neighbours(line, |a, b| a.abs_diff(b) >= gap),
            Rule::Renban(ref line) => self.renban(line),
            Rule::RegionSum(ref line) => self.region_sum(line),
            Rule::Entropic(ref line) => self.entropic(line),
            Rule::Zipper(ref line) => self.zipper(line),
            Rule::Difference(pair, by) => self.pair(pair, |a, b| a.abs_diff(b) == by),
            Rule::Ratio(pair, ratio) => self.pair(pair, |a, b| cells::in_ratio(a, b, ratio)),
            Rule::X(pair) => self.total(&pair, 10),
            Rule::V(pair) => self.total(&pair, 5),
            Rule::Odd(cell) => self.within(cell, |digit| digit % 2 == 1),
            Rule::Even(cell) => self.within(cell, |digit| digit % 2 == 0),
            Rule::Minimum(cell) => self.extreme(cell, Rule::Minimum, |own, other| own < other),
            Rule::Maximum(cell) => self.extreme(cell, Rule::Maximum, |own, other| own > other),
            Rule::Clone { ref cells, ref copies } => self.copies(cells, copies.iter()),
            Rule::Quadruple { ref cells, ref digits } => self.quadruple(cells, digits),
            Rule::RowIndex(cell) => self.row_index(cell),
            Rule::ColumnIndex(cell) => self.column_index(cell),
            Rule::BoxIndex(cell) => self.box_index(cell),
        }
    }

    fn order(&self) -> u8 {
        self.geometry.order()
    }

    fn number(&self, cell: Cell) -> usize {
        self.geometry.position(cell).expect("rules were checked on entry")
    }

    fn numbers(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().map(|&cell| self.number(cell)).collect()
    }

    fn within(&mut self, cell: Cell, test: impl Fn(u8) -> bool) {
        self.constraints.push(Constraint::within(self.number(cell), self.order(), test));
    }

    fn distinct(&mut self, cells: &[Cell]) {
        self.constraints.push(Constraint::Distinct(self.numbers(cells)));
    }

    fn pair(&mut self, cells: [Cell; 2], test: impl Fn(u8, u8) -> bool) {
        let cells = cells.map(|cell| self.number(cell));
        self.constraints.push(Constraint::pair(cells, self.order(), test));
    }

    fn sum(&mut self, terms: impl Iterator<Item = (Cell, i32)>, total: i32) {
        let terms = terms.map(|(cell, weight)| (self.number(cell), weight)).collect();
        self.constraints.push(Constraint::Sum(terms, total));
    }

    fn total(&mut self, cells: &[Cell], total: u16) {
        self.sum(cells.iter().map(|&cell| (cell, 1)), total.into());
    }

    /// Reads the cells' digits in turn, with a state of four small numbers that start at 0. `step`
    /// takes the state, how many cells are left after this one, and this one's digit.
    fn sequence(
        &mut self,
        cells: &[Cell],
        step: impl Fn([u16; 4], u16, u16) -> Option<[u16; 4]> + 'static,
    ) {
        let count = cells.len();
        let packed = move |state: u64, read: usize, digit: u8| {
            let state = [0, 16, 32, 48].map(|shift| (state >> shift) as u16);
            let next = step(state, (count - 1 - read) as u16, digit.into())?;
            Some(next.iter().rfold(0, |packed, &part| packed << 16 | u64::from(part)))
        };
        self.constraints.push(Constraint::Sequence(self.numbers(cells), Box::new(packed)));
    }
}
