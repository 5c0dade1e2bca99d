//! Seeded random grids and puzzles.

use crate::backtrack::fits;
use crate::{Cells, Marks, legal_digits};

/// A seeded source of test puzzles.
pub struct Sampler(fastrand::Rng);

impl Sampler {
    /// The same seed gives the same samples.
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.usize(..bound)
    }

    fn permutation<const N: usize>(&mut self) -> [usize; N] {
        let mut items = std::array::from_fn(|i| i);
        self.0.shuffle(&mut items);
        items
    }

    fn line_permutation(&mut self) -> [usize; 9] {
        let bands: [usize; 3] = self.permutation();
        let within: [[usize; 3]; 3] = std::array::from_fn(|_| self.permutation());
        std::array::from_fn(|line| bands[line / 3] * 3 + within[line / 3][line % 3])
    }

    /// `cells` with digits relabelled, lines and bands reordered, and perhaps transposed.
    pub fn equivalent(&mut self, cells: &Cells) -> Cells {
        let (rows, columns) = (self.line_permutation(), self.line_permutation());
        let (labels, transposed) = (self.permutation::<9>(), self.0.bool());
        std::array::from_fn(|cell| {
            let (row, column) = (rows[cell / 9], columns[cell % 9]);
            match cells[if transposed { column * 9 + row } else { row * 9 + column }] {
                0 => 0,
                digit => labels[usize::from(digit) - 1] as u8 + 1,
            }
        })
    }

    /// A full grid.
    pub fn grid(&mut self) -> Cells {
        let mut start = [0; 81];
        for corner in [0, 30, 60] {
            for (i, digit) in self.permutation::<9>().into_iter().enumerate() {
                start[corner + i / 3 * 9 + i % 3] = digit as u8 + 1;
            }
        }
        self.equivalent(&legal_digits(&start, 1)[0])
    }

    /// `count` cells of a full grid: a puzzle with at least one solution.
    pub fn solvable(&mut self, count: usize) -> Cells {
        let mut puzzle = self.grid();
        for cell in &self.permutation::<81>()[count..] {
            puzzle[*cell] = 0;
        }
        puzzle
    }

    /// Up to `count` random givens of which no two clash. There may be no solution.
    pub fn non_clashing(&mut self, count: usize) -> Cells {
        let mut puzzle = [0; 81];
        for cell in self.permutation::<81>().into_iter().take(count) {
            let digits = self.permutation::<9>().map(|digit| digit as u8 + 1);
            puzzle[cell] = digits.into_iter().find(|&d| fits(&puzzle, cell, d)).unwrap_or(0);
        }
        puzzle
    }

    /// A puzzle with no, one or several solutions, that the backtrackers settle quickly.
    pub fn mixed(&mut self) -> Cells {
        let count = 26 + self.below(20);
        let mut puzzle = self.solvable(count);
        if self.below(3) == 0 {
            puzzle[self.below(81)] = self.0.u8(1..=9);
        }
        puzzle
    }

    /// Pencil marks with no, one or several solutions, that the backtrackers settle quickly.
    pub fn marks(&mut self) -> Marks {
        let density = 45 + self.below(55);
        let mut marks = self.grid().map(|digit| {
            let given = self.below(3) == 0;
            let others = (0..9).filter(|_| !given && self.below(100) < density);
            others.fold(1 << (digit - 1), |marks, bit| marks | 1 << bit)
        });
        if self.below(3) == 0 {
            marks[self.below(81)] = self.0.u16(..0x200);
        }
        marks
    }
}
