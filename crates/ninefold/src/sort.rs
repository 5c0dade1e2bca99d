//! Stable sorting that is quick to compile.
//!
//! The standard library compiles its whole sort again for each type and comparison. This crate has
//! dozens, nearly all for short lists, and they took a large part of its build time and of the
//! WebAssembly download. Here short lists are sorted in place, and long ones share one sort.

use std::cmp::Ordering;

/// The standard library also sorts lists up to this long by insertion.
const SHORT: usize = 20;

/// Sorts a slice. Equal items keep their order.
pub(crate) trait StableSort<T> {
    fn stable_sort_by(&mut self, is_before: impl Fn(&T, &T) -> bool);

    fn stable_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.stable_sort_by(|a, b| key(a) < key(b));
    }

    fn stable_sort(&mut self)
    where
        T: Ord,
    {
        self.stable_sort_by(T::lt);
    }
}

impl<T> StableSort<T> for [T] {
    fn stable_sort_by(&mut self, is_before: impl Fn(&T, &T) -> bool) {
        if self.len() > SHORT {
            for (a, b) in sorting_swaps(self.len(), &|a, b| is_before(&self[a], &self[b])) {
                self.swap(a, b);
            }
            return;
        }
        for mut at in 1..self.len() {
            while at > 0 && is_before(&self[at], &self[at - 1]) {
                self.swap(at, at - 1);
                at -= 1;
            }
        }
    }
}

/// The swaps that sort a list of this length. `is_before` compares the items at two positions.
#[inline(never)]
fn sorting_swaps(length: usize, is_before: &dyn Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    // For each position, where the item that belongs there is now.
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_unstable_by(|&a, &b| match a.cmp(&b) {
        Ordering::Less if is_before(b, a) => Ordering::Greater,
        Ordering::Greater if is_before(a, b) => Ordering::Less,
        as_they_were => as_they_were,
    });
    let mut swaps = Vec::with_capacity(length);
    for start in 0..length {
        // Follow one cycle of the permutation, and mark each position on it as done.
        let mut at = start;
        while sources[at] != start {
            let source = std::mem::replace(&mut sources[at], at);
            swaps.push((at, source));
            at = source;
        }
        sources[at] = at;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::StableSort;
    use crate::random::Random;

    #[test]
    fn it_sorts_as_the_standard_library_does() {
        let mut random = Random::new(1);
        for length in (0..60).chain([1000]) {
            let mut items: Vec<_> = (0..length).map(|place| (random.below(9), place)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            items.stable_sort_by_key(|item| item.0);
            assert_eq!(items, expected);
        }
    }
}
