//! Sudoku Explainer 1.2.1's ladder: the next step always comes from the first rung that has one.
//! The rungs for the rules of variants are our own, and find nothing in a classic puzzle.

use super::Score;
use crate::budget::{GaveUp, Poll};
use crate::logic::board::Board;
use crate::logic::chains::{Chainer, Family, Goal};
use crate::logic::finding::{ENOUGH, Extent, Finder, Finding, MORE};
use crate::logic::layout::Layout;
use crate::logic::{
    Step, Technique, aligned, bug, clues, fish, locked, loops, singles, subsets, sums, wings,
};

/// The deepest nesting tried. Sudoku Explainer stops at level 5.
const DEEPEST_LEVEL: u8 = 12;

/// How many rungs come before the dynamic chains.
pub(super) const FIXED_RUNGS: usize = 34;

/// How a rung chooses its step.
#[derive(Clone, Copy)]
pub(super) enum Search<const W: usize> {
    /// The first that the finder reports.
    First(Finder<W>),
    /// The lowest rated unique loop, then the lowest type.
    EasiestLoop,
    EasiestChain(Family),
}

#[derive(Clone, Copy)]
pub(super) struct Rung<const W: usize> {
    /// The rating of its easiest steps, in tenths. No later rung's is lower.
    pub floor: u8,
    pub search: Search<W>,
}

/// Takes steps on successive boards of one layout.
#[derive(Default)]
pub(crate) struct SeLadder<const W: usize> {
    chainer: Chainer<W>,
}

impl<const W: usize> SeLadder<W> {
    const fn first(floor: u8, finder: Finder<W>) -> Rung<W> {
        Rung { floor, search: Search::First(finder) }
    }

    const fn chains(family: Family) -> Rung<W> {
        Rung { floor: family.base_tenths(), search: Search::EasiestChain(family) }
    }

    const BELOW_DYNAMIC: [Rung<W>; FIXED_RUNGS] = [
        Self::first(10, singles::full_houses),
        Self::first(11, sums::cage_remainders),
        Self::first(12, singles::hidden_in_boxes),
        Self::first(14, sums::cage_combinations),
        Self::first(14, clues::direct),
        Self::first(15, singles::hidden_in_lines),
        Self::first(17, locked::direct_pointing),
        Self::first(19, locked::direct_claiming),
        Self::first(20, subsets::direct_hidden::<W, 2>),
        Self::first(21, sums::lone_leftovers),
        Self::first(23, singles::naked_singles),
        Self::first(25, subsets::direct_hidden::<W, 3>),
        Self::first(26, locked::pointing),
        Self::first(27, sums::cage_pointing),
        Self::first(28, locked::claiming),
        Self::first(30, subsets::naked::<W, 2>),
        Self::first(31, sums::leftovers),
        Self::first(32, fish::basic::<W, 2>),
        Self::first(34, subsets::hidden::<W, 2>),
        Self::first(36, subsets::naked::<W, 3>),
        Self::first(38, fish::basic::<W, 3>),
        Self::first(40, subsets::hidden::<W, 3>),
        Self::first(42, wings::xy_wings),
        Self::first(44, wings::xyz_wings),
        Rung { floor: 45, search: Search::EasiestLoop },
        Self::first(50, subsets::naked::<W, 4>),
        Self::first(52, fish::basic::<W, 4>),
        Self::first(54, subsets::hidden::<W, 4>),
        Self::first(56, bug::graves),
        Self::first(62, aligned::pairs),
        Self::chains(Family::Linear),
        Self::first(75, aligned::triples),
        Self::chains(Family::Nishio),
        Self::chains(Family::Multiple),
    ];

    /// What follows dynamic chains where nested ones do not suit.
    const LAST_RESORTS: [Rung<W>; 2] =
        [Self::first(90, clues::trials), Self::first(120, clues::brute_force)];

    /// The rung at `index`, from 0 at the bottom.
    pub(super) fn rung(index: usize, layout: &Layout<W>) -> Option<Rung<W>> {
        Self::BELOW_DYNAMIC.get(index).copied().or_else(|| {
            match u8::try_from(index - FIXED_RUNGS).ok()? {
                level @ 1.. if !layout.suits_nesting() => {
                    Self::LAST_RESORTS.get(usize::from(level) - 1).copied()
                }
                level => (level <= DEEPEST_LEVEL).then(|| Self::chains(Family::Dynamic(level))),
            }
        })
    }

    /// The next step with its rating; none if the board is full, or no rung has one.
    /// Rungs that start above `last` are left out.
    pub fn next_step(
        &mut self,
        board: &Board<'_, W>,
        last: Score,
        poll: &mut Poll<'_>,
    ) -> Result<Option<(Step, Score)>, GaveUp> {
        let rungs = (0..)
            .map_while(|at| Self::rung(at, board.layout()))
            .take_while(|rung| rung.floor <= last.tenths());
        let mut rungs = rungs.filter(|_| !board.is_solved());
        let step =
            |rung| self.choose(board, rung, Score::MAX, poll, |it| it.step(board)).transpose();
        rungs.find_map(step).transpose()
    }

    /// What `keep` makes of the step that `rung` chooses. Chains above `ceiling` are not sought.
    pub(super) fn choose<T>(
        &mut self,
        board: &Board<'_, W>,
        rung: Rung<W>,
        ceiling: Score,
        poll: &mut Poll<'_>,
        keep: impl Fn(&Finding<'_, W>) -> T,
    ) -> Result<Option<(T, Score)>, GaveUp> {
        let mut chosen = None;
        let mut take = |finding: &Finding<'_, W>| {
            chosen = Some((keep(finding), score(rung.floor, finding)));
            ENOUGH
        };
        match rung.search {
            Search::First(finder) => _ = finder(board, &mut take),
            Search::EasiestLoop => {
                let mut easiest = (f64::MAX, 0);
                let _ = loops::unique_loops(board, &mut |finding| {
                    if loop_order(finding) < easiest {
                        easiest = loop_order(finding);
                        let _ = take(finding);
                    }
                    MORE
                });
            }
            Search::EasiestChain(family) => {
                let goal = Goal::Easiest(ceiling.tenths());
                self.chainer.find(board, family, goal, poll, &mut take)?;
            }
        }
        Ok(chosen)
    }
}

fn score<const W: usize>(floor: u8, finding: &Finding<'_, W>) -> Score {
    Score::from_tenths(match finding.extent {
        Extent::Fixed => floor,
        Extent::Chain { tenths } => tenths,
        Extent::Deadly { cells, subset } => {
            let later_bug =
                matches!(finding.technique, Technique::Bug2 | Technique::Bug3 | Technique::Bug4);
            floor
                + u8::from(later_bug)
                + loop_tenths(cells).iter().sum::<u8>()
                + subset_tenths(subset)
        }
    })
}

/// What a loop's length adds, as the terms in which the scale adds it.
fn loop_tenths(cells: usize) -> [u8; 2] {
    match cells {
        ..6 => [0, 0],
        6..8 => [0, 1],
        8..10 => [0, 2],
        _ => [3, 2],
    }
}

fn subset_tenths(subset: usize) -> u8 {
    subset.saturating_sub(1) as u8
}

/// Ratings are compared as floating-point sums, where 4.5 + 0.1 + 0.1 is just below 4.5 + 0.2.
fn loop_order<const W: usize>(finding: &Finding<'_, W>) -> (f64, u8) {
    let Extent::Deadly { cells, subset } = finding.extent else { return (0.0, 0) };
    let length = loop_tenths(cells).iter().fold(4.5, |sum, &tenths| sum + f64::from(tenths) / 10.0);
    let kind = match finding.technique {
        Technique::UniqueRectangle1 | Technique::UniqueLoop1 => 1,
        Technique::UniqueRectangle3 | Technique::UniqueLoop3 => 3,
        Technique::UniqueRectangle4 | Technique::UniqueLoop4 => 4,
        _ => 2,
    };
    (length + f64::from(subset_tenths(subset)) * 0.1, kind)
}
