//! The simple patterns that a branch may use: locked candidates, pairs and X-Wings.

use smallvec::SmallVec;

use crate::DigitSet;
use crate::logic::bitsets::CellSet;
use crate::logic::board::Board;
use crate::logic::effect::Effect;
use crate::logic::finding::{CONTINUE, Finding};
use crate::logic::locked::{Lock, locks};
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::logic::{fish, subsets};
use crate::sort::StableSort;

/// Receives a pattern, which exists only while the given digits are absent from the given cells.
pub(super) type Visitor<'v, const W: usize> = dyn FnMut(&Finding<'_, W>, CellSet<W>, DigitSet) + 'v;

/// Visits every pattern of one kind.
type Kind<const W: usize> = fn(&Board<'_, W>, &mut Visitor<'_, W>);

/// The kinds, in the order in which they are tried.
pub(super) fn kinds<const W: usize>() -> [Kind<W>; 4] {
    [locked_candidates, hidden_pairs, naked_pairs, x_wings]
}

fn offer<const W: usize>(
    visit: &mut Visitor<'_, W>,
    technique: Technique,
    effect: Option<Effect<W>>,
    absent: (CellSet<W>, DigitSet),
    justify: &dyn Fn(&mut Step),
) {
    if let Some(effect) = effect {
        let (cells, digits) = absent;
        visit(&Finding::new(technique, effect, justify), cells, digits);
    }
}

fn locked_candidates<const W: usize>(board: &Board<'_, W>, visit: &mut Visitor<'_, W>) {
    for from_lines in [false, true] {
        let mut found = SmallVec::<[Lock<'_, W>; 16]>::new();
        let _ = locks(board, from_lines, |lock| {
            found.push(lock);
            CONTINUE
        });
        // Every box points along columns before any points along rows.
        found.stable_sort_by_key(|lock| lock.cover.house.kind() == crate::HouseKind::Row);
        for lock in found {
            let absent = (lock.base.cells - lock.cover.cells, lock.digit.into());
            let effect = board.elimination(lock.victims(board), lock.digit.into());
            offer(visit, lock.technique(), effect, absent, &|step| lock.justify(board, step));
        }
    }
}

fn hidden_pairs<const W: usize>(board: &Board<'_, W>, visit: &mut Visitor<'_, W>) {
    // With four empty cells or fewer, the others form a naked pair, which is taken instead.
    for unit in subsets::houses_more_open_than(board, 4) {
        let _ = subsets::hidden_in::<W, 2>(board, unit, |pair| {
            let effect = pair.hidden_effect(board);
            let absent = (unit.cells - pair.cells, pair.digits);
            offer(visit, Technique::HiddenPair, effect, absent, &|step| pair.justify(board, step));
            CONTINUE
        });
    }
}

fn naked_pairs<const W: usize>(board: &Board<'_, W>, visit: &mut Visitor<'_, W>) {
    for unit in subsets::houses_more_open_than(board, 3) {
        let _ = subsets::naked_in::<W, 2>(board, unit, |pair| {
            let absent = (pair.cells, board.layout().digits() - pair.digits);
            let effect = pair.naked_effect(board);
            offer(visit, Technique::NakedPair, effect, absent, &|step| pair.justify(board, step));
            CONTINUE
        });
    }
}

fn x_wings<const W: usize>(board: &Board<'_, W>, visit: &mut Visitor<'_, W>) {
    let _ = fish::each_fish::<W, 2>(board, |fish| {
        let [bases, covers] = fish.cells(board);
        let effect = fish.effect(board);
        let absent = (bases - covers, fish.digit.into());
        offer(visit, Technique::XWing, effect, absent, &|step| fish.justify(board, step));
        CONTINUE
    });
}
