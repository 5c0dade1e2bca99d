//! Almost locked sets: `N` cells of a house with `N + 1` candidates, so that they hold all
//! of those digits but one.
//!
//! A digit is *restricted* to two sets if its places in one all see its places in the other, so
//! that one of the sets must lack it. Sets joined that way form a chain, whose two end sets cannot
//! both lack a digit that they share.

use smallvec::SmallVec;

use super::bitsets::{CandidateSet, CellSet};
use super::board::Board;
use super::candidate::Candidate;
use super::effect::Effect;
use super::finding::{CONTINUE, Flow, Sink, report};
use super::step::Step;
use super::technique::Technique;
use crate::sort::StableSort;
use crate::{Digit, DigitSet};

/// Extends a set of cells by each non-empty subset of `pool`, and visits the resulting cells with
/// their number and their candidates.
///
/// Houses of more than nine cells have too many subsets, so there a set has at most five cells and
/// five candidates.
pub(super) fn each_subset<const W: usize>(
    board: &Board<'_, W>,
    mut pool: CellSet<W>,
    (cells, size, digits): (CellSet<W>, usize, DigitSet),
    visit: &mut impl FnMut(CellSet<W>, usize, DigitSet),
) {
    for cell in pool {
        pool.remove(cell);
        let cells = cells | CellSet::of(cell);
        let size = size + 1;
        let digits = digits | board.marks(cell);
        if board.layout().size() <= 9 || digits.len().max(size) <= 5 {
            visit(cells, size, digits);
            each_subset(board, pool, (cells, size, digits), visit);
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Als<const W: usize> {
    pub cells: CellSet<W>,
    pub size: usize,
    pub digits: DigitSet,
    /// The places outside the set that see all its places of some digit.
    reach: CellSet<W>,
}

/// Every almost locked set of a board, smallest first. They are named by their index.
pub(super) struct Sets<'b, const W: usize> {
    pub board: &'b Board<'b, W>,
    pub all: SmallVec<[Als<W>; 256]>,
    /// By set and digit, the digit's places that see all of its places in the set.
    seen: SmallVec<[CellSet<W>; 2048]>,
}

impl<'b, const W: usize> Sets<'b, W> {
    pub fn new(board: &'b Board<'b, W>) -> Self {
        let layout = board.layout();
        let mut sets = Self { board, all: SmallVec::new(), seen: SmallVec::new() };
        for unit in layout.houses() {
            let start = (CellSet::EMPTY, 0, DigitSet::EMPTY);
            each_subset(board, unit.cells & board.open(), start, &mut |cells, size, digits| {
                // A set that lies in several houses counts in the first.
                if digits.len() == size + 1
                    && layout.houses_with(cells).next().is_some_and(|it| it.id == unit.id)
                {
                    sets.all.push(Als { cells, size, digits, reach: CellSet::EMPTY });
                }
            });
        }
        // Sets can tie, and their order decides the first edition's steps, so this sort must stay.
        sets.all.sort_unstable_by_key(|als| {
            (als.size, als.cells.first(), als.digits.bits(), als.cells.iter().last())
        });
        for als in &mut sets.all {
            for places in layout.digits().iter().map(|digit| board.places(digit)) {
                let seen = layout.common_peers(places & als.cells) & places;
                als.reach |= seen;
                sets.seen.push(seen);
            }
        }
        sets
    }

    /// The candidates of a set, for a [`Step`].
    pub fn candidates(&self, set: usize) -> Vec<Candidate> {
        self.board.candidates(self.all[set].cells, self.all[set].digits)
    }

    /// The places of `digit` that see all of its places in the set. None if the set lacks it.
    pub fn seen(&self, set: usize, digit: Digit) -> CellSet<W> {
        self.seen[set * self.board.layout().size() + digit.index()]
    }

    /// The digits that the two sets cannot both hold.
    fn restricted(&self, one: usize, other: usize) -> DigitSet {
        let first = &self.all[one];
        let second = &self.all[other];
        if !first.reach.intersects(second.cells) || !second.reach.intersects(first.cells) {
            return DigitSet::EMPTY;
        }
        let unseen = |digit| (self.board.places(digit) & second.cells) - self.seen(one, digit);
        (first.digits & second.digits).iter().filter(|&digit| unseen(digit).is_empty()).collect()
    }

    /// The digits of both sets that can be eliminated somewhere, if one of the sets must hold them.
    fn eliminable(&self, one: usize, other: usize, except: DigitSet) -> DigitSet {
        let shared = (self.all[one].digits & self.all[other].digits) - except;
        shared.iter().filter(|&it| self.seen(one, it).intersects(self.seen(other, it))).collect()
    }

    fn victims(&self, one: usize, other: usize, digits: DigitSet) -> CandidateSet<W> {
        let mut eliminated = CandidateSet::EMPTY;
        for it in digits.iter() {
            eliminated[it] = self.seen(one, it) & self.seen(other, it);
        }
        eliminated
    }

    /// Writes out the chain that enters set `i` on `digits[i]` and leaves it on `digits[i + 1]`.
    fn justify(&self, chain: &[usize], digits: &[DigitSet], is_loop: bool, step: &mut Step) {
        let board = self.board;
        let mut nodes = Vec::new();
        for (&set, ends) in chain.iter().zip(digits.windows(2)) {
            let cells = self.all[set].cells;
            nodes.extend(ends.iter().map(|&end| board.candidates(cells, end)));
            step.groups.push(self.candidates(set));
            step.houses.extend(board.layout().houses_with(cells).next().map(|unit| unit.house));
        }
        if is_loop {
            nodes.push(nodes[0].clone());
        }
        step.alternate(&nodes);
        step.show_once(step.groups.concat());
    }

    /// Reports a chain whose sets are joined by the restricted digits `joints`, if it eliminates
    /// anything.
    pub fn report(
        &self,
        technique: Technique,
        chain: &[usize],
        joints: &[Digit],
        sink: &mut Sink<'_, W>,
    ) -> Flow {
        let first = chain[0];
        let last = chain[chain.len() - 1];
        let outer_joints = [joints[0], joints[joints.len() - 1]];
        let eliminable = self.eliminable(first, last, outer_joints.into_iter().collect());
        let effect = Effect::Eliminate(self.victims(first, last, eliminable));
        report(sink, technique, (!eliminable.is_empty()).then_some(effect), &|step| {
            let inner = joints.iter().map(|&joint| joint.into());
            let digits: Vec<_> =
                [eliminable].into_iter().chain(inner).chain([eliminable]).collect();
            self.justify(chain, &digits, false, step);
        })
    }

    /// With two restricted digits each set lacks one of them, and holds all its other digits.
    fn report_loop(&self, chain: [usize; 2], joints: [Digit; 2], sink: &mut Sink<'_, W>) -> Flow {
        let restricted = joints.into_iter().collect();
        let mut eliminated = self.victims(chain[0], chain[1], restricted);
        for set in chain {
            for it in (self.all[set].digits - restricted).iter() {
                eliminated[it] |= self.seen(set, it);
            }
        }
        let effect = (!eliminated.is_empty()).then_some(Effect::Eliminate(eliminated));
        report(sink, Technique::AlsXz, effect, &|step| {
            self.justify(&chain, &[joints[1], joints[0], joints[1]].map(Into::into), true, step);
        })
    }
}

/// Two sets with one or two restricted digits. Small sets come first.
pub(crate) fn xz<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let sets = Sets::new(board);
    for larger in 0..sets.all.len() {
        for smaller in 0..larger {
            let mut restricted = sets.restricted(smaller, larger).iter();
            match (restricted.next(), restricted.next()) {
                (Some(x), None) => sets.report(Technique::AlsXz, &[smaller, larger], &[x], sink)?,
                (Some(x), Some(y)) => sets.report_loop([smaller, larger], [x, y], sink)?,
                _ => {}
            }
        }
    }
    CONTINUE
}

/// A pivot set with a different restricted digit to each of two others. The wings with the fewest
/// cells come first.
pub(crate) fn xy_wings<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let sets = Sets::new(board);
    let mut wings = SmallVec::<[(usize, [usize; 3], [Digit; 2]); 256]>::new();
    let mut joined = SmallVec::<[(usize, Digit); 256]>::new();
    for pivot in 0..sets.all.len() {
        joined.clear();
        for other in 0..sets.all.len() {
            joined.extend(sets.restricted(pivot, other).iter().map(|digit| (other, digit)));
        }
        for (at, &(first, x)) in joined.iter().enumerate() {
            for &(last, y) in joined[at + 1..].iter().filter(|it| it.0 != first && it.1 != x) {
                if sets.all[first].reach.intersects(sets.all[last].reach)
                    && !sets.eliminable(first, last, [x, y].into_iter().collect()).is_empty()
                {
                    let chain = [first, pivot, last];
                    wings.push((chain.iter().map(|&set| sets.all[set].size).sum(), chain, [x, y]));
                }
            }
        }
    }
    wings.stable_sort();
    wings
        .iter()
        .try_for_each(|(_, chain, joints)| sets.report(Technique::AlsXyWing, chain, joints, sink))
}
