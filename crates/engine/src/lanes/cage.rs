//! Different digits with a known sum, narrowed by trying each set of digits that makes it.

use ninefold_vector::{Vector, vectors};

use super::grid::{Cell, DIGITS, Grid, any_of, keep, listed};
use super::required::Group;
use crate::digits::Digits;
use crate::graph::Graph;

/// With up to this many open cells, each keeps only the digits of some whole arrangement of a set.
const MOST_ARRANGED: usize = 3;

pub(super) struct Cage {
    group: Group,
    sets: Vec<Digits>,
}

impl Cage {
    /// The cells, which are all peers and have one `weight`, add up to `total`.
    pub fn new(cells: &[usize], weight: i32, total: i32, graph: &Graph) -> Self {
        if total % weight != 0 || cells.len() > graph.size {
            return Self { group: Group::new(&[], graph), sets: Vec::new() };
        }
        let mut sets = Vec::new();
        add_sets(0, graph.size as i32, cells.len() as i32, total / weight, &mut sets);
        Self { group: Group::new(cells, graph), sets }
    }

    /// Returns the lanes in which no set fits.
    #[inline(always)]
    pub fn narrow<V: Vector>(&self, grid: &mut Grid<V>, live: V) -> V {
        let (mut open, mut count) = ([0; DIGITS], 0);
        let (mut fixed, mut free) = (0, 0);
        for &cell in &self.group.cells {
            let is_fixed = grid.is_fixed(cell);
            *(if is_fixed { &mut fixed } else { &mut free }) |= grid.union[cell];
            open[count] = cell;
            count += usize::from(!is_fixed);
        }
        // What is left of each set for the open cells, if they may hold it. No sum has over 12 sets.
        let (mut rests, mut possible) = ([0; 16], 0);
        for set in &self.sets {
            let rest = set & !fixed;
            rests[possible] = rest;
            possible += usize::from((rest & !free == 0) & (rest.count_ones() as usize == count));
        }
        let (rests, cells) = (&rests[..possible], &mut grid.cells[..]);
        let fitting = match count {
            0 => return if rests.is_empty() { live } else { V::zero() },
            1 => try_sets::<V, 1>(&open, rests, cells),
            2 => try_sets::<V, 2>(&open, rests, cells),
            3 => try_sets::<V, 3>(&open, rests, cells),
            4 => try_sets::<V, 4>(&open, rests, cells),
            5 => try_sets::<V, 5>(&open, rests, cells),
            6 => try_sets::<V, 6>(&open, rests, cells),
            7 => try_sets::<V, 7>(&open, rests, cells),
            8 => try_sets::<V, 8>(&open, rests, cells),
            _ => try_sets::<V, 9>(&open, rests, cells),
        };
        let Fitting { any, without } = fitting;
        self.group.require(&vectors!(|digit| live & any & !without[digit]), grid);
        !any
    }
}

/// Lists each way to add to `set` another `count` digits up to `highest` that make `sum`.
fn add_sets(set: Digits, highest: i32, count: i32, sum: i32, sets: &mut Vec<Digits>) {
    let least = count * (count + 1) / 2;
    if !(least..=least + count * (highest - count)).contains(&sum) {
        return;
    }
    if count == 0 {
        sets.push(set);
        return;
    }
    for digit in count..=highest {
        add_sets(set | 1 << (digit - 1), digit - 1, count - 1, sum - digit, sets);
    }
}

/// The lanes in which some set fits, and for each digit those in which one without it does.
struct Fitting<V> {
    any: V,
    without: Cell<V>,
}

/// Leaves the first `N` of `cells` the candidates that are of use in one of `sets`.
#[inline(always)]
fn try_sets<V: Vector, const N: usize>(
    cells: &[usize; DIGITS],
    sets: &[Digits],
    grid: &mut [Cell<V>],
) -> Fitting<V> {
    let mut fitting = Fitting { any: V::zero(), without: [V::zero(); DIGITS] };
    // Beyond `MOST_ARRANGED` cells, the first of these serves for all.
    let mut kept = [[V::zero(); DIGITS]; MOST_ARRANGED];
    for &set in sets {
        let digits: [usize; N] = listed(set);
        let fits = if N <= MOST_ARRANGED {
            arrange(cells, digits, grid, &mut kept)
        } else {
            let fits = covers(cells, digits, grid);
            for digit in digits {
                kept[0][digit] = kept[0][digit] | fits;
            }
            fits
        };
        fitting.any = fitting.any | fits;
        for &digit in &listed::<DIGITS>(!set)[..DIGITS - N] {
            fitting.without[digit] = fitting.without[digit] | fits;
        }
    }
    for at in 0..N {
        keep(&mut grid[cells[at]], &kept[if N <= MOST_ARRANGED { at } else { 0 }]);
    }
    fitting
}

/// The lanes in which each of the `N` cells has one of the digits, and each digit a cell.
#[inline(always)]
fn covers<V: Vector, const N: usize>(cells: &[usize], digits: [usize; N], grid: &[Cell<V>]) -> V {
    let mut somewhere = [V::zero(); N];
    let mut fits = !V::zero();
    for &cell in &cells[..N] {
        let has: [V; N] = vectors!(|i| grid[cell][digits[i]]);
        somewhere = vectors!(|i| somewhere[i] | has[i]);
        fits = fits & any_of(&has);
    }
    for lanes in somewhere {
        fits = fits & lanes;
    }
    fits
}

/// The lanes in which up to three cells can take one of the digits each. Adds to `kept` the
/// candidates that leave the other cells a way to take the other digits.
#[inline(always)]
fn arrange<V: Vector, const N: usize>(
    cells: &[usize],
    digits: [usize; N],
    grid: &[Cell<V>],
    kept: &mut [Cell<V>],
) -> V {
    let mut has = [[V::zero(); N]; N];
    for at in 0..N {
        has[at] = vectors!(|i| grid[cells[at]][digits[i]]);
    }
    let mut fits = V::zero();
    for at in 0..N {
        let (next, last) = (has[(at + 1) % N], has[(at + 2) % N]);
        for i in 0..N {
            let (j, k) = ((i + 1) % N, (i + 2) % N);
            let others_fit = match N {
                1 => !V::zero(),
                2 => next[j],
                _ => (next[j] & last[k]).or_both(next[k], last[j]),
            };
            kept[at][digits[i]] = kept[at][digits[i]] | others_fit;
            if at == 0 {
                fits = fits.or_both(has[0][i], others_fit);
            }
        }
    }
    fits
}
