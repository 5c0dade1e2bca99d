//! The two textbook backtrackers. Both fill cells in reading order and try digits in rising
//! order, so they meet solutions smallest first.

use crate::{Cells, Marks};

/// Whether no other cell in the row, column or box of `cell` holds `digit`.
pub(crate) fn fits(grid: &Cells, cell: usize, digit: u8) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    (0..9)
        .flat_map(|i| [row * 9 + i, i * 9 + column, corner + i / 3 * 9 + i % 3])
        .all(|other| other == cell || grid[other] != digit)
}

/// The `limit` smallest solutions, found by trying every digit and scanning for a clash.
pub fn every_digit(puzzle: &Cells, limit: usize) -> Vec<Cells> {
    fn fill(grid: &mut Cells, limit: usize, found: &mut Vec<Cells>) {
        let Some(cell) = grid.iter().position(|&digit| digit == 0) else {
            return found.push(*grid);
        };
        for digit in 1..=9 {
            if found.len() < limit && fits(grid, cell, digit) {
                grid[cell] = digit;
                fill(grid, limit, found);
                grid[cell] = 0;
            }
        }
    }
    let mut found = Vec::new();
    if (0..81).all(|cell| puzzle[cell] == 0 || fits(puzzle, cell, puzzle[cell])) {
        fill(&mut puzzle.clone(), limit, &mut found);
    }
    found
}

/// The `limit` smallest solutions, found by trying only the digits that a cell's houses lack.
pub fn legal_digits(puzzle: &Cells, limit: usize) -> Vec<Cells> {
    legal_marks(&puzzle.map(|digit| if digit == 0 { 0x1FF } else { 1 << (digit - 1) }), limit)
}

/// As [`legal_digits`], for a puzzle given as pencil marks.
pub fn legal_marks(marks: &Marks, limit: usize) -> Vec<Cells> {
    let mut search = Search { marks, grid: [0; 81], used: [0; 27], limit, found: Vec::new() };
    for cell in (0..81).filter(|&cell| marks[cell].count_ones() <= 1) {
        if search.legal(cell) == 0 {
            return Vec::new();
        }
        search.toggle(cell, marks[cell].trailing_zeros() as u8 + 1);
    }
    search.fill(0);
    search.found
}

struct Search<'a> {
    marks: &'a Marks,
    grid: Cells,
    /// The digits in each row, column and box.
    used: [u16; 27],
    limit: usize,
    found: Vec<Cells>,
}

fn houses(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

impl Search<'_> {
    fn legal(&self, cell: usize) -> u16 {
        houses(cell).iter().fold(self.marks[cell], |legal, &house| legal & !self.used[house])
    }

    fn toggle(&mut self, cell: usize, digit: u8) {
        self.grid[cell] ^= digit;
        for house in houses(cell) {
            self.used[house] ^= 1 << (digit - 1);
        }
    }

    fn fill(&mut self, from: usize) {
        let Some(cell) = (from..81).find(|&cell| self.grid[cell] == 0) else {
            return self.found.push(self.grid);
        };
        let mut legal = self.legal(cell);
        while legal != 0 && self.found.len() < self.limit {
            let digit = legal.trailing_zeros() as u8 + 1;
            legal &= legal - 1;
            self.toggle(cell, digit);
            self.fill(cell + 1);
            self.toggle(cell, digit);
        }
    }
}
