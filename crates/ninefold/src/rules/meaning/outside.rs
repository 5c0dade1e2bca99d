//! Clues outside the grid, each about a whole row or column.

use ninefold_engine::{Case, Strength};

use super::Compiler;
use crate::rules::Ray;

/// The largest grid whose sets of digits are few enough to tell apart.
const LARGEST_SIZE: u16 = 10;

/// The sets of digits among `digits` that add up to `sum`.
fn sets_that_make(sum: u16, digits: u32) -> impl Iterator<Item = u32> {
    let sum_of = |set: u32| {
        (0..LARGEST_SIZE).filter(|bit| set >> bit & 1 == 1).map(|bit| bit + 1).sum::<u16>()
    };
    (0..=digits).filter(move |&set| set & !digits == 0 && sum_of(set) == sum)
}

/// Adds `digit` to the set `used`, or gives `None` if it is there already.
///
/// The house forbids repeats anyway, but an automaton that knows so prunes far sooner. On large
/// grids that would take too many states, so there the set stays empty.
fn remember(used: u16, digit: u16, size: u16) -> Option<u16> {
    if size > LARGEST_SIZE { Some(0) } else { (used >> digit & 1 == 0).then(|| used | 1 << digit) }
}

/// Whether `count` different digits up to `size` can add up to `sum`.
fn can_make(sum: u16, count: u16, size: u16) -> bool {
    let least = count * (count + 1) / 2;
    (least..=least + count * (size - count)).contains(&sum)
}

impl Compiler<'_> {
    /// Whether a sandwich or an X-sum is compiled to its cases, which know that they fill a house.
    fn lists_cases(&self) -> bool {
        self.strength >= Strength::Best && u16::from(self.size()) <= LARGEST_SIZE
    }

    /// There is a case for each set of digits in the filling, and each place where it can lie.
    fn sandwich_cases(&mut self, ray: Ray, sum: u16) {
        let size = usize::from(self.size());
        let (required, crusts) = (self.geometry.digits().bits(), 1 | 1 << (size - 1));
        let mut cases = Vec::new();
        for filling in sets_that_make(sum, required & !crusts) {
            let length = filling.count_ones() as usize + 2;
            for start in 0..=size - length {
                let mut allowed = vec![required & !crusts & !filling; size];
                allowed[start..start + length].fill(filling);
                (allowed[start], allowed[start + length - 1]) = (crusts, crusts);
                cases.push(Case { allowed, required });
            }
        }
        self.cases(&ray.cells(self.geometry), cases);
    }

    /// There is a case for each set of digits that makes the sum, and includes its own size.
    fn x_sum_cases(&mut self, ray: Ray, sum: u16) {
        let size = usize::from(self.size());
        let required = self.geometry.digits().bits();
        let cases = sets_that_make(sum, required).filter_map(|set| {
            let count = set.count_ones() as usize;
            let first = 1 << count.checked_sub(1)?;
            let mut allowed = vec![required & !set; size];
            allowed[..count].fill(set & !first);
            allowed[0] = first;
            (set & first != 0).then_some(Case { allowed, required })
        });
        self.cases(&ray.cells(self.geometry), cases);
    }

    pub(super) fn sandwich(&mut self, ray: Ray, sum: u16) {
        if self.lists_cases() {
            self.sandwich_cases(ray, sum);
            return;
        }
        const BEFORE: u16 = 0;
        const AFTER: u16 = u16::MAX;
        let size = u16::from(self.size());
        // `crust` is `BEFORE` or `AFTER` outside the sandwich, and inside the digit that opened it.
        self.sequence(
            &ray.cells(self.geometry),
            move |[crust, remainder, used, _], left, digit| {
                let is_crust = digit == 1 || digit == size;
                let next = match (crust, is_crust) {
                    (BEFORE | AFTER, false) => [crust, 0, 0, 0],
                    (BEFORE, true) => [digit, sum, 0, 0],
                    (AFTER, true) => return None,
                    (_, false) => {
                        [crust, remainder.checked_sub(digit)?, remember(used, digit, size)?, 0]
                    }
                    (_, true) => (digit != crust && remainder == 0).then_some([AFTER, 0, 0, 0])?,
                };
                (next[0] == AFTER || left * size > next[1]).then_some(next)
            },
        );
    }

    pub(super) fn x_sum(&mut self, ray: Ray, sum: u16) {
        if self.lists_cases() {
            self.x_sum_cases(ray, sum);
            return;
        }
        let size = u16::from(self.size());
        self.sequence(
            &ray.cells(self.geometry),
            move |[to_add, remainder, used, _], left, digit| {
                let (to_add, remainder) =
                    if left + 1 == size { (digit, sum) } else { (to_add, remainder) };
                let Some(to_add) = to_add.checked_sub(1) else { return Some([0; 4]) };
                let remainder = remainder.checked_sub(digit)?;
                let used = remember(used, digit, size)?;
                can_make(remainder, to_add, size).then_some([
                    to_add,
                    remainder,
                    used * to_add.min(1),
                    0,
                ])
            },
        );
    }

    pub(super) fn skyscraper(&mut self, ray: Ray, wanted: u16) {
        let size = u16::from(self.size());
        self.sequence(&ray.cells(self.geometry), move |[highest, seen, ..], left, digit| {
            let top = highest.max(digit);
            let seen = seen + u16::from(digit > highest);
            // Digits differ, so the highest of the first few is at least their number.
            let is_possible = digit != highest && top + left >= size;
            let still_to_see = u16::from(top < size)..=left.min(size - top);
            (is_possible && still_to_see.contains(&wanted.checked_sub(seen)?))
                .then_some([top, seen, 0, 0])
        });
    }
}
