//! The constraint graph: which cells must differ, and which propagators read each cell.

use crate::digits::bits;

/// A row of bits for each cell.
pub(crate) struct BitMatrix {
    words: Vec<u64>,
    pub words_per_row: usize,
}

impl BitMatrix {
    pub fn new(rows: usize, columns: usize) -> Self {
        let words_per_row = columns.div_ceil(64);
        Self { words: vec![0; rows * words_per_row], words_per_row }
    }

    pub fn set(&mut self, row: usize, column: usize) {
        self.words[row * self.words_per_row + column / 64] |= 1 << (column % 64);
    }

    pub fn has(&self, row: usize, column: usize) -> bool {
        self.row(row)[column / 64] >> (column % 64) & 1 == 1
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.words_per_row..][..self.words_per_row]
    }

    /// The columns that are set in `row`.
    pub fn columns(&self, row: usize) -> impl Iterator<Item = usize> {
        let words = self.row(row).iter().enumerate();
        words.flat_map(|(index, &word)| bits(word).map(move |bit| 64 * index + bit))
    }
}

/// What every propagator needs to know of the grid.
pub(crate) struct Graph {
    /// The number of digits.
    pub size: usize,
    /// For each cell, its peers: the cells that may not hold the same digit.
    pub sees: BitMatrix,
    /// The same as lists.
    pub peers: Vec<Vec<u16>>,
    /// For each cell, the propagators that must run again when it changes.
    pub watchers: BitMatrix,
}
