//! Sets of digits and of a clue's cells, as bits. Bit `d - 1` stands for digit `d`.

pub(crate) use ninefold_engine::{Digits, highest, lowest};
use smallvec::SmallVec;

use crate::logic::bitsets::bits;

/// The candidates of each of a clue's cells. A filled cell has its digit.
pub(crate) type Marks = SmallVec<[Digits; 12]>;

/// The set of one digit.
#[inline]
pub(crate) fn only(digit: i32) -> Digits {
    1 << (digit - 1)
}

/// The digits from `low` to `high`. Either may lie outside the range of digits.
#[inline]
pub(crate) fn span(low: i32, high: i32) -> Digits {
    let up_to = |digit: i32| (1u32 << digit.clamp(0, 31)) - 1;
    up_to(high) & !up_to(low - 1)
}

#[inline]
pub(crate) fn is_single(digits: Digits) -> bool {
    digits != 0 && digits & (digits - 1) == 0
}

/// The digits as numbers, lowest first.
#[inline]
pub(crate) fn values(digits: Digits) -> impl Iterator<Item = i32> + Clone {
    bits(digits).map(|bit| bit as i32 + 1)
}

/// Each digit as a set of its own.
#[inline]
pub(crate) fn each(digits: Digits) -> impl Iterator<Item = Digits> + Clone {
    bits(digits).map(|bit| 1 << bit)
}

#[inline]
pub(crate) fn union(marks: impl IntoIterator<Item = Digits>) -> Digits {
    marks.into_iter().fold(0, |all, digits| all | digits)
}

/// The places in a set of a clue's cells, first to last.
#[inline]
pub(crate) fn slots(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let first = std::num::NonZeroU64::new(set)?.trailing_zeros();
        set &= set - 1;
        Some(first as usize)
    })
}

pub(crate) fn slot_set(places: impl IntoIterator<Item = usize>) -> u64 {
    places.into_iter().fold(0, |set, at| set | 1 << at)
}

/// The sets of `count` of `digits`, which add up to `total` if there is one. There are none if more
/// than `most` sets qualify.
pub(crate) fn combinations(
    digits: Digits,
    count: usize,
    total: Option<i32>,
    most: usize,
) -> Option<Vec<Digits>> {
    fn extend(
        chosen: Digits,
        mut digits: Digits,
        count: i32,
        total: Option<i32>,
        visit: &mut dyn FnMut(Digits) -> Option<()>,
    ) -> Option<()> {
        if count == 0 {
            return if total.unwrap_or(0) == 0 { visit(chosen) } else { Some(()) };
        }
        let spread = count * (count - 1) / 2;
        while digits.count_ones() as i32 >= count {
            let digit = lowest(digits);
            let reach = count * digit + spread..=count * highest(digits) - spread;
            if total.is_some_and(|total| !reach.contains(&total)) {
                break;
            }
            digits &= digits - 1;
            extend(chosen | only(digit), digits, count - 1, total.map(|it| it - digit), visit)?;
        }
        Some(())
    }
    let mut sets = Vec::new();
    extend(0, digits, count as i32, total, &mut |set| {
        sets.push(set);
        (sets.len() <= most).then_some(())
    })?;
    Some(sets)
}
