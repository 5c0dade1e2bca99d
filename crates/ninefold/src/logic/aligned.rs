//! Aligned exclusion: try every way to fill two or three *base* cells. A way is out if it repeats
//! a digit in a house, or takes every candidate from an *excluder*, a cell that sees all the base
//! cells. A candidate that appears in none of the remaining ways is eliminated.
//!
//! A step's cells are its base cells, and its extras are the excluders' candidates.

use smallvec::SmallVec;

use super::bitsets::{CandidateSet, CellSet, at_most};
use super::board::Board;
use super::effect::Effect;
use super::finding::{CONTINUE, Flow, STOP, Sink, report};
use super::layout::Layout;
use super::technique::Technique;
use crate::DigitSet;
use crate::sort::StableSort;

/// The cells that see two or more of `cells`.
fn seeing_two<const W: usize>(layout: &Layout<W>, cells: CellSet<W>) -> CellSet<W> {
    let mut once = CellSet::EMPTY;
    let mut twice = CellSet::EMPTY;
    for cell in cells {
        twice |= once & layout.peers(cell);
        once |= layout.peers(cell);
    }
    twice
}

/// Two base cells, and excluders of two candidates. Pairs come in the order of their later cell.
pub(crate) fn pairs<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let layout = board.layout();
    let bivalue = board.cells_with::<2>();
    let mut found = SmallVec::<[[usize; 2]; 16]>::new();
    for digit in layout.digits().iter() {
        // With `digit` in a cell that sees them, these excluders each keep one other digit.
        let holders = bivalue & board.places(digit);
        let kept = board.marks_in(holders) - digit.into();
        let mut emptied = layout.any_peers(holders) & board.open();
        for other in (layout.digits() - digit.into()).iter() {
            let keepers =
                if kept.contains(other) { holders & board.places(other) } else { CellSet::EMPTY };
            emptied -= board.places(other) - layout.any_peers(keepers);
        }
        // A cell is left in `emptied` if each of its other candidates is what such an excluder keeps.
        for cell in emptied {
            let partners = seeing_two(layout, bivalue & layout.peers(cell)) - CellSet::of(cell);
            let victims = board.marks(cell).iter().fold(partners, |victims, mark| {
                let keepers = holders & board.places(mark) & layout.peers(cell);
                victims & if mark == digit { layout.peers(cell) } else { layout.any_peers(keepers) }
            });
            let victims = victims & board.places(digit);
            found.extend(victims.iter().map(|victim| [victim.min(cell), victim.max(cell)]));
        }
    }
    found.stable_sort_by_key(|&[first, second]| (second, first));
    found.dedup();
    found.into_iter().try_for_each(|base| {
        let excluders = bivalue & layout.peers(base[0]) & layout.peers(base[1]);
        exclude(board, Technique::AlignedPairExclusion, base, excluders, sink)
    })
}

/// Three base cells, and excluders of two or three candidates. The third base cell is itself that
/// small, and sees one of the first two, which come in the order of [`pairs`].
pub(crate) fn triples<const W: usize>(board: &Board<'_, W>, sink: &mut Sink<'_, W>) -> Flow {
    let layout = board.layout();
    // A focus says that the simpler steps have all been taken.
    if board.has_focus() && layout.is_plain() && layout.size() <= 9 && !has_new_triple(board) {
        return CONTINUE;
    }
    let small = board.cells_with::<2>() | board.cells_with::<3>();
    // The cells with which `cell` could be the third, and `other` the remaining one.
    let as_third = |cell: usize, other: usize| {
        if !small.contains(cell) {
            CellSet::EMPTY
        } else if layout.peers(cell).contains(other) {
            board.open()
        } else {
            layout.peers(cell)
        }
    };
    let changed = board.cells_in_focus();
    for second in board.open() {
        let seen = small & layout.peers(second);
        for first in seeing_two(layout, seen) & board.open() & CellSet::before(second) {
            let excluders = seen & layout.peers(first);
            let tried = (as_third(second, first) & CellSet::before(second))
                | (as_third(first, second) & CellSet::before(first));
            let mut thirds = seeing_two(layout, excluders) & small;
            thirds -= tried | CellSet::of(first) | CellSet::of(second);
            if !(CellSet::of(first) | CellSet::of(second)).intersects(changed) {
                thirds &= changed | layout.any_peers(excluders & changed);
            }
            for unit in layout.houses_of(first).chain(layout.houses_of(second)) {
                for third in thirds & unit.cells {
                    let base = [first, second, third];
                    let all = excluders & layout.peers(third);
                    exclude(board, Technique::AlignedTripleExclusion, base, all, sink)?;
                }
                thirds -= unit.cells;
            }
        }
    }
    CONTINUE
}

/// Whether some triple in focus may eliminate something, on a plain board of up to 9x9 that has no
/// locked candidates, subset or wing left to use. This is quicker than trying triples in order.
///
/// On such a board a triple needs two excluders that it could empty: a single one would share three
/// digits with two of the base cells, which makes a subset or a wing. Nor can the pattern lie in one
/// house, since every candidate there fits some way to fill the house. So we start from two
/// excluders, and choose the base among the few cells that see both.
fn has_new_triple<const W: usize>(board: &Board<'_, W>) -> bool {
    let layout = board.layout();
    let bivalue = board.cells_with::<2>();
    let small = bivalue | board.cells_with::<3>();
    // Each excluder, with the cells that can be in its base. If it has three digits, it must lose
    // one to each base cell.
    let with_bases = |cell| {
        let marks = board.marks(cell).iter();
        let sharing = marks.fold(CellSet::EMPTY, |all, digit| all | board.places(digit));
        (cell, layout.peers(cell) & if bivalue.contains(cell) { board.open() } else { sharing })
    };
    let excluders: Vec<_> = small.iter().map(with_bases).collect();
    for (at, &(one, bases_of_one)) in excluders.iter().enumerate() {
        for &(other, bases_of_other) in &excluders[..at] {
            let pool = bases_of_one & bases_of_other;
            if !pool.has_several() {
                continue;
            }
            let is_in_one_house = |cells: CellSet<W>| {
                let pattern = cells | CellSet::of(other);
                layout.plain_houses(one).iter().any(|&house| (pattern - house).is_empty())
            };
            let needed = board.marks(one) | board.marks(other);
            let eliminates = |base: [usize; 3]| {
                let missing = base.iter().fold(needed, |left, &cell| left - board.marks(cell));
                if !missing.is_empty() {
                    return false;
                }
                let cells: CellSet<W> = base.into_iter().collect();
                let all = base.iter().fold(small, |all, &cell| all & layout.peers(cell));
                let technique = Technique::AlignedTripleExclusion;
                cells.intersects(small)
                    && (cells | all).intersects(board.cells_in_focus())
                    && !is_in_one_house(cells)
                    && exclude(board, technique, base, all, &mut |_| STOP).is_break()
            };
            if !is_in_one_house(pool) && any_three(pool, eliminates) {
                return true;
            }
        }
    }
    false
}

/// Whether some three of `cells` pass `test`.
fn any_three<const W: usize>(cells: CellSet<W>, test: impl Fn([usize; 3]) -> bool) -> bool {
    let cells: SmallVec<[usize; 16]> = cells.iter().collect();
    let cells = cells.as_slice();
    (2..cells.len()).any(|c| (1..c).any(|b| (0..b).any(|a| test([cells[a], cells[b], cells[c]]))))
}

/// Reports the candidates of `base` that fit no way of filling it.
fn exclude<const W: usize, const N: usize>(
    board: &Board<'_, W>,
    technique: Technique,
    base: [usize; N],
    excluders: CellSet<W>,
    sink: &mut Sink<'_, W>,
) -> Flow {
    let Some(trial) = Trial::new(board, base, excluders) else { return CONTINUE };
    let mut possible = [DigitSet::EMPTY; N];
    trial.fill(0, [DigitSet::EMPTY; N], &mut possible);
    if possible == trial.marks {
        return CONTINUE;
    }
    let mut eliminated = CandidateSet::EMPTY;
    for at in 0..N {
        eliminated.add(CellSet::of(base[at]), trial.marks[at] - possible[at]);
    }
    report(sink, technique, Some(Effect::Eliminate(eliminated)), &|step| {
        let every_digit = board.layout().digits();
        step.show(board.candidates(base.into_iter().collect(), every_digit));
        step.extras = board.candidates(excluders, every_digit);
    })
}

/// The base cells and excluders of one pattern.
struct Trial<const N: usize> {
    marks: [DigitSet; N],
    sees: [[bool; N]; N],
    /// The candidates of the excluders that the base cells could empty.
    excluders: SmallVec<[DigitSet; 16]>,
}

impl<const N: usize> Trial<N> {
    /// None if a quick test shows that nothing is excluded, or only what a smaller pattern excludes.
    #[inline(always)]
    fn new<const W: usize>(
        board: &Board<'_, W>,
        base: [usize; N],
        excluders: CellSet<W>,
    ) -> Option<Self> {
        let marks = base.map(|cell| board.marks(cell));
        let every = marks.iter().fold(DigitSet::EMPTY, |every, &marks| every | marks);
        let others = (board.layout().digits() - every).iter();
        let excluders = others.fold(excluders, |left, digit| left - board.places(digit));
        if excluders.is_empty() {
            return None;
        }
        let sees = base.map(|cell| base.map(|other| board.layout().peers(cell).contains(other)));
        // A base cell excludes nothing from the others if it has a digit that no excluder has, and
        // no base cell that it sees.
        let in_excluders = board.marks_in(excluders);
        let is_unconstrained = |&at: &usize| {
            let rival = |other: usize| if sees[at][other] { marks[other] } else { DigitSet::EMPTY };
            !(0..N).fold(marks[at] - in_excluders, |free, other| free - rival(other)).is_empty()
        };
        ((0..N).filter(is_unconstrained).count() <= 1).then(|| Self {
            marks,
            sees,
            excluders: excluders.iter().map(|cell| board.marks(cell)).collect(),
        })
    }

    /// Adds to `possible` the digits of every way to fill the base cells from `at` on.
    fn fill(&self, at: usize, mut chosen: [DigitSet; N], possible: &mut [DigitSet; N]) {
        let allowed = self.allowed(at, &chosen);
        for digit in allowed.iter() {
            chosen[at] = digit.into();
            if at + 2 < N {
                self.fill(at + 1, chosen, possible);
                continue;
            }
            let last = self.allowed(N - 1, &chosen);
            if !last.is_empty() {
                for cell in 0..N - 1 {
                    possible[cell] = possible[cell] | chosen[cell];
                }
                possible[N - 1] = possible[N - 1] | last;
                if possible[at..] == self.marks[at..] {
                    return;
                }
            }
        }
    }

    /// The digits that base cell `at` may take after those `chosen` for the cells before it.
    #[inline(always)]
    fn allowed(&self, at: usize, chosen: &[DigitSet; N]) -> DigitSet {
        let mut used = 0;
        let mut barred = 0;
        for (digit, &sees) in chosen[..at].iter().zip(&self.sees[at]) {
            used |= digit.bits();
            barred |= digit.bits() * u32::from(sees);
        }
        for left in self.excluders.iter().map(|marks| marks.bits() & !used) {
            barred |= left * u32::from(at_most(left, 1));
        }
        self.marks[at] - DigitSet::from_bits(barred)
    }
}
