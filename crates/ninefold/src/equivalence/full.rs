//! The minlex form of a full grid.
//!
//! Any row can be relabelled to 123456789, so the search for puzzles would have 23,328 ways to
//! start. Here a table gives the few that make the second row smallest. Each of those fixes the
//! columns and the labels, and the first column then orders the remaining rows.

use std::array;
use std::cmp::Ordering;

use super::second_row::SECOND_ROWS;
use super::transformation::{PERMUTATIONS_OF_THREE, Permutation, Transformation, inverse_of};
use crate::grid::has_classic_clash;

/// The rows of a grid, or its columns, with digits counted from 0.
type Lines = [[u8; 9]; 9];

/// Whether `cells` are a full grid that breaks no rule.
pub(super) fn is_grid(cells: &[u8; 81]) -> bool {
    !cells.contains(&0) && !has_classic_clash(cells)
}

/// A transformation that makes `grid` smallest and, among those, `tie_break`; and how many do.
pub(super) fn minlex<T: Ord>(
    grid: &[u8; 81],
    tie_break: impl Fn(&Transformation) -> T,
) -> (Transformation, u32) {
    let mut winner = Transformation::default();
    let mut smallest = [u8::MAX; 81];
    let mut automorphisms = 0;
    for_each_promising(grid, |transformation| {
        let digits = transformation.apply_to_digits(grid);
        match digits
            .cmp(&smallest)
            .then_with(|| tie_break(&transformation).cmp(&tie_break(&winner)))
        {
            Ordering::Less => {
                winner = transformation;
                smallest = digits;
                automorphisms = 1;
            }
            Ordering::Equal => automorphisms += 1,
            Ordering::Greater => {}
        }
    });
    (winner, automorphisms)
}

/// Visits every transformation that can make `grid` smallest, and a few others.
fn for_each_promising(grid: &[u8; 81], mut visit: impl FnMut(Transformation)) {
    let table = &*SECOND_ROWS;
    let views: [Lines; 2] = [(9, 1), (1, 9)].map(|(down, across)| {
        array::from_fn(|row| array::from_fn(|column| grid[row * down + column * across] - 1))
    });
    let columns_of_digits = views.each_ref().map(|lines| lines.each_ref().map(inverse_of));
    // Each of the six bands and stacks can come first, with its lines in any of six orders.
    let top_band = |number: usize| {
        (
            number / 18,
            PERMUTATIONS_OF_THREE[number % 6].map(|row| number / 6 % 3 * 3 + usize::from(row)),
        )
    };
    let entries: [_; 36] = array::from_fn(|number| {
        let (view, [first, second, _]) = top_band(number);
        table.entry(
            &views[view][second].map(|digit| columns_of_digits[view][first][usize::from(digit)]),
        )
    });
    let best_class = entries.iter().fold(usize::MAX, |best, entry| best.min(entry.class()));
    let mut least_third = u64::MAX;
    for (number, &entry) in entries.iter().enumerate().filter(|(_, e)| e.class() == best_class) {
        let (view, top) = top_band(number);
        let lines = &views[view];
        for columns in table.best_permutations(entry) {
            let labels = inverse_of(&columns.map(|column| lines[top[0]][usize::from(column)]));
            let label =
                |row: usize, column: u8| labels[usize::from(lines[row][usize::from(column)])];
            let third = columns.iter().fold(0, |key, &at| key << 4 | u64::from(label(top[2], at)));
            if third <= least_third {
                least_third = third;
                visit(Transformation {
                    transposes: view == 1,
                    rows: row_permutation(top, |row| label(row, columns[0])),
                    columns,
                    labels: array::from_fn(|digit| {
                        digit.checked_sub(1).map_or(0, |d| labels[d] + 1)
                    }),
                });
            }
        }
    }
}

/// The rows `top`, then the other bands in the order that makes the `leading` labels smallest.
fn row_permutation(top: [usize; 3], leading: impl Fn(usize) -> u8) -> Permutation {
    let [one, other] = [1, 2].map(|step| {
        let start = (top[0] / 3 + step) % 3 * 3;
        // Each row is keyed by its label, with its number in the low four bits, and the three sorted.
        let [a, b, c] = [start, start + 1, start + 2].map(|row| leading(row) << 4 | row as u8);
        let (least, most) = (a.min(b).min(c), a.max(b).max(c));
        [least, a ^ b ^ c ^ least ^ most, most]
    });
    let top = top.map(|row| row as u8);
    let bands = if one[0] < other[0] { [top, one, other] } else { [top, other, one] };
    array::from_fn(|place| bands[place / 3][place % 3] & 15)
}
