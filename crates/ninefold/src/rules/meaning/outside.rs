//! Clues outside the grid, each about a whole row or column.

use super::Demands;
use crate::rules::Ray;

/// Adds `digit` to a set, unless it is in it. Above this order no digit is remembered: the house
/// forbids repeats anyway, and knowing of them here, which prunes far sooner, takes too many states.
fn remember(used: u16, digit: u16, order: u16) -> Option<u16> {
    const HIGHEST_ORDER: u16 = 10;
    if order > HIGHEST_ORDER {
        Some(0)
    } else {
        (used >> digit & 1 == 0).then(|| used | 1 << digit)
    }
}

/// Whether `count` different digits up to `order` can add up to `sum`.
fn can_make(sum: u16, count: u16, order: u16) -> bool {
    let least = count * (count + 1) / 2;
    (least..=least + count * (order - count)).contains(&sum)
}

impl Demands<'_> {
    pub(super) fn sandwich(&mut self, ray: Ray, sum: u16) {
        const BEFORE: u16 = 0;
        const AFTER: u16 = u16::MAX;
        let order = u16::from(self.order());
        // In between, `crust` is the digit that opened the sandwich.
        self.sequence(&ray.cells(self.geometry), move |[crust, owed, used, _], left, digit| {
            let is_crust = digit == 1 || digit == order;
            let next = match (crust, is_crust) {
                (BEFORE | AFTER, false) => [crust, 0, 0, 0],
                (BEFORE, true) => [digit, sum, 0, 0],
                (AFTER, true) => return None,
                (_, false) => [crust, owed.checked_sub(digit)?, remember(used, digit, order)?, 0],
                (_, true) => (digit != crust && owed == 0).then_some([AFTER, 0, 0, 0])?,
            };
            (next[0] == AFTER || left * order > next[1]).then_some(next)
        });
    }

    pub(super) fn x_sum(&mut self, ray: Ray, sum: u16) {
        let order = u16::from(self.order());
        self.sequence(&ray.cells(self.geometry), move |[to_add, owed, used, _], left, digit| {
            let (to_add, owed) = if left + 1 == order { (digit, sum) } else { (to_add, owed) };
            let Some(to_add) = to_add.checked_sub(1) else { return Some([0; 4]) };
            let (owed, used) = (owed.checked_sub(digit)?, remember(used, digit, order)?);
            can_make(owed, to_add, order).then_some([to_add, owed, used * to_add.min(1), 0])
        });
    }

    pub(super) fn skyscraper(&mut self, ray: Ray, wanted: u16) {
        let order = u16::from(self.order());
        self.sequence(&ray.cells(self.geometry), move |[highest, seen, ..], left, digit| {
            let (top, seen) = (highest.max(digit), seen + u16::from(digit > highest));
            // Digits differ, so the highest of the first few is at least their number.
            let is_possible = digit != highest && top + left >= order;
            let still_to_see = u16::from(top < order)..=left.min(order - top);
            (is_possible && still_to_see.contains(&wanted.checked_sub(seen)?))
                .then_some([top, seen, 0, 0])
        });
    }
}
