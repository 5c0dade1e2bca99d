//! Fills the three diagonal boxes, which never constrain each other, and completes the grid.

use crate::random::{Random, arrangement};
use crate::{Digit, Grid, Puzzle, Solver};

/// The random choices that determine one grid.
///
/// The grid is the smallest completion of its diagonal boxes, so it does not depend on how the
/// solver searches. To favour no digit and no place, the solver is given a copy that has been
/// relabelled and rearranged at random.
pub(super) struct Plan {
    /// The digits of the three diagonal boxes, counted from 0.
    boxes: [[u8; 9]; 3],
    /// What each digit is called in the copy, counted from 0.
    labels: [u8; 9],
    /// A cell's index in the copy is the sum of the entries for its row and its column.
    rows: [u8; 9],
    columns: [u8; 9],
}

impl Plan {
    /// Each of `ranks` is the number of a permutation of nine things. The first arranges the digits
    /// of the top left box, and the others rearrange that box into the other two. So grids with
    /// different second or third ranks differ by more than relabelling. With a `corner`, the first
    /// rank must be below 8!.
    pub fn new(ranks: [u32; 3], corner: Option<Digit>, mut random: Random) -> Self {
        let corner = corner.map_or(0, Digit::index) as u8;
        let first = arrangement::<9>(ranks[0]).map(|digit| (digit + corner) % 9);
        let rearranged = |rank| arrangement::<9>(rank).map(|cell| first[usize::from(cell)]);

        // Bands and stacks move alike, which keeps the filled boxes on the diagonal.
        let bands = random.permutation::<3>();
        let mut lines = |step: u8| {
            let within = [random.permutation::<3>(), random.permutation(), random.permutation()];
            std::array::from_fn(|line| step * (3 * bands[line / 3] + within[line / 3][line % 3]))
        };
        let (mut rows, mut columns) = (lines(9), lines(1));
        if random.below(2) == 1 {
            // Transposes the copy.
            std::mem::swap(&mut rows, &mut columns);
        }
        let boxes = [first, rearranged(ranks[1]), rearranged(ranks[2])];
        Self { boxes, labels: random.permutation(), rows, columns }
    }

    fn cell_in_copy(&self, row: usize, column: usize) -> usize {
        usize::from(self.rows[row] + self.columns[column])
    }

    /// The copy, with only its diagonal boxes filled.
    fn puzzle(&self) -> Puzzle {
        let mut givens = [0; 81];
        for (at, digits) in self.boxes.iter().enumerate() {
            for (cell, &digit) in digits.iter().enumerate() {
                let index = self.cell_in_copy(3 * at + cell / 3, 3 * at + cell % 3);
                givens[index] = self.labels[usize::from(digit)] + 1;
            }
        }
        Puzzle::classic(givens)
    }

    /// Turns the `completed` copy back into the planned grid.
    fn grid(&self, completed: &Grid) -> Grid {
        // With an entry for every byte, a look-up needs no bounds check.
        let mut unlabelled = [0; 256];
        for (digit, label) in (1..).zip(self.labels) {
            unlabelled[usize::from(label) + 1] = digit;
        }
        let mut digits = [0; 81];
        for (row, digits) in digits.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            for (column, digit) in digits.iter_mut().enumerate() {
                *digit =
                    unlabelled[usize::from(completed.digits()[self.cell_in_copy(row, column)])];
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
