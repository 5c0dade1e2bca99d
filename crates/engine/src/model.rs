//! Constraints, compiled once for any number of searches.

use crate::narrow::{Narrower, Pair, Sequence, State, Sum};
use crate::{Constraint, Digits, bits};

/// A row of bits for each cell.
pub(crate) struct Matrix {
    words: Vec<u64>,
    pub width: usize,
}

impl Matrix {
    fn new(rows: usize, columns: usize) -> Self {
        let width = columns.div_ceil(64);
        Self { words: vec![0; rows * width], width }
    }

    fn set(&mut self, row: usize, column: usize) {
        self.words[row * self.width + column / 64] |= 1 << (column % 64);
    }

    pub fn has(&self, row: usize, column: usize) -> bool {
        self.row(row)[column / 64] >> (column % 64) & 1 == 1
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    pub fn columns(&self, row: usize) -> impl Iterator<Item = usize> {
        (self.row(row).iter().enumerate())
            .flat_map(|(at, &word)| bits(word).map(move |it| 64 * at + it))
    }
}

/// The cells of a grid and all that is demanded of them, apart from a puzzle's givens.
pub struct Model {
    pub(crate) order: usize,
    pub(crate) allowed: Vec<Digits>,
    /// The cells that may not hold the same digit as each cell, as bits and as a list.
    pub(crate) sees: Matrix,
    pub(crate) peers: Vec<Vec<u16>>,
    pub(crate) narrowers: Vec<Narrower>,
    /// The narrowers that read each cell.
    pub(crate) readers: Matrix,
}

impl Model {
    /// A grid of `cells` cells, which hold digits from 1 to `order`. That is at most 25.
    pub fn new(order: u8, cells: usize, constraints: Vec<Constraint>) -> Self {
        let order = usize::from(order);
        let (mut allowed, mut sees) = (vec![(1 << order) - 1; cells], Matrix::new(cells, cells));
        let (mut narrowers, mut sums) = (Vec::new(), Vec::new());
        let mut differ = |group: &[usize]| {
            for &a in group {
                group.iter().filter(|&&b| a != b).for_each(|&b| sees.set(a, b));
            }
        };
        for constraint in constraints {
            match constraint {
                Constraint::Within(cell, digits) => allowed[cell] &= digits,
                Constraint::Distinct(group) => {
                    differ(&group);
                    narrowers.extend((group.len() == order).then_some(Narrower::House(group)));
                }
                Constraint::Pair([a, b], table) => {
                    let alike = (0..order).fold(0, |alike, at| alike | table[at] & 1 << at);
                    if a == b {
                        allowed[a] &= alike;
                        continue;
                    }
                    if alike == 0 {
                        differ(&[a, b]);
                    }
                    narrowers.push(Narrower::Pair(Pair { cells: [a, b], table }));
                }
                Constraint::Sum(terms, total) => sums.push((terms, total)),
                Constraint::Sequence(cells, step) => {
                    narrowers.push(Narrower::Sequence(Sequence::new(cells, &step, order)));
                }
            }
        }
        // Sums come last, because they make use of every pair of cells that must differ.
        let sum = |(terms, total)| Narrower::Sum(Sum::new(terms, total, &sees));
        narrowers.extend(sums.into_iter().map(sum));

        let mut readers = Matrix::new(cells, narrowers.len());
        for (at, narrower) in narrowers.iter().enumerate() {
            narrower.cells().iter().for_each(|&cell| readers.set(cell, at));
        }
        let peers =
            (0..cells).map(|cell| sees.columns(cell).map(|it| it as u16).collect()).collect();
        Self { order, allowed, sees, peers, narrowers, readers }
    }

    /// Removes what the constraints rule out without a guess, and returns whether all may still hold.
    pub fn narrow(&self, candidates: &mut [Digits]) -> bool {
        let mut state = State::new(self, candidates);
        let is_alive = state.start(self).is_ok();
        candidates.copy_from_slice(&state.digits);
        is_alive
    }

    /// The groups of cells that hold every digit once.
    pub(crate) fn houses(&self) -> impl Iterator<Item = &[usize]> + Clone {
        self.narrowers.iter().filter_map(|narrower| match narrower {
            Narrower::House(cells) => Some(&cells[..]),
            _ => None,
        })
    }
}
