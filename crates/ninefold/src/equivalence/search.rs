//! The minlex form of any 81 cells, found one row at a time.
//!
//! Each level keeps the [`Partial`] transformations that give the smallest top rows, and tries
//! every row that may follow. Three things keep the levels small. Columns that have been equal so
//! far stay unordered. Equal rows of a band are taken in one order only. And a level that outgrows
//! [`WIDTH`] is searched to the bottom in parts, so memory is fixed whatever the input.

use smallvec::SmallVec;

use super::partial::{Key, Partial, Row, permutations_of_equals};
use super::transformation::{PERMUTATIONS_OF_THREE, Transformation};

/// The most partial transformations that a level holds at once.
const WIDTH: usize = 32;

type Level = SmallVec<[Partial; WIDTH]>;

/// A transformation that makes `cells` smallest, and how many cell permutations do.
pub(super) fn minlex(cells: &[u8; 81]) -> (Transformation, u32) {
    let views =
        [View::new(|row, at| cells[row * 9 + at]), View::new(|row, at| cells[at * 9 + row])];
    let mut search = MinlexSearch {
        views: &views,
        best: [Bound::NONE; 10],
        winner: Partial::new(false, PERMUTATIONS_OF_THREE[0]),
        automorphisms: 0,
    };
    search.start();
    let MinlexSearch { winner, automorphisms, .. } = search;
    let equal_row_permutations = views[usize::from(winner.transposes)].equal_row_permutations();
    (winner.finish(), automorphisms * winner.tied_permutations() * equal_row_permutations)
}

/// The puzzle as it stands, or transposed. The masks have a bit for each row.
struct View {
    rows: [Row; 9],
    /// How many blanks each row has in each stack.
    blanks: [[u8; 3]; 9],
    /// The rows that hold some digit twice.
    clashing: u16,
    /// The rows that equal the row one above, and the row two above, in their band.
    equal_rows: [u16; 2],
}

impl View {
    #[inline]
    fn new(digit: impl Fn(usize, usize) -> u8) -> Self {
        /// In a tally, four bits count each digit, and the lowest four the blanks.
        const MORE_THAN_ONCE: u64 = 0xEE_EEEE_EEE0;
        let mut view =
            Self { rows: [[0; 16]; 9], blanks: [[0; 3]; 9], clashing: 0, equal_rows: [0; 2] };
        let mut tallies = [0; 9];
        for row in 0..9 {
            let mut by_stack = [0u64; 3];
            for column in 0..9 {
                view.rows[row][column] = digit(row, column);
                by_stack[column / 3] += 1 << (4 * digit(row, column));
            }
            tallies[row] = by_stack.iter().sum::<u64>();
            view.blanks[row] = by_stack.map(|tally| tally as u8 & 15);
            view.clashing |= u16::from(tallies[row] & MORE_THAN_ONCE != 0) << row;
            for above in row / 3 * 3..row {
                if tallies[above] == tallies[row] && view.rows[above] == view.rows[row] {
                    view.equal_rows[row - above - 1] |= 1 << row;
                }
            }
        }
        view
    }

    /// The rows that may not be placed yet, because an equal row above them is still unplaced.
    fn waiting(&self, unplaced: u16) -> u16 {
        (unplaced << 1 & self.equal_rows[0]) | (unplaced << 2 & self.equal_rows[1])
    }

    /// How many orders of the rows each one that is searched stands for.
    fn equal_row_permutations(&self) -> u32 {
        let pairs =
            |band: u32| self.equal_rows.iter().map(move |rows| (rows >> band & 7).count_ones());
        [0, 3, 6].into_iter().map(|band| permutations_of_equals(pairs(band).sum())).product()
    }
}

/// The smallest row met at some depth, given the smallest rows at the depths before it.
#[derive(Clone, Copy)]
struct Bound {
    key: Key,
    /// The least [`Partial::rough_key`] among rows that repeat no digit.
    rough_key: Key,
}

impl Bound {
    const NONE: Self = Self { key: Key::MAX, rough_key: Key::MAX };
}

struct MinlexSearch<'a> {
    views: &'a [View; 2],
    best: [Bound; 10],
    winner: Partial,
    /// How many complete transformations have given the best rows.
    automorphisms: u32,
}

fn members(mut rows: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let row = std::num::NonZeroU16::new(rows)?.trailing_zeros();
        rows &= rows - 1;
        Some(row as u8)
    })
}

/// Greater for a row whose stacks can be ordered so that its blanks come earlier.
fn emptiness(blanks: [u8; 3]) -> u32 {
    blanks.into_iter().map(|count| 1 << (2 * count)).sum()
}

impl MinlexSearch<'_> {
    /// Chooses the top row and the order of the stacks. Unless a row clashes, only its blanks
    /// matter here.
    fn start(&mut self) {
        let scores = self.views.each_ref().map(|view| view.blanks.map(emptiness));
        let emptiest = scores.as_flattened().iter().fold(0, |most, &score| score.max(most));
        let mut level = Level::new();
        for (transposes, (view, scores)) in
            [false, true].into_iter().zip(self.views.iter().zip(scores))
        {
            let leading: u16 = (0..9).map(|row| u16::from(scores[row] == emptiest) << row).sum();
            for row in members((leading | view.clashing) & !view.waiting(0x1FF)) {
                let blanks = |stack: u8| view.blanks[usize::from(row)][usize::from(stack)];
                let descends =
                    |[a, b, c]: [u8; 3]| (blanks(a) >= blanks(b)) & (blanks(b) >= blanks(c));
                let orders = (0..6)
                    .map(|order| u16::from(descends(PERMUTATIONS_OF_THREE[order])) << order)
                    .sum();
                for order in members(orders) {
                    let partial =
                        Partial::new(transposes, PERMUTATIONS_OF_THREE[usize::from(order)]);
                    self.extend(0, partial, row, &mut level);
                }
            }
        }
        self.descend(1, &level);
    }

    /// Completes `partials`, which all give the best `depth` rows known.
    fn descend(&mut self, depth: usize, partials: &[Partial]) {
        let Some(first) = partials.first() else { return };
        if depth == 9 {
            self.winner = *first;
            self.automorphisms += partials.len() as u32;
            return;
        }
        let mut level = Level::new();
        // The first `count` entries are the partials and rows that tie for the least rough key.
        let mut leaders = [(0, 0); WIDTH * 6];
        let mut count = 0;
        let mut least = self.best[depth].rough_key;
        for (index, partial) in (0u8..).zip(partials) {
            let view = &self.views[usize::from(partial.transposes)];
            let rows = partial.next_rows(depth) & !view.waiting(partial.unplaced);
            for row in members(rows & view.clashing) {
                self.extend(depth, *partial, row, &mut level);
            }
            for row in members(rows & !view.clashing) {
                // Which row leads is unpredictable, so this is written to need no branch.
                let rough_key = partial.rough_key(&view.rows[usize::from(row)]);
                count = if rough_key < least { 0 } else { count };
                least = least.min(rough_key);
                leaders[count] = (index, row);
                count += usize::from(rough_key == least);
            }
        }
        self.best[depth].rough_key = least;
        for &(index, row) in &leaders[..count] {
            self.extend(depth, partials[usize::from(index)], row, &mut level);
        }
        self.descend(depth + 1, &level);
    }

    fn row(&self, partial: &Partial, number: u8) -> &Row {
        &self.views[usize::from(partial.transposes)].rows[usize::from(number)]
    }

    /// Adds to `level` the best ways to follow `partial` with `row`.
    fn extend(&mut self, depth: usize, mut partial: Partial, row: u8, level: &mut Level) {
        match partial.sort_for(self.row(&partial, row)) {
            0 => self.offer(depth, partial, row, level),
            open => self.branch(depth, &partial, row, open, level),
        }
    }

    /// Tries every order of the columns that the `open` ties join.
    fn branch(&mut self, depth: usize, partial: &Partial, row: u8, open: u8, level: &mut Level) {
        let start = open.trailing_zeros() as usize;
        let (width, orders) = if open >> start & 2 == 0 { (2, 2) } else { (3, 6) };
        for order in &PERMUTATIONS_OF_THREE[..orders] {
            let Some(next) = partial.reordered(self.row(partial, row), start, &order[..width])
            else {
                continue;
            };
            match open & !(3 << start) {
                0 => self.offer(depth, next, row, level),
                open => self.branch(depth, &next, row, open, level),
            }
        }
    }

    /// Places `row` next, and adds the result to `level` unless a smaller row is known.
    #[inline]
    fn offer(&mut self, depth: usize, mut partial: Partial, row: u8, level: &mut Level) {
        let key = partial.place(self.row(&partial, row), row);
        if key > self.best[depth].key {
            return;
        }
        if key < self.best[depth].key {
            // Only the next bound is reset. Any row beats `NONE`, which then resets the one after.
            self.best[depth].key = key;
            self.best[depth + 1] = Bound::NONE;
            self.automorphisms = 0;
            level.clear();
        }
        if level.len() == WIDTH {
            self.descend(depth + 1, level);
            level.clear();
        }
        level.push(partial);
    }
}
