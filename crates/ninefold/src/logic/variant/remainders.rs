//! The equations that are left over of whole houses.
//!
//! Some houses have a known total. Taking away the cages, arrows and other sums that lie in them,
//! and the digits already placed, leaves an equation on the cells that are left over.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::clue::{Clue, Source, Tally};
use super::clues::GridClue;
use super::compile::Equation;
use crate::logic::bitsets::{CellSet, bits};
use crate::logic::board::Board;
use crate::logic::layout::Layout;
use crate::rules::Rule;
use crate::sort::StableSort;
use crate::{Digit, HouseKind};

/// The most open cells of any sum over houses.
const MOST_CELLS: usize = 14;

/// Which sums are taken away from the houses.
#[derive(Clone, Copy)]
enum Choice {
    /// Those whose open cells all lie in the houses.
    Inside,
    /// Those that leave fewer open cells.
    Shortening,
    /// All that have an open cell in the houses.
    Touching,
}

/// The sums that a layout's rules state, and what they last left over.
pub(super) struct HouseSums<const W: usize> {
    equations: Vec<Equation>,
    /// The groups of houses to try, fewest first.
    areas: OnceLock<Vec<Vec<usize>>>,
    latest: Mutex<Option<Arc<Remainders<W>>>>,
}

/// What is left over in each area, on any board that has these digits.
pub(super) struct Remainders<const W: usize> {
    digits: Vec<Option<Digit>>,
    pub all: Vec<Remainder<W>>,
}

/// An equation on open cells.
pub(super) struct Remainder<const W: usize> {
    area: usize,
    /// The equations that were taken away, each with its sign.
    taken: Vec<(usize, i32)>,
    placed: Vec<i32>,
    pub terms: Vec<(usize, i32)>,
    total: i32,
    clue: OnceLock<Option<GridClue<W>>>,
}

impl<const W: usize> HouseSums<W> {
    pub fn new(equations: Vec<Equation>) -> Self {
        Self { equations, areas: OnceLock::new(), latest: Mutex::default() }
    }

    fn areas(&self, layout: &Layout<W>) -> &[Vec<usize>] {
        self.areas
            .get_or_init(|| if self.equations.is_empty() { Vec::new() } else { areas(layout) })
    }

    /// The equations that are left on `board`, fewest cells first.
    pub fn on(&self, board: &Board<'_, W>) -> Arc<Remainders<W>> {
        let digits: Vec<_> = (0..board.layout().cells().len()).map(|it| board.value(it)).collect();
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = latest.as_ref().filter(|known| known.digits == digits) {
            return Arc::clone(known);
        }
        Arc::clone(latest.insert(Arc::new(Remainders { digits, all: self.remainders(board) })))
    }

    fn remainders(&self, board: &Board<'_, W>) -> Vec<Remainder<W>> {
        let layout = board.layout();
        let cells_of = |it: &Equation| it.terms.iter().map(|term| term.0).collect::<CellSet<W>>();
        let cells: Vec<CellSet<W>> = self.equations.iter().map(cells_of).collect();
        // The open cells that are added and those that are subtracted, in either order.
        let signature = |terms: &[(usize, i32)]| {
            let side = |sign| terms.iter().filter(move |it| it.1.signum() == sign).map(|it| it.0);
            let [one, other] =
                [1, -1].map(|sign| side(sign).collect::<CellSet<W>>() & board.open());
            (one.min(other), one.max(other))
        };
        // Of equations that say the same, the first has the fewest houses.
        let mut seen: HashSet<_> = self.equations.iter().map(|it| signature(&it.terms)).collect();
        let mut all: Vec<Remainder<W>> = Vec::new();
        let mut weights = vec![0; layout.cells().len()];
        for (area, houses) in self.areas(layout).iter().enumerate() {
            let units = houses.iter().map(|&id| layout.houses()[id].cells);
            let within = units.fold(CellSet::EMPTY, |all, cells| all | cells);
            for choice in [Choice::Inside, Choice::Shortening, Choice::Touching] {
                weights.fill(0);
                within.iter().for_each(|cell| weights[cell] = 1);
                let mut taken = Vec::new();
                let mut touched = within;
                let mut total = house_total(layout) * houses.len() as i32;
                for (index, equation) in self.equations.iter().enumerate() {
                    if cells[index].intersects(within)
                        && let Some(sign) = choice.sign(equation, &weights, board.open())
                    {
                        for &(cell, weight) in &equation.terms {
                            weights[cell] -= sign * weight;
                        }
                        total -= sign * equation.total;
                        touched |= cells[index];
                        taken.push((index, sign));
                    }
                }
                let left =
                    || touched.iter().map(|cell| (cell, weights[cell])).filter(|it| it.1 != 0);
                let count = left().filter(|term| board.open().contains(term.0)).count();
                if taken.is_empty() || !(1..=MOST_CELLS).contains(&count) {
                    continue;
                }
                let worth = |(cell, weight)| Some(weight * i32::from(board.value(cell)?.get()));
                let placed: Vec<i32> = left().filter_map(worth).collect();
                let terms: Vec<_> = left().filter(|it| board.open().contains(it.0)).collect();
                total -= placed.iter().sum::<i32>();
                if seen.insert(signature(&terms)) {
                    let clue = OnceLock::new();
                    all.push(Remainder { area, taken, placed, terms, total, clue });
                }
            }
        }
        all.stable_sort_by_key(|it| it.terms.len());
        all
    }
}

impl<const W: usize> Remainders<W> {
    /// Those with a cell in focus. A newly placed digit may have changed any of them.
    pub fn in_focus(&self, board: &Board<'_, W>) -> impl Iterator<Item = &Remainder<W>> {
        let focus = board.cells_in_focus();
        let has_new_digit = !(focus - board.open()).is_empty();
        self.all
            .iter()
            .filter(move |it| has_new_digit || it.terms.iter().any(|it| focus.contains(it.0)))
    }
}

impl Choice {
    /// Whether to take `equation` away from an area with these `weights`, or to add it.
    fn sign<const W: usize>(
        self,
        equation: &Equation,
        weights: &[i32],
        open: CellSet<W>,
    ) -> Option<i32> {
        let is_wanted = |&sign: &i32| {
            let (mut cleared, mut added, mut beyond, mut filled_beyond) = (0, 0, 0, 0);
            for &(cell, weight) in &equation.terms {
                let (before, after) = (weights[cell], weights[cell] - sign * weight);
                if open.contains(cell) {
                    cleared += i32::from(after == 0);
                    added += i32::from(before == 0);
                    beyond += i32::from(after < 0);
                } else {
                    filled_beyond += i32::from(after < 0);
                }
            }
            match self {
                // A finished cage is one number in place of several.
                _ if cleared + added + beyond == 0 => equation.total > 0 && filled_beyond == 0,
                Self::Inside => beyond == 0 && cleared >= added.max(1),
                Self::Shortening => cleared > added,
                Self::Touching => cleared > 0 && equation.total > 0 || cleared > added,
            }
        };
        let signs: &[i32] = if equation.total > 0 { &[1] } else { &[1, -1] };
        signs.iter().copied().find(is_wanted)
    }
}

/// What the digits of one house add up to.
pub(crate) fn house_total<const W: usize>(layout: &Layout<W>) -> i32 {
    (layout.size() * (layout.size() + 1) / 2) as i32
}

/// Each house, each run of rows or columns, and each group of up to four boxes or regions that
/// touch. Above size 9 such a group has two.
fn areas<const W: usize>(layout: &Layout<W>) -> Vec<Vec<usize>> {
    let mut areas: Vec<Vec<usize>> = layout.houses().iter().map(|unit| vec![unit.id]).collect();
    for lines in layout.squares().iter().flat_map(|square| [&square.rows, &square.columns]) {
        areas.extend((2..=lines.len()).flat_map(|length| lines.windows(length)).map(Vec::from));
    }
    let geometry = layout.geometry();
    let is_region = |kind| matches!(kind, HouseKind::Box | HouseKind::Region);
    let regions: Vec<_> = layout.regions().iter().filter(|it| is_region(it.house.kind())).collect();
    let beside = |cell: usize| {
        let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter();
        steps.filter_map(move |by| geometry.position(geometry.step(layout.cells()[cell], by)?))
    };
    let rims: Vec<CellSet<W>> =
        regions.iter().map(|unit| unit.cells.iter().flat_map(beside).collect()).collect();
    let mut groups: Vec<u32> = (0..regions.len()).map(|at| 1 << at).collect();
    for _ in 1..if layout.size() <= 9 { 4 } else { 2 } {
        let mut larger = Vec::new();
        for group in groups {
            let members = || bits(group);
            let touches = |at: &usize| members().any(|it| rims[it].intersects(regions[*at].cells));
            let added = (0..regions.len()).filter(|at| group >> at & 1 == 0).filter(touches);
            larger.extend(added.map(|at| group | 1 << at));
        }
        larger.stable_sort();
        larger.dedup();
        let ids = |&group: &u32| bits(group).map(|at| regions[at].id).collect();
        areas.extend(larger.iter().map(ids));
        groups = larger;
    }
    areas.stable_sort_by_key(Vec::len);
    areas
}

impl<const W: usize> Remainder<W> {
    pub fn house_count(&self, layout: &Layout<W>) -> usize {
        layout.whole_clues().house_sums.areas(layout)[self.area].len()
    }

    /// Whether only cages and other fixed totals were taken away.
    pub fn has_fixed_totals(&self, layout: &Layout<W>) -> bool {
        let equations = &layout.whole_clues().house_sums.equations;
        self.taken.iter().all(|&(index, _)| equations[index].total > 0)
    }

    pub fn clue(&self, layout: &Layout<W>) -> Option<&GridClue<W>> {
        let build = || {
            let sums = &layout.whole_clues().house_sums;
            let houses = &sums.areas(layout)[self.area];
            let mut tally = Tally {
                houses: houses.iter().map(|&id| layout.houses()[id].house).collect(),
                total: house_total(layout) * houses.len() as i32,
                placed: self.placed.clone(),
                ..Tally::default()
            };
            for &(index, _) in &self.taken {
                match &sums.equations[index] {
                    Equation { rule: Rule::Cage { .. } | Rule::SumCage { .. }, total, .. } => {
                        tally.cages.push(*total)
                    }
                    Equation { rule, total, .. } => tally.others.push((rule.clone(), *total)),
                }
            }
            tally.others.dedup();
            clue_of_tally(layout, tally, &self.terms, self.total).map(GridClue::new)
        };
        self.clue.get_or_init(build).as_ref()
    }
}

/// The clue that `terms` add up to `total`, which follows from `tally`.
pub(crate) fn clue_of_tally<const W: usize>(
    layout: &Layout<W>,
    mut tally: Tally,
    terms: &[(usize, i32)],
    total: i32,
) -> Option<Clue> {
    tally.is_of_outies = terms.iter().all(|term| term.1 < 0);
    let sign = if tally.is_of_outies { -1 } else { 1 };
    let mut clue = Clue::on(layout, Source::Houses(tally), terms.iter().map(|term| term.0))?;
    clue.add_sum(&Vec::from_iter(terms.iter().map(|term| (term.0, sign * term.1))), sign * total);
    clue.list_combinations();
    Some(clue)
}
