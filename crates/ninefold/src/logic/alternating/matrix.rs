//! A square matrix of bits, which stays on the stack for a 9x9 board.

use smallvec::SmallVec;

#[derive(Default)]
pub(super) struct Matrix {
    /// Words to a row.
    stride: usize,
    words: SmallVec<[u64; 2048]>,
}

impl Clone for Matrix {
    fn clone(&self) -> Self {
        Self { stride: self.stride, words: SmallVec::from_slice(&self.words) }
    }
}

impl Matrix {
    /// Makes this an empty matrix of `size` rows and columns.
    pub fn reset(&mut self, size: usize) {
        self.stride = size.div_ceil(64);
        self.words.clear();
        self.words.resize(size * self.stride, 0);
    }

    pub fn set(&mut self, row: usize, column: usize) {
        self.words[row * self.stride + column / 64] |= 1 << (column % 64);
    }

    fn words(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride..][..self.stride]
    }

    fn words_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.stride..][..self.stride]
    }

    /// The columns that are set in `row`.
    pub fn row(&self, row: usize) -> impl Iterator<Item = usize> {
        let words = self.words(row);
        let mut at = 0;
        let mut word = words[0];
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *words.get(at)?;
            }
            let column = at * 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(column)
        })
    }

    /// Adds row `from` of `other` to `row`.
    pub fn merge(&mut self, row: usize, other: &Self, from: usize) {
        add(self.words_mut(row), other.words(from));
    }

    /// One round of a breadth-first search whose frontier is `row`. The row becomes the columns
    /// that are one move away along `moves` and not yet in that row of `reached`, to which they
    /// are added. Returns whether there are any.
    pub fn advance(&mut self, row: usize, moves: &Self, reached: &mut Self) -> bool {
        if self.words(row).iter().all(|&word| word == 0) {
            return false;
        }
        let mut next = SmallVec::<[u64; 8]>::from_elem(0, self.stride);
        for from in self.row(row) {
            add(&mut next, moves.words(from));
        }
        let mut any = 0;
        for ((word, known), next) in
            self.words_mut(row).iter_mut().zip(reached.words_mut(row)).zip(&next)
        {
            *word = next & !*known;
            *known |= next;
            any |= *word;
        }
        any != 0
    }
}

fn add(words: &mut [u64], more: &[u64]) {
    for (word, more) in words.iter_mut().zip(more) {
        *word |= more;
    }
}
