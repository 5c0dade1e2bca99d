//! Fills the three diagonal boxes, which never constrain each other, and completes the grid.

use crate::random::{Random, arrangement};
use crate::{Digit, Grid, Puzzle, Solver};

/// One grid to make.
pub(super) struct Plan {
    /// The digits of the three diagonal boxes, from 0.
    boxes: [[u8; 9]; 3],
    /// The search takes the smallest completion after relabelling and rearranging the grid at
    /// random, so that no digit and no place is favoured. These give each digit's label in the
    /// search, and what each row and column adds to a cell's index there.
    labels: [u8; 9],
    rows: [u8; 9],
    columns: [u8; 9],
}

impl Plan {
    /// `ranks` choose the top left box, and the other two as rearrangements of it. So grids with
    /// different second or third ranks differ by more than relabelling. With a `corner`, the first
    /// rank must be below 8!.
    pub fn new(ranks: [u32; 3], corner: Option<Digit>, mut random: Random) -> Self {
        let corner = corner.map_or(0, Digit::index) as u8;
        let first = arrangement::<9>(ranks[0]).map(|digit| (digit + corner) % 9);
        let rearranged = |rank| arrangement::<9>(rank).map(|cell| first[usize::from(cell)]);

        let bands = random.order::<3>();
        let mut lines = |step: u8| {
            let within = [random.order::<3>(), random.order(), random.order()];
            std::array::from_fn(|line| step * (3 * bands[line / 3] + within[line / 3][line % 3]))
        };
        let (mut rows, mut columns) = (lines(9), lines(1));
        if random.below(2) == 1 {
            (rows, columns) = (columns, rows);
        }
        let boxes = [first, rearranged(ranks[1]), rearranged(ranks[2])];
        Self { boxes, labels: random.order(), rows, columns }
    }

    fn searched_cell(&self, row: usize, column: usize) -> usize {
        usize::from(self.rows[row] + self.columns[column])
    }

    fn puzzle(&self) -> Puzzle {
        let mut givens = [0; 81];
        for (at, digits) in self.boxes.iter().enumerate() {
            for (cell, &digit) in digits.iter().enumerate() {
                let searched = self.searched_cell(3 * at + cell / 3, 3 * at + cell % 3);
                givens[searched] = self.labels[usize::from(digit)] + 1;
            }
        }
        Puzzle::classic(givens)
    }

    fn grid(&self, completed: &Grid) -> Grid {
        let mut unlabelled = [0; 256];
        for (digit, label) in (1..).zip(self.labels) {
            unlabelled[usize::from(label) + 1] = digit;
        }
        let mut digits = [0; 81];
        for (row, digits) in digits.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            for (column, digit) in digits.iter_mut().enumerate() {
                *digit =
                    unlabelled[usize::from(completed.digits()[self.searched_cell(row, column)])];
            }
        }
        Grid::classic(digits)
    }
}

/// The grid of each plan. `solver` must have no budget.
pub(super) fn complete(solver: &Solver, plans: &[Plan]) -> Vec<Grid> {
    let puzzles: Vec<Puzzle> = plans.iter().map(Plan::puzzle).collect();
    let completed = plans.iter().zip(solver.smallest_batch(&puzzles));
    completed
        .map(|(plan, grid)| plan.grid(&grid.expect("a test shows that every filling completes")))
        .collect()
}
